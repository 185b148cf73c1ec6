"""Erase what is older than the period that the school has chosen."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Q, QuerySet

from classroom import audit
from classroom.models import Note, Pupil, School, User
from games.models import Table
from games.stations.records import erase_groups_before
from groundwork import clock, jobs
from groundwork.clock_jumps import clock_is_trusted, confirm_clock
from owlwood.privacy.erasure import erase_pupil
from quizzes.models import Answer, Assessment, Learner, OpenQuestion, Sheet, Term
from quizzes.progress.learners import rebuild

PERIODS_IN_MONTHS = (6, 12, 24, 36, 60)
MONTH = timedelta(days=365.25 / 12)
BATCH = 500


@dataclass(frozen=True)
class Expired:
    """What is older than one period."""

    cutoff: datetime

    @property
    def leavers(self) -> QuerySet[Pupil]:
        left = Q(archived_at__lt=self.cutoff) | Q(school_class__archived_at__lt=self.cutoff)
        return Pupil.objects.filter(left).select_related("school_class")

    @property
    def answers(self) -> QuerySet[Answer]:
        return Answer.objects.filter(answered_at__lt=self.cutoff)

    @property
    def tables(self) -> QuerySet[Table]:
        return Table.objects.filter(turn_started_at__lt=self.cutoff)

    @property
    def sheets(self) -> QuerySet[Sheet]:
        return Sheet.objects.filter(assignment__created_at__lt=self.cutoff)

    @property
    def notes(self) -> QuerySet[Note]:
        return Note.objects.filter(changed_at__lt=self.cutoff)

    @property
    def assessments(self) -> QuerySet[Assessment]:
        return Assessment.objects.filter(saved_at__lt=self.cutoff).exclude(
            shared_at__gte=self.cutoff
        )

    def exists(self) -> bool:
        kinds = (self.leavers, self.tables, self.answers, self.sheets, self.assessments, self.notes)
        return any(rows.exists() for rows in kinds)


def expired_after(months: int) -> Expired:
    return Expired(clock.now() - months * MONTH)


@transaction.atomic
def set_retention(administrator: User, months: int | None) -> None:
    school = School.current()
    if months != school.retention_months:
        School.objects.update_or_create(pk=school.pk, defaults={"retention_months": months})
        audit.log(administrator, audit.Action.CHANGED_RETENTION, count=months)
        jobs.enqueue("owlwood.apply_retention")


@transaction.atomic
def resume_erasing(shown: datetime) -> bool:
    """An administrator says that the time `shown` is right. False if the clock has moved on."""
    if is_confirmed := confirm_clock(shown):
        jobs.enqueue("owlwood.apply_retention")
    return is_confirmed


def apply_retention() -> None:
    """In short transactions, so that no move waits, and it can stop and start again anywhere."""
    months = School.current().retention_months
    if months is None:
        return
    expired = expired_after(months)
    if not clock_is_trusted():  # Asked second, so that no jump can come between the two.
        return
    leavers = list(expired.leavers)
    for done, pupil in enumerate(leavers):
        erase_pupil(None, pupil)
        jobs.report_progress(done, len(leavers))
    table_ids = list(expired.tables.values_list("pk", flat=True))
    for done, table_id in enumerate(table_ids):
        Table.objects.filter(pk=table_id).delete()
        jobs.report_progress(done, len(table_ids))
    erase_groups_before(expired.cutoff)
    OpenQuestion.objects.filter(asked_at__lt=expired.cutoff).delete()
    expired.sheets.delete()
    expired.assessments.delete()
    Term.objects.filter(until__lt=expired.cutoff.date(), assessments=None).delete()
    notes_erased, _by_model = expired.notes.delete()
    pupils = list(Pupil.objects.select_related("school_class"))
    erased = 0
    try:
        for done, pupil in enumerate(pupils):
            erased += _erase_answers(pupil, expired, (done, len(pupils)))
    finally:
        if erased or table_ids or notes_erased:
            audit.log(None, audit.Action.ERASED_OLD_DATA, count=erased)


def _erase_answers(pupil: Pupil, expired: Expired, progress: tuple[int, int]) -> int:
    answer_ids = list(expired.answers.filter(pupil=pupil).values_list("pk", flat=True))
    for start in range(0, len(answer_ids), BATCH):
        batch = answer_ids[start : start + BATCH]
        with transaction.atomic():
            # Marked as outdated, so that progress follows even if this job is cut short.
            Learner.objects.filter(pk=pupil.pk).update(correction=batch[-1])
            Answer.objects.filter(pk__in=batch).delete()
        jobs.report_progress(*progress)
    if answer_ids:
        rebuild(pupil)
    jobs.report_progress(*progress)
    return len(answer_ids)
