"""Drawing on squared paper: a segment, a rectangle, and a shape's last corner."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from quizzes.curriculum.aloud import aloud
from quizzes.curriculum.by_hand import Numbers, Tapping
from quizzes.curriculum.figures import drawing as draw
from quizzes.curriculum.figures.drawing import Shapes
from quizzes.curriculum.figures.figure import figure_of
from quizzes.curriculum.figures.lattice import Lattice, Spot, dot, in_panel, polygon, polyline
from quizzes.curriculum.strand import Order
from quizzes.curriculum.strands.shapes.terms import NAMES
from quizzes.questions.controls.regions import Regions
from quizzes.questions.question import Prompt, Wording

_POINTS, _SQUARES = Lattice(7, 6, crossings=True), Lattice(6, 5)


def _with_points(points: tuple[Spot, ...]) -> Regions:
    at = list(map(_POINTS.at, points))
    said = _("Squared paper. Marked in turn: %(points)s.") % {"points": _POINTS.names(points)}
    figure = figure_of([*_POINTS.paper(), polyline(at), *map(dot, at)], said, _POINTS.size)
    return Regions(figure, _POINTS.regions(), "dot", only_one=True)


@dataclass(frozen=True)
class LastCorner(Tapping):
    form = "shape-last-corner"

    corners: tuple[Spot, ...]  # The last is not drawn.
    name: str

    @property
    def answer(self) -> Numbers:
        return (_POINTS.place(self.corners[-1]),)

    def item(self, language: str) -> str:
        return str(self.corners)

    def setup(self) -> Regions:
        return _with_points(self.corners[:-1])

    def prompt(self) -> Prompt:
        text = _("Finish the %(shape)s. Tap its last corner.") % {"shape": NAMES[self.name]}
        on_paper = _("Finish the %(shape)s.") % {"shape": NAMES[self.name]}
        return Prompt("regions", text, text, by_ear=True, setup=self.setup(), on_paper=on_paper)

    def why(self) -> Shapes:
        at = list(map(_POINTS.at, self.corners))
        yield in_panel(
            [*_POINTS.paper(), polygon(at, "none", 6), dot(at[-1], 15, draw.SUN)], _POINTS.size
        )


@dataclass(frozen=True)
class DrawSegment(Tapping):
    form = "shape-draw-segment"

    start: Spot
    length: int
    way: Spot

    def _after(self, steps: float) -> tuple[float, float]:
        return self.start[0] + steps * self.way[0], self.start[1] + steps * self.way[1]

    @property
    def answer(self) -> Numbers:
        return (_POINTS.place(self.start) + self.length * _POINTS.place(self.way),)

    def item(self, language: str) -> str:
        return f"{self.start}+{self.length}{self.way}"

    def setup(self) -> Regions:
        return _with_points((self.start,))

    def prompt(self) -> Prompt:
        if self.way[0]:
            text = _("Draw a line from the dot to the right, %(length)d squares long. Tap its end.")
            on_paper = _("Draw a line from the dot to the right, %(length)d squares long.")
        else:
            text = _("Draw a line down from the dot, %(length)d squares long. Tap its end.")
            on_paper = _("Draw a line down from the dot, %(length)d squares long.")
        text, on_paper = (each % {"length": self.length} for each in (text, on_paper))
        return aloud(
            Prompt("regions", text, text, by_ear=True, setup=self.setup(), on_paper=on_paper)
        )

    def why(self) -> Shapes:
        ends = [_POINTS.at(self._after(n)) for n in (0, self.length)]
        shapes = [
            *_POINTS.paper(),
            polyline(ends, weight=7),
            dot(ends[0]),
            dot(ends[1], 13, draw.SUN),
        ]
        for n in range(self.length):
            x, y = _POINTS.at(self._after(n + 0.5))
            shapes.append(draw.text(x + 22 * self.way[1], y + 24 * self.way[0], n + 1, 32))
        yield in_panel(shapes, _POINTS.size)


@dataclass(frozen=True)
class DrawRectangle(Tapping):
    """It may lie anywhere, either way round."""

    form = "shape-draw-rectangle"

    long: int
    wide: int

    @property
    def accepted(self) -> tuple[Numbers, ...]:
        return tuple(
            tuple(_SQUARES.place((x + a, y + b)) for b in range(down) for a in range(across))
            for across, down in ((self.long, self.wide), (self.wide, self.long))
            for x in range(_SQUARES.columns - across + 1)
            for y in range(_SQUARES.rows - down + 1)
        )

    @property
    def answer(self) -> Numbers:
        return self.accepted[0]

    def item(self, language: str) -> str:
        return f"{self.long}x{self.wide}"

    def solution(self) -> str:
        return _("any rectangle of %(long)d by %(wide)d") % {"long": self.long, "wide": self.wide}

    def key_wording(self) -> Wording:
        return [self.solution(), self.figure_of(self.answer)]

    def setup(self) -> Regions:
        said = _("Empty squared paper.")
        return Regions(figure_of(_SQUARES.paper(), said, _SQUARES.size), _SQUARES.regions())

    def prompt(self) -> Prompt:
        text = _("Colour a rectangle %(long)d squares long and %(wide)d wide.") % {
            "long": self.long,
            "wide": self.wide,
        }
        return aloud(Prompt("regions", text, text, by_ear=True, setup=self.setup()))

    def why(self) -> Shapes:
        spots = [_SQUARES.spots[place] for place in self.answer]
        shapes = [*_SQUARES.paper(), *(_SQUARES.square(spot, draw.SUN) for spot in spots)]
        shapes += [draw.text(*_SQUARES.at((n, self.wide)), n + 1, 32) for n in range(self.long)]
        shapes += [draw.text(*_SQUARES.at((self.long, n)), n + 1, 32) for n in range(self.wide)]
        yield in_panel(shapes, _SQUARES.size)


def last_corner(order: Order) -> LastCorner:
    corners, name = _POINTS.some_rectangle(order.rng)
    return LastCorner(order.skill, corners, name)


def some_segment(order: Order) -> DrawSegment:
    rng = order.rng
    length, across = rng.randint(2, 5), rng.randint(0, 4)
    along = rng.randint(0, 5 - length)
    start, way = rng.choice((((along, across), (1, 0)), ((across, along), (0, 1))))
    return DrawSegment(order.skill, start, length, way)


def some_rectangle(order: Order) -> DrawRectangle:
    sizes = ((2, 1), (3, 1), (4, 1), (5, 1), (3, 2), (4, 2), (5, 2), (4, 3))
    return DrawRectangle(order.skill, *order.rng.choice(sizes))
