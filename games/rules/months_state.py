"""The state of a game of Months and Seasons, what follows from it, and how it is stored."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from games.rules import months_board as board
from games.rules import shared
from games.rules.core import Due

FORMAT = 1
PIECES = 6
MOST_DAYS = 2


class Settings(NamedTuple):
    head_start: int  # Pieces in place at the start, worth no point.
    must_claim: bool  # The pupil must remember to ask for a tile.
    topic_questions: bool  # A field whose tile cannot be taken asks something else.
    snap_pieces: bool
    ends_when_all_may: bool
    along: bool
    second_try: bool = False  # Right at the second try still wins the tile.


ADDED_SETTINGS = tuple(Settings._field_defaults)


class Player(NamedTuple):
    field: str = board.OFF_BOARD
    came_from: str = board.OFF_BOARD
    fitted: tuple[int, ...] = ()
    loose: tuple[int, ...] = ()
    tokens: tuple[str, ...] = ()
    months: tuple[int, ...] = ()
    days: tuple[int, ...] = ()

    @property
    def missing_pieces(self) -> list[int]:
        return [piece for piece in range(PIECES) if piece not in self.fitted + self.loose]

    @property
    def may_end(self) -> bool:
        return len(self.fitted) == PIECES and bool(self.days)


class Position(NamedTuple):
    """All that lies open on the table."""

    settings: Settings
    players: tuple[Player, ...]
    first: int
    seat: int
    # claim: "Take a tile" or "Done". decide: "End now?" after collecting.
    phase: Literal["roll", "move", "claim", "question", "decide", "over"] = "roll"
    roll: int = 0  # The die stays as it fell until it is rolled again.
    turns: int = 0
    last_round: bool = False
    ended_by: int | None = None

    @property
    def mover(self) -> Player:
        return self.players[self.seat]

    @property
    def paths(self) -> tuple[board.Path, ...]:
        return board.paths(self.mover.field, self.mover.came_from, self.roll)

    @property
    def tokens_left(self) -> list[str]:
        taken = {token for player in self.players for token in player.tokens}
        return [field for field in board.TOKEN_FIELDS if field not in taken]

    @property
    def days_left(self) -> list[int]:
        taken = {day for player in self.players for day in player.days}
        return [day for day in board.DAY_AT.values() if day not in taken]

    @property
    def scores(self) -> list[int]:
        return [
            sum(map(len, (one.fitted, one.loose, one.tokens, one.months, one.days)))
            - self.settings.head_start
            for one in self.players
        ]

    @property
    def all_may_end(self) -> bool:
        return all(player.may_end for player in self.players)

    @property
    def nothing_left(self) -> bool:
        return (
            all(len(one.months) == 12 and not one.missing_pieces for one in self.players)
            and not self.tokens_left
            and (not self.days_left or all(len(one.days) == MOST_DAYS for one in self.players))
        )

    def tile_at(self, field: str) -> Due | None:
        """The tile that the player on turn could announce on that field."""
        month, day = board.MONTH_AT.get(field), board.DAY_AT.get(field)
        if month and month not in self.mover.months:
            return Due("month", month)
        if day and len(self.mover.days) < MOST_DAYS and day in self.days_left:
            return Due("day", day)
        return None

    def gives_piece(self, field: str) -> bool:
        return board.PIECE_OWNER_AT.get(field) == self.seat and bool(self.mover.missing_pieces)

    def with_player(self, seat: int, player: Player) -> "Position":
        return self._replace(players=(*self.players[:seat], player, *self.players[seat + 1 :]))


class State(NamedTuple):
    seed: int
    position: Position


def dump(state: State) -> dict[str, Any]:
    position = state.position
    return position._asdict() | {
        "format": FORMAT,
        "seed": state.seed,
        "settings": shared.as_stored(position.settings, ADDED_SETTINGS),
        "players": [[*player[:2], *map(list, player[2:])] for player in position.players],
    }


def load(stored: Mapping[str, Any]) -> State:
    if stored["format"] != FORMAT:
        raise ValueError(f"This release cannot read a game stored in format {stored['format']}.")
    fields = {name: stored[name] for name in Position._fields}
    fields["settings"] = Settings(**stored["settings"])
    fields["players"] = tuple(
        Player._make((*player[:2], *map(tuple, player[2:]))) for player in stored["players"]
    )
    return State(stored["seed"], Position(**fields))
