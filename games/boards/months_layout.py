"""The ring of the year: where its fields lie, and what is painted on them."""

from typing import Any

from games.boards.geometry import Point, arc, polar
from games.rules import months_board as rules
from quizzes.curriculum.languages import language_for

LOOP_RADIUS, FIELD_DEGREES = 380, 10
TOKEN_PICTURES = {
    "4": "snowman-without-snow",
    "7": "hatching-chick",
    "13": "honeybee",
    "16": "strawberry",
    "22": "sunflower",
    "25": "red-apple",
    "31": "maple-leaf",
    "34": "gloves",
}
SPOTS = {
    **{field: polar(LOOP_RADIUS, index * FIELD_DEGREES) for index, field in enumerate(rules.LOOP)},
    **{
        f"{track}{step}": polar(radius, quarter * 90)
        for quarter, track in enumerate(rules.GATES.values())
        for step, radius in ((1, 262), (2, 138))
    },
    rules.HUB: Point(0, 0),
}
WAITING = (Point(-292, -455), Point(-372, -440), Point(-442, -372), Point(-455, -290))


def _piece_outline(piece: int) -> str:
    """One of the six pieces of a 300 by 200 picture. Neighbours' knobs point opposite ways."""
    column, row = piece % 3, piece // 3
    bulge = 1 if (column + row) % 2 else -1
    has_neighbour = (row > 0, column < 2, row < 1, column > 0)
    outline = f"M{column * 100} {row * 100}"
    for side in range(4):
        if not has_neighbour[side]:
            outline += f"l{Point(100, 0).turned(side)}"
            continue
        out = bulge if side % 2 else -bulge
        knob = (Point(-16, -30 * out), Point(36, -30 * out), Point(20, 0))
        straight = f"l{Point(40, 0).turned(side)}"
        outline += f"{straight}c{' '.join(str(point.turned(side)) for point in knob)}{straight}"
    return outline + "z"


PIECE_OUTLINES = tuple(map(_piece_outline, range(6)))


def artwork(players: int) -> dict[str, Any]:
    language = language_for()
    owners = {field: seat for field, seat in rules.PIECE_OWNER_AT.items() if seat < players}
    return {
        "months": [_month(index, name.plain) for index, name in enumerate(language.months)],
        "loop": [
            {
                "at": SPOTS[field],
                "owner": owners.get(field),
                "picture": TOKEN_PICTURES.get(field),
                "gate": index * FIELD_DEGREES if field in rules.GATES else None,
            }
            for index, field in enumerate(rules.LOOP)
        ],
        "days": [
            {"at": SPOTS[field], "name": language.weekdays[day - 1]}
            for field, day in rules.DAY_AT.items()
        ],
        "plain": SPOTS["d2"],
        "outlines": PIECE_OUTLINES,
        "spots": SPOTS | {f"{seat}:": at for seat, at in enumerate(WAITING)},
    }


def _month(index: int, name: str) -> dict[str, Any]:
    start = (3 * index - 0.5) * FIELD_DEGREES
    end = start + 3 * FIELD_DEGREES
    hangs_below = 90 < (start + end) / 2 < 270  # Its name is turned, to be read upright.
    return {
        "name": name,
        "sector": f"M{arc(486, start, end)}L{arc(336, end, start)}z",
        "baseline": "M" + (arc(462, end, start) if hangs_below else arc(438, start, end)),
    }
