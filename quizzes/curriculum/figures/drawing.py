"""The few shapes that the pictures are made of. All text is escaped here."""

import html
import math
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from django.utils.html import format_html
from django.utils.safestring import SafeString

from groundwork.pictures import picture_url
from quizzes.curriculum.languages import language_for

Shapes = Iterator[str]
Point = tuple[float, float]

WIDTH, HEIGHT = 340, 170
MIDDLE = WIDTH / 2
INK, EDGE, WHITE = "#2b2a26", "#8a7f66", "#fff"
BLUE, SKY, SUN, RED = "#1c5fa8", "#dcefff", "#ffc93c", "#a82a2a"
BARK, GREEN, LEAF = "#6b4423", "#25633c", "#dff0d3"
_LETTER_WIDTH = 0.56  # Of the font's size, on average.


def panel(shapes: Iterable[str], label: str, size: Point = (WIDTH, HEIGHT)) -> SafeString:
    return format_html(
        '<svg viewBox="0 0 {0} {1}" width="{0}" height="{1}" role="img" aria-label="{2}" '
        'font-weight="800" text-anchor="middle" stroke-linecap="round">{3}</svg>',
        *size,
        label,
        SafeString("".join(shapes)),
    )


def group(shapes: Iterable[str], **attributes: float | str) -> str:
    return shape("g", **attributes).replace("</g>", "".join(shapes) + "</g>")


def placed(shapes: Iterable[str], x: float, y: float, scale: float = 1) -> str:
    """One drawing within another, with its corner at this point."""
    return group(shapes, transform=f"translate({x:g} {y:g}) scale({scale:g})")


def shape(tag: str, content: str = "", /, **attributes: float | str) -> str:
    values = [each if isinstance(each, str) else _written(each) for each in attributes.values()]
    return _pattern(tag, *attributes) % (*values, content and html.escape(content))


@cache
def _pattern(tag: str, *attributes: str) -> str:
    listed = "".join(f' {name.replace("_", "-")}="%s"' for name in attributes)
    return f"<{tag}{listed}>%s</{tag}>"


@lru_cache(maxsize=4096, typed=True)
def _written(number: float) -> str:
    """Rounding and writing a fraction is slow, and pictures use the same few again and again."""
    return str(round(number, 1) + 0)  # Which makes -0.0 into the 0.0 that it is kept as.


def text(x: float, y: float, words: object, size: float, fill: str = INK, room: float = 330) -> str:
    """Centred on the point, and made smaller if it would not fit the room."""
    size = min(size, room / (_LETTER_WIDTH * len(str(words))))
    return shape("text", str(words), x=x, y=y + 0.35 * size, font_size=size, fill=fill)


def box(x: float, y: float, width: float, height: float, fill: str, corner: float = 6) -> str:
    """What is filled with the sun's colour is the answer, and is outlined heavily as well."""
    stroke, weight = (INK, 3) if fill == SUN else (EDGE, 1.5)
    size = {"width": width, "height": height, "rx": corner}
    return shape("rect", x=x, y=y, fill=fill, stroke=stroke, stroke_width=weight, **size)


def picture(name: str, x: float, y: float, size: float) -> str:
    """A named picture, centred on the point."""
    link = {"xlink:href": picture_url(name)}  # Early iOS 12 knows no plain href.
    return shape("image", x=x - size / 2, y=y - size / 2, width=size, height=size, **link)


def counter(x: float, y: float, radius: float, second: bool = False) -> str:
    """A blue disc; those of a second number are yellow squares."""
    if not second:
        return shape("circle", cx=x, cy=y, r=radius, fill=BLUE)
    half = radius * 0.85
    size = {"width": 2 * half, "height": 2 * half, "rx": half / 3}
    return shape("rect", x=x - half, y=y - half, fill=SUN, stroke=INK, stroke_width=1.5, **size)


def line(path: str, colour: str = INK, weight: float = 2.5) -> str:
    return shape("path", d=path, fill="none", stroke=colour, stroke_width=weight)


def arrow(start: Point, bend: Point, end: Point) -> str:
    back = math.atan2(bend[1] - end[1], bend[0] - end[0])
    barbs = [(end[0] + 8 * math.cos(a), end[1] + 8 * math.sin(a)) for a in (back - 0.5, back + 0.5)]
    points = (f"{x:.1f} {y:.1f}" for x, y in (start, bend, end, barbs[0], end, barbs[1]))
    return line("M{}Q{} {}M{}L{}L{}".format(*points), BLUE)


def hop(start: float, end: float, y: float, label: object) -> str:
    middle = (start + end) / 2
    return arrow((start, y), (middle, y - 44), (end, y)) + text(middle, y - 36, label, 19, BLUE)


def heading(words: str) -> str:
    return text(MIDDLE, 19, words, 27)


def footing(words: str) -> str:
    return text(MIDDLE, 154, words, 20, BLUE)


def equation(a: int, operation: str, b: int, result: object) -> str:
    return f"{a} {language_for().signs[operation]} {b} = {result}"
