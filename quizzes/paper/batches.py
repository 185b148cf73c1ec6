"""An assignment's sheets as one PDF, made in the background."""

from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import translation

from classroom.locks import Outdated, lock_classes
from groundwork import clock, jobs
from quizzes.models import Assignment, SheetBatch
from quizzes.paper.sheets import sheets_of

KEPT_FOR = timedelta(days=1)


@transaction.atomic
def start_batch(paper: Assignment) -> None:
    """A second tap while it is being made joins the first."""
    lock_classes(paper.school_class_id)
    if not Assignment.objects.filter(pk=paper.pk).exists():
        raise Outdated
    if current_batches(paper).filter(job__due_at__isnull=False).exists():
        return
    SheetBatch.objects.filter(assignment=paper).delete()
    if sheet_ids := _sheet_ids(paper):
        batch = SheetBatch.objects.create(assignment=paper, sheet_ids=sheet_ids)
        batch.job = jobs.enqueue("quizzes.print_sheets", batch.pk)
        batch.save(update_fields=["job"])


def current_batches(paper: Assignment) -> QuerySet[SheetBatch]:
    """Not one that holds a child who has since left the class."""
    return SheetBatch.objects.filter(assignment=paper, sheet_ids=_sheet_ids(paper))


def batch_of(paper: Assignment) -> SheetBatch | None:
    return current_batches(paper).select_related("job").defer("pdf").first()


def print_batch(batch_id: int) -> None:
    from quizzes.paper.printing import sheets_pdf

    unprinted = SheetBatch.objects.filter(pk=batch_id, pdf=None)
    if batch := unprinted.first():
        paper = batch.assignment
        with translation.override(paper.school_class.language):
            printed = sheets_pdf(paper.title, sheets_of(paper), jobs.report_progress)
        # An update, not a save: erasing a pupil meanwhile deletes the batch, and it stays deleted.
        unprinted.update(pdf=printed.pdf, sheet_pages=printed.sheet_pages)


def forget_old_batches() -> None:
    SheetBatch.objects.filter(created_at__lt=clock.now() - KEPT_FOR).delete()


def _sheet_ids(paper: Assignment) -> list[int]:
    present = paper.sheets.filter(pupil__in=paper.school_class.active_pupils())
    return list(present.order_by("pk").values_list("pk", flat=True))
