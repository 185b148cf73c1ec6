"""A lesson at a glance, for the teacher's live page and the projector."""

from dataclasses import dataclass
from datetime import timedelta

from django.utils.safestring import SafeString

from classroom.models import Pupil, SignIn
from classroom.picture_passwords import WRONG_PICTURES
from games import lessons, screen
from games.models import Lesson, Seat
from games.tables import Sitting, read_sittings
from groundwork import clock
from quizzes.progress.learners import stuck_pupils

# A tablet is noted every 20 to 30 seconds while its stream is open.
OFFLINE_AFTER = timedelta(seconds=50)
LONG_TURN = timedelta(seconds=60)


@dataclass(frozen=True)
class PupilState:
    pupil: Pupil
    signed_in: bool
    offline: bool
    stuck: bool
    locked_out: bool
    awaited: bool  # Not signed in, and holding up classmates who are.

    @property
    def needs_teacher(self) -> bool:
        return self.offline or self.stuck or self.locked_out or self.awaited


@dataclass(frozen=True)
class SeatState:
    seat: Seat
    state: PupilState | None  # None for the computer.
    on_turn: bool


@dataclass(frozen=True)
class TableState:
    sitting: Sitting
    seats: list[SeatState]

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
    seated = {pupil.pk: pupil for sitting in sittings for pupil in sitting.pupils}
    pupils = {pupil.pk: pupil for pupil in lesson.assignment.school_class.active_pupils()} | seated
    sign_ins = SignIn.objects.filter(pupil__in=pupils)
    seen = dict(sign_ins.values_list("pupil_id", "tablet__last_seen_at"))
    stuck, locked_out = stuck_pupils(seated), WRONG_PICTURES.used_up(pupils)
    awaited = {_awaited_at(sitting) for sitting in sittings}
    states = {
        pk: PupilState(
            pupil,
            signed_in=pk in seen,
            offline=pk in seen and clock.now() - seen[pk] > OFFLINE_AFTER,
            stuck=pk in stuck,
            locked_out=pk in locked_out,
            awaited=pk in awaited,
        )
        for pk, pupil in pupils.items()
    }
    tables = [
        TableState(
            sitting,
            [
                SeatState(seat, states.get(seat.pupil_id or 0), seat is sitting.on_turn)
                for seat in sitting.seats
            ],
        )
        for sitting in sittings
    ]
    unseated = [state for pk, state in states.items() if pk not in seated]
    return Overview(tables, [states[pk] for pk in seated], unseated)


def _awaited_at(sitting: Sitting) -> int | None:
    mover, table = sitting.on_turn, sitting.table
    if mover is None or mover.tablet_id or table.paused:
        return None
    is_long = clock.now() - table.turn_started_at > LONG_TURN
    return mover.pupil_id if is_long and any(seat.tablet_id for seat in sitting.seats) else None
