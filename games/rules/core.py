"""What every game's rules look like from outside.

Rules are functions on immutable state, with no clock, database or question of their own. They say
"a sum is due, worth 3" and are told how it was answered.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, Literal, Protocol, TypeVar, runtime_checkable

State = TypeVar("State")
Preset = Literal["printed", "lesson"]
Options = Mapping[str, bool | int]
# Something a board can show happening, as JSON. Every game tells these, each with its `kind`:
#   turn {seat}, as a turn begins; answer {seat, verdict}; skip {seat}; last_round; end {winners}.
# The screen also plays hop {seat, path, pawn} and roll {seat, value}.
Event = dict[str, Any]

# The kinds of action that every game knows.
ANSWER = "answer"  # Its value is a verdict. Legal exactly while a question is due.
SKIP = "skip"  # The teacher ends the turn. Always accepted for the seat on turn, never listed.
LAST_ROUND = "last_round"  # Called by the teacher or the clock. Always accepted, never listed.

RIGHT, WRONG, PASSED = "right", "wrong", "passed"
SECOND = "second"  # Right at the second try. A verdict only in a game with `second_try`.


@dataclass(frozen=True)
class Action:
    seat: int
    kind: str
    value: str = ""


@dataclass(frozen=True)
class Due:
    """The question that the seat on turn must answer before play goes on.

    month, day: announce that `value`. number: read the numeral `value`. reading: read a numeral
    at the pupil's level, or a topic question once they read securely. sum: any sum. story: a story
    whose solution is `value`. topic: any question on the lesson's topic.
    """

    kind: Literal["month", "day", "number", "reading", "sum", "story", "topic"]
    value: int = 0
    stretch: int = 0  # −1 is easier than the pupil's usual question, and 1 harder.


@dataclass(frozen=True)
class Applied(Generic[State]):
    state: State
    events: tuple[Event, ...] = ()


@dataclass(frozen=True)
class Refused:
    reason: Literal["game_over", "not_your_turn", "not_allowed"]


@dataclass(frozen=True)
class Standing:
    seat: int
    place: int  # From 1. Equal results share a place.
    score: int


class Rules(Protocol[State]):
    """A rules module has these at its top level, and so is one of these."""

    # Kinds of action that a seat may take while it waits. They do not count as a step.
    FREE_ACTIONS: frozenset[str]

    def preset_options(self, preset: Preset) -> Options:
        """Every option with its default. `along` (answering along) is among them."""

    def fit_options(self, options: Options, players: int, turns: int) -> Options:
        """The longest game that is expected to end within so many turns, else the shortest."""

    def expected_turns(self, options: Options, players: int) -> int:
        """The median length, all seats together, with 80% right answers."""

    def start(self, players: int, options: Options, seed: int, first: int = 0) -> State:
        """Nothing is due yet: pupils are still signing in, so play opens with the mover's tap.

        An option out of its range raises a ValueError that names it.
        """

    def turn(self, state: State) -> int | None:
        """The seat on turn; None once the game is over."""

    def turns_played(self, state: State) -> int: ...

    def is_last_round(self, state: State) -> bool: ...

    def due(self, state: State) -> Due | None: ...

    def legal_actions(self, state: State, seat: int) -> Sequence[Action]:
        """While a question is due, `shared.answers(seat)` are among the mover's."""

    def apply(self, state: State, action: Action) -> Applied[State] | Refused:
        """After LAST_ROUND, whose seat means nothing, the game ends when the round does."""

    def standings(self, state: State) -> Sequence[Standing]:
        """One for each seat, best first, as the game stands."""

    def computer_action(self, state: State, seat: int, rng: Random, accuracy: float) -> Action:
        """One of the legal actions of the seat on turn."""

    def view_for(self, state: State) -> Any:
        """What tablets may know: no seed, no next roll, no order of the deck. Hashable."""

    def dump(self, state: State) -> dict[str, Any]:
        """JSON that carries its `format` number."""

    def load(self, stored: Mapping[str, Any]) -> State:
        """Another format raises a ValueError that says "format N"."""


@runtime_checkable
class FitsAround(Protocol):
    """Rules with several options to fit, of which the teacher may have set some."""

    def fit_around(
        self, options: Options, chosen: Collection[str], players: int, turns: int
    ) -> Options:
        """As `fit_options`, leaving the `chosen` options as they are."""
