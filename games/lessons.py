"""A lesson's life: start, pause, last round, end, and carrying on another day."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import groupby

from django.db import transaction
from django.db.models import QuerySet
from django.utils import translation

from classroom import codes
from classroom.locks import Outdated, lock_classes
from classroom.models import ClassCode, Pupil, SchoolClass, User
from classroom.tablets import sign_out_class
from games import planning, playing
from games.models import Lesson, Seat, Table
from games.registry import GAMES, Game
from games.room import Room
from games.rules.core import Options, Preset
from games.tables import Sitting, new_table, writing_all
from groundwork import clock
from groundwork.prepared import prepared
from quizzes.models import Assignment, QuestionSet
from quizzes.progress.learners import lock_learners

# The class's pace is that of its latest tables, once they have timed enough turns.
PACE_TABLES, PACE_TURNS = 20, 50
FASTEST_PACE = 8.0

Seating = Sequence[Sequence[Sequence[Pupil]]]  # Tables, of tablets, of pupils.


@dataclass(frozen=True)
class Plan:
    game: Game
    preset: Preset
    options: Options
    topic: str
    question_set: QuestionSet | None
    minutes: int
    carry_on: bool
    tablets: int
    seating: Seating
    fewest_seats: int = planning.SMALLEST_TABLE  # The computer takes those that stay empty.
    skills: Sequence[str] = ()
    questions_win_tiles: bool = False


def seconds_per_turn(school_class: SchoolClass, game: str) -> float:
    tables = school_class.tables.filter(game=game, lesson__isnull=False, timed_turns__gt=0)
    timed = list(tables.order_by("-pk").values_list("timed_turns", "timed_seconds")[:PACE_TABLES])
    turns = sum(count for count, _ in timed)
    if turns < PACE_TURNS:
        return planning.SECONDS_PER_TURN
    return max(sum(seconds for _, seconds in timed) / turns, FASTEST_PACE)


def fitted_options(lesson: Lesson, players: int, pace: float | None = None) -> Options:
    """Options for a table that starts now."""
    turns = None
    if lesson.last_round_at is not None:
        pace = pace or seconds_per_turn(lesson.assignment.school_class, lesson.game)
        minutes = round((lesson.last_round_at - clock.now()) / timedelta(minutes=1))
        turns = planning.turns_in(minutes, pace)
    preset: Preset = "printed" if lesson.preset == "printed" else "lesson"
    return planning.options_for(GAMES[lesson.game].rules, preset, lesson.options, players, turns)


def lessons_of(school_class: SchoolClass) -> QuerySet[Lesson]:
    """The latest first."""
    lessons = Lesson.objects.filter(assignment__school_class=school_class)
    return lessons.select_related("assignment").order_by("-pk")


def running_lesson(school_class: SchoolClass) -> Lesson | None:
    return lessons_of(school_class).filter(assignment__closed_at=None).first()


def seating_codes() -> QuerySet[ClassCode]:
    """The live codes that a lesson opened. One that was opened for a quiz seats nobody."""
    return codes.live_codes().exclude(seating=[])


def lessons_in_rooms() -> QuerySet[Lesson]:
    """A lesson that nobody ended is still open, but its class has gone home with its code."""
    return Lesson.objects.filter(
        assignment__closed_at=None, assignment__school_class__code__in=seating_codes()
    )


def lesson_in_the_room(school_class: SchoolClass) -> Lesson | None:
    """Every tablet that is away from a table asks this every few seconds."""
    return next(iter(_in_the_room(school_class.pk, clock.now())), None)


@prepared
def _in_the_room(class_id: int, now: datetime) -> QuerySet[Lesson]:
    with clock.frozen_at(now):
        own = lessons_in_rooms().filter(assignment__school_class=class_id)
    return own.select_related("assignment").order_by("pk")[:1]


def current_tables(lesson: Lesson) -> QuerySet[Table]:
    return lesson.tables.filter(rematch=None, set_aside_for=None).order_by("number")


@transaction.atomic
def start_lesson(
    teacher: User, school_class: SchoolClass, plan: Plan, *, after: int | None = None
) -> Lesson:
    """A class has one lesson at a time: any other is stopped, and can be continued later.

    `after` is the latest lesson that the form knew of. A newer one means a double click.
    """
    running = _lock_running_lesson(school_class)
    if running is not None:
        if after is not None and running.pk > after:
            return running
        end_lesson(running)
    with translation.override(None):  # `shown_title` translates it for each reader.
        title = str(plan.game.title)
    assignment = Assignment.objects.create(
        school_class=school_class,
        kind=Assignment.Kind.GAME,
        title=title,
        topic=plan.topic,
        question_set=plan.question_set,
        skills=list(plan.skills),
        questions_win_tiles=plan.questions_win_tiles,
        created_by=teacher,
    )
    members = set(school_class.active_pupils())  # Somebody may have left since the plan was made.
    seating = [
        [[pupil for pupil in group if pupil in members] for group in table]
        for table in plan.seating
    ]
    assignment.pupils.set(pupil for table in seating for group in table for pupil in group)
    lesson = Lesson.objects.create(
        assignment=assignment,
        game=plan.game.slug,
        preset=plan.preset,
        options=dict(plan.options),
        minutes=plan.minutes,
        tablets=plan.tablets,
        last_round_at=None if plan.carry_on else clock.now() + timedelta(minutes=plan.minutes),
    )
    pace = seconds_per_turn(school_class, lesson.game)
    for number, groups in enumerate(seating, start=1):
        add_table(lesson, number, groups, plan.fewest_seats, pace)
    settle(lesson)
    announce_seating(lesson)
    return lesson


def add_table(
    lesson: Lesson,
    number: int,
    groups: Sequence[Sequence[Pupil]],
    fewest_seats: int = planning.SMALLEST_TABLE,
    pace: float | None = None,
) -> Table:
    players: list[tuple[Pupil | None, int]] = [
        (pupil, index) for index, group in enumerate(groups) for pupil in group
    ]
    players += [(None, seat) for seat in range(len(players), fewest_seats)]
    return new_table(
        lesson.assignment.school_class,
        GAMES[lesson.game],
        fitted_options(lesson, len(players), pace),
        players,
        lesson=lesson,
        number=number,
        paused=lesson.paused,
        last_round_at=lesson.last_round_at,
    )


@contextmanager
def holding(lesson: Lesson) -> Iterator[Room]:
    """The one way to change a lesson: under its locks, read afresh, and settled afterwards."""
    school_class = lesson.assignment.school_class
    with transaction.atomic():
        _lock_afresh(lesson)
        with writing_all(current_tables(lesson)) as sittings:
            room = Room(school_class, sittings)
            lock_learners(room.members)  # Whoever takes a seat may be asked a question.
            yield room
            if lesson.is_running:
                room.settle()
        if lesson_in_the_room(school_class) == lesson:
            announce_seating(lesson)


def settle(lesson: Lesson) -> None:
    """For a change that was made outside `holding`."""
    with holding(lesson):
        pass


@transaction.atomic
def announce_seating(lesson: Lesson) -> None:
    """Open the class's code, and tell sign-in who shares a tablet with whom."""
    _lock_afresh(lesson)
    if not lesson.is_running:
        return
    seats = Seat.objects.filter(table__in=current_tables(lesson), pupil__isnull=False)
    rows = seats.order_by("table", "tablet_group").values_list("table", "tablet_group", "pupil")
    seating = [[row[2] for row in group] for _, group in groupby(rows, lambda row: row[:2])]
    # An empty group keeps it a lesson's code while the computer has every seat.
    codes.open_class(lesson.assignment.school_class, seating=seating or [[]])


