"""Background work.

An app lists its tasks in its `tasks.py`:

    @task("quizzes.make_reports")
    def make_reports(batch_id: int) -> None: ...

    @task("classroom.forget_old_codes", every=timedelta(hours=1))
    def forget_old_codes() -> None: ...

and queues one with `enqueue("quizzes.make_reports", batch.pk)`. A task takes ids and must bear
being run twice. With Redis it runs in a Celery worker, and without in a thread of the server.
"""

from groundwork.jobs.background import enqueue, run_due
from groundwork.jobs.registry import task
from groundwork.jobs.running import report_progress, run_pending

__all__ = ["enqueue", "report_progress", "run_due", "run_pending", "task"]
