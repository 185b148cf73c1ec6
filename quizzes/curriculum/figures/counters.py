"""Counters and blocks to work with. A tap fades one, or puts one in an empty place."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from quizzes.curriculum.figures import drawing as draw
from quizzes.curriculum.figures.base_ten import block
from quizzes.curriculum.figures.drawing import Shapes
from quizzes.curriculum.figures.figure import Drawing, figure_of
from quizzes.curriculum.figures.things import one_by_one
from quizzes.questions.question import Figure

_SIZE = (340, 230)


def tappable(shape: str, x: float, y: float, side: float, *, empty: bool = False) -> str:
    reach = {"x": x - side / 2, "y": y - side / 2, "width": side, "height": side}
    target = draw.shape("rect", fill=draw.WHITE, fill_opacity=0, **reach)
    return draw.group([draw.group([shape], opacity=int(not empty)), target], data_tap="1")


def frames(first: int, second: int = 0, places: int = 0) -> Figure:
    """Frames of ten. With `places`, there are only so many, and the empty ones can be filled."""
    count = places or (10 if first + second <= 10 else 20)
    side = 62 if count <= 10 else 54
    shapes = []
    for index in range(count):
        x = 170 + side * (index % 5 - 2)
        y = 2 + side * (index // 5 + 0.5) + 10 * (index // 10)
        shapes.append(draw.box(x - side / 2, y - side / 2, side, side, draw.WHITE, 0))
        if places or index < first + second:
            counter = draw.counter(x, y, 0.36 * side, second=index >= first)
            shapes.append(tappable(counter, x, y, side, empty=index >= first + second))
    round_ones = _("round counter")
    square_ones = _("square counter")
    gap = _("empty place")
    seen = [round_ones] * first + [square_ones] * second + [gap] * (places and places - first)
    return figure_of(shapes, ", ".join(seen) or gap, (340, y + side / 2 + 2))


def rows_of(counts: Sequence[int], picture: str = "") -> Figure:
    """Each amount begins a row of its own, so that they can be compared."""
    across = 5 if max(counts) <= 5 or (len(counts) == 1 and counts[0] <= 15) else 10
    side, top, shapes = min(52, 284 / across), 2.0, []
    for place, count in enumerate(counts):
        height = max(44, side * -(-count // across) + 12)
        shapes.append(draw.box(2, top, 336, height, draw.LEAF if place else draw.SKY, 12))
        shapes.append(draw.text(24, top + height / 2, count, 26))
        for index in range(count):
            x = 46 + side * (index % across + 0.5) + 5 * (index % across // 5)
            y = top + height / 2 + side * (index // across - (count - 1) // across / 2)
            counter = draw.counter(x, y, 0.4 * side, second=bool(place))
            thing = draw.picture(picture, x, y, 1.12 * side) if picture else counter
            shapes.append(tappable(thing, x, y, side))
        top += height + 8
    words = _("Things in each row: %(rows)s.") % {"rows": ", ".join(map(str, counts))}
    return figure_of(shapes, words, (340, top))


def _array(rows: int, each: int, banded: int = 0, picture: str = "") -> Shapes:
    """A row is tapped as a whole. The first `banded` rows stand out."""
    height, step = min(54, 228 / rows), min(50, 320 / max(each, 1))
    width, size = step * max(each, 2) + 12, min(height - 4, step)
    for row in range(rows):
        y = 115 + height * (row - (rows - 1) / 2)
        fill = draw.LEAF if row < banded else draw.WHITE
        shapes = [draw.box(170 - width / 2, y - height / 2 + 1, width, height - 2, fill, 10)]
        for index in range(each):
            x = 170 + step * (index - (each - 1) / 2)
            dot = draw.counter(x, y, 0.4 * size, second=row < banded)
            shapes.append(draw.picture(picture, x, y, size) if picture else dot)
        yield draw.group([draw.group(shapes)], data_tap="1")


def _describe_array(rows: int, each: int, banded: int = 0, picture: str = "") -> str:
    return _("Things in each row: %(rows)s.") % {"rows": ", ".join([str(each)] * rows)}


def in_fives(count: int) -> Figure:
    dots = (draw.counter(118 + 26 * (n % 5), 14 + 26 * (n // 5), 10) for n in range(count))
    return figure_of(dots, one_by_one(_("round counter"), count), (340, 26 * -(-count // 5) + 4))


def heap(count: int, ringed: int = 0, picture: str = "") -> Figure:
    """To draw rings on. The first group may have one already."""
    across = 5 if count <= 15 else 7 if count <= 28 else 11
    across = ringed * max(1, round(across / ringed)) if ringed else across
    side, shapes = min(56, 330 / across), []
    left = 170 - side * across / 2
    if ringed:
        shapes.append(draw.box(left, 3, side * ringed, side, draw.LEAF, side / 2))
    for index in range(count):
        x, y = left + side * (index % across + 0.5), 3 + side * (index // across + 0.5)
        dot = draw.counter(x, y, 0.3 * side)
        shapes.append(draw.picture(picture, x, y, 0.9 * side) if picture else dot)
    words = one_by_one(_("round counter"), count) or _("empty place")
    return figure_of(shapes, words, (340, side * max(1, -(-count // across)) + 6))


def blocks(*numbers: int) -> Figure:
    """Numbers up to a hundred as rods and cubes, one under the other."""
    shapes, unit = [], 9.6
    for row, number in enumerate(numbers):
        top, (tens, ones) = 4 + 114 * row, divmod(number, 10)
        shapes.append(draw.box(2, top - 2, 336, 108, draw.WHITE, 10))
        for index in range(tens):
            rod = block(10, 12 + 20 * index + 6 * (index // 5), top + 4, unit)
            shapes.append(draw.group([rod], data_tap="1"))
        for index in range(ones):
            x, y = 250 + 33 * (index % 3), top + 20 + 32 * (index // 3)
            shapes.append(tappable(block(1, x - 6, y - 6, 12), x, y, 32))
    counted = _("Ones: %(ones)d. Tens: %(tens)d.")
    words = " ".join(counted % {"ones": each % 10, "tens": each // 10} for each in numbers)
    return figure_of(shapes, words, (340, 114 * len(numbers)))


ARRAY = Drawing(_array, _describe_array, [(1, 0), (12, 12, 10), (3, 4, 1, "pear")], _SIZE)
