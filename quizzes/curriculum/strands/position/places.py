"""Where things are: on a page, in a room, and on somebody who faces you."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from quizzes.curriculum.by_hand import Numbers, Tapping
from quizzes.curriculum.figures import drawing as draw
from quizzes.curriculum.figures.drawing import Point, Shapes
from quizzes.curriculum.figures.figure import figure_of
from quizzes.curriculum.figures.lattice import Lattice, Spot, dot, in_panel, polygon, segment
from quizzes.curriculum.strand import Order
from quizzes.questions.controls.regions import Regions, square_region
from quizzes.questions.question import Prompt

ANIMALS = {
    "cat": pgettext_lazy("animal", "cat"),
    "dog": pgettext_lazy("animal", "dog"),
    "duck": pgettext_lazy("animal", "duck"),
    "pig": pgettext_lazy("animal", "pig"),
    "rabbit": pgettext_lazy("animal", "rabbit"),
    "hedgehog": pgettext_lazy("animal", "hedgehog"),
    "snail": pgettext_lazy("animal", "snail"),
    "turtle": pgettext_lazy("animal", "turtle"),
    "sheep": pgettext_lazy("animal", "sheep"),
    "penguin": pgettext_lazy("animal", "penguin"),
    "rooster": pgettext_lazy("animal", "cockerel"),
    "monkey": pgettext_lazy("animal", "monkey"),
}
_PAGE, _STAR = Lattice(4, 3), "white-medium-star"
_ON_PAGE = {
    "above": gettext_lazy("Who is just above the star?"),
    "below": gettext_lazy("Who is just below the star?"),
    "between": gettext_lazy("Who is between the stars?"),
    "left": gettext_lazy("Who is just to the left of the star?"),
    "right": gettext_lazy("Who is just to the right of the star?"),
    "top-left": gettext_lazy("Who is in the top left corner?"),
    "top-right": gettext_lazy("Who is in the top right corner?"),
    "bottom-left": gettext_lazy("Who is in the bottom left corner?"),
    "bottom-right": gettext_lazy("Who is in the bottom right corner?"),
}
_STARS_FROM_IT = {"above": (0, 1), "below": (0, -1), "left": (1, 0), "right": (-1, 0)}
_CORNERS = {"top-left": (0, 0), "top-right": (3, 0), "bottom-left": (0, 2), "bottom-right": (3, 2)}
_ROOM = (432, 270)
_IN_ROOM = {
    "on": (gettext_lazy("Who is on the table?"), gettext_lazy("its feet touch the table top")),
    "under": (
        gettext_lazy("Who is under the table?"),
        gettext_lazy("the table top is over its head"),
    ),
    "in": (gettext_lazy("Who is in the box?"), gettext_lazy("the box is all round it")),
    "above": (
        gettext_lazy("Who is above the box?"),
        gettext_lazy("on a shelf, with the box below"),
    ),
    "behind": (
        gettext_lazy("Who is behind the cupboard?"),
        gettext_lazy("the cupboard hides some of it"),
    ),
    "front": (
        gettext_lazy("Who is in front of the cupboard?"),
        gettext_lazy("it hides some of the cupboard"),
    ),
}
_WOOD, _SKIN = "#d9a566", "#f6d5b0"


def _cast(seed: int) -> list[str]:
    return Random(seed).sample(list(ANIMALS), len(ANIMALS))


def _lit(point: Point, radius: float) -> str:
    return dot(point, radius, draw.SUN)


def _other_side(question: "OnPage", language: str) -> list[Numbers]:
    if not question.where.endswith(("left", "right")):
        return []
    x, y = question.spot
    other = (2 * question.stars[0][0] - x, y) if question.stars else (_PAGE.columns - 1 - x, y)
    return [(question.taken.index(other),)] if other in question.taken else []


@dataclass(frozen=True)
class OnPage(Tapping):
    form, rules = "position-on-page", {"position-left-for-right": _other_side}

    where: str
    spot: Spot
    stars: tuple[Spot, ...]
    cast: int  # Decides who stands where.

    @property
    def taken(self) -> list[Spot]:
        return [spot for spot in _PAGE.spots if spot not in self.stars]

    @property
    def answer(self) -> Numbers:
        return (self.taken.index(self.spot),)

    def item(self, language: str) -> str:
        return f"{self.where}:{self.spot}{self.stars}"

    def label(self, value: Numbers) -> str:
        return str(ANIMALS[_cast(self.cast)[value[0]]])

    def _page(self, *lit: Spot) -> Shapes:
        yield from _PAGE.paper()
        yield from (_PAGE.square(spot, draw.SUN) for spot in lit)
        yield from (draw.picture(_STAR, *_PAGE.at(star), 50) for star in self.stars)
        for animal, spot in zip(_cast(self.cast), self.taken, strict=False):
            yield draw.picture(animal, *_PAGE.at(spot), 48)

    def setup(self) -> Regions:
        regions = [
            _PAGE.region(spot, f"{self.label((n,))}: {_PAGE.name(spot)}")
            for n, spot in enumerate(self.taken)
        ]
        stars = (_("A star: %(place)s.") % {"place": _PAGE.name(star)} for star in self.stars)
        said = " ".join([_("Animals in three rows of four."), *stars])
        return Regions(figure_of(self._page(), said, _PAGE.size), regions, "ring", only_one=True)

    def prompt(self) -> Prompt:
        text = str(_ON_PAGE[self.where])
        return Prompt("regions", text, text, by_ear=True, setup=self.setup())

    def why(self) -> Shapes:
        shapes, (x, y) = list(self._page(self.spot)), self.spot
        for a, b in self.stars or [(1.5, 1)]:
            start, bend, end = (
                _PAGE.at((a + (x - a) * n, b + (y - b) * n)) for n in (0.2, 0.5, 0.75)
            )
            shapes.append(draw.arrow(start, bend, end))
        yield in_panel(shapes, _PAGE.size)


@dataclass(frozen=True)
class InRoom(Tapping):
    form = "position-in-room"

    where: str
    order: Numbers  # Which third of the room has the table, the box and the cupboard.
    cast: int

    @property
    def answer(self) -> Numbers:
        return (self._places().index(self.where),)

    def item(self, language: str) -> str:
        return f"{self.where}:{self.order}"

    def _spots(self) -> dict[str, Point]:
        table, box, cupboard = (72 + 144 * third for third in self.order)
        return {
            "on": (table, 108),
            "under": (table, 190),
            "in": (box, 168),
            "above": (box, 54),
            "behind": (cupboard - 35, 160),
            "front": (cupboard + 26, 228),
        }

    def _places(self) -> list[str]:
        spots = self._spots()
        return sorted(spots, key=lambda place: spots[place])

    def label(self, value: Numbers) -> str:
        return str(ANIMALS[_cast(self.cast)[value[0]]])

    def _room(self, lit: bool = False) -> Shapes:
        def wood(x: float, y: float, width: float, height: float, fill: str = _WOOD) -> str:
            return draw.shape(
                "rect",
                x=x,
                y=y,
                width=width,
                height=height,
                fill=fill,
                stroke=draw.INK,
                stroke_width=2,
            )

        spots, cast = self._spots(), dict(zip(self._places(), _cast(self.cast), strict=False))
        who = {place: draw.picture(cast[place], *spots[place], 68) for place in spots}
        table, box, cupboard = (72 + 144 * third for third in self.order)
        yield draw.shape("path", d="M0 0h432v175h-432z", fill=draw.SKY)
        yield draw.shape("path", d="M0 175h432v95h-432z", fill="#f3e6cc")
        yield from [_lit(spots[self.where], 40)] * lit
        yield from (wood(table - 54, 140, 10, 82), wood(table + 44, 140, 10, 82))
        yield from (wood(table - 62, 132, 124, 12), who["on"], who["under"])
        yield from (wood(box - 42, 78, 84, 7), who["above"])
        flaps = ((-44, 182), (-62, 160), (-36, 152), (36, 152), (62, 160), (44, 182))
        yield polygon(((box + x, y) for x, y in flaps), "#b07f45", 2)
        yield from (who["in"], wood(box - 44, 182, 88, 48), who["behind"])
        yield from (wood(cupboard - 28, 72, 44, 150), wood(cupboard + 16, 72, 44, 150))
        yield from (dot((cupboard + 9, 140), 3), dot((cupboard + 23, 140), 3), who["front"])

    def setup(self) -> Regions:
        spots = self._spots()
        regions = [
            square_region(f"{self.label((n,))}: {_IN_ROOM[place][1]}", *spots[place], 66)
            for n, place in enumerate(self._places())
        ]
        said = _("Animals in a room with a table, a box and a cupboard.")
        return Regions(figure_of(self._room(), said, _ROOM), regions, "ring", only_one=True)

    def prompt(self) -> Prompt:
        text = str(_IN_ROOM[self.where][0])
        return Prompt("regions", text, text, by_ear=True, setup=self.setup())

    def why(self) -> Shapes:
        yield in_panel(self._room(lit=True), _ROOM, 138)
        yield draw.footing(self.sign())

    def sign(self) -> str:
        return str(_IN_ROOM[self.where][1])


def _own_side(question: "OnChild", language: str) -> list[Numbers]:
    return [(question.answer[0] ^ 1,)] if question.facing else []


@dataclass(frozen=True)
class OnChild(Tapping):
    """The regions are the two hands and then the two feet, each from the pupil's left."""

    form, rules = "position-on-child", {"position-own-left": _own_side}

    limb: int  # The child's left hand, right hand, left foot or right foot.
    facing: int
    raised: Numbers  # For each arm.

    @property
    def answer(self) -> Numbers:
        return (self.limb ^ self.facing,)

    def item(self, language: str) -> str:
        return f"{self.limb}:{self.facing}{self.raised}"

    def _ends(self) -> list[Point]:
        hands = [(x, 80 if up else 185) for x, up in zip((52, 248), self.raised, strict=True)]
        return [*hands, (108, 266), (192, 266)]

    def _child(self) -> Shapes:
        for n, (x, y) in enumerate(self._ends()):
            joint = (130 + 40 * (n % 2), 116 if n < 2 else 190)
            yield segment(joint, (x, y), draw.GREEN if n < 2 else draw.BLUE, 24)
            yield dot((x, y), 18, _SKIN if n < 2 else draw.RED)
        yield draw.shape("rect", x=112, y=98, width=76, height=100, rx=18, fill=draw.GREEN)
        yield from (dot((108, 60), 8, _SKIN), dot((192, 60), 8, _SKIN))
        yield dot((150, 56), 42, _SKIN if self.facing else draw.BARK)
        if self.facing:
            yield draw.shape("path", d="M109 46a42 42 0 0 1 82 0q-41 -24 -82 0", fill=draw.BARK)
            yield from (
                draw.shape("ellipse", cx=x, cy=56, rx=4, ry=5, fill=draw.INK) for x in (135, 165)
            )
            yield draw.line("M134 74q16 15 32 0")
        else:
            yield from (draw.box(121, 112, 58, 70, _WOOD, 14), draw.box(132, 148, 36, 24, _SKIN))

    def setup(self) -> Regions:
        names = (
            _("the hand on your left"),
            _("the hand on your right"),
            _("the foot on your left"),
            _("the foot on your right"),
        )
        regions = [
            square_region(name, *end, 62) for name, end in zip(names, self._ends(), strict=True)
        ]
        figure = figure_of(self._child(), self._stands(), (300, 300))
        return Regions(figure, regions, "ring", only_one=True)

    def _stands(self) -> str:
        if self.facing:
            return _("The child is facing you.")
        return _("The child is facing away from you.")

    def prompt(self) -> Prompt:
        task = (
            _("Tap the child's left hand."),
            _("Tap the child's right hand."),
            _("Tap the child's left foot."),
            _("Tap the child's right foot."),
        )[self.limb]
        with_a_pencil = (
            _("Circle the child's left hand."),
            _("Circle the child's right hand."),
            _("Circle the child's left foot."),
            _("Circle the child's right foot."),
        )[self.limb]
        text, on_paper = (f"{self._stands()} {each}" for each in (task, with_a_pencil))
        return Prompt("regions", text, text, by_ear=True, setup=self.setup(), on_paper=on_paper)

    def why(self) -> Shapes:
        yield in_panel([_lit(self._ends()[self.answer[0]], 32), *self._child()], (300, 300))
        sides = (_("left side"), _("right side"))
        for side, words in enumerate(sides):
            yield draw.text(50 + 240 * (side ^ self.facing), 85, words, 18, draw.BLUE, 96)


def on_page(asked: Sequence[str], order: Order) -> OnPage:
    rng, where = order.rng, order.rng.choice(asked)
    if where in _CORNERS:
        return OnPage(order.skill, where, _CORNERS[where], (), rng.randrange(1000))
    steps = (
        rng.choice((((-1, 0), (1, 0)), ((0, -1), (0, 1))))
        if where == "between"
        else (_STARS_FROM_IT[where],)
    )
    around = [((x, y), tuple((x + a, y + b) for a, b in steps)) for x, y in _PAGE.spots]
    spot, stars = rng.choice([each for each in around if all(map(_PAGE.holds, each[1]))])
    return OnPage(order.skill, where, spot, stars, rng.randrange(1000))


def in_room(order: Order) -> InRoom:
    rng = order.rng
    return InRoom(
        order.skill, rng.choice(list(_IN_ROOM)), tuple(rng.sample(range(3), 3)), rng.randrange(1000)
    )


def on_child(order: Order) -> OnChild:
    rng = order.rng
    return OnChild(
        order.skill, rng.randrange(4), rng.choice((0, 1, 1)), tuple(rng.choices((0, 1), k=2))
    )
