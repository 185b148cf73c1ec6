"""Boards are 1000 units square, with the origin in the middle and y downwards."""

from math import cos, radians, sin
from typing import NamedTuple


class Point(NamedTuple):
    x: int
    y: int

    def __str__(self) -> str:
        return f"{self.x} {self.y}"

    @property
    def css(self) -> str:
        """Places an HTML element over the board."""
        return f"left:{self.x / 10 + 50:g}%;top:{self.y / 10 + 50:g}%"

    def shifted(self, x: int, y: int) -> "Point":
        return Point(self.x + x, self.y + y)

    def turned(self, quarters: int) -> "Point":
        """Clockwise about the middle."""
        return self if quarters == 0 else Point(-self.y, self.x).turned(quarters - 1)


def polar(radius: float, degrees: float) -> Point:
    """Degrees run clockwise from the top."""
    return Point(round(radius * sin(radians(degrees))), round(-radius * cos(radians(degrees))))


def arc(radius: int, start: float, end: float) -> str:
    """SVG path data for less than half a circle, to follow an `M` or an `L`."""
    return f"{polar(radius, start)}A{radius} {radius} 0 0 {int(end > start)} {polar(radius, end)}"
