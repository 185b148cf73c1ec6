"""Lines, bars, charts and paper to work on. What is still to be found is a question mark."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from quizzes.curriculum.figures import drawing as draw
from quizzes.curriculum.figures.figure import figure_of
from quizzes.curriculum.figures.jumps import signed
from quizzes.curriculum.languages import language_for
from quizzes.questions.question import Figure

_RULING = "#c9ddf2"


def scale(shapes: Iterable[str]) -> str:
    """Labels that run in order. The answer may be among them, and is like any other."""
    return draw.group(shapes, data_scale="1")


def overlaid(figure: Figure, shapes: Iterable[str]) -> Figure:
    drawn = figure.svg.removesuffix("</svg>") + "".join(shapes) + "</svg>"
    return replace(figure, svg=SafeString(drawn))


def ring(x: float, y: float, radius: float) -> str:
    look = {"fill": "none", "stroke": draw.RED}
    return draw.shape("circle", cx=x, cy=y, r=radius, stroke_width=3.5, **look)


def guide(path: str) -> str:
    look = {"fill": "none", "stroke": draw.RED, "stroke_dasharray": "7 6"}
    return draw.shape("path", d=path, stroke_width=3, **look)


def hopping_line(start: int, way: int, reach: int = 10) -> Figure:
    """Every number is marked. A frog sits on the start, and an arrow shows which way it hops."""
    steps = max(reach + 2, 8)
    low = start - 1 if way > 0 else start + 1 - steps
    low = max(low, 0) if start >= 0 else low
    places = {low + n: 16 + 308 * n / steps for n in range(steps + 1)}
    written, here = language_for().written, places[start]
    shapes = [
        draw.line("M4 84H336", weight=3),
        *(draw.line(f"M{x:.1f} 76v16") for x in places.values()),
    ]
    shapes.append(
        scale(draw.text(x, 108, written(n), 21, room=215 / steps) for n, x in places.items())
    )
    shapes.append(draw.picture("frog-face", min(max(here, 20), 320), 54, 44))
    shapes.append(draw.arrow(*((here + way * by, 50) for by in (30, 60, 90))))
    words = _("A number line. A frog sits on %(start)s.")
    return figure_of(shapes, words % {"start": written(start)}, (340, 128))


def open_line(
    start: str, jump: str, end: str = "", *, back: bool = False, lands: str = "?"
) -> Figure:
    """The first jump, and room to draw the others."""
    here, there, last = (296, 160, 44) if back else (44, 180, 296)
    shapes = [draw.line("M6 84H334", weight=3), draw.hop(here, there, 74, jump)]
    for x, label in ((here, start), (there, lands), (last, end)):
        if label:
            shapes += [draw.counter(x, 84, 6), draw.text(x, 112, label, 25, room=84)]
    words = _("A number line, with jumps from %(start)s: %(jump)s.")
    return figure_of(shapes, words % {"start": start, "jump": jump}, (340, 136))


def first_jump(start: int, jump: int, end: object = "", *, unless: int | None = None) -> Figure:
    """With `unless`, it says where the jump lands, unless that is this number: the answer."""
    lands = "?" if unless is None else "" if unless == start + jump else str(start + jump)
    return open_line(str(start), signed(jump), str(end), back=jump < 0, lands=lands)


def bars(*rows: Sequence[tuple[float, object]]) -> Figure:
    """A row is its parts' sizes and labels. A part with no label is left out, as a gap."""
    longest = max(sum(size for size, _label in row) for row in rows) or 1
    shapes, said = [], []
    for number, row in enumerate(rows):
        weights = [max(size / longest, min(0.22, 1 / len(row))) for size, _label in row]
        share = max(sum(size for size, _label in row) / longest, 0.22)
        x, y = 4.0, 4 + 62 * number
        for weight, (_size, label) in zip(weights, row, strict=True):
            width = 332 * share * weight / sum(weights)
            if label != "":
                fill = draw.WHITE if "?" in str(label) else draw.SKY if number else draw.LEAF
                shapes.append(draw.box(x, y, width, 56, fill))
                shapes.append(draw.text(x + width / 2, y + 28, label, 26, room=width - 8))
            x += width
        said.append(", ".join(str(label) for _size, label in row if label != ""))
    words = _("Bars, one under another: %(bars)s.")
    return figure_of(shapes, words % {"bars": "; ".join(said)}, (340, 62 * len(rows) + 4))


def whole_and_parts(whole: object, *parts: object) -> Figure:
    """Not to scale, which would show how large the missing one is."""
    return bars([(len(parts), whole)], [(1, part) for part in parts])


