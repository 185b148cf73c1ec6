"""Groups take turns at the tablets of one lesson.

Only one round's tables are current. The others' are set aside, paused, so that all which works on
a lesson's tables works on a round's, and a group that comes back finds its games as it left them.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from random import Random

from django.db import transaction

from classroom.locks import Outdated, lock_classes
from classroom.models import Pupil, SchoolClass, User
from classroom.tablets import sign_out_class, sign_out_pupils
from games import lessons, planning, seating
from games.models import Lesson
from games.own_topics import give_topic
from games.room import Room
from games.stations.grouping import SHORTEST_ROUND, Draft
from games.stations.groups import label_fields
from games.stations.models import CHANGING_PLACES, Rotation, Round, RoundMember
from games.stations.rounds import Rota, rota_of
from games.tables import writing_all
from groundwork import clock

LEAST_PLAY = timedelta(minutes=SHORTEST_ROUND) - CHANGING_PLACES
# A second press this soon has hit the button of the page that the first one brought.
SECOND_PRESS = timedelta(seconds=10)


def playing_time(left: timedelta, rounds: int) -> timedelta:
    return max(left / rounds - CHANGING_PLACES, LEAST_PLAY)


@transaction.atomic
def start_rotation(
    teacher: User,
    school_class: SchoolClass,
    plan: lessons.Plan,
    drafts: Sequence[Draft],
    table_size: int,
    *,
    after: int | None = None,
) -> Lesson:
    """`after` is as in `start_lesson`. The plan's own seating is not used."""
    lock_classes(school_class.pk)
    running = lessons.running_lesson(school_class)
    lesson = lessons.start_lesson(teacher, school_class, replace(plan, seating=[]), after=after)
    if lesson == running:
        return lesson
    rotation = Rotation.objects.create(
        lesson=lesson,
        ends_at=lesson.last_round_at,
        table_size=table_size,
        fewest_seats=plan.fewest_seats,
    )
    in_class = set(school_class.active_pupils())
    for number, draft in enumerate(drafts, start=1):
        made = rotation.rounds.create(
            number=number, sign_number=draft.sign.number, **label_fields(draft.name, draft.topic)
        )
        pupils = in_class.intersection([*draft.pupils, *draft.absent])
        RoundMember.objects.bulk_create(
            RoundMember(round=made, pupil=pupil, is_here=pupil in draft.pupils) for pupil in pupils
        )
        give_topic(lesson, pupils, draft.topic)
        lesson.assignment.pupils.add(*pupils.intersection(draft.pupils))
    call_round(lesson, 1, instead_of=0)
    return lesson


@transaction.atomic
def call_next(lesson: Lesson, *, instead_of: int | None) -> bool:
    rota = _lock(lesson)
    has_just_changed = abs(clock.now() - rota.rotation.changed_at) < SECOND_PRESS
    if rota.next is None or (rota.previous and has_just_changed):
        return False
    return call_round(lesson, rota.next.number, instead_of=instead_of)


@transaction.atomic
def call_round(lesson: Lesson, number: int | None, *, instead_of: int | None) -> bool:
    """Give the tablets to this round. False if they are no longer with the one that she saw."""
    rota = _lock(lesson)
    rotation, called = rota.rotation, rota.numbered(number)
    if not lesson.is_running or rotation.current != instead_of:
        return False
    if called is None or called.number == rotation.current:
        return False
    _swap_tables(lesson, rotation.current, called.number)
    if leaving := rota.numbered(rotation.current):
        _leave(lesson, leaving, going_back=called.has_had_turn and called.number < leaving.number)
    sign_out_class(lesson.assignment.school_class)
    rotation.previous, rotation.current = rotation.current, called.number
    rotation.changed_at = clock.now()
    rotation.save(update_fields=["previous", "current", "changed_at"])
    _begin(lesson, rota, called)
    return True


@transaction.atomic
def continue_rotation(
    lesson: Lesson, present: Collection[Pupil], minutes: int, *, carry_on: bool
) -> None:
    """Today's minutes are for the groups still to come, and the last one if it was cut short."""
    lessons.reopen(lesson, minutes, carry_on=carry_on)
    Rotation.objects.filter(lesson=lesson).update(
        ends_at=lesson.last_round_at, changed_at=clock.now()
    )
    members = RoundMember.objects.filter(round__rotation=lesson.pk)
    members.update(is_here=False)
    members.filter(pupil__in=present).update(is_here=True)
    rota = _lock(lesson)
    for pupil in set(rota.absent).intersection(present):
        _enrol(lesson, rota, pupil, _round_for(lesson, rota, pupil))
        rota = _lock(lesson)
    lesson.assignment.pupils.add(*(pupil for pupils in rota.rounds.values() for pupil in pupils))
    is_over = not lessons.current_tables(lesson).filter(finished_at=None).exists()
    if rota.next and (is_over or not rota.rounds[rota.current]):
        call_round(lesson, rota.next.number, instead_of=rota.current.number)
    else:
        rota.current.time_left = None
        _begin(lesson, rota, rota.current)


