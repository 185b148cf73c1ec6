"""Telling mirror lines, and finishing mirror pictures."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from quizzes.curriculum.by_hand import Numbers, Tapping
from quizzes.curriculum.figures import drawing as draw
from quizzes.curriculum.figures.drawing import Shapes
from quizzes.curriculum.figures.figure import figure_of
from quizzes.curriculum.figures.lattice import Lattice, Spot, in_panel, segment
from quizzes.curriculum.strand import Order
from quizzes.curriculum.strands.shapes import flat
from quizzes.curriculum.strands.shapes.flat import spin, xy
from quizzes.curriculum.strands.shapes.specimens import Gallery, Specimen
from quizzes.questions.controls.regions import Regions
from quizzes.questions.question import Prompt, Wording

_GRID = Lattice(6, 6)
_ENDS = {"upright": (2.5, -0.5), "level": (-0.5, 2.5), "slanting": (-0.5, -0.5)}
# Any line through the middle cuts these into two equal parts.
_HALVED = ("square", "door", "plank", "diamond", "slanted", "hexagon", "octagon")
_PLAINLY_NOT = 16  # A fold that misses by less would be a matter of eyesight.


def _equal_halves(question: "MirrorLines", language: str) -> list[Numbers]:
    return [question.where(lambda card: question.fits(card) or card[0] in _HALVED)]


@dataclass(frozen=True)
class MirrorLines(Gallery):
    """A card is a shape, its turn, and the dashed line's turn from upright."""

    form, rules = "shape-mirror-lines", {"shape-any-halving-line": _equal_halves}

    def fits(self, card: Specimen) -> bool:
        return flat.mirror_gap(card[0], card[2] - card[1]) < 1

    def item(self, language: str) -> str:
        return "{}@{}/{}".format(*self.cards[self.answer[0]])

    def picture(self, card: Specimen) -> Shapes:
        yield from flat.shapes(card[0], card[1], 90)
        end = 64j * spin(card[2])
        yield segment(xy(end), xy(-end), draw.RED, 3, "7 6")

    def words(self, card: Specimen) -> str:
        points = [p for p in flat.corners(card[0], card[1] - card[2]) if abs(p.real) > 1]
        one, other = (
            "; ".join(
                sorted(
                    f"{round(p.imag) + 60}, {abs(p.real):.0f}" for p in points if p.real * way > 0
                )
            )
            for way in (-1, 1)
        )
        return _(
            "Corners, along the line and away from it. On one side: %(one)s. On the other: "
            "%(other)s."
        ) % {"one": one, "other": other}

    def task(self) -> str:
        return _("Tap all the shapes where the dashed line is a mirror line.")

    def task_on_paper(self) -> str:
        return _("Draw a ring round all the shapes where the dashed line is a mirror line.")

    def sign(self) -> str:
        return _("folded, the halves match")


def _mirrored(spot: Spot, line: str) -> Spot:
    x, y = spot
    return {"upright": (5 - x, y), "level": (x, 5 - y), "slanting": (y, x)}[line]


def _slid(question: "FinishMirror", language: str) -> list[Numbers]:
    if question.line == "slanting":
        return []
    across, down = (3, 0) if question.line == "upright" else (0, 3)
    return [question.places([((x + across) % 6, (y + down) % 6) for x, y in question.given])]


@dataclass(frozen=True)
class FinishMirror(Tapping):
    form, rules = "shape-finish-mirror", {"shape-slides-for-mirror": _slid}

    line: str
    given: tuple[Spot, ...]

    def _empty_side(self) -> list[Spot]:
        def side(spot: Spot) -> int:
            other = _mirrored(spot, self.line)
            return (spot > other) - (spot < other)

        return [spot for spot in _GRID.spots if side(spot) == -side(self.given[0])]

    def places(self, spots: Sequence[Spot]) -> Numbers:
        return tuple(place for place, spot in enumerate(self._empty_side()) if spot in spots)

    @property
    def answer(self) -> Numbers:
        return self.places([_mirrored(spot, self.line) for spot in self.given])

    def item(self, language: str) -> str:
        return f"{self.line}:{[_GRID.place(spot) for spot in self.given]}"

    def solution(self) -> str:
        return _("as in the picture")

    def key_wording(self) -> Wording:
        return [self.solution(), self.figure_of(self.answer)]

    def _picture(self, lit: Sequence[Spot] = ()) -> Shapes:
        yield from _GRID.paper()
        yield from (_GRID.square(spot, "#779fcb") for spot in self.given)
        yield from (_GRID.square(spot, draw.SUN) for spot in lit)
        x, y = _ENDS[self.line]
        yield segment(_GRID.at((x, y)), _GRID.at((5 - x, 5 - y)), draw.RED, 6, "12 10")

    def setup(self) -> Regions:
        line = {
            "upright": _("The mirror line runs between columns 3 and 4."),
            "level": _("The mirror line runs between rows 3 and 4."),
            "slanting": _("The mirror line runs from top left to bottom right."),
        }[self.line]
        given = _("Coloured squares: %(squares)s.") % {"squares": _GRID.names(self.given)}
        figure = figure_of(self._picture(), f"{line} {given}", _GRID.size)
        return Regions(figure, [_GRID.region(spot) for spot in self._empty_side()])

    def prompt(self) -> Prompt:
        text = _("Colour squares to finish the mirror picture.")
        return Prompt("regions", text, text, by_ear=True, setup=self.setup())

    def why(self) -> Shapes:
        """A square and its partner have the same number."""
        partners = [_mirrored(spot, self.line) for spot in self.given]
        shapes = list(self._picture(partners))
        for n, pair in enumerate(zip(self.given, partners, strict=True), 1):
            shapes += [draw.text(*_GRID.at(spot), n, 32) for spot in pair]
        yield in_panel(shapes, _GRID.size)


def telling(lines: Sequence[int], order: Order) -> MirrorLines:
    rng, right = order.rng, order.rng.randint(2, 3)
    cards: list[Specimen] = []
    while len(cards) < 6:
        name, line = rng.choice(flat.POLYGONS), rng.choice(lines)
        off = rng.choice((0, 0, 180, 90, 45, 31))  # The last is the diagonal of the door.
        gap = flat.mirror_gap(name, off)
        if gap < 1 if len(cards) < right else gap > _PLAINLY_NOT:
            cards.append((name, line - off, line))
    rng.shuffle(cards)
    return MirrorLines(order.skill, tuple(cards))


def finishing(lines: Sequence[str], order: Order) -> FinishMirror:
    """One patch of squares, grown from beside the line."""
    rng, line = order.rng, order.rng.choice(lines)
    side = {spot for spot in _GRID.spots if spot < _mirrored(spot, line)}
    along = rng.randint(1, 4)
    patch = [{"upright": (2, along), "level": (along, 2), "slanting": (along, along + 1)}[line]]
    count = rng.randint(4, 7)
    while len(patch) < count:
        (x, y), (across, down) = rng.choice(patch), rng.choice(((0, 1), (1, 0), (0, -1), (-1, 0)))
        if (spot := (x + across, y + down)) in side and spot not in patch:
            patch.append(spot)
    if rng.random() < 0.4:
        patch = [_mirrored(spot, line) for spot in patch]
    return FinishMirror(order.skill, line, tuple(sorted(patch)))
