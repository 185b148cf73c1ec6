"""The state of a game of Don't Be Cross, Owl!, where pawns can go, and how it is stored."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from games.rules import shared
from games.rules.owl_deck import JOKER_SPAN, Card, Pile

FORMAT = 1
# A pawn's place counts from its own start.
HOUSE, START, GOAL, LAST_PLACE = -1, 0, 40, 43
LOOP_LENGTH = 40
STARTS = {2: (0, 20), 3: (0, 10, 20), 4: (0, 10, 20, 30)}


class Settings(NamedTuple):
    pawns: int
    stories: bool
    wrong_moves_back: bool
    levelled_numbers: bool  # A number card shows something at the pupil's level.
    must_read: bool  # The pupil must remember to tap "I read it".
    brings_in_by_itself: bool
    play_on: bool  # The others play on after the first winner.
    bear_costs_next_turn: bool
    along: bool
    second_try: bool = False  # Right at the second try earns a small move.


ADDED_SETTINGS = tuple(Settings._field_defaults)


class Position(NamedTuple):
    """All that lies open on the table."""

    settings: Settings
    pawns: tuple[tuple[int, ...], ...]
    seat: int = 0
    # draw: or bring in. joker: pick its value. move: pick a pawn, or go on if none can move.
    phase: Literal["draw", "question", "joker", "move", "over"] = "draw"
    card: Card | None = None
    read: bool = False
    distance: int = 0  # Negative when going back.
    finished: tuple[int, ...] = ()
    sleepers: tuple[int, ...] = ()  # Seats whose next turn the bear takes.
    turns: int = 0
    last_round: bool = False

    def loop_field(self, seat: int, place: int) -> int | None:
        if not START <= place < GOAL:
            return None
        return (STARTS[len(self.pawns)][seat] + place) % LOOP_LENGTH

    def occupant(self, seat: int, place: int) -> tuple[int, int] | None:
        """The seat and pawn that stand on the loop field which this seat counts as `place`."""
        field = self.loop_field(seat, place)
        if field is not None:
            for other, places in enumerate(self.pawns):
                theirs = (field - STARTS[len(self.pawns)][other]) % LOOP_LENGTH
                if theirs in places:
                    return other, places.index(theirs)
        return None

    @property
    def can_bring_in(self) -> bool:
        return HOUSE in self.pawns[self.seat] and self.occupant(self.seat, START) is None

    @property
    def has_pawn_on_loop(self) -> bool:
        return any(START <= place < GOAL for place in self.pawns[self.seat])

    @property
    def joker_values(self) -> list[int]:
        lowest = self.card.value if self.card else 0
        return [value for value in range(lowest, lowest + JOKER_SPAN) if self.moves(value)]

    def moves(self, distance: int) -> dict[int, int]:
        """Where each pawn of the seat on turn that can go so far would land."""
        places = self.pawns[self.seat]
        movable = range(START, GOAL if distance < 0 else LAST_PLACE)
        return {
            pawn: target
            for pawn, place in enumerate(places)
            if place in movable
            and (target := max(START, place + distance)) <= LAST_PLACE
            and target not in places
        }

    def in_goal(self, seat: int) -> int:
        return sum(place >= GOAL for place in self.pawns[seat])

    def with_pawn(self, seat: int, pawn: int, place: int) -> "Position":
        places = (*self.pawns[seat][:pawn], place, *self.pawns[seat][pawn + 1 :])
        return self._replace(pawns=(*self.pawns[:seat], places, *self.pawns[seat + 1 :]))


class State(NamedTuple):
    seed: int
    pile: Pile  # Left to draw. Every other card is in hand or discarded.
    position: Position


def dump(state: State) -> dict[str, Any]:
    position = state.position
    return position._asdict() | {
        "format": FORMAT,
        "seed": state.seed,
        "pile": list(state.pile),
        "settings": shared.as_stored(position.settings, ADDED_SETTINGS),
        "pawns": [list(places) for places in position.pawns],
        "card": position.card and list(position.card),
        "finished": list(position.finished),
        "sleepers": list(position.sleepers),
    }


def load(stored: Mapping[str, Any]) -> State:
    if stored["format"] != FORMAT:
        raise ValueError(f"This release cannot read a game stored in format {stored['format']}.")
    fields: dict[str, Any] = {name: stored[name] for name in Position._fields}
    fields |= {
        "settings": Settings(**stored["settings"]),
        "pawns": tuple(map(tuple, stored["pawns"])),
        "card": stored["card"] and Card(*stored["card"]),
        "finished": tuple(stored["finished"]),
        "sleepers": tuple(stored["sleepers"]),
    }
    return State(stored["seed"], tuple(stored["pile"]), Position(**fields))
