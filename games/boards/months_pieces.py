"""What lies on the ring of the year, and in front of each player, as the game stands."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from games.boards.geometry import Point, polar
from games.boards.months_layout import SPOTS, TOKEN_PICTURES, WAITING
from games.rules import months_board as rules
from games.rules.months_state import PIECES, Player, Position
from quizzes.curriculum.languages import language_for
from quizzes.curriculum.languages.grammar import Name

SPREAD = 27  # How far from a field's middle pawns stand when they share it.


class Tile(NamedTuple):
    number: int
    name: Name


class Target(NamedTuple):
    field: str
    at: Point
    name: str


@dataclass(frozen=True)
class Hand:
    player: Player
    at: Point

    @property
    def gaps(self) -> list[int]:
        return [piece for piece in range(PIECES) if piece not in self.player.fitted]

    @property
    def loose(self) -> list[tuple[int, Point]]:
        """Each piece, with the corner of the square of the picture that holds it and its knobs."""
        return [(n, Point(n % 3 * 100 - 25, n // 3 * 100 - 25)) for n in self.player.loose]

    @property
    def months(self) -> list[Tile | None]:
        names = enumerate(language_for().months, 1)
        return [Tile(*month) if month[0] in self.player.months else None for month in names]

    @property
    def days(self) -> list[Tile]:
        return [Tile(day, language_for().weekdays[day - 1]) for day in self.player.days]

    @property
    def tokens(self) -> list[str]:
        return [TOKEN_PICTURES[field] for field in self.player.tokens]


def on_the_board(view: Position) -> dict[str, Any]:
    paths = view.paths if view.phase == "move" else ()
    days_left = view.days_left
    return {
        "hands": [Hand(player, _pawn_spot(view, seat)) for seat, player in enumerate(view.players)],
        "tokens": [(field, SPOTS[field], TOKEN_PICTURES[field]) for field in view.tokens_left],
        "days_gone": [SPOTS[field] for field, day in rules.DAY_AT.items() if day not in days_left],
        "targets": [Target(path[-1], SPOTS[path[-1]], _field_name(path[-1])) for path in paths],
        "day_in_reach": not view.mover.days
        and any(rules.DAY_AT.get(path[-1]) in days_left for path in paths),
        "tile": view.tile_at(view.mover.field),
    }


def _pawn_spot(view: Position, seat: int) -> Point:
    field = view.players[seat].field
    if field == rules.OFF_BOARD:
        return WAITING[seat]
    sharers = [other for other, player in enumerate(view.players) if player.field == field]
    if len(sharers) == 1:
        return SPOTS[field]
    return SPOTS[field].shifted(*polar(SPREAD, 360 * sharers.index(seat) / len(sharers) - 60))


def _field_name(field: str) -> str:
    if month := rules.MONTH_AT.get(field):
        return language_for().months[month - 1].plain
    if day := rules.DAY_AT.get(field):
        return language_for().weekdays[day - 1].plain
    return _("The middle") if field == rules.HUB else _("The empty field")
