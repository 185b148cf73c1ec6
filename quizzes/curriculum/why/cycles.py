"""The year as a wheel and the week as a row."""

import math

from groundwork.pictures import picture_url
from quizzes.curriculum import calendar
from quizzes.curriculum.generated import GeneratedQuestion
from quizzes.curriculum.languages import language_for
from quizzes.curriculum.why import drawing as draw
from quizzes.curriculum.why.drawing import Point, Shapes

_SEASON_FILLS = ("#dff0d3", "#fff1c2", "#ffdcc2", "#dcefff")
_CENTRE = draw.HEIGHT / 2
_DAY_WIDTH = 48


def year(question: GeneratedQuestion) -> Shapes:
    names, stepping = language_for().months, question.form == "step"
    found = question.answer if stepping else question.a
    yield draw.shape(
        "ellipse", cx=draw.MIDDLE, cy=_CENTRE, rx=142, ry=71, fill="none", stroke=draw.EDGE
    )
    for month, name in enumerate(names, 1):
        x, y = _on_wheel(month, 142, 71)
        fill = _SEASON_FILLS[calendar.seasons_of(month)[-1] - 1]
        yield draw.box(x - 30, y - 12, 60, 24, draw.SUN if month == found else fill, 12)
        label = name.short.rstrip(".")
        if not stepping and question.form != "season":
            label = f"{_numeral(question, month)} {label}"
        yield draw.text(x, y, label, 15, room=56)
    if stepping:
        yield from _steps_round(question)
    elif question.form == "season":
        yield from _seasons(question)
    else:
        yield draw.text(draw.MIDDLE, 72, _numeral(question, found), 38, draw.BLUE)
        yield draw.text(draw.MIDDLE, 106, names[found - 1].plain, 24)


def week(question: GeneratedQuestion) -> Shapes:
    names, found = language_for().weekdays, question.answer
    stepping = question.form == "step"
    # Steps past the week's end are drawn on a row that runs on into the next week.
    start, end = question.a, question.a + question.b
    first = 1 + max(end - 7, 0) + min(end - 1, 0)

    def middle(day: int) -> float:
        return 2 + (day - first + 0.5) * _DAY_WIDTH

    for place in range(first, first + 7):
        day, x = calendar.wrap(place, 7), middle(place)
        fill = draw.SUN if day == found else draw.SKY if day == start else draw.WHITE
        yield draw.box(x - 22, 96 if stepping else 60, 44, 56 if stepping else 84, fill)
        yield draw.text(x, 124, names[day - 1].short.rstrip("."), 17, room=40)
        if not stepping:
            yield draw.text(x, 88, day, 30, draw.BLUE)
    name = names[found - 1].plain
    yield draw.heading(name if stepping else f"{found} = {name}")
    for count, here, there in _steps(question):
        yield draw.hop(middle(here), middle(there), 91, count)


def _numeral(question: GeneratedQuestion, month: int) -> str:
    return calendar.ROMAN[month - 1] if "roman" in question.form else str(month)


def _steps(question: GeneratedQuestion) -> list[tuple[int, int, int]]:
    """Each step's count, and the places that it leaves and reaches, not wrapped."""
    way, start = (1 if question.b > 0 else -1), question.a
    return [(n + 1, start + n * way, start + (n + 1) * way) for n in range(abs(question.b))]


def _on_wheel(month: float, across: float, down: float) -> Point:
    angle = math.tau * (month - 0.5) / 12
    return draw.MIDDLE + across * math.sin(angle), _CENTRE - down * math.cos(angle)


def _steps_round(question: GeneratedQuestion) -> Shapes:
    for count, here, there in _steps(question):
        between = (here + there) / 2
        yield draw.arrow(
            _on_wheel(here, 110, 55), _on_wheel(between, 84, 36), _on_wheel(there, 110, 55)
        )
        yield draw.text(*_on_wheel(between, 82, 33), count, 16, draw.BLUE)
    yield draw.text(draw.MIDDLE, _CENTRE, question.solution(), 24, room=130)


def _seasons(question: GeneratedQuestion) -> Shapes:
    seasons = question.accepted
    for index, season in enumerate(seasons):
        x = draw.MIDDLE + 88 * (index - (len(seasons) - 1) / 2)
        address = picture_url(calendar.SEASON_PICTURES[season - 1])
        link = {"xlink:href": address}  # Early iOS 12 knows no plain href.
        yield draw.shape("image", x=x - 28, y=46, width=56, height=56, **link)
        yield draw.text(x, 110, language_for().seasons[season - 1], 20)
