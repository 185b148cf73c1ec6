"""A whole class's reports as one PDF, made in the background."""

from collections.abc import Iterator
from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from classroom import audit
from classroom.models import AuditEntry, Guardianship, Pupil, SchoolClass
from groundwork import clock, jobs
from quizzes.models import ReportBatch
from quizzes.models.family import Printout

KEPT_FOR = timedelta(days=1)


@transaction.atomic
def start_batch(school_class: SchoolClass, kind: str = Printout.REPORT) -> None:
    """A second tap while it is being made joins the first. Another kind takes its place."""
    SchoolClass.objects.select_for_update(no_key=True).get(pk=school_class.pk)
    if current_batches(school_class).filter(kind=kind, job__due_at__isnull=False).exists():
        return
    ReportBatch.objects.filter(school_class=school_class).delete()
    batch = ReportBatch.objects.create(school_class=school_class, kind=kind)
    batch.job = jobs.enqueue("quizzes.print_reports", batch.pk)
    batch.save(update_fields=["job"])


def current_batches(school_class: SchoolClass) -> QuerySet[ReportBatch]:
    """Not one from before a pupil changed class, since it may hold a child who is now another's,
    nor from before answers were found to be somebody else's."""
    corrections = (audit.Action.MOVED_ANSWERS, audit.Action.DROPPED_ANSWERS)
    changes = AuditEntry.objects.filter(
        Q(action=audit.Action.MOVED_PUPIL) | Q(action__in=corrections, school_class=school_class),
        created_at__gte=OuterRef("created_at"),
    )
    return ReportBatch.objects.filter(~Exists(changes), school_class=school_class)


def batch_of(school_class: SchoolClass) -> ReportBatch | None:
    return current_batches(school_class).select_related("job").defer("pdf").first()


def print_batch(batch_id: int) -> None:
    from quizzes.family.printing import reports_pdf

    unprinted = ReportBatch.objects.filter(pk=batch_id, pdf=None)
    if batch := unprinted.first():
        # An update, not a save: erasing a pupil meanwhile deletes the batch, and it stays deleted.
        unprinted.update(pdf=reports_pdf(_pages(batch.school_class), batch.kind))


def home_language(pupil: Pupil) -> str:
    """That of the parent who joined first, or else the class's."""
    parents = Guardianship.objects.filter(pupil=pupil).order_by("pk")
    return parents.values_list("parent__language", flat=True).first() or pupil.school_class.language


def forget_old_batches() -> None:
    ReportBatch.objects.filter(created_at__lt=clock.now() - KEPT_FOR).delete()


def _pages(school_class: SchoolClass) -> Iterator[tuple[Pupil, str]]:
    pupils = list(school_class.active_pupils())
    for done, pupil in enumerate(pupils, 1):
        yield pupil, home_language(pupil)
        jobs.report_progress(done, len(pupils))
