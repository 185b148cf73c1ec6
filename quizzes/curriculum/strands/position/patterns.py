"""Going on with a pattern, and sorting by one property."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from quizzes.curriculum.by_hand import Numbers, Tapping
from quizzes.curriculum.figures import drawing as draw
from quizzes.curriculum.figures.drawing import Shapes
from quizzes.curriculum.figures.figure import figure_of
from quizzes.curriculum.figures.lattice import Lattice, in_panel
from quizzes.curriculum.question import GeneratedQuestion
from quizzes.curriculum.strand import Order
from quizzes.curriculum.strands.position import tokens
from quizzes.questions.controls.regions import Regions, square_region
from quizzes.questions.question import Prompt

_ROOM = 52
_TRAY = Lattice(4, 3)
_PROPERTIES = ("shape", "small", "dotted")
_SORTS = {
    ("shape", 0): gettext_lazy("Find all the circles."),
    ("shape", 1): gettext_lazy("Find all the squares."),
    ("shape", 2): gettext_lazy("Find all the triangles."),
    ("shape", 3): gettext_lazy("Find all the stars."),
    ("small", 0): gettext_lazy("Find all the big shapes."),
    ("small", 1): gettext_lazy("Find all the small shapes."),
    ("dotted", 0): gettext_lazy("Find all the shapes without a dot."),
    ("dotted", 1): gettext_lazy("Find all the shapes with a dot."),
}


def _restarts(question: "Pattern", language: str) -> list[Numbers]:
    return question.choosing(question.row[0]) if question.gap == len(question.row) - 1 else []


@dataclass(frozen=True)
class Pattern(Tapping):
    """The pieces to choose from lie under the row, which then has the whole width."""

    form = "position-pattern"
    rules = {
        "position-pattern-restarts": _restarts,
        "position-pattern-alternates": lambda q, language: q.choosing(q.row[q.gap - 2]),
    }

    row: Numbers
    gap: int
    repeat: int  # How many pieces repeat, or 1 in a pattern that grows.
    choices: Numbers

    def choosing(self, token: int) -> list[Numbers]:
        return [(self.choices.index(token),)] if token in self.choices else []

    @property
    def answer(self) -> Numbers:
        return self.choosing(self.row[self.gap])[0]

    def item(self, language: str) -> str:
        return f"{self.row[: max(2, self.repeat)]}{self.gap}/{len(self.row)}"

    def label(self, value: Numbers) -> str:
        return tokens.name(self.choices[value[0]])

    @property
    def _width(self) -> int:
        return max(7, len(self.row)) * _ROOM + 8

    def _x(self, place: float) -> float:
        room = _ROOM if len(self.row) > 5 else 74
        return self._width / 2 + room * (place - (len(self.row) - 1) / 2)

    def _row(self, filled: bool) -> Shapes:
        yield draw.box(self._x(self.gap) - 26, 10, 52, 60, draw.SUN if filled else draw.WHITE)
        for place, token in enumerate(self.row):
            shown = filled or place != self.gap
            yield (
                tokens.drawn(token, self._x(place), 40, 0.92)
                if shown
                else draw.text(self._x(place), 40, "?", 38)
            )

    def setup(self) -> Regions:
        shapes, regions = list(self._row(filled=False)), []
        for n, token in enumerate(self.choices):
            x = self._width / 2 + 90 * (n - (len(self.choices) - 1) / 2)
            shapes += [
                draw.box(x - 39, 126, 78, 78, draw.WHITE, 14),
                tokens.drawn(token, x, 165, 0.92),
            ]
            regions.append(square_region(tokens.name(token), x, 165, 78))
        names = (
            _("a gap") if n == self.gap else tokens.name(each) for n, each in enumerate(self.row)
        )
        figure = figure_of(shapes, "; ".join(names), (self._width, 210))
        return Regions(figure, regions, "ring", only_one=True)

    def prompt(self) -> Prompt:
        last = self.gap == len(self.row) - 1
        text = (
            _("What comes next in the pattern?") if last else _("What is missing from the pattern?")
        )
        return Prompt("regions", text, text, setup=self.setup())

    def bracket(self, first: int) -> str:
        """Under the repeat that begins at this place."""
        width = _ROOM * min(self.repeat, len(self.row) - first) - 10
        return draw.line(f"M{self._x(first) - 21} 78v12h{width}v-12", draw.BLUE, 4)

    def why(self) -> Shapes:
        """Each repeat is bracketed, or each heap is counted."""
        shapes = list(self._row(filled=True))
        for first in range(0, len(self.row), self.repeat):
            if self.row[0] in tokens.TOWERS:
                shapes.append(
                    draw.text(
                        self._x(first), 96, self.row[first] - tokens.TOWERS.start + 1, 28, draw.BLUE
                    )
                )
            else:
                shapes.append(self.bracket(first))
        yield draw.placed(shapes, 0, 40, draw.WIDTH / self._width)


@dataclass(frozen=True)
class Sort(Tapping):
    form = "position-sort"

    pieces: Numbers
    by: str
    value: int

    @property
    def answer(self) -> Numbers:
        return tuple(
            n for n, each in enumerate(self.pieces) if tokens.looks(each)[self.by] == self.value
        )

    def item(self, language: str) -> str:
        return f"{self.by}={self.value}:{len(self.answer)}/{len(self.pieces)}"

    def _tray(self, lit: Numbers = ()) -> Shapes:
        for n, (token, spot) in enumerate(zip(self.pieces, _TRAY.spots, strict=False)):
            x, y = _TRAY.at(spot)
            yield draw.box(x - 25, y - 25, 50, 50, draw.SUN if n in lit else draw.WHITE)
            yield tokens.drawn(token, x, y, 0.85)

    def _size(self) -> draw.Point:
        return Lattice(4, len(self.pieces) // 4).size

    def setup(self) -> Regions:
        regions = [
            _TRAY.region(spot, tokens.name(token))
            for token, spot in zip(self.pieces, _TRAY.spots, strict=False)
        ]
        said = "; ".join(region.name for region in regions)
        return Regions(figure_of(self._tray(), said, self._size()), regions, "ring")

    def prompt(self) -> Prompt:
        text = str(_SORTS[self.by, self.value])
        return Prompt("regions", text, text, by_ear=True, setup=self.setup())

    def why(self) -> Shapes:
        yield in_panel(self._tray(self.answer), self._size())


@dataclass(frozen=True)
class SortedHow(GeneratedQuestion[int]):
    form = "position-sorted-how"

    boxes: tuple[Numbers, ...]
    by: int

    @property
    def answer(self) -> int:
        return self.by

    def item(self, language: str) -> str:
        return f"how:{_PROPERTIES[self.by]}"

    def label(self, value: int) -> str:
        return (_("by shape"), _("by size"), _("with or without a dot"))[value]

    def _boxes(self) -> Shapes:
        for side, box in enumerate(self.boxes):
            yield draw.box(20 + 160 * side, 2, 140, 132, draw.WHITE, 16)
            yield from (
                tokens.drawn(token, 58 + 160 * side + 64 * (n % 2), 38 + 60 * (n // 2))
                for n, token in enumerate(box)
            )

    def prompt(self) -> Prompt:
        text = _("How were these sorted into two boxes?")
        one, other = (", ".join(map(tokens.name, box)) for box in self.boxes)
        said = _("In one box: %(one)s. In the other: %(other)s.") % {"one": one, "other": other}
        return Prompt(
            "choice",
            text,
            text,
            options=self.options(),
            by_ear=True,
            figure=figure_of(self._boxes(), said, (340, 136)),
        )

    def why(self) -> Shapes:
        yield from self._boxes()
        yield draw.footing(self.solution())


def _asking(
    order: Order, row: Sequence[int], gap: int, repeat: int, pool: Sequence[int]
) -> Pattern:
    choices = list(dict.fromkeys([row[gap], *row[::-1], *order.rng.sample(pool, len(pool))]))[:4]
    order.rng.shuffle(choices)
    return Pattern(order.skill, tuple(row), gap, repeat, tuple(choices))


def repeating(units: Sequence[str], subtle: bool, order: Order) -> Pattern:
    """At least two repeats are shown. Subtle pieces differ only in their size or their dot."""
    rng, unit = order.rng, order.rng.choice(units)
    first = 4 * rng.randrange(4)
    pool = range(first, first + 4) if subtle else tokens.SHAPED[::4]
    piece = dict(zip("ABCD", rng.sample(pool, 4), strict=True))
    length = rng.randint(max(6, 2 * len(unit) + 1), max(8, 2 * len(unit) + 1))
    gap = rng.choice((length - 1, rng.randrange(len(unit), length))) if subtle else length - 1
    return _asking(order, [piece[letter] for letter in (unit * 4)[:length]], gap, len(unit), pool)


def spinning(order: Order) -> Pattern:
    first, step, length = order.rng.randrange(4), order.rng.choice((1, -1)), order.rng.randint(6, 8)
    row = [tokens.ARROWS[(first + step * n) % 4] for n in range(length)]
    return _asking(order, row, length - 1, 4, tokens.ARROWS)


def growing(order: Order) -> Pattern:
    rng = order.rng
    step, length = rng.choice(((1, 5), (1, 4), (2, 4)))
    first = rng.randrange(len(tokens.TOWERS) - step * (length - 1))
    row = tokens.TOWERS[first::step][:length][:: rng.choice((1, 1, -1))]
    # Any four heaps in a run, so that the answer is not always the largest.
    place = tokens.TOWERS.index(row[-1])
    least = rng.randint(max(0, place - 3), min(place, len(tokens.TOWERS) - 4))
    choices = rng.sample(tokens.TOWERS[least : least + 4], 4)
    return Pattern(order.skill, tuple(row), length - 1, 1, tuple(choices))


def sorting(order: Order) -> Sort:
    rng = order.rng
    while True:
        pieces = tuple(rng.sample(tokens.SHAPED, rng.choice((8, 12))))
        question = Sort(order.skill, pieces, *rng.choice(list(_SORTS)))
        if 2 <= len(question.answer) <= len(pieces) - 2:
            return question


def sorted_how(order: Order) -> SortedHow:
    rng, by = order.rng, order.rng.randrange(len(_PROPERTIES))
    values = rng.sample(range(4 if _PROPERTIES[by] == "shape" else 2), 2)
    groups = [
        [t for t in tokens.SHAPED if tokens.looks(t)[_PROPERTIES[by]] == value] for value in values
    ]
    while True:
        boxes = tuple(tuple(rng.sample(group, 4)) for group in groups)
        mixed = (
            len({tokens.looks(t)[name] for t in box}) > 1
            for box in boxes
            for name in _PROPERTIES
            if name != _PROPERTIES[by]
        )
        if all(mixed):
            return SortedHow(order.skill, boxes, by, offered=(0, 1, 2))
