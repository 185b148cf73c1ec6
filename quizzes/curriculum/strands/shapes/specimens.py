"""Any one thing that is shown to be named or picked, and a gallery of six to tap."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from types import ModuleType

from django.utils.translation import pgettext_lazy

from quizzes.curriculum.by_hand import Numbers, Tapping
from quizzes.curriculum.figures import drawing as draw
from quizzes.curriculum.figures.drawing import Shapes
from quizzes.curriculum.figures.figure import figure_of
from quizzes.curriculum.figures.lattice import in_panel
from quizzes.curriculum.question import as_entry
from quizzes.curriculum.strands.shapes import flat, lines, solids
from quizzes.questions.controls.regions import Regions, read_places, square_region
from quizzes.questions.question import Entry, Figure, Invalid, Prompt

Specimen = tuple[str, int, int]  # Its name, its turn in degrees, and its size in hundredths.
_FAMILY: dict[str, ModuleType] = {name: m for m in (flat, lines, solids) for name in m.TRAITS}
THINGS = {
    "soccer-ball": ("sphere", pgettext_lazy("geometry", "football")),
    "baseball": ("sphere", pgettext_lazy("geometry", "small ball")),
    "volleyball": ("sphere", pgettext_lazy("geometry", "volleyball")),
    "roll-of-paper": ("cylinder", pgettext_lazy("geometry", "roll of paper")),
    "oil-drum": ("cylinder", pgettext_lazy("geometry", "oil drum")),
    "package": ("cuboid", pgettext_lazy("geometry", "parcel")),
    "closed-book": ("cuboid", pgettext_lazy("geometry", "book")),
    "party-popper": ("cone", pgettext_lazy("geometry", "party popper")),
}
_CELL, _ACROSS, _SIZE = 144, 3, (432, 288)


@cache
def traits(name: str, turn: int = 0) -> frozenset[str]:
    if name in THINGS:
        return frozenset({THINGS[name][0]})
    found = _FAMILY[name].TRAITS[name].split()
    if name == "straight":
        found.append({0: "horizontal", 90: "vertical"}.get(turn % 180, "slanting"))
    return frozenset(found)


def drawn(specimen: Specimen, marked: bool = False) -> Shapes:
    """Round the origin."""
    name = specimen[0]
    yield from (
        [draw.picture(name, 0, 0, 124)] if name in THINGS else _FAMILY[name].shapes(*specimen)
    )
    if marked and name in flat.POLYGONS:
        yield from flat.marks(*specimen)


def described(specimen: Specimen) -> str:
    name = specimen[0]
    return f"{THINGS[name][1]}." if name in THINGS else str(_FAMILY[name].describe(*specimen))


def alone(shapes: Iterable[str], description: str) -> Figure:
    return figure_of([draw.placed(shapes, 150, 125, 1.9)], description, (300, 250))


@dataclass(frozen=True)
class Gallery(Tapping):
    """Six lettered cards, of which all that fit are tapped."""

    cards: tuple[Specimen, ...]

    @abstractmethod
    def fits(self, card: Specimen) -> bool: ...

    @abstractmethod
    def task(self) -> str: ...

    @abstractmethod
    def task_on_paper(self) -> str: ...

    @abstractmethod
    def sign(self) -> str:
        """How to tell those that fit."""

    def picture(self, card: Specimen) -> Shapes:
        return drawn(card)

    def words(self, card: Specimen) -> str:
        return described(card)

    def where(self, test: Callable[[Specimen], bool]) -> Numbers:
        return tuple(place for place, card in enumerate(self.cards) if test(card))

    @property
    def answer(self) -> Numbers:
        return self.where(self.fits)

    def label(self, value: Numbers) -> str:
        return ", ".join("ABCDEF"[place] for place in value)

    def tidy(self, entry: Entry) -> tuple[str, ...] | Invalid:
        """Without `setup`, which draws every card."""
        read = read_places(entry, len(self.cards))
        return read if isinstance(read, Invalid) else as_entry(read)

    def _middles(self) -> list[tuple[float, float]]:
        places = (divmod(place, _ACROSS) for place in range(len(self.cards)))
        return [(_CELL * (column + 0.5), _CELL * (row + 0.5)) for row, column in places]

    def _laid_out(self, lit: Numbers = ()) -> Shapes:
        for place, (x, y) in enumerate(self._middles()):
            yield draw.box(x - 68, y - 68, 136, 136, draw.SUN if place in lit else draw.WHITE, 12)
            yield draw.text(x - 57, y - 56, self.label((place,)), 14, draw.BARK)
            yield draw.placed(self.picture(self.cards[place]), x, y)

    def setup(self) -> Regions:
        regions = [
            square_region(f"{self.label((place,))}: {self.words(self.cards[place])}", x, y, 136)
            for place, (x, y) in enumerate(self._middles())
        ]
        description = " ".join(region.name for region in regions)
        return Regions(figure_of(self._laid_out(), description, _SIZE), regions, "ring")

    def prompt(self) -> Prompt:
        text, on_paper = self.task(), self.task_on_paper()
        return Prompt("regions", text, text, by_ear=True, setup=self.setup(), on_paper=on_paper)

    def why(self) -> Shapes:
        yield in_panel(self._laid_out(self.answer), _SIZE, 140)
        yield draw.footing(self.sign())
