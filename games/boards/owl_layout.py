"""The forest: its winding path, and each animal's house and store."""

from bisect import bisect_left
from functools import cache
from itertools import accumulate, pairwise
from math import cos, dist, pi, sin
from typing import Any, NamedTuple

from games.boards.geometry import Point
from games.rules.owl_state import GOAL, HOUSE, LOOP_LENGTH, STARTS


class Family(NamedTuple):
    animal: str
    food: str


FAMILIES = (
    Family("fox-face", "strawberry"),
    Family("owl", "blueberries"),
    Family("chipmunk", "chestnut"),
    Family("rabbit-face", "carrot"),
)
QUARTER = LOOP_LENGTH // 4
GLADES = tuple(Point(-216, -216).turned(corner) for corner in range(4))
STORE = (Point(-344, 0), Point(-266, 0), Point(-188, 0), Point(-110, 0))


def _first_quarter() -> list[Point]:
    """Ten evenly spaced fields of a wavy rounded square, from its left side to its top."""
    curve = []
    for step in range(401):
        angle = step / 400 * pi / 2
        radius = 436 / (cos(angle) ** 5 + sin(angle) ** 5) ** (1 / 5) - 9 * cos(12 * angle)
        curve.append((-radius * cos(angle), -radius * sin(angle)))
    lengths = [0.0, *accumulate(dist(*pair) for pair in pairwise(curve))]
    marks = (bisect_left(lengths, lengths[-1] * (n / QUARTER)) for n in range(1, QUARTER + 1))
    return [Point(round(curve[mark][0]), round(curve[mark][1])) for mark in marks]


LOOP = tuple(point.turned(corner) for corner in range(4) for point in _first_quarter())


def corner_of(players: int, seat: int) -> int:
    return STARTS[players][seat] // QUARTER


@cache
def spot(players: int, seat: int, place: int, pawn: int = 0) -> Point:
    corner = corner_of(players, seat)
    if place == HOUSE:
        return GLADES[corner].shifted(-105 + 70 * pawn, 82 + 14 * (pawn in (1, 2)))
    if place >= GOAL:
        return STORE[place - GOAL].turned(corner)
    return LOOP[(corner * QUARTER + place) % LOOP_LENGTH]


def artwork(players: int) -> dict[str, Any]:
    homes = [_home(players, seat) for seat in range(players)]
    settled = {home["corner"] for home in homes}
    return {
        "loop": LOOP,
        "homes": homes,
        "wilds": [{"corner": n, "at": GLADES[n]} for n in range(4) if n not in settled],
        "spots": {
            f"{seat}:{place}": spot(players, seat, place)
            for seat in range(players)
            for place in range(GOAL + len(STORE))
        }
        | {
            f"{seat}:{HOUSE}:{pawn}": at
            for seat, home in enumerate(homes)
            for pawn, at in enumerate(home["house"])
        },
    }


def _home(players: int, seat: int) -> dict[str, Any]:
    corner = corner_of(players, seat)
    return {
        "seat": seat,
        "corner": corner,
        "degrees": 90 * corner,
        "family": FAMILIES[seat],
        "at": GLADES[corner],
        "start": spot(players, seat, 0),
        "house": [spot(players, seat, HOUSE, pawn) for pawn in range(4)],
        "store": [spot(players, seat, GOAL + step) for step in range(len(STORE))],
    }
