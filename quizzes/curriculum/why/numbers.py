"""Ten-frames up to 20; above that, a number line for sums and blocks for place value."""

from itertools import accumulate, pairwise

from quizzes.curriculum.generated import GeneratedQuestion
from quizzes.curriculum.languages import language_for
from quizzes.curriculum.why import drawing as draw
from quizzes.curriculum.why.drawing import Shapes

MOST_IN_FRAMES = 20


def sum_picture(question: GeneratedQuestion) -> Shapes:
    a, b, answer = question.a, question.b, question.answer
    if question.form == "subtract":
        yield draw.heading(draw.equation(a, "subtract", b, answer))
        start, change = a, -b
    elif question.form == "add":
        yield draw.heading(draw.equation(a, "add", b, answer))
        start, change = (b, a) if len(str(b)) > len(str(a)) else (a, b)
    else:
        parts = (answer, a) if question.form == "missing-first" else (a, answer)
        yield draw.heading(draw.equation(parts[0], "add", parts[1], b))
        start, change = a, answer
    missing = question.form.startswith("missing")
    on_line = max(start, start + change) > MOST_IN_FRAMES
    yield from _number_line(start, change, missing) if on_line else _ten_frames(start, change)
    jumps = _jumps(start, change)
    if len(jumps) > 1 and missing:
        yield draw.footing(f"{' + '.join(map(str, jumps))} = {answer}")
    elif len(jumps) > 1 and not on_line:
        yield draw.footing(f"{start} {' '.join(map(_signed, jumps))} = {answer}")


def place_value(number: int) -> Shapes:
    if number <= MOST_IN_FRAMES:
        yield draw.heading(str(number))
        yield from _ten_frames(number, 0)
    else:
        yield from _blocks(number)
    yield draw.footing(language_for().word(number))


def _signed(jump: int) -> str:
    return f"{'+' if jump > 0 else '−'} {abs(jump)}"


def _jumps(start: int, change: int) -> list[int]:
    """Hundreds, tens, then ones, which stop at a whole ten if they pass one."""
    size, sign = abs(change), 1 if change > 0 else -1
    ones = size % 10
    to_ten = min(ones, -sign * start % 10)
    parts = (size // 100 * 100, size // 10 % 10 * 10, to_ten, ones - to_ten)
    return [sign * part for part in parts if part]


def _ten_frames(start: int, change: int) -> Shapes:
    most = max(start, start + change)
    frames, cell = (1, 45) if most <= 10 else (2, 32)
    left = draw.MIDDLE - frames * 2.5 * cell - (frames - 1) * 6
    for index in range(10 * frames):
        x = left + index // 10 * (5 * cell + 12) + (index % 5 + 0.5) * cell
        y = 88 + (index // 5 % 2 - 0.5) * cell
        yield draw.box(x - cell / 2, y - cell / 2, cell, cell, draw.WHITE, 0)
        radius = 0.36 * cell
        if start + change <= index < start:
            yield draw.shape("circle", cx=x, cy=y, r=radius, fill=draw.SKY)
            yield draw.line(f"M{x - 9:g} {y - 9:g}l18 18m0 -18l-18 18", draw.RED, weight=cell / 10)
        elif index < most:
            yield draw.counter(x, y, radius, second=index >= start)


def _number_line(start: int, change: int, jumps_are_asked: bool) -> Shapes:
    """Not to scale, or a jump of 3 would vanish beside one of 300."""
    jumps = _jumps(start, change)
    widths = [2 + len(str(abs(jump))) for jump in jumps]
    places = [34 + 272 * done / sum(widths) for done in accumulate(widths, initial=0)]
    if change < 0:
        places = [draw.WIDTH - x for x in places]
    y = 96 if jumps_are_asked else 112
    yield draw.line(f"M6 {y}H334", draw.EDGE)
    for (here, there), jump in zip(pairwise(places), jumps, strict=True):
        yield draw.hop(here, there, y - 9, _signed(jump))
    if not jumps_are_asked:
        yield draw.box(places[-1] - 26, y + 12, 52, 32, draw.SUN)
    for x, number in zip(places, accumulate(jumps, initial=start), strict=True):
        yield draw.counter(x, y, 5) + draw.text(x, y + 28, number, 21, room=46)


def _blocks(number: int) -> Shapes:
    hundreds, tens, ones = number // 100, number // 10 % 10, number % 10
    columns = [(hundreds, 100), (tens, 10), (ones, 1)][0 if hundreds else 1 :]
    left = draw.MIDDLE - 56 * len(columns)
    for count, worth in columns:
        yield draw.box(left + 2, 2, 108, 136, draw.WHITE)
        yield draw.text(left + 56, 118, count, 32)
        for index in range(count):
            yield _block(worth, index, count, left + 56)
        left += 112


def _block(worth: int, index: int, count: int, middle: float) -> str:
    """One of a column's squares of a hundred, rods of ten or cubes."""
    if worth == 100:
        per_row = 3 if count <= 9 else 4
        side = 96 / per_row - 4
        x, y = middle - 46 + index % per_row * (side + 4), 7 + index // per_row * (side + 3)
        label = draw.text(x + side / 2, y + side / 2, 100, 13, room=side - 3)
        return draw.box(x, y, side, side, draw.SKY, 2) + label
    if worth == 10:
        x = middle - 5.5 * count + 11 * index + 1.5
        notches = "".join(f"M{x:g} {12 + 8 * step}h8" for step in range(1, 10))
        return draw.box(x, 12, 8, 80, draw.SKY, 1) + draw.line(notches, draw.EDGE, 1)
    return draw.counter(middle - 9 + 18 * (index // 5), 85 - 16 * (index % 5), 6.5, second=True)
