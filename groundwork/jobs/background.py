"""The one thread in a web process that runs jobs, or hands them to Celery. No request waits."""

import logging
import threading

from django.conf import settings
from django.db import close_old_connections, transaction

from groundwork.jobs.queue import add_job
from groundwork.jobs.running import run_pending
from groundwork.models import Job

logger = logging.getLogger(__name__)

SECONDS_BETWEEN_LOOKS = 5

_wake = threading.Event()
_starting = threading.Lock()
_thread: threading.Thread | None = None


def enqueue(name: str, *ids: int) -> Job:
    """Queue a task as part of the caller's transaction. It starts once that is committed."""
    job = add_job(name, *ids)
    transaction.on_commit(_wake.set)
    return job


def run_due() -> None:
    """See to it that overdue work gets done. It returns at once: call it on every tick."""
    global _thread
    with _starting:
        if _thread is None or not _thread.is_alive():
            _thread = threading.Thread(target=_work_for_ever, name="jobs", daemon=True)
            _thread.start()


def _work_for_ever() -> None:
    is_held_up = False
    while True:
        _wake.clear()
        try:
            close_old_connections()
            _work()
            is_held_up = False
        except Exception:  # The database is away or its disk is full: try again, but say so once.
            if not is_held_up:
                logger.exception("Background work has to wait")
            is_held_up = True
        _wake.wait(SECONDS_BETWEEN_LOOKS)


def _work() -> None:
    if settings.REDIS_URL:
        from groundwork.jobs.broker import dispatch  # A laptop never loads Celery.

        dispatch()
    else:
        run_pending(shares_process=True)
