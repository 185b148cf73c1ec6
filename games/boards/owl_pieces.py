"""Where each animal's food is in the forest, as the game stands."""

from typing import Any, NamedTuple

from django.utils.translation import gettext

from games.boards.geometry import Point
from games.boards.owl_layout import FAMILIES, GLADES, ROOMY_PATH, Family, corner_of, spot
from games.rules.owl_state import HOUSE, START, Position
from games.rules.owl_turns import small_move


class Hand(NamedTuple):
    family: Family
    home: Point
    pawns: list[Point]
    stored: list[bool]  # For each basket to fill, whether it is full.
    walked: int  # What settles a tie after a last round, counted from the house.
    looks: tuple[str, ...] = ()  # Of each pawn: plain, large or stored.

    @property
    def drawn(self) -> list[tuple[Point, str]]:
        return list(zip(self.pawns, self.looks, strict=True))


class Target(NamedTuple):
    pawn: int
    place: int
    at: Point
    to: Point

    @property
    def leap(self) -> str:
        """SVG path data from the pawn to where it would land, bowed towards the middle."""
        bow = Point(round((self.at.x + self.to.x) * 0.3), round((self.at.y + self.to.y) * 0.3))
        return f"M{self.at}Q{bow} {self.to}"


def on_the_board(view: Position) -> dict[str, Any]:
    players, path, side = len(view.pawns), view.goal, view.side
    hands = [
        Hand(
            FAMILIES[seat],
            GLADES[corner_of(players, seat)],
            [spot(players, seat, place, pawn, path) for pawn, place in enumerate(places)],
            sorted((place >= path for place in places), reverse=True),
            sum(place - HOUSE for place in places),
            tuple(_look(place, path) for place in places),
        )
        for seat, places in enumerate(view.pawns)
    ]
    moves = view.moves(view.distance) if view.phase == "move" else {}
    own, places = hands[side].pawns, view.pawns[side]
    return {
        "hands": hands,
        "targets": [
            Target(pawn, places[pawn], own[pawn], spot(players, side, place, path=path))
            for pawn, place in moves.items()
        ],
        "steps": abs(view.distance),
        "small_move": small_move(view) if view.phase == "question" and view.distance else 0,
        "opening": _opening(view),
        "pile": ("bold" if view.bold else "safe") if view.settings.bold_cards else "",
    }


def _opening(view: Position) -> str:
    """What a turn begins by saying. The first round explains, and later ones are brief."""
    if view.phase != "draw":
        return ""
    is_first, lines = view.turns < len(view.pawns), []
    if view.side != view.seat:
        lines.append(gettext("Your store is full. Now help a friend!"))
    if is_first or view.side != view.seat:
        lines.append(str(FAMILIES[view.side].task))
    if not view.settings.bold_cards:
        lines.append(gettext("Draw a card."))
    elif is_first:
        lines.append(gettext("The hill has an easier question and a short hop."))
        lines.append(gettext("The mountain has a harder question and a long hop."))
    else:
        lines.append(gettext("The little hill, or the big mountain?"))
    if view.can_bring_in and not view.settings.two_on_path:
        lines.append(gettext("Or bring in a pawn."))
    return " ".join(lines)


def _look(place: int, path: int) -> str:
    if place >= path:
        return "stored"
    return "large" if place >= START and path <= ROOMY_PATH else "plain"
