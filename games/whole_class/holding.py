"""The one way to change an activity on the board: `holding`."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet

from classroom.locks import lock_classes
from classroom.models import SchoolClass
from games.models import BoardActivity, BoardQuestion
from groundwork import clock, live
from quizzes.models import Answer


def board_channel(activity_id: int) -> str:
    """For the projector and the teacher's phone. Its revision is the activity's."""
    return f"board:{activity_id}"


def tablets_channel(activity_id: int) -> str:
    """Its revision is the activity's step, so one pupil's answer wakes no other tablet."""
    return f"board-tablets:{activity_id}"


@dataclass
class Held:
    activity: BoardActivity
    changed: bool = False
    stepped: bool = False

    @property
    def school_class(self) -> SchoolClass:
        return self.activity.assignment.school_class

    @property
    def latest(self) -> BoardQuestion | None:
        return self.activity.questions.last()

    @property
    def showing(self) -> BoardQuestion | None:
        return self.activity.question_up()


def activities() -> QuerySet[BoardActivity]:
    return BoardActivity.objects.select_related("assignment__school_class", "table")


def passing_ones() -> QuerySet[BoardActivity]:
    """Those not worth a line in a class's list: no game, no answer, and over a day old."""
    answers = Answer.objects.filter(assignment=OuterRef("pk"))
    old = BoardActivity.objects.filter(stepped_at__lt=clock.now() - timedelta(days=1))
    return old.filter(~Exists(answers), table=None)


@contextmanager
def holding(activity: BoardActivity, *, with_class: bool = False) -> Iterator[Held]:
    """Lock it and read it afresh. It is locked as a table is: after classes, before learners."""
    with transaction.atomic():
        if with_class:
            lock_classes(activity.assignment.school_class_id)
        held = Held(activities().select_for_update(of=["self"]).get(pk=activity.pk))
        yield held
        fresh = held.activity
        if held.stepped:
            fresh.step, fresh.stepped_at = fresh.step + 1, clock.now()
            transaction.on_commit(partial(live.publish, tablets_channel(fresh.pk), fresh.step))
        if held.stepped or held.changed:
            fresh.revision += 1
            fresh.save()
            transaction.on_commit(partial(live.publish, board_channel(fresh.pk), fresh.revision))
