"""What a tablet that is away from its table must heed: the teacher's pause, or its turn."""

from dataclasses import dataclass

from django.urls import reverse

from classroom.models import Pupil, Tablet
from games import seating
from games.whole_class.tablets import activity_for


@dataclass(frozen=True)
class Call:
    paused: bool = False
    table_id: int | None = None  # A table that waits for this tablet.
    picture: str = ""  # Its game's.
    pupil: Pupil | None = None  # None while anyone may say who starts.
    board_id: int | None = None  # An activity that the whole class is doing.

    @property
    def address(self) -> str:
        if self.board_id:
            return reverse("games:board_tablet", args=[self.board_id])
        return reverse("games:table", args=[self.table_id]) if self.table_id else ""


def call_for(tablet: Tablet, *, patient: bool = False) -> Call | None:
    """A `patient` page is one for signing in and out, which a pause must not cover."""
    lesson, tables = seating.lesson_around(tablet)
    if lesson and lesson.paused and (tables or tablet.class_code_id):
        return None if patient else Call(paused=True)
    for sitting in tables:
        table, mover = sitting.table, sitting.on_turn
        waits = table.first_seat is None or mover in sitting.seats_on(tablet)
        if waits and not table.paused and not table.finished_at:
            pupil = mover.pupil if mover else None
            return Call(table_id=table.pk, picture=sitting.game.picture, pupil=pupil)
    # A tablet that came in by a card may be at home, so it is only offered the board.
    if tablet.class_code_id and not tables and (activity := activity_for(tablet)):
        return Call(board_id=activity.pk, picture=activity.picture)
    return None
