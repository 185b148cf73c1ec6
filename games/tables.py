"""A table in memory, and the one way to change it: `writing`."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cached_property, partial
from operator import attrgetter
from typing import Any

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils.text import Truncator

from classroom.models import Guardianship, Pupil, SchoolClass, Tablet
from games.models import Seat, StoredAction, Table
from games.registry import GAMES, Game
from games.rules.core import ANSWER, LAST_ROUND, Action, Applied, Event, Options, Refused, Rules
from groundwork import clock, live, one_row
from groundwork.prepared import prepared
from quizzes.models import Assignment

PICK_FIRST = "first"  # Not one of the rules' actions: it says who is youngest, before they start.
ADULTS_PICTURE, LONGEST_NAME = "adult", 20
# Long enough for children to watch what the computer does.
COMPUTER_PAUSE = timedelta(seconds=2.5)
# A longer turn is a break or an absence, and says nothing about the class's pace.
LONGEST_TIMED_TURN = timedelta(seconds=90)
# A tablet that is further behind than this jumps to the present board.
EVENTS_KEPT = 4
# A verdict belongs to whoever has its answer, and the last round to nobody.
_NOT_THE_SEATS = frozenset({ANSWER, LAST_ROUND})
_TABLE_FIELDS = [each.attname for each in Table._meta.fields]
_CHANGED_IN_PLACE = ("options", "recent_events", "along_open", "along_rota")
_SEAT_FIELDS = ("pupil_id", "kept_for_id", "tablet_group")
_seat_values = attrgetter(*_SEAT_FIELDS)


def channel_of(table_id: int) -> str:
    return f"table:{table_id}"


def seats_with_tablets() -> QuerySet[Seat]:
    tablet = {"tablet_id": F("pupil__sign_in__tablet_id")}
    return Seat.objects.select_related("pupil").annotate(**tablet)


class _Snapshot:
    """A sitting as it was read, cheap enough to take at every move."""

    def __init__(self, sitting: "Sitting") -> None:
        self.state = sitting.state  # The rules never change a state in place.
        self.seats = list(map(_seat_values, sitting.seats))
        self.fields = vars(sitting.table).copy()
        for name in _CHANGED_IN_PLACE:
            self.fields[name] = self.fields[name].copy()

    def differs_from(self, sitting: "Sitting") -> bool:
        return sitting.state is not self.state or bool(self.changed_fields(sitting))

    def changed_fields(self, sitting: "Sitting") -> dict[str, Any]:
        fields = vars(sitting.table)
        return {name: fields[name] for name in _TABLE_FIELDS if fields[name] != self.fields[name]}

    def changed_seats(self, sitting: "Sitting") -> list[Seat]:
        pairs = zip(sitting.seats, self.seats, strict=True)
        return [seat for seat, values in pairs if _seat_values(seat) != values]


@dataclass
class Sitting:
    """A table with its seats and its game's state."""

    table: Table
    seats: Sequence[Seat]
    state: Any = field(init=False)
    events: list[Event] = field(default_factory=list)
    # `writing` notices a change to the table, its seats or the state. Set this to tell the
    # tablets of any other.
    changed: bool = False
    author: int | None = None  # The tablet that is writing.
    only_grew: bool = False  # For the other tablets, nothing but the tree has changed.
    # The parent in a seat, as a pupil who is never saved, since that is what questions are put to.
    adult: Pupil | None = field(init=False, default=None)

    def __post_init__(self) -> None:
        self.state = self.rules.load(self.table.state)
        for seat in self.seats:
            if seat.pupil is not None:
                seat.pupil.school_class = self.table.school_class
        if self.table.guardianship_id is not None:
            self._gather_round_phone(self.table.guardianship_id)
        self._as_read = _Snapshot(self)

    def _gather_round_phone(self, guardianship_id: int) -> None:
        """At home the child plays on the parent's phone, whatever tablet they have at school."""
        name, phone_id, is_silent = next(iter(_home_of(guardianship_id)), ("", None, None))
        for seat in self.seats:
            seat.tablet_id = None if self.is_computers(seat) else phone_id
        for child in self.pupils:
            child.at_home, child.phone_is_silent = True, bool(is_silent)
        if self.table.adults_seat is not None:
            name = Truncator(name).chars(LONGEST_NAME)
            self.adult = Pupil(display_name=name, animal=ADULTS_PICTURE, own_pictures=False)
            self.adult.school_class = self.table.school_class

    def is_adults(self, seat: Seat) -> bool:
        return seat.number == self.table.adults_seat

    def is_computers(self, seat: Seat) -> bool:
        return seat.pupil_id is None and not self.is_adults(seat)

    @property
    def game(self) -> Game:
        return GAMES[self.table.game]

    @property
    def rules(self) -> Rules[Any]:
        return self.game.rules

    @cached_property
    def assignment(self) -> Assignment | None:
        lesson_id = self.table.lesson_id
        return None if lesson_id is None else _assignment(lesson_id)[0]

    @property
    def pupils(self) -> list[Pupil]:
        return [seat.pupil for seat in self.seats if seat.pupil is not None]

    @property
    def on_turn(self) -> Seat | None:
        """None before the table has picked who starts, and once the game is over."""
        turn = self.rules.turn(self.state)
        return None if turn is None or self.table.first_seat is None else self.seats[turn]

    def seats_on(self, tablet: Tablet) -> list[Seat]:
        return [seat for seat in self.seats if seat.tablet_id == tablet.pk]

    def apply(self, action: Action, *, is_step: bool = True) -> StoredAction | Refused:
        """Play the action and log it. A refused one changes nothing."""
        result = self.rules.apply(self.state, action)
        if isinstance(result, Refused):
            return result
        self._keep_time(result)
        self.state = result.state
        self.events.extend(result.events)
        return self.log(action, is_step=is_step)

    def log(self, action: Action, *, is_step: bool = True) -> StoredAction:
        self.changed = True
        stored = StoredAction(
            table_id=self.table.pk,
            step=self.table.step if is_step else None,
            seat=action.seat,
            pupil_id=None if action.kind in _NOT_THE_SEATS else self.seats[action.seat].pupil_id,
            kind=action.kind,
            value=action.value,
        )
        self.table.step += is_step
        return one_row.insert(stored)

    def restart_turn_clock(self) -> None:
        self.table.turn_started_at = clock.now()

    def _keep_time(self, result: Applied[Any]) -> None:
        if self.rules.turns_played(result.state) == self.rules.turns_played(self.state):
            return
        table = self.table
        taken = clock.now() - table.turn_started_at
        if self.on_turn and self.on_turn.pupil and timedelta() < taken < LONGEST_TIMED_TURN:
            table.timed_turns += 1
            table.timed_seconds += taken.total_seconds()
        self.restart_turn_clock()

    def next_due(self) -> datetime | None:
        """When the ticker has something to do here. With no pupil left, the game waits."""
        if self.table.paused or self.table.finished_at or not self.pupils:
            return None
        times = []
        if self.table.last_round_at and not self.rules.is_last_round(self.state):
            times.append(self.table.last_round_at)
        if self.on_turn and self.is_computers(self.on_turn):
            times.append(clock.now() + COMPUTER_PAUSE)
        return min(times, default=None)


