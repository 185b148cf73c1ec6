"""A teacher's changes to past answers. Each is logged, and progress follows.

Call these outside a transaction where you can: the rebuild then holds up no move.
"""

import secrets
from collections.abc import Iterable

from django.db import transaction

from classroom import audit
from classroom.models import Pupil, User
from quizzes.models import Answer, Assignment, Learner, Outcome
from quizzes.progress.learners import lock_learners, rebuild

# Replaying this many questions takes about a second. Background work does the rest within a minute.
REPLAYED_AT_ONCE = 10_000


def accept_answer(teacher: User, *answers: Answer) -> int:
    """Count these wrong answers as right. Return how many changed."""
    pupils = list(Pupil.objects.filter(pk__in={answer.pupil_id for answer in answers}))
    accepted = 0
    with transaction.atomic():
        _mark_outdated(pupils)
        for pupil in pupils:
            own = [answer.pk for answer in answers if answer.pupil_id == pupil.pk]
            wrong = Answer.objects.filter(pk__in=own, outcome=Outcome.WRONG)
            if count := wrong.update(outcome=Outcome.RIGHT):
                audit.log(teacher, audit.Action.ACCEPTED_ANSWER, pupil, count=count)
                accepted += count
    _rebuild_first(pupils)
    return accepted


def move_answers(teacher: User, assignment: Assignment, pupil: Pupil, to_pupil: Pupil) -> int:
    """Give what was answered in this assignment under one name to another pupil."""
    if pupil == to_pupil:
        return 0
    with transaction.atomic():
        _mark_outdated([pupil, to_pupil])
        count = assignment.answers.filter(pupil=pupil).update(pupil=to_pupil)
        for each in (pupil, to_pupil) if count else ():
            audit.log(teacher, audit.Action.MOVED_ANSWERS, each, count=count)
    _rebuild_first([pupil, to_pupil])
    return count


def drop_answers(teacher: User, assignment: Assignment, pupil: Pupil) -> int:
    """The pupil's answers in this assignment stay on record, but count for nothing."""
    with transaction.atomic():
        _mark_outdated([pupil])
        counted = assignment.answers.filter(pupil=pupil).exclude(outcome=Outcome.VOIDED)
        if count := counted.update(outcome=Outcome.VOIDED):
            audit.log(teacher, audit.Action.DROPPED_ANSWERS, pupil, count=count)
    _rebuild_first([pupil])
    return count


def _mark_outdated(pupils: Iterable[Pupil]) -> None:
    """In the change's own transaction, so that a crash before the rebuild cannot hide it."""
    ids = [pupil.pk for pupil in pupils]
    lock_learners(ids)
    Learner.objects.bulk_create([Learner(pk=pk) for pk in ids], ignore_conflicts=True)
    Learner.objects.filter(pk__in=ids).update(correction=secrets.randbits(62))


def _rebuild_first(pupils: Iterable[Pupil]) -> None:
    replayed = 0
    for pupil in pupils:
        if replayed < REPLAYED_AT_ONCE:
            replayed += rebuild(pupil).questions
