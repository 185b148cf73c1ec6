from datetime import timedelta

from groundwork import clock
from groundwork.clock_jumps import clock_is_trusted
from groundwork.jobs import task
from quizzes.family import batches, digest
from quizzes.models import PendingImport
from quizzes.paper import batches as sheet_batches
from quizzes.progress import upkeep


@task("quizzes.update_ratings", every=timedelta(minutes=1))
def update_ratings() -> None:
    upkeep.catch_up()


@task("quizzes.queue_digests", every=timedelta(hours=1))
def queue_digests() -> None:
    digest.queue_digests()


@task("quizzes.send_digest")
def send_digest(digest_id: int) -> None:
    digest.send_digest(digest_id)


@task("quizzes.print_reports", attempts=2)
def print_reports(batch_id: int) -> None:
    batches.print_batch(batch_id)


@task("quizzes.forget_printed_reports", every=timedelta(hours=1))
def forget_printed_reports() -> None:
    if clock_is_trusted():
        batches.forget_old_batches()
        sheet_batches.forget_old_batches()


@task("quizzes.print_sheets", attempts=2)
def print_sheets(batch_id: int) -> None:
    sheet_batches.print_batch(batch_id)


@task("quizzes.forget_old_imports", every=timedelta(hours=1))
def forget_old_imports() -> None:
    if clock_is_trusted():
        PendingImport.objects.filter(created_at__lt=clock.now() - timedelta(days=1)).delete()