def new_table(
    school_class: SchoolClass,
    game: Game,
    options: Options,
    players: Sequence[tuple[Pupil | None, int]],
    **fields: Any,
) -> Table:
    """`players` gives each seat's pupil, or None for the computer, and its tablet group."""
    table = Table(school_class=school_class, game=game.slug, options=dict(options), **fields)
    humans = [number for number, (pupil, _) in enumerate(players) if pupil is not None]
    if not game.youngest_starts:
        table.first_seat = 0
    elif len(humans) == 1:
        table.first_seat = humans[0]
    state = game.rules.start(len(players), options, table.seed, table.first_seat or 0)
    table.state = game.rules.dump(state)
    table.along_rota = list(range(len(players)))
    seats = [
        Seat(table=table, number=number, pupil=pupil, tablet_group=group)
        for number, (pupil, group) in enumerate(players)
    ]
    table.due_at = Sitting(table, seats).next_due()
    table.save()
    Seat.objects.bulk_create(seats)
    return table


def read_sitting(table: Table) -> Sitting:
    return Sitting(table, _seats_at(table.pk))


def sitting_on(channel: str) -> Sitting | None:
    tables = _table_with_class(int(channel.removeprefix("table:")))
    return read_sitting(tables[0]) if tables else None


def find_table(table_id: int, school_class: SchoolClass) -> Table | None:
    for table in _table_in(table_id, school_class.pk):
        table.school_class = school_class
        return table
    return None


