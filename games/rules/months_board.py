"""The fields of Months and Seasons, and the ways between them."""

from functools import cache

OFF_BOARD = ""
HUB = "hub"
LOOP = tuple(str(number) for number in range(1, 37))
GATES = {"1": "a", "10": "b", "19": "c", "28": "d"}
TOKEN_FIELDS = ("4", "7", "13", "16", "22", "25", "31", "34")
MONTH_AT = {field: index // 3 + 1 for index, field in enumerate(LOOP)}
DAY_AT = {"a1": 1, "a2": 2, "b1": 3, "b2": 4, "c1": 5, "c2": 6, "d1": 7}
# The seat whose colour each P field has.
PIECE_OWNER_AT = {
    str(field): seat for seat, lowest in enumerate((2, 3, 5, 6)) for field in range(lowest, 37, 6)
}

Path = tuple[str, ...]


def _ways_on() -> dict[str, list[str]]:
    ways = {field: [LOOP[(index + 1) % len(LOOP)]] for index, field in enumerate(LOOP)}
    ways[OFF_BOARD] = [LOOP[0]]
    ways[HUB] = []
    for gate, track in GATES.items():
        first, second = f"{track}1", f"{track}2"
        ways[gate].append(first)
        ways[first] = [gate, second]
        ways[second] = [first, HUB]
        ways[HUB].append(second)
    return ways


WAYS_ON = _ways_on()


@cache
def paths(field: str, came_from: str, roll: int) -> tuple[Path, ...]:
    """Every way of going exactly so far without turning back. No two end on one field."""
    if roll == 0:
        return ((),)
    return tuple(
        (step, *rest)
        for step in WAYS_ON[field]
        if step != came_from
        for rest in paths(step, field, roll - 1)
    )