@transaction.atomic
def add_pupil(lesson: Lesson, pupil: Pupil, number: int | None = None) -> Round | None:
    """Put a latecomer in a round, or move a pupil to this one. A topic that they have stays."""
    rota = _lock(lesson)
    is_here = any(pupil in pupils for pupils in rota.rounds.values())
    if not lesson.is_running or not (is_here or pupil in rota.absent):
        return None
    if is_here and number is None:
        return rota.round_of(pupil)
    joined = rota.numbered(number) or _round_for(lesson, rota, pupil)
    _enrol(lesson, rota, pupil, joined)
    if joined == rota.current:
        seating.give_seat(lesson, pupil)
    else:
        seating.hand_to_computer(lesson, pupil)
        sign_out_pupils([pupil])  # The tablet is for the group that is playing.
    return joined


@transaction.atomic
def follow_seat(lesson: Lesson, pupil: Pupil) -> None:
    """She has given this pupil a seat, or has given it to the computer."""
    rota = _lock(lesson)
    if lessons.current_tables(lesson).filter(seats__pupil=pupil).exists():
        _enrol(lesson, rota, pupil, rota.current)
    elif lessons.current_tables(lesson).filter(seats__kept_for=pupil).exists():
        rota.current.members.filter(pupil=pupil).update(is_here=False)


def _lock(lesson: Lesson) -> Rota:
    lock_classes(lesson.assignment.school_class_id)
    lesson.refresh_from_db(fields=["paused", "last_round_at"])
    lesson.assignment.refresh_from_db(fields=["closed_at"])
    if (rota := rota_of(lesson)) is None:
        raise Outdated
    return rota


def _swap_tables(lesson: Lesson, leaving: int, called: int) -> None:
    with writing_all(lesson.tables.filter(rematch=None)) as sittings:
        current = [sitting for sitting in sittings if sitting.table.set_aside_for is None]
        Room(lesson.assignment.school_class, current).note_sharing()
        for table in (sitting.table for sitting in sittings):
            if table.set_aside_for is None:
                table.set_aside_for, table.paused = leaving, True
            elif table.set_aside_for == called:
                table.set_aside_for = None


def _leave(lesson: Lesson, leaving: Round, *, going_back: bool) -> None:
    """A group that has made no move, or is interrupted for an earlier one, is still to come."""
    tables = lesson.tables.filter(set_aside_for=leaving.number)
    has_played = (
        tables.filter(step__gt=0).exists() or lesson.tables.filter(rematch__in=tables).exists()
    )
    is_interrupted = going_back and tables.filter(finished_at=None).exists()
    if not has_played:
        tables.delete()
    leaving.has_had_turn = has_played and not is_interrupted
    ends_at = lesson.last_round_at if has_played else None
    leaving.time_left = ends_at - clock.now() if ends_at else None
    leaving.save(update_fields=["has_had_turn", "time_left"])


def _begin(lesson: Lesson, rota: Rota, called: Round) -> None:
    called.has_had_turn = True
    called.save(update_fields=["has_had_turn"])
    lessons.set_last_round(lesson, _last_round_of(rota, called))
    lessons.set_paused(lesson, False)
    pupils = rota.rounds[called]
    if not lessons.current_tables(lesson).exists():
        pupils = Random(lesson.pk).sample(pupils, len(pupils))
        tablets = max(lesson.tablets, planning.tablets_needed(len(pupils)))
        sharers = planning.share_tablets(pupils, tablets)
        for number, table in enumerate(planning.make_tables(sharers, rota.rotation.table_size), 1):
            lessons.add_table(lesson, number, table, rota.rotation.fewest_seats)
    seating.seat_only(lesson, pupils)
    lessons.announce_seating(lesson)


def _last_round_of(rota: Rota, called: Round) -> datetime | None:
    """The lesson's remaining time is shared anew, so that a late change still ends on time."""
    now, ends_at = clock.now(), rota.rotation.ends_at
    if ends_at is None:
        return None
    share = playing_time(ends_at - now, 1 + len(rota.to_come))
    if called.time_left is None:
        return now + share
    return now + min(max(called.time_left, LEAST_PLAY), share)


def _round_for(lesson: Lesson, rota: Rota, pupil: Pupil) -> Round:
    """Their own if it is still to come, or is playing with a tablet to spare. Else the smallest."""
    own = rota.round_of(pupil)
    has_room = own == rota.current and len(rota.rounds[rota.current]) < lesson.tablets
    if own and (has_room or not own.has_had_turn):
        return own
    return min(rota.to_come, key=lambda one: len(rota.rounds[one]), default=rota.current)


def _enrol(lesson: Lesson, rota: Rota, pupil: Pupil, joined: Round) -> None:
    if rota.round_of(pupil) is None and joined.topic.choice:
        give_topic(lesson, [pupil], joined.topic)
    RoundMember.objects.filter(round__rotation=rota.rotation, pupil=pupil).delete()
    joined.members.create(pupil=pupil, is_here=True)
    lesson.assignment.pupils.add(pupil)
