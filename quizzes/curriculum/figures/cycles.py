"""The year as a wheel and the week as a row."""

import math
from collections.abc import Sequence

from django.utils.translation import gettext as _

from quizzes.curriculum import calendar
from quizzes.curriculum.figures import drawing as draw
from quizzes.curriculum.figures.aids import scale
from quizzes.curriculum.figures.drawing import Point, Shapes
from quizzes.curriculum.figures.figure import Drawing, figure_of
from quizzes.curriculum.languages import language_for
from quizzes.questions.question import Figure

_SEASON_FILLS = ("#dff0d3", "#fff1c2", "#ffdcc2", "#dcefff")
CENTRE = draw.HEIGHT / 2
_DAY_WIDTH = 48


def on_wheel(month: float, across: float, down: float) -> Point:
    angle = math.tau * (month - 0.5) / 12
    return draw.MIDDLE + across * math.sin(angle), CENTRE - down * math.cos(angle)


def in_row(place: int, first: int) -> float:
    return 2 + (place - first + 0.5) * _DAY_WIDTH


def _year(marked: int, numerals: Sequence[str] = ()) -> Shapes:
    yield draw.shape(
        "ellipse", cx=draw.MIDDLE, cy=CENTRE, rx=142, ry=71, fill="none", stroke=draw.EDGE
    )
    for month, name in enumerate(language_for().months, 1):
        x, y = on_wheel(month, 142, 71)
        fill = _SEASON_FILLS[calendar.seasons_of(month)[-1] - 1]
        yield draw.box(x - 30, y - 12, 60, 24, draw.SUN if month == marked else fill, 12)
        label = name.short.rstrip(".")
        yield draw.text(x, y, f"{numerals[month - 1]} {label}" if numerals else label, 15, room=56)


def _describe_year(marked: int, numerals: Sequence[str] = ()) -> str:
    name = language_for().months[marked - 1].plain
    return _("The months in a ring. Marked: %(name)s.") % {"name": name}


def _week(marked: int, start: int = 0, first: int = 1) -> Shapes:
    """With a day to `start` from, there are no numbers, and room for steps above."""
    names = language_for().weekdays
    for place in range(first, first + 7):
        day, x = calendar.wrap(place, 7), in_row(place, first)
        fill = draw.SUN if day == marked else draw.SKY if day == start else draw.WHITE
        yield draw.box(x - 22, 96 if start else 60, 44, 56 if start else 84, fill)
        yield draw.text(x, 124, names[day - 1].short.rstrip("."), 17, room=40)
        if not start:
            yield draw.text(x, 88, day, 30, draw.BLUE)


def _describe_week(marked: int, start: int = 0, first: int = 1) -> str:
    name = language_for().weekdays[marked - 1].plain
    return _("The days in a row. Marked: %(name)s.") % {"name": name}


YEAR = Drawing(_year, _describe_year, [(1,), (8, calendar.ROMAN)])
WEEK = Drawing(_week, _describe_week, [(3,), (2, 6, 3)])


def names_in_a_ring(
    cycle: calendar.Cycle,
    marked: int = 0,
    *,
    numbered: bool = False,
    way: int = 0,
    seasons: bool = False,
) -> Figure:
    """To count round. A flag stands where it begins, and an arrow may show which way to go."""
    names = language_for().names(cycle)

    def at(place: float, across: float, down: float) -> Point:
        angle = math.tau * (place - 0.5) / len(names)
        return 170 + across * math.sin(angle), 130 - down * math.cos(angle)

    shapes = [draw.shape("ellipse", cx=170, cy=130, rx=136, ry=106, fill="none", stroke=draw.EDGE)]
    for place, name in enumerate(names, 1):
        x, y = at(place, 136, 106)
        shapes.append(
            draw.box(x - 30, y - 17, 60, 34, "#b5e0a0" if place == marked else draw.WHITE, 14)
        )
        shapes.append(scale([draw.text(x, y, name.short.rstrip("."), 20, room=54)]))
    if seasons:
        for season, picture in enumerate(calendar.SEASON_PICTURES):
            shapes.append(draw.picture(picture, *at(4 + 3 * season, 76, 58), 48))
    elif way:
        start, bend, end = (at(marked + way * n, 80 + 12 * (n == 0.9), 60) for n in (0, 0.9, 1.7))
        shapes.append(draw.arrow(start, bend, end))
    elif not numbered:
        shapes.append(draw.picture("triangular-flag-on-post", *at(1, 92, 68), 36))
    if numbered:
        shapes.append(draw.text(*at(marked, 78, 62), marked, 30, draw.BLUE))
    words = ", ".join(name.plain for name in names)
    return figure_of(shapes, words, (340, 256))
