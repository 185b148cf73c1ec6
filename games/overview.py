"""A lesson at a glance, for the teacher's live page and the projector."""

from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Count
from django.utils.safestring import SafeString

from classroom.models import Pupil
from classroom.picture_passwords import WRONG_PICTURES
from classroom.seating import OFFLINE_AFTER as OFFLINE_AFTER
from games import advice, lessons, screen
from games.models import Lesson, Seat
from games.own_topics import own_topics_in
from games.room import Room
from games.tables import Sitting, read_sittings
from groundwork import clock
from quizzes.models import Answer, Outcome
from quizzes.progress.knowledge import STUCK_AFTER
from quizzes.progress.learners import stuck_pupils
from quizzes.reports.help_given import working_together_in

LONG_TURN = timedelta(seconds=60)


@dataclass(frozen=True)
class PupilState:
    pupil: Pupil
    signed_in: bool
    offline: bool
    stuck: bool
    locked_out: bool
    awaited: bool  # Not signed in, and holding up classmates who are.
    advice: str = ""  # For a latecomer who cannot be given a seat yet.
    at_the_bottom: bool = False  # Missing the easiest questions that there are.
    own_topic: str = ""

    @property
    def needs_teacher(self) -> bool:
        return self.offline or self.stuck or self.at_the_bottom or self.locked_out or self.awaited


@dataclass(frozen=True)
class SeatState:
    seat: Seat
    state: PupilState | None  # None for the computer.
    on_turn: bool
    has_left: bool = False  # Its pupil is in another class now, and is not named.


@dataclass(frozen=True)
class TableState:
    sitting: Sitting
    seats: list[SeatState]
    advice: str = ""  # What the teacher must do for it to go on.

    @property
    def mini_board(self) -> SafeString:
        context = screen.board_context(self.sitting)
        drawn: SafeString = context["templates"]["mini"].render(context)
        return drawn

    @property
    def turn_seconds(self) -> int:
        return max(int((clock.now() - self.sitting.table.turn_started_at).total_seconds()), 0)

    @property
    def turn_clock(self) -> str:
        return "{}:{:02}".format(*divmod(self.turn_seconds, 60))

    @property
    def is_slow(self) -> bool:
        return self.turn_seconds > LONG_TURN.total_seconds()

    @property
    def tablets(self) -> list[list[SeatState]]:
        groups: dict[int, list[SeatState]] = {}
        for one in self.seats:
            if one.state is not None:
                groups.setdefault(one.seat.tablet_group, []).append(one)
        return list(groups.values())

    @property
    def computers(self) -> list[SeatState]:
        return [one for one in self.seats if one.state is None]


@dataclass(frozen=True)
class Overview:
    tables: list[TableState]
    seated: list[PupilState]
    unseated: list[PupilState]

    @property
    def signed_in(self) -> int:
        return sum(state.signed_in for state in self.seated)

    @property
    def needing_teacher(self) -> list[PupilState]:
        waiting = [state for state in self.unseated if state.signed_in or state.locked_out]
        return [*(state for state in self.seated if state.needs_teacher), *waiting]

    @property
    def awaits_last_round(self) -> bool:
        playing = (one.sitting for one in self.tables if not one.sitting.table.finished_at)
        return any(not sitting.rules.is_last_round(sitting.state) for sitting in playing)

    @property
    def all_finished(self) -> bool:
        return all(one.sitting.table.finished_at or not one.sitting.pupils for one in self.tables)


def overview_of(lesson: Lesson) -> Overview:
    sittings = read_sittings(lessons.current_tables(lesson))
    school_class = lesson.assignment.school_class
    left = _hide_leavers(sittings, set(school_class.pupils.values_list("pk", flat=True)))
    room = Room(school_class, sittings)
    seated = {pupil.pk: pupil for sitting in sittings for pupil in sitting.pupils}
    pupils = room.members | seated
    stuck, locked_out = _stuck_in(lesson, list(seated)), WRONG_PICTURES.used_up(pupils)
    awaited = {_awaited_at(sitting) for sitting in sittings}
    at_the_bottom, own_topics = working_together_in(lesson.assignment), own_topics_in(lesson)
    states = {
        pk: PupilState(
            pupil,
            signed_in=pk in room.tablets,
            offline=pk in room.tablets and room.tablets[pk] not in room.online,
            stuck=pk in stuck,
            locked_out=pk in locked_out,
            awaited=pk in awaited,
            advice=advice.for_latecomer(room, pupil),
            at_the_bottom=pk in at_the_bottom,
            own_topic=own_topics.get(pk, ""),
        )
        for pk, pupil in pupils.items()
    }
    tables = [
        TableState(
            sitting,
            [
                SeatState(
                    seat, states.get(seat.pupil_id or 0), seat is sitting.on_turn, seat in left
                )
                for seat in sitting.seats
            ],
            advice.for_table(lesson, room, sitting),
        )
        for sitting in sittings
    ]
    unseated = [state for pk, state in states.items() if pk not in seated]
    return Overview(tables, [states[pk] for pk in seated], unseated)


def _hide_leavers(sittings: list[Sitting], in_class: set[int]) -> set[Seat]:
    """Only in memory: the seats of an ended lesson are its record."""
    seats = (seat for sitting in sittings for seat in sitting.seats)
    left = {seat for seat in seats if seat.pupil_id and seat.pupil_id not in in_class}
    for seat in left:
        seat.pupil = None
    return left


def _stuck_in(lesson: Lesson, pupil_ids: list[int]) -> set[int]:
    """Misses from before the lesson began, or was continued, do not count."""
    misses = Answer.objects.filter(
        pupil__in=stuck_pupils(pupil_ids),
        outcome__in=(Outcome.WRONG, Outcome.PASSED),
        answered_at__gte=lesson.continued_at or lesson.assignment.created_at,
    )
    counts = misses.values_list("pupil").annotate(Count("pk"))
    return {pupil_id for pupil_id, count in counts if count >= STUCK_AFTER}


def _awaited_at(sitting: Sitting) -> int | None:
    mover, table = sitting.on_turn, sitting.table
    if mover is None or mover.tablet_id or table.paused:
        return None
    is_long = clock.now() - table.turn_started_at > LONG_TURN
    return mover.pupil_id if is_long and any(seat.tablet_id for seat in sitting.seats) else None
