"""Where each animal's food is in the forest, as the game stands."""

from typing import Any, NamedTuple

from games.boards.geometry import Point
from games.boards.owl_layout import FAMILIES, GLADES, Family, corner_of, spot
from games.rules.owl_state import GOAL, HOUSE, Position


class Hand(NamedTuple):
    family: Family
    home: Point
    pawns: list[Point]
    stored: list[bool]  # For each basket to fill, whether it is full.
    walked: int  # What settles a tie after a last round, counted from the house.


class Target(NamedTuple):
    pawn: int
    place: int
    at: Point
    to: Point


def on_the_board(view: Position) -> dict[str, Any]:
    players = len(view.pawns)
    hands = [
        Hand(
            FAMILIES[seat],
            GLADES[corner_of(players, seat)],
            [spot(players, seat, place, pawn) for pawn, place in enumerate(places)],
            sorted((place >= GOAL for place in places), reverse=True),
            sum(place - HOUSE for place in places),
        )
        for seat, places in enumerate(view.pawns)
    ]
    moves = view.moves(view.distance) if view.phase == "move" else {}
    own = hands[view.seat].pawns
    return {
        "hands": hands,
        "targets": [
            Target(pawn, view.pawns[view.seat][pawn], own[pawn], spot(players, view.seat, place))
            for pawn, place in moves.items()
        ],
        "steps": abs(view.distance),
    }
