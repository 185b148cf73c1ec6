"""Knowing shapes, lines and angles: picking all of a kind, and naming one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from django.utils.translation import gettext as _

from quizzes.curriculum.by_hand import Numbers
from quizzes.curriculum.figures import drawing as draw
from quizzes.curriculum.figures.drawing import Shapes
from quizzes.curriculum.question import GeneratedQuestion, Rule
from quizzes.curriculum.strand import Order
from quizzes.curriculum.strands.shapes import flat
from quizzes.curriculum.strands.shapes.specimens import (
    THINGS,
    Gallery,
    Specimen,
    alone,
    described,
    drawn,
    traits,
)
from quizzes.curriculum.strands.shapes.terms import NAMES, PLURALS, SIGNS
from quizzes.questions.question import Prompt

_TERMS = tuple(NAMES)
_MOST_REDRAWS = 6  # For variety. A small collection must show some things twice.
ANY_TURN = (0, 0, 0, 90, 180, 270, 20, 45, 45, 70, 135, 160, 205, 315)
# Books differ on whether the second is a case of the first, so no answer hangs on it.
_ARGUABLE = {
    "isosceles": {"equilateral"},
    "trapezium": {"parallelogram"},
    "kite": {"rhombus"},
    "cuboid": {"cube"},
    "prism": {"cube", "cuboid", "cylinder"},
    "pyramid": {"cone"},
    "chord": {"diameter"},
    "curved": {"broken"},
    "square-face": {"cuboid", "prism"},
    "rectangle-face": {"square-face", "cylinder"},
}


def _missing(wanted: str, overlooked: Callable[[Specimen], bool]) -> Rule:
    def rule(question: "TapAll", language: str) -> list[Numbers]:
        seen = question.where(lambda card: question.fits(card) and not overlooked(card))
        return [seen] if question.wanted in wanted.split() else []

    return rule


def _taking(wanted: str, also: str) -> Rule:
    def rule(question: "TapAll", language: str) -> list[Numbers]:
        seen = question.where(lambda card: question.fits(card) or also in traits(card[0]))
        return [seen] if question.wanted == wanted else []

    return rule


def _tilted(card: Specimen) -> bool:
    return card[1] % 90 != 0


@dataclass(frozen=True)
class TapAll(Gallery):
    form = "shape-tap-all"
    rules = {
        "shape-turned-not-known": _missing("square rectangle", _tilted),
        "shape-thin-triangle": _missing("triangle", lambda card: "thin" in traits(card[0])),
        "shape-only-regular": _missing(
            "pentagon hexagon octagon", lambda card: card[0] not in traits(card[0])
        ),
        "shape-square-no-rectangle": _missing("rectangle", lambda card: card[0] == "square"),
        "shape-right-angle-upright": _missing("right perpendicular", _tilted),
        "shape-parallel-not-touching": _taking("parallel", "closing"),
    }

    wanted: str
    marked: bool = False

    def fits(self, card: Specimen) -> bool:
        return self.wanted in traits(*card[:2])

    def item(self, language: str) -> str:
        name, turn, _size = self.cards[self.answer[0]]
        return f"{len(self.answer)} {self.wanted}:{name}@{turn}"

    def picture(self, card: Specimen) -> Shapes:
        return drawn(card, self.marked)

    def task(self) -> str:
        if self.cards[0][0] in THINGS:
            return _("Tap all the things that have this shape: %(shape)s.") % {
                "shape": NAMES[self.wanted]
            }
        return _("Tap all the %(shapes)s.") % {"shapes": PLURALS[self.wanted]}

    def task_on_paper(self) -> str:
        if self.cards[0][0] in THINGS:
            text = _("Draw a ring round all the things that have this shape: %(shape)s.")
            return text % {"shape": NAMES[self.wanted]}
        return _("Draw a ring round all the %(shapes)s.") % {"shapes": PLURALS[self.wanted]}

    def sign(self) -> str:
        return str(SIGNS[self.wanted])


@dataclass(frozen=True)
class NameIt(GeneratedQuestion[int]):
    form = "shape-name"

    specimen: Specimen
    term: str
    marked: bool = False

    @property
    def answer(self) -> int:
        return _TERMS.index(self.term)

    def item(self, language: str) -> str:
        return f"name:{self.specimen[0]}@{self.specimen[1]}"

    def label(self, value: int) -> str:
        return str(NAMES[_TERMS[value]])

    def prompt(self) -> Prompt:
        text = _("Which name fits?")
        if self.term in ("centre", "radius", "diameter", "chord"):
            text = _("What is marked on the circle?")
        elif self.specimen[0] == "straight":
            text = _("What kind of line is this?")
        figure = alone(drawn(self.specimen, self.marked), described(self.specimen))
        return Prompt("choice", text, text, options=self.options(), by_ear=True, figure=figure)

    def why(self) -> Shapes:
        yield draw.heading(self.solution())
        yield draw.placed(drawn(self.specimen, True), draw.MIDDLE, 88, 0.84)
        yield draw.footing(str(SIGNS[self.term]))


@dataclass(frozen=True)
class Collection:
    """What a skill shows, and the words that it asks about, the narrowest first."""

    names: Sequence[str]
    terms: Sequence[str]
    turns: Sequence[int] = ANY_TURN
    marked: bool = False  # Equal sides and right angles are shown, so a square is a rectangle.
    least_size: int = 75
    wrong_names: int = 3

    def _arguable(self, term: str, has: frozenset[str]) -> bool:
        if term == "rectangle" and not self.marked:
            return "square" in has
        return term not in has and not has.isdisjoint(_ARGUABLE.get(term, ()))

    def _any(self, rng: Random, test: Callable[[frozenset[str]], bool]) -> Specimen:
        while True:
            name, turn = rng.choice(self.names), rng.choice(self.turns)
            if test(traits(name, turn)):
                return name, turn, rng.randrange(self.least_size, 101, 5)

    def tapping(self, order: Order) -> TapAll:
        rng = order.rng
        wanted, right = rng.choice([t for t in self.terms if t in PLURALS]), rng.randint(2, 3)
        cards: list[Specimen] = []
        repeats = 0
        while len(cards) < 6:
            card = self._any(
                rng,
                lambda has: (
                    (wanted in has) == (len(cards) < right) and not self._arguable(wanted, has)
                ),
            )
            if repeats < _MOST_REDRAWS and any(card[0] == other[0] for other in cards):
                repeats += 1
            else:
                cards.append(card)
        rng.shuffle(cards)
        return TapAll(order.skill, tuple(cards), wanted, self.marked)

    def naming(self, order: Order) -> NameIt:
        rng, terms = order.rng, [term for term in self.terms if term in NAMES]
        sought = rng.choice(terms)
        specimen = self._any(rng, lambda has: sought in has)
        has = traits(*specimen[:2])
        term = next(term for term in terms if term in has)
        others = [each for each in terms if each not in has and not self._arguable(each, has)]
        if not others:  # Every name of a quadrilateral can be argued to fit a square.
            return self.naming(order)
        offered = [term, *rng.sample(others, min(self.wrong_names, len(others)))]
        rng.shuffle(offered)
        places = tuple(map(_TERMS.index, offered))
        return NameIt(order.skill, specimen, term, self.marked, offered=places)


@dataclass(frozen=True)
class Congruent(Gallery):
    """Two cards have the same shape and size, however they are turned."""

    form = "shape-congruent"

    def fits(self, card: Specimen) -> bool:
        return sum(other[::2] == card[::2] for other in self.cards) > 1

    def item(self, language: str) -> str:
        return " ".join("{}@{}".format(*self.cards[place]) for place in self.answer)

    def task(self) -> str:
        return _("Tap the two shapes that would cover each other exactly.")

    def task_on_paper(self) -> str:
        return _("Draw a ring round the two shapes that would cover each other exactly.")

    def sign(self) -> str:
        return _("the same shape and size")


def congruent(order: Order) -> Congruent:
    rng = order.rng
    twin, other, third = rng.sample(
        ("even", "ramp", "door", "square", "roof", "kite", "ell", "house"), 3
    )
    size, unlike = rng.sample((60, 100), 2)
    chosen = [(twin, size), (twin, size), (twin, unlike), (other, 60), (other, 100), (third, size)]
    rng.shuffle(chosen)
    return Congruent(order.skill, tuple((name, rng.choice(ANY_TURN), n) for name, n in chosen))


def polygons_that_are(trait: str) -> list[str]:
    return [name for name in flat.POLYGONS if trait in traits(name)]
