"""Background work on a real Celery worker and beat, through a real Redis."""

from datetime import timedelta

import pytest
import redis

from groundwork import clock
from groundwork.jobs import broker, enqueue
from groundwork.models import Job, Routine
from quizzes.family.batches import start_batch
from quizzes.models import ReportBatch
from tests.support.servers import shared_with_test
from tests.support.services import wait_until

HURRIED_BEAT = """
from owlwood.celery import app
app.conf.beat_schedule["dispatch"]["schedule"] = 0.3
app.start(["beat"])
"""


def is_done(task):
    return Job.objects.filter(task=task, state="done").exists()


@pytest.mark.postgresql_only
def test_work_is_done_and_what_waited_for_redis_is_not_lost(
    transactional_db, launch, redis_server, school_class, pia
):
    variables = shared_with_test() | {"REDIS_URL": redis_server.url}
    worker = launch.celery("worker", "--concurrency", "1", **variables)
    launch.python(HURRIED_BEAT, **variables)

    start_batch(school_class)
    wait_until(lambda: is_done("quizzes.print_reports"), "the reports", 120)
    assert bytes(ReportBatch.objects.get().pdf).startswith(b"%PDF")

    redis_server.stop()
    enqueue("classroom.tidy")
    Routine.objects.filter(task="owlwood.apply_retention").update(due_at=clock.now())
    redis_server.start()
    wait_until(
        lambda: is_done("classroom.tidy") and is_done("owlwood.apply_retention"), "jobs", 120
    )
    assert set(Job.objects.values_list("attempts", flat=True)) <= {0, 1}
    assert redis_server.url not in worker.log  # It may hold a password.


def test_a_web_process_keeps_a_job_until_redis_takes_it(db, redis_server, monkeypatch, caplog):
    monkeypatch.setitem(broker.app.conf, "broker_write_url", redis_server.url)
    queue = redis.Redis.from_url(redis_server.url)
    enqueue("classroom.tidy")
    redis_server.stop()
    broker.dispatch()
    assert "Redis cannot be reached" in caplog.text

    redis_server.start()
    broker.dispatch()
    broker.dispatch()
    assert queue.llen("owlwood") == 1

    queue.flushall()  # As a restart does.
    with clock.frozen_at(clock.now() + broker.RESEND_AFTER + timedelta(seconds=1)):
        broker.dispatch()
    assert Job.objects.get(task="classroom.tidy").sent_at > clock.now()
    assert queue.llen("owlwood") >= 1


def test_a_worker_without_redis_says_so(launch):
    worker = launch.celery("worker")
    assert worker.process.wait(120) == 1
    assert worker.log.startswith("Celery needs REDIS_URL.")
    assert worker.log.count("\n") == 1
