"""Who shares a tablet, who sits with whom, and how long a game fits the lesson."""

from collections.abc import Sequence
from typing import Any, TypeVar

from games.rules.core import FitsAround, Options, Preset, Rules

Player = TypeVar("Player")

SMALLEST_TABLE, LARGEST_TABLE = 2, 4
# A guess, used until the class's own pace is known.
SECONDS_PER_TURN = 20.0


def tablets_needed(pupils: int) -> int:
    return -(-pupils // LARGEST_TABLE)


def share_tablets(pupils: Sequence[Player], tablets: int) -> list[list[Player]]:
    """Spread the pupils evenly: 25 on 12 tablets are one three and eleven pairs."""
    count = min(tablets, len(pupils))
    return [list(pupils[start::count]) for start in range(count)]


def make_tables(groups: Sequence[list[Player]], size: int) -> list[list[list[Player]]]:
    """Seat the tablets' groups at tables of about `size`, with nobody left alone if it can be."""
    tables: list[list[list[Player]]] = []
    for group in sorted(groups, key=len, reverse=True):
        with_room = [table for table in tables if head_count(table) + len(group) <= size]
        if with_room:
            with_room[0].append(group)
        else:
            tables.append([group])
    if len(tables) > 1 and head_count(tables[-1]) == 1:
        _find_company(tables)
    return tables


def head_count(table: Sequence[Sequence[object]]) -> int:
    return sum(map(len, table))


def _find_company(tables: list[list[list[Player]]]) -> None:
    *others, alone = tables
    smallest = min(others, key=head_count)
    if head_count(smallest) < LARGEST_TABLE:
        smallest.extend(tables.pop())
    elif donors := [table for table in others if len(table) > 1]:
        alone.insert(0, donors[-1].pop())


def turns_in(minutes: float, seconds_per_turn: float) -> int:
    return int(minutes * 60 / seconds_per_turn)


def options_for(
    rules: Rules[Any], preset: Preset, chosen: Options, players: int, turns: int | None
) -> Options:
    """The preset with the teacher's choices. A lesson's game is fitted to the turns there are."""
    options: Options = {**rules.preset_options(preset), **chosen}
    if preset == "lesson" and turns is not None:
        if isinstance(rules, FitsAround):
            return rules.fit_around(options, chosen, players, turns)
        options = rules.fit_options(options, players, turns)
    return {**options, **chosen}


def table_size_for(rules: Rules[Any], preset: Preset, chosen: Options, turns: int | None) -> int:
    """The largest table whose game is expected to end in time."""
    for size in range(LARGEST_TABLE, SMALLEST_TABLE, -1):
        options = options_for(rules, preset, chosen, size, turns)
        if turns is None or rules.expected_turns(options, size) <= turns:
            return size
    return SMALLEST_TABLE
