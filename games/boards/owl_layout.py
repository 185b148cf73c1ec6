"""The forest: its winding path, and each animal's house and store."""

from bisect import bisect_left
from functools import cache
from itertools import accumulate, pairwise
from math import atan2, cos, degrees, dist, pi, sin
from typing import Any, NamedTuple

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from games.boards.geometry import Point
from games.rules.owl_state import HOUSE, LOOP_LENGTH, STARTS


class Family(NamedTuple):
    animal: str
    food: str
    task: StrOrPromise = ""


FAMILIES = (
    Family("fox-face", "strawberry", _("Help the fox carry the strawberries home.")),
    Family("owl", "blueberries", _("Help the owl carry the blueberries home.")),
    Family("chipmunk", "chestnut", _("Help the squirrel carry the chestnuts home.")),
    Family("rabbit-face", "carrot", _("Help the rabbit carry the carrots home.")),
)
QUARTER = LOOP_LENGTH // 4
GLADES = tuple(Point(-216, -216).turned(corner) for corner in range(4))
STORE = (Point(-344, 0), Point(-266, 0), Point(-188, 0), Point(-110, 0))


# A short path has larger stumps, with room between them for arrows.
ROOMY_PATH, LARGEST_STUMP = 28, 1.3


def _first_quarter(fields: int) -> list[Point]:
    """Evenly spaced fields of a wavy rounded square, from its left side to its top."""
    curve = []
    for step in range(401):
        angle = step / 400 * pi / 2
        radius = 436 / (cos(angle) ** 5 + sin(angle) ** 5) ** (1 / 5) - 9 * cos(12 * angle)
        curve.append((-radius * cos(angle), -radius * sin(angle)))
    lengths = [0.0, *accumulate(dist(*pair) for pair in pairwise(curve))]
    marks = (bisect_left(lengths, lengths[-1] * (n / fields)) for n in range(1, fields + 1))
    return [Point(round(curve[mark][0]), round(curve[mark][1])) for mark in marks]


@cache
def loop_of(path: int) -> tuple[Point, ...]:
    quarter = _first_quarter(path // 4)
    return tuple(point.turned(corner) for corner in range(4) for point in quarter)


LOOP = loop_of(LOOP_LENGTH)


def corner_of(players: int, seat: int) -> int:
    return STARTS[players][seat] // QUARTER


@cache
def spot(players: int, seat: int, place: int, pawn: int = 0, path: int = LOOP_LENGTH) -> Point:
    corner = corner_of(players, seat)
    if place == HOUSE:
        return GLADES[corner].shifted(-105 + 70 * pawn, 82 + 14 * (pawn in (1, 2)))
    if place >= path:
        return STORE[place - path].turned(corner)
    return loop_of(path)[(corner * path // 4 + place) % path]


def artwork(players: int, path: int = LOOP_LENGTH, pawns: int = 4) -> dict[str, Any]:
    homes = [_home(players, seat, path, pawns) for seat in range(players)]
    settled = {home["corner"] for home in homes}
    return {
        "trail": LOOP,
        "loop": loop_of(path),
        "stump": f"{min(LOOP_LENGTH / path, LARGEST_STUMP):.2f}",
        "arrows": [_heading(path, 2 * field) for field in range(path) if path <= ROOMY_PATH],
        "homes": homes,
        "wilds": [{"corner": n, "at": GLADES[n]} for n in range(4) if n not in settled],
        "spots": {
            f"{seat}:{place}": spot(players, seat, place, path=path)
            for seat in range(players)
            for place in range(path + len(STORE))
        }
        | {
            f"{seat}:{HOUSE}:{pawn}": at
            for seat, home in enumerate(homes)
            for pawn, at in enumerate(home["house"])
        },
    }


def _heading(path: int, half_field: int) -> str:
    """An SVG transform that points the way on. Even half fields lie between the stumps."""
    halves = loop_of(2 * path)
    before, at, after = (halves[(half_field + step) % len(halves)] for step in (-1, 0, 1))
    return f"translate({at}) rotate({degrees(atan2(after.y - before.y, after.x - before.x)):.0f})"


def _home(players: int, seat: int, path: int, pawns: int) -> dict[str, Any]:
    corner = corner_of(players, seat)
    return {
        "seat": seat,
        "corner": corner,
        "degrees": 90 * corner,
        "family": FAMILIES[seat],
        "at": GLADES[corner],
        "start": spot(players, seat, 0, path=path),
        "heading": _heading(path, corner * path // 2 + 1),
        "house": [spot(players, seat, HOUSE, pawn) for pawn in range(pawns)],
        "store": [at.turned(corner) for at in STORE],
    }