def place_chart(heads: Sequence[object], *rows: str, marked: int | None = None) -> Figure:
    """Digits end in the last column. An empty row is for writing in."""
    width = min(96, 332 / len(heads))
    shapes, height = [], 38 + 54 * len(rows)
    for column, head in enumerate(heads):
        x = 170 + width * (column - (len(heads) - 1) / 2)
        fill = draw.LEAF if column == marked else draw.WHITE
        shapes.append(draw.box(x - width / 2, 2, width, height, fill, 0))
        shapes.append(draw.box(x - width / 2, 2, width, 36, draw.SKY, 0))
        shapes.append(scale([draw.text(x, 20, head, 21, draw.BLUE, width - 6)]))
        for place, row in enumerate(rows):
            if digit := row.rjust(len(heads))[column].strip():
                shapes.append(scale([draw.text(x, 66 + 54 * place, digit, 38)]))
    words = _("A chart with a column for each place.")
    return figure_of(shapes, words, (340, height + 4))


def in_places(*numbers: int | str, marked: int = 0, digits: int = 0) -> Figure:
    """`marked` is the worth of the place that stands out."""
    digits = max(digits, *(len(str(each)) for each in numbers))
    worths = [10**power for power in reversed(range(digits))]
    column = worths.index(marked) if marked in worths else None
    return place_chart(worths, *map(str, numbers), marked=column)


def pad(*lines: str, marked: int | None = None, result: str = "") -> Figure:
    """Squared paper to write on. Lines end in one column; `marked` counts columns from there."""
    side, shapes = 42, [draw.box(2, 2, 336, 210, draw.WHITE, 0)]
    if marked is not None:
        shapes.append(draw.box(2 + side * (6 - marked), 2, side, 210, draw.LEAF, 0))
    rules = [f"M{2 + side * n} 2v210" for n in range(1, 8)]
    rules += [f"M2 {2 + side * n}h336" for n in range(1, 5)]
    shapes.append(draw.line("".join(rules), _RULING, 1.5))
    for row, line in enumerate((*lines, result), 1):
        cells = ((n, cell) for n, cell in enumerate(reversed(line)) if cell.strip())
        shapes.append(
            scale(draw.text(275 - side * n, 23 + side * row, cell, 32) for n, cell in cells)
        )
    if lines:
        shapes.append(draw.line(f"M296 {44 + side * len(lines)}h{-side * max(map(len, lines))}"))
    words = _("Squared paper to write on.")
    return figure_of(shapes, words, (340, 214))


def in_columns(a: int, sign: str, b: int, result: int, right: int | None = None) -> Figure | None:
    """None for single digits. Given the `right` result, the first wrong column is marked."""
    width = max(len(str(a)), len(str(b)))
    if width == 1 or max(width + 1, len(str(result))) > 7:
        return None
    wrong = (n for n in range(7) if right is not None and (result - right) % 10 ** (n + 1))
    figure = pad(str(a), f"{sign}{b:>{width}}", marked=next(wrong, None), result=str(result))
    return replace(figure, description=f"{a} {sign} {b} = {result}")


def cards(*labels: str) -> Figure:
    """A few facts to look up."""
    across = 1 if len(labels) < 3 else len(labels) if max(map(len, labels)) < 5 else 2
    width, shapes = 336 / across, []
    for place, label in enumerate(labels):
        x, y = 2 + width * (place % across), 2 + 50 * (place // across)
        shapes.append(draw.box(x + 2, y, width - 4, 44, draw.WHITE, 10))
        shapes.append(draw.text(x + width / 2, y + 22, label, 26, room=width - 14))
    return figure_of(shapes, "; ".join(labels), (340, y + 48))


def pictured(*things: tuple[str, str]) -> Figure:
    """Pictures in a row, each over its caption."""
    width, shapes = min(112, 340 / len(things)), []
    for place, (picture, caption) in enumerate(things):
        x = 170 + width * (place - (len(things) - 1) / 2)
        shapes.append(draw.picture(picture, x, 40, min(76, width - 4)))
        if caption:
            shapes.append(scale([draw.text(x, 94, caption, 19, room=width - 6)]))
    return figure_of(shapes, ", ".join(caption for _picture, caption in things), (340, 110))


def signs() -> Figure:
    """Each of the three, between towers that it fits."""
    shapes = []
    for place, (left, sign, right) in enumerate(((1, "<", 3), (2, "=", 2), (3, ">", 1))):
        x = 57 + 113 * place
        shapes += [
            draw.box(x - 53, 2, 106, 80, draw.WHITE, 10),
            scale([draw.text(x, 42, sign, 44)]),
        ]
        for side, count in ((-33, left), (33, right)):
            shapes += [
                draw.counter(x + side, 42 + 22 * (n - (count - 1) / 2), 9) for n in range(count)
            ]
    words = _("The sign opens towards the larger heap.")
    return figure_of(shapes, words, (340, 84))


def stairs(*, falling: bool = False) -> Figure:
    """Which way things are to be put in order."""
    heights = (24, 46, 68, 90)[:: -1 if falling else 1]
    shapes = [
        draw.box(54 + 60 * n, 92 - each, 52, each, draw.SKY) for n, each in enumerate(heights)
    ]
    shapes.append(draw.arrow((54, 106), (170, 106), (286, 106)))
    words = _("Towers in order of size.")
    return figure_of(shapes, words, (340, 116))