def read_sittings(tables: QuerySet[Table]) -> list[Sitting]:
    """Two queries, however many tables there are."""
    found = list(tables.select_related("school_class"))
    seats: dict[int, list[Seat]] = {table.pk: [] for table in found}
    for seat in seats_with_tablets().filter(table__in=found):
        seats[seat.table_id].append(seat)
    return [Sitting(table, seats[table.pk]) for table in found]


@contextmanager
def writing(table_id: int) -> Iterator[Sitting]:
    """Lock the table. If the block changes it, store it and tell its tablets."""
    with transaction.atomic():
        if (table := next(iter(_locked_table(table_id)), None)) is None:
            raise Table.DoesNotExist
        sitting = read_sitting(table)
        yield sitting
        _store(sitting)


@contextmanager
def writing_all(tables: QuerySet[Table]) -> Iterator[list[Sitting]]:
    """`writing`, for these tables and for any that the block adds to the list."""
    with transaction.atomic():
        wanted = tables.order_by("pk").values_list("pk", flat=True)
        # A rematch that was being made meanwhile is seen only by a later query.
        while list(wanted.select_for_update(of=["self"])) != list(wanted.all()):
            pass
        sittings = read_sittings(tables)
        yield sittings
        for sitting in sittings:
            _store(sitting)


def _store(sitting: Sitting) -> None:
    table, rules, as_read = sitting.table, sitting.rules, sitting._as_read
    seats = as_read.changed_seats(sitting)
    sitting.changed = bool(
        sitting.changed or seats or sitting.events or as_read.differs_from(sitting)
    )
    if not sitting.changed:
        return
    _store_seats(seats)
    keep_due = as_read.fields["due_at"] if table.step == as_read.fields["step"] else None
    table.revision += 1
    if sitting.state is not as_read.state:
        table.state = rules.dump(sitting.state)
    if sitting.events:
        table.recent_events = [*table.recent_events, [table.revision, sitting.events]][
            -EVENTS_KEPT:
        ]
    if table.finished_at is None and rules.turn(sitting.state) is None:
        table.finished_at = clock.now()
    table.due_at = sitting.next_due()
    # Answers along must not keep putting off a computer's move.
    if table.due_at and keep_due and keep_due > clock.now():
        table.due_at = min(table.due_at, keep_due)
    one_row.update(Table, table.pk, **as_read.changed_fields(sitting))
    note = table.growth if sitting.only_grew else None
    news = (channel_of(table.pk), table.revision, note, sitting.author)
    transaction.on_commit(partial(live.publish, *news))


def _store_seats(seats: list[Seat]) -> None:
    if len(seats) > 1:  # In a swap, nobody may have two seats even for a moment.
        Seat.objects.filter(pk__in=[seat.pk for seat in seats]).update(pupil=None)
    for seat in seats:
        one_row.update(Seat, seat.pk, **dict(zip(_SEAT_FIELDS, _seat_values(seat), strict=True)))


@prepared
def _table_in(table_id: int, class_id: int) -> QuerySet[Table]:
    return Table.objects.filter(pk=table_id, school_class=class_id)


@prepared
def _table_with_class(table_id: int) -> QuerySet[Table]:
    return Table.objects.select_related("school_class").filter(pk=table_id)


@prepared
def _locked_table(table_id: int) -> QuerySet[Table]:
    tables = Table.objects.select_for_update(of=["self"]).select_related("school_class")
    return tables.filter(pk=table_id)


@prepared
def _seats_at(table_id: int) -> QuerySet[Seat]:
    return seats_with_tablets().filter(table=table_id)


@prepared
def _assignment(assignment_id: int) -> QuerySet[Assignment]:
    return Assignment.objects.filter(pk=assignment_id)


@prepared
def _home_of(guardianship_id: int) -> QuerySet[Guardianship, Any]:
    link = Guardianship.objects.filter(pk=guardianship_id)
    return link.values_list("parent__name", "phone__pk", "phone__silent")
