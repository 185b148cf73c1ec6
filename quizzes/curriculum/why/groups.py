"""Equal groups of counters, counted up as they go, for multiplying and dividing."""

from django.utils.translation import gettext as _

from quizzes.curriculum.languages import language_for
from quizzes.curriculum.why import drawing as draw
from quizzes.curriculum.why.drawing import Shapes

MOST_DRAWN = 10


def product(a: int, b: int) -> Shapes:
    yield draw.heading(draw.equation(a, "multiply", b, a * b))
    if a > MOST_DRAWN:
        yield from _tens_and_ones(a, b)
    else:  # No groups at all would be no picture.
        yield from equal_groups(a, b) if a else equal_groups(b, a)


def division(total: int, size: int) -> Shapes:
    count, left_over = divmod(total, size)
    result = str(count)
    if left_over:
        result = _("%(quotient)s, remainder %(rest)s") % {"quotient": count, "rest": left_over}
    yield draw.heading(draw.equation(total, "divide", size, result))
    yield from equal_groups(count, size, left_over)


def equal_groups(count: int, size: int, left_over: int = 0) -> Shapes:
    places = count + bool(left_over)
    width = min(64, (draw.WIDTH - 4) / places)
    for group in range(places):
        middle = draw.MIDDLE + (group - (places - 1) / 2) * width
        loose = group == count
        if not loose:
            yield draw.box(middle - width / 2 + 2, 42, width - 4, 96, draw.SKY, 10)
        yield from _counters(middle, width, left_over if loose else size, loose)
        yield draw.text(middle, 154, left_over if loose else (group + 1) * size, 18, room=width - 3)


def _counters(middle: float, width: float, count: int, second: bool) -> Shapes:
    spread = min(9, width / 5) if count > 5 else 0
    for index in range(count):
        x = middle + (spread if index >= 5 else -spread)
        yield draw.counter(x, 126 - 18 * (index % 5), min(7.5, width / 6), second)


def _tens_and_ones(number: int, factor: int) -> Shapes:
    parts = [part for part in (number - number % 10, number % 10) if part]
    spans = [(6, 200), (206, 128)] if len(parts) == 2 else [(6, 328)]
    for part, (left, width) in zip(parts, spans, strict=True):
        yield draw.box(left, 46, width, 86, draw.SKY if part >= 10 else draw.WHITE, 0)
        times = language_for().signs["multiply"]
        yield draw.text(left + width / 2, 72, f"{part} {times} {factor}", 22)
        yield draw.text(left + width / 2, 106, part * factor, 28, draw.BLUE)
    if len(parts) == 2:
        yield draw.footing(
            draw.equation(parts[0] * factor, "add", parts[1] * factor, number * factor)
        )
