"""Who sits where, once a lesson is under way. Earlier answers stay with who gave them."""

from collections.abc import Collection

from django.db import transaction
from django.db.models import Max, QuerySet

from classroom.models import Pupil, Tablet
from classroom.tablets import sign_out_pupils
from games import lessons, questions
from games.models import Lesson, Seat, Table
from games.tables import Sitting, read_sittings, writing


def seats_of(lesson: Lesson) -> list[Seat]:
    seats = Seat.objects.filter(table__in=lessons.current_tables(lesson))
    return list(seats.select_related("table", "pupil").order_by("table__number", "number"))


def lesson_around(tablet: Tablet) -> tuple[Lesson | None, list[Sitting]]:
    """The lesson in this tablet's room, and the tables at which its pupils sit."""
    lesson = lessons.lesson_in_the_room(tablet.school_class)
    if lesson is None:
        return None, []
    seats = Seat.objects.filter(
        pupil__in=tablet.pupils,
        table__school_class=tablet.school_class,
        table__lesson__isnull=False,
        table__lesson__assignment__closed_at=None,
        table__rematch=None,
    )
    table_ids = set(seats.values_list("table_id", flat=True))
    return lesson, read_sittings(Table.objects.filter(pk__in=table_ids).order_by("number"))


@transaction.atomic
def hand_to_computer(lesson: Lesson, pupil: Pupil) -> None:
    for seat in _locked_seats(lesson):
        if seat.pupil_id == pupil.pk:
            _put(seat, None, kept_for=pupil)
    lessons.announce_seating(lesson)


@transaction.atomic
def seat_pupil(lesson: Lesson, pupil: Pupil, seat_id: int | None = None) -> list[Pupil]:
    """Put the pupil in that seat; whoever sat there takes the pupil's old one.

    With no seat named, a latecomer gets their own back, else a computer's, at best beside those
    whose tablet they have joined, else a new table. Returns those who had to leave a shared tablet.
    """
    seats = _locked_seats(lesson)
    old = next((seat for seat in seats if seat.pupil_id == pupil.pk), None)
    new = next((seat for seat in seats if seat.pk == seat_id), None)
    if new is None and old is None:
        _seat_latecomer(lesson, pupil, seats)
    elif new is not None and new != old:
        displaced = new.pupil
        if old is not None:
            _put(old, None)
        _put(new, pupil)
        if old is not None and displaced is not None:
            _put(old, displaced)
    lesson.assignment.pupils.add(pupil)
    lessons.announce_seating(lesson)
    moved = [pupil, new.pupil] if new is not None and new.pupil else [pupil]
    return [one for one in moved if _leave_tablet_of_another_table(lesson, one)]


@transaction.atomic
def continue_lesson(
    lesson: Lesson, present: Collection[Pupil], minutes: int, *, carry_on: bool
) -> None:
    """Carry on with those who are here today, filling and freeing seats to suit."""
    lessons.reopen(lesson, minutes, carry_on=carry_on)
    seated = set()
    for seat in _locked_seats(lesson):
        if seat.pupil in present:
            seated.add(seat.pupil_id)
        elif seat.pupil is not None:
            _put(seat, None, kept_for=seat.pupil)
    kept = {seat.kept_for_id for seat in seats_of(lesson)}
    for pupil in sorted(present, key=lambda pupil: pupil.pk not in kept):
        if pupil.pk not in seated:
            _seat_latecomer(lesson, pupil, seats_of(lesson))
    lesson.assignment.pupils.add(*present)
    lessons.announce_seating(lesson)


@transaction.atomic
def release_pupil(pupil: Pupil) -> None:
    """Give all of a pupil's seats to the computer, so that the others' games go on."""
    for seat in pupil.seats.order_by("table_id"):
        _put(seat, None)


def _leave_tablet_of_another_table(lesson: Lesson, pupil: Pupil) -> bool:
    """A tablet shows one table, so the pupil's own would wait for them for ever."""
    sharers = Seat.objects.filter(
        table__in=lessons.current_tables(lesson),
        table__finished_at=None,
        pupil__in=_on_the_tablet_of(pupil),
    )
    tables = dict(sharers.values_list("pupil_id", "table_id"))
    is_split = pupil.pk in tables and len(set(tables.values())) > 1
    if is_split:
        sign_out_pupils([pupil])
    return is_split


def _on_the_tablet_of(pupil: Pupil) -> QuerySet[Pupil]:
    return Pupil.objects.filter(sign_in__tablet__sign_ins__pupil=pupil)


def _locked_seats(lesson: Lesson) -> list[Seat]:
    """Tables are locked in one order, so that two teachers' changes cannot deadlock."""
    list(lessons.current_tables(lesson).select_for_update().order_by("pk"))
    return seats_of(lesson)


def _seat_latecomer(lesson: Lesson, pupil: Pupil, seats: list[Seat]) -> None:
    free = [seat for seat in seats if seat.pupil_id is None and seat.table.finished_at is None]
    if free:
        peopled = {seat.table_id for seat in seats if seat.pupil_id}
        sharers = set(_on_the_tablet_of(pupil))
        groups = {seat.table_id: seat.tablet_group for seat in seats if seat.pupil in sharers}
        best = max(
            free,
            key=lambda seat: (
                seat.kept_for_id == pupil.pk,
                seat.table_id in groups,
                seat.table_id in peopled,
            ),
        )
        if best.table_id in groups:
            Seat.objects.filter(pk=best.pk).update(tablet_group=groups[best.table_id])
        _put(best, pupil)
    else:
        last = lesson.tables.aggregate(last=Max("number"))["last"] or 0
        lessons.add_table(lesson, last + 1, [[pupil]])


def _put(place: Seat, pupil: Pupil | None, kept_for: Pupil | None = None) -> None:
    with writing(place.table_id) as sitting:
        seat = sitting.seats[place.number]
        questions.withdraw_questions(sitting, seat)
        seat.pupil, seat.kept_for = pupil, kept_for
        seat.save(update_fields=["pupil", "kept_for"])
        if seat is sitting.on_turn:
            questions.ask_mover(sitting)
            sitting.restart_turn_clock()
        sitting.changed = True
