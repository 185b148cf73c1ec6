"""A pupil's place in a planned lesson. `3B` is the second tablet of table 3."""

from classroom.models import Pupil
from games import planning

TABLET_LETTERS = "ABCD"


def places_at(tables: list[list[list[Pupil]]]) -> dict[Pupil, str]:
    return {
        pupil: f"{number}{letter}"
        for number, table in enumerate(tables, start=1)
        for letter, group in zip(TABLET_LETTERS, table, strict=False)
        for pupil in group
    }


def by_table(places: dict[Pupil, str]) -> dict[int, dict[str, list[Pupil]]]:
    seating: dict[int, dict[str, list[Pupil]]] = {}
    for pupil in sorted(places, key=lambda one: (int(places[one][:-1]), places[one])):
        place = places[pupil]
        seating.setdefault(int(place[:-1]), {}).setdefault(place, []).append(pupil)
    return seating


def free_place(seating: dict[int, dict[str, list[Pupil]]], tablets: int) -> str:
    """At the emptiest table, or a new one; on a tablet of their own, if one is spare."""
    heads = {number: planning.head_count(list(table.values())) for number, table in seating.items()}
    number = min(heads, key=heads.__getitem__, default=0)
    if not heads or heads[number] >= planning.LARGEST_TABLE:
        return f"{max(heads, default=0) + 1}{TABLET_LETTERS[0]}"
    is_spare = sum(map(len, seating.values())) < tablets
    table = seating[number]
    offered = [f"{number}{letter}" for letter in TABLET_LETTERS] if is_spare else list(table)
    return min(offered, key=lambda place: len(table.get(place, ())))


def is_place(place: str) -> bool:
    number = place[:-1]
    is_number = number.isascii() and number.isdigit() and len(number) <= 3
    return is_number and place[-1] in TABLET_LETTERS
