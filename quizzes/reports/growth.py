"""One pupil's growth as a chart: skills begun and secured, above the answers given."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import accumulate
from typing import NamedTuple

MOST_DAYS_SHOWN_SINGLY = 31
MOST_PERIODS = 60
MOST_TICKS = 6
# In the units of the chart's `viewBox`.
LEFT, RIGHT = 8, 560
SKILLS_BASE, SKILLS_HEIGHT = 140, 120
BARS_BASE, BARS_HEIGHT = 225, 60


class Graded(NamedTuple):
    day: date
    skill: str
    right: bool


@dataclass(frozen=True)
class Period:
    """Totals so far for skills; this period's own for answers. Places are whole units."""

    start: date
    begun: int
    secured: int
    rights: int
    wrongs: int
    x: int
    rights_height: int
    answers_height: int
    has_tick: bool

    @property
    def rights_top(self) -> int:
        return BARS_BASE - self.rights_height

    @property
    def answers_top(self) -> int:
        return BARS_BASE - self.answers_height


@dataclass(frozen=True)
class Chart:
    periods: list[Period]
    bar_width: int
    most_answers: int

    @property
    def last(self) -> Period:
        return self.periods[-1]

    @property
    def half_bar(self) -> int:
        return self.bar_width // 2

    @property
    def begun_area(self) -> str:
        return self._area([period.begun for period in self.periods])

    @property
    def secured_area(self) -> str:
        return self._area([period.secured for period in self.periods])

    @property
    def begun_label_y(self) -> int:
        return self._y(self.last.begun) + 5

    @property
    def secured_label_y(self) -> int:
        return max(self._y(self.last.secured), self.begun_label_y + 16)

    def _y(self, skills: int) -> int:
        return SKILLS_BASE - round(SKILLS_HEIGHT * skills / max(self.last.begun, 1))

    def _area(self, counts: list[int]) -> str:
        points = (f"L{p.x} {self._y(n)}" for p, n in zip(self.periods, counts, strict=True))
        return f"M{LEFT} {SKILLS_BASE}{''.join(points)}H{RIGHT}V{SKILLS_BASE}Z"


def growth_chart(answers: Sequence[Graded], secured_on: dict[str, date]) -> Chart | None:
    """By days for a month, then by weeks, and by several weeks after a year."""
    if not answers:
        return None
    first, last = min(each.day for each in answers), max(each.day for each in answers)
    days = 1
    if (last - first).days >= MOST_DAYS_SHOWN_SINGLY:
        first -= timedelta(days=first.weekday())
        days = 7 * math.ceil(((last - first).days + 1) / 7 / MOST_PERIODS)
    count = (last - first).days // days + 1
    rights, wrongs, begun, secured = ([0] * count for _ in range(4))
    first_period: dict[str, int] = {}
    for day, skill, right in answers:
        period = (day - first).days // days
        (rights if right else wrongs)[period] += 1
        first_period[skill] = min(period, first_period.get(skill, period))
    for skill, period in first_period.items():
        begun[period] += 1
        if skill in secured_on and secured_on[skill] <= last:
            secured[max((secured_on[skill] - first).days // days, period)] += 1
    most = max(map(sum, zip(rights, wrongs, strict=True)))
    width, tick_every = (RIGHT - LEFT) / count, math.ceil(count / MOST_TICKS)
    totals = zip(accumulate(begun), accumulate(secured), strict=True)
    periods = [
        Period(
            start=first + timedelta(days=index * days),
            begun=begun_so_far,
            secured=secured_so_far,
            rights=rights[index],
            wrongs=wrongs[index],
            x=round(LEFT + (index + 0.5) * width),
            rights_height=round(BARS_HEIGHT * rights[index] / most),
            answers_height=round(BARS_HEIGHT * (rights[index] + wrongs[index]) / most),
            has_tick=index % tick_every == tick_every // 2,
        )
        for index, (begun_so_far, secured_so_far) in enumerate(totals)
    ]
    return Chart(periods, min(round(width * 0.7), 36), most)
