"""The state of a game of Don't Be Cross, Owl!, where pawns can go, and how it is stored."""

from collections.abc import Mapping
from itertools import count
from typing import Any, Literal, NamedTuple

from games.rules import shared
from games.rules.owl_deck import JOKER_SPAN, Card, Pile

FORMAT = 1
# A pawn's place counts from its own start. On a shorter path the goal and the starts come sooner.
HOUSE, START, GOAL, LAST_PLACE = -1, 0, 40, 43
LOOP_LENGTH = 40
BASKETS = 4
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
    path: int = LOOP_LENGTH  # Fields in the loop.
    bold_cards: bool = False  # A safe pile and a bold one, which deal only what can be played.
    two_on_path: bool = False  # Pawns come in by themselves, at no cost, until two are out.
    equal_turns: bool = False  # A round is played out, and all who get home in it are equal.
    together: bool = False  # Nobody is sent back, and whoever is home helps the others.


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
    bold: bool = False  # The card in hand is a bold one.
    # With equal turns: the rounds played out, and the one in which each of `finished` got home.
    rounds: int = 0
    finished_in: tuple[int, ...] = ()

    @property
    def goal(self) -> int:
        """The place of the first basket."""
        return self.settings.path

    @property
    def side(self) -> int:
        """Whose pawns move now: the mover's, or once they are home, the hindmost friend's."""
        if self.seat not in self.finished:
            return self.seat
        return min(self.playing, key=lambda seat: sum(self.pawns[seat]), default=self.seat)

    @property
    def playing(self) -> list[int]:
        return [seat for seat in range(len(self.pawns)) if seat not in self.finished]

    def start_field(self, seat: int) -> int:
        return STARTS[len(self.pawns)][seat] * self.goal // LOOP_LENGTH

    def loop_field(self, seat: int, place: int) -> int | None:
        if not START <= place < self.goal:
            return None
        return (self.start_field(seat) + place) % self.goal

    def occupant(self, seat: int, place: int) -> tuple[int, int] | None:
        """The seat and pawn that stand on the loop field which this seat counts as `place`."""
        field = self.loop_field(seat, place)
        if field is not None:
            for other, places in enumerate(self.pawns):
                theirs = (field - self.start_field(other)) % self.goal
                if theirs in places:
                    return other, places.index(theirs)
        return None

    def first_free(self, seat: int, nearest: int) -> int:
        """The first of this seat's places, from `nearest` on, where no pawn stands."""
        return next(
            place
            for place in count(nearest)
            if place not in self.pawns[seat] and self.occupant(seat, place) is None
        )

    @property
    def can_bring_in(self) -> bool:
        return HOUSE in self.pawns[self.side] and self.occupant(self.side, START) is None

    @property
    def pawns_on_loop(self) -> int:
        return sum(START <= place < self.goal for place in self.pawns[self.side])

    @property
    def has_pawn_on_loop(self) -> bool:
        return self.pawns_on_loop > 0

    @property
    def joker_values(self) -> list[int]:
        lowest = self.card.value if self.card else 0
        return [value for value in range(lowest, lowest + JOKER_SPAN) if self.moves(value)]

    def moves(self, distance: int) -> dict[int, int]:
        """Where each pawn of `side` that can go so far would land."""
        places, goal = self.pawns[self.side], self.goal
        last = goal + BASKETS - 1
        # Piles that deal only playable cards leave no need to make room in the baskets.
        movable = range(START, goal if distance < 0 or self.settings.bold_cards else last)
        return {
            pawn: target
            for pawn, place in enumerate(places)
            if place in movable
            and (target := max(START, place + distance)) <= last
            and target not in places
        }

    def in_goal(self, seat: int) -> int:
        return sum(place >= self.goal for place in self.pawns[seat])

    def with_pawn(self, seat: int, pawn: int, place: int) -> "Position":
        places = (*self.pawns[seat][:pawn], place, *self.pawns[seat][pawn + 1 :])
        return self._replace(pawns=(*self.pawns[:seat], places, *self.pawns[seat + 1 :]))


ADDED_TO_POSITION = ("bold", "rounds", "finished_in")


class State(NamedTuple):
    seed: int
    pile: Pile  # Left to draw. Every other card is in hand or discarded.
    position: Position


def dump(state: State) -> dict[str, Any]:
    position = state.position
    stored = shared.as_stored(position, ADDED_TO_POSITION)
    if position.finished_in:
        stored["finished_in"] = list(position.finished_in)
    return stored | {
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
    fields = shared.known(Position._fields, stored)
    fields |= {
        "settings": Settings(**stored["settings"]),
        "pawns": tuple(map(tuple, stored["pawns"])),
        "card": stored["card"] and Card(*stored["card"]),
        "finished": tuple(stored["finished"]),
        "sleepers": tuple(stored["sleepers"]),
        "finished_in": tuple(stored.get("finished_in", ())),
    }
    return State(stored["seed"], tuple(stored["pile"]), Position(**fields))