def set_paused(lesson: Lesson, paused: bool) -> None:
    with holding(lesson) as room:
        if lesson.is_running:
            _pause(lesson, room.sittings, paused)


def set_last_round(lesson: Lesson, moment: datetime | None) -> None:
    """Move the last round. One that has been called stays called."""
    with holding(lesson) as room:
        if lesson.is_running:
            _move_last_round(lesson, room.sittings, moment)


@transaction.atomic
def end_lesson(lesson: Lesson) -> None:
    """Stop every table where it is, and sign every tablet out."""
    _lock_afresh(lesson)
    if not lesson.is_running:
        return
    with writing_all(current_tables(lesson)) as sittings:
        _pause(lesson, sittings, True)
        Room(lesson.assignment.school_class, sittings).note_sharing()
    lesson.assignment.closed_at = clock.now()
    lesson.assignment.save(update_fields=["closed_at"])
    codes.close_class(lesson.assignment.school_class)
    sign_out_class(lesson.assignment.school_class)


@transaction.atomic
def reopen(lesson: Lesson, minutes: int, *, carry_on: bool) -> None:
    running = _lock_running_lesson(lesson.assignment.school_class)
    if running is not None and running != lesson:
        end_lesson(running)
    with holding(lesson) as room:
        lesson.assignment.closed_at = None
        lesson.assignment.save(update_fields=["closed_at"])
        lesson.minutes, lesson.continued_at = minutes, clock.now()
        lesson.save(update_fields=["minutes", "continued_at"])
        moment = None if carry_on else clock.now() + timedelta(minutes=minutes)
        _move_last_round(lesson, room.sittings, moment)
        _pause(lesson, room.sittings, False)


def _pause(lesson: Lesson, sittings: list[Sitting], paused: bool) -> None:
    lesson.paused = paused
    lesson.save(update_fields=["paused"])
    for sitting in sittings:
        if sitting.table.paused != paused:
            sitting.table.paused = paused
            sitting.restart_turn_clock()


def _move_last_round(lesson: Lesson, sittings: list[Sitting], moment: datetime | None) -> None:
    lesson.last_round_at = moment
    lesson.save(update_fields=["last_round_at"])
    for sitting in sittings:
        sitting.table.last_round_at = moment
        if moment is not None and moment <= clock.now():
            playing.call_last_round(sitting)


def _lock_running_lesson(school_class: SchoolClass) -> Lesson | None:
    if any(stored.archived_at for stored in lock_classes(school_class.pk)):
        raise Outdated
    return running_lesson(school_class)


def _lock_afresh(lesson: Lesson) -> None:
    lock_classes(lesson.assignment.school_class_id)
    lesson.refresh_from_db(fields=["paused", "last_round_at"])
    lesson.assignment.refresh_from_db(fields=["closed_at"])
