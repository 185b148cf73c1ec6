"""Erase a pupil for good, leaving classmates' games and records whole."""

from django.db import transaction

from classroom import audit
from classroom.locks import lock_adults, lock_pupils
from classroom.models import Pupil, User
from classroom.pupils import rename_namesakes
from classroom.tablets import sign_out_pupils
from games.seating import release_pupil
from groundwork import jobs
from groundwork.speech import clear_speech_cache
from groundwork.tickets import withdraw_tickets
from quizzes.models import ReportBatch, SheetBatch
from quizzes.progress.learners import lock_learners


@transaction.atomic
def erase_pupil(actor: User | None, pupil: Pupil) -> None:
    """`actor` is None when the retention period has run out."""
    parents = pupil.guardianships.values_list("parent", flat=True)
    lock_adults(*parents.all())
    stored = lock_pupils([pupil], *pupil.seats.values_list("table__school_class", flat=True))
    if not stored:
        return  # A second tap.
    (pupil,) = stored
    release_pupil(pupil)
    lock_learners([pupil.pk])  # An answer that is being stored goes too.
    sign_out_pupils([pupil])
    parent_ids = list(parents.all())
    Pupil.objects.filter(pk=pupil.pk).delete()
    # An account that was only for reading this child's reports holds their family's name.
    User.objects.filter(
        pk__in=parent_ids, guardianships=None, is_teacher=False, is_administrator=False
    ).delete()
    ReportBatch.objects.all().delete()  # The pupil may have been printed with another class.
    SheetBatch.objects.all().delete()
    rename_namesakes(pupil.school_class)
    audit.log(actor, audit.Action.ERASED_PUPIL, school_class=pupil.school_class)
    jobs.enqueue("groundwork.empty_write_ahead_log")
    transaction.on_commit(clear_speech_cache)
    transaction.on_commit(withdraw_tickets)
