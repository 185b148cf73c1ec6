"""The year and the week as numbers. January and Monday are 1; seasons run from spring, 1."""

from typing import Literal

Cycle = Literal["month", "weekday"]

LENGTHS: dict[Cycle, int] = {"month": 12, "weekday": 7}
SEASONS = (1, 2, 3, 4)
SEASON_PICTURES = ("tulip", "black-sun-with-rays", "maple-leaf", "snowman-without-snow")
ROMAN = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII")


def wrap(place: int, length: int) -> int:
    return (place - 1) % length + 1


def seasons_of(month: int) -> tuple[int, ...]:
    """In order of time. A season changes in March, June, September and December."""
    season = wrap(month // 3, len(SEASONS))
    return (season,) if month % 3 else (wrap(season - 1, len(SEASONS)), season)
