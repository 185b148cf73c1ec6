"""Pupils come and go in a lesson that is under way. Earlier answers stay with who gave them.

`games.room` has the rule that all of this keeps.
"""

from collections.abc import Collection, Sequence
from typing import Any

from django.db import transaction
from django.db.models import Q

from classroom.locks import lock_classes
from classroom.models import Pupil, SchoolClass, Tablet
from games import lessons
from games.models import Lesson, Seat, Table
from games.room import Room, change_hands
from games.tables import Sitting, read_sitting, read_sittings, writing_all


def seats_of(lesson: Lesson) -> list[Seat]:
    seats = Seat.objects.filter(table__in=lessons.current_tables(lesson))
    return list(seats.select_related("table", "pupil").order_by("table__number", "number"))


def lesson_around(tablet: Tablet) -> tuple[Lesson | None, list[Sitting]]:
    """The lesson in this tablet's room, and the tables at which its pupils sit."""
    lesson = None if tablet.at_home else lessons.lesson_in_the_room(tablet.school_class)
    if lesson is None:
        return None, []
    seats = Seat.objects.filter(
        pupil__in=tablet.pupils,
        table__school_class=tablet.school_class,
        table__lesson__isnull=False,
        table__lesson__assignment__closed_at=None,
        table__rematch=None,
        table__set_aside_for=None,
    )
    table_ids = set(seats.values_list("table_id", flat=True))
    return lesson, read_sittings(Table.objects.filter(pk__in=table_ids).order_by("number"))


def hand_to_computer(lesson: Lesson, pupil: Pupil) -> None:
    with lessons.holding(lesson) as room:
        if lesson.is_running and (seat := room.seat_of(pupil)):
            room.vacate(seat)


def seat_pupil(lesson: Lesson, pupil: Pupil, seat_id: int | None = None) -> list[Pupil]:
    """`give_seat`, returning those who had to leave a shared tablet."""
    return [parted.pupil for parted in give_seat(lesson, pupil, seat_id).parted]


def give_seat(lesson: Lesson, pupil: Pupil, seat_id: int | None = None) -> Room:
    """Put the pupil in that seat; whoever sat there takes the pupil's old one.

    With no seat named, a latecomer gets `Room.seat_for`, else a new table; or, if they could play
    neither, stays as they are. Returns the room as it then is.
    """
    with lessons.holding(lesson) as room:
        if not lesson.is_running or pupil.pk not in room.members:
            return room
        pupil = room.members[pupil.pk]
        old = room.seat_of(pupil)
        new = next((seat for seat in room.seats if seat.pk == seat_id), None)
        if new is None and old is None:
            _seat_latecomers(lesson, room, [pupil])
        elif new is not None and new is not old:
            displaced = new.pupil
            if old is not None:
                room.put(old, None)
            room.put(new, pupil)
            if old is not None and displaced is not None:
                room.put(old, displaced)
        if room.seat_of(pupil):
            lesson.assignment.pupils.add(pupil)
    return room


@transaction.atomic
def continue_lesson(
    lesson: Lesson, present: Collection[Pupil], minutes: int, *, carry_on: bool
) -> None:
    """Carry on with those who are here today, filling and freeing seats to suit."""
    lessons.reopen(lesson, minutes, carry_on=carry_on)
    seat_only(lesson, present)
    lessons.announce_seating(lesson)


def seat_only(lesson: Lesson, present: Collection[Pupil]) -> None:
    with lessons.holding(lesson) as room:
        here = {pupil.pk: room.members[pupil.pk] for pupil in present if pupil.pk in room.members}
        for seat in room.seats:
            if seat.pupil_id is not None and seat.pupil_id not in here:
                room.vacate(seat)
        _seat_latecomers(lesson, room, [one for one in here.values() if not room.seat_of(one)])
        lesson.assignment.pupils.add(*here)


@transaction.atomic
def release_pupil(pupil: Pupil) -> None:
    """Give all of a pupil's seats to the computer, so that the others' games go on."""
    seats = Seat.objects.filter(Q(pupil=pupil) | Q(kept_for=pupil))
    with writing_all(Table.objects.filter(pk__in=seats.values("table"))) as sittings:
        for sitting in sittings:
            for seat in sitting.seats:
                if seat.pupil_id == pupil.pk:
                    change_hands(sitting, seat, None)


def release_leavers(sender: SchoolClass, **_signal: Any) -> None:
    """In pupils' own games and in the running lesson. An ended one is settled if it goes on."""
    lock_classes(sender.pk)
    leavers = Seat.objects.filter(table__school_class=sender, pupil__isnull=False).exclude(
        pupil__in=sender.active_pupils()
    )
    own_games = sender.tables.filter(lesson=None, finished_at=None, pk__in=leavers.values("table"))
    with writing_all(own_games) as sittings:
        for sitting in sittings:
            Room(sender, [sitting]).settle()
    if lesson := lessons.running_lesson(sender):
        lessons.settle(lesson)


def end_running_lesson(sender: SchoolClass, **_signal: Any) -> None:
    if lesson := lessons.running_lesson(sender):
        lessons.end_lesson(lesson)


def check_sharing(
    sender: SchoolClass, tablet: Tablet, pupils: Sequence[Pupil], **_signal: Any
) -> None:
    if lesson := lessons.lesson_in_the_room(sender):
        room = Room(sender, read_sittings(lessons.current_tables(lesson)))
        room.check_sharing(tablet.pk, pupils)


def _seat_latecomers(lesson: Lesson, room: Room, pupils: list[Pupil]) -> None:
    """Those whose seats were kept go first, and whoever had borrowed one is seated anew."""
    owners = {seat.kept_for_id for seat in room.seats}
    waiting = sorted(pupils, key=lambda pupil: pupil.pk not in owners)
    pace = lessons.seconds_per_turn(lesson.assignment.school_class, lesson.game)
    for pupil in waiting:
        if seat := room.seat_for(pupil):
            if seat.pupil is not None:
                waiting.append(seat.pupil)
            if seat.kept_for_id == pupil.pk:
                seat.kept_for_id = None
            room.put(seat, pupil)
        elif room.can_seat(pupil):
            number = max((sitting.table.number for sitting in room.sittings), default=0) + 1
            room.add(read_sitting(lessons.add_table(lesson, number, [[pupil]], pace=pace)))
