"""Log lines that say where a fault is and nothing of whom it met.

Paths hold one-time links and codes, and an exception's text can quote a name or an answer. So a
request is logged as its route, and an exception as its type and the lines of code it came through.
"""

import logging
import os
import traceback
from typing import Any

import django
from django.http import HttpRequest

from groundwork.datafolder import is_disk_full

DJANGO_FOLDER = django.__path__[0] + os.sep


class PrivateFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = f"{self.formatTime(record)} {record.levelname} {record.name}: {_message(record)}"
        error = record.exc_info[1] if record.exc_info else None
        if is_disk_full(error):
            return f"{line}: the disk is full. Free some space; nothing needs a restart."
        return "\n".join([line, *_describe(error)])


class NotTurnedAway(logging.Filter):
    """Django takes every 503 for an error. The play lane says once that it is crowded."""

    def filter(self, record: logging.LogRecord) -> bool:
        scope = getattr(getattr(record, "request", None), "META", {}).get("asgi.scope", {})
        return not scope.get("turned_away")


def _message(record: logging.LogRecord) -> str:
    request: Any = getattr(record, "request", None)
    if isinstance(request, HttpRequest):
        route = f"/{request.resolver_match.route}" if request.resolver_match else "(no route)"
        return f"{getattr(record, 'status_code', '')} {request.method} {route}"
    if record.name.startswith(("owlwood", "games", "quizzes", "classroom", "groundwork")):
        return record.getMessage()
    # A library's values could be anything. Celery names the task, which is safe and useful.
    task = record.args.get("name", "") if isinstance(record.args, dict) else ""
    headline = str(record.msg).partition("\n")[0]  # Below it asyncio quotes exceptions.
    return f"{headline} {task}".strip()


def _describe(error: BaseException | None) -> list[str]:
    if error is None:
        return []
    code = getattr(error, "sqlite_errorname", None) or getattr(error, "sqlstate", None) or ""
    frames = traceback.extract_tb(error.__traceback__)
    # One template passes through a hundred of Django's, which would bury the few that matter.
    telling = [frame for frame in frames[:-1] if not frame.filename.startswith(DJANGO_FOLDER)]
    return [
        *_describe(error.__cause__),
        *(frame.rstrip() for frame in traceback.format_list(telling + frames[-1:])),
        f"{type(error).__module__}.{type(error).__qualname__} {code}".rstrip(),
    ]
