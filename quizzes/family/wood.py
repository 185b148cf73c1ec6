"""The wood of release 0.1.0, which grew by itself. `woodland` starts from what grew there."""

from bisect import bisect_right
from dataclasses import dataclass

from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from classroom.models import Pupil
from quizzes.models import Collection
from quizzes.progress.status import ENOUGH_ANSWERS
from quizzes.progress.summary import Summary, summary_of


@dataclass(frozen=True)
class Thing:
    key: str
    picture: str
    name: StrOrPromise


# In the order in which they are found. A pupil's collection is a count, so only append.
PLANTS = [
    Thing(key, picture, name)
    for key, picture, name in [
        ("seedling", "seedling", pgettext_lazy("wood", "seedling")),
        ("tulip", "tulip", pgettext_lazy("wood", "tulip")),
        ("toadstool", "mushroom", pgettext_lazy("wood", "toadstool")),
        ("oak", "deciduous-tree", pgettext_lazy("wood", "oak")),
        ("sunflower", "sunflower", pgettext_lazy("wood", "sunflower")),
        ("fir", "evergreen-tree", pgettext_lazy("wood", "fir")),
        ("strawberry", "strawberry", pgettext_lazy("wood", "strawberry")),
        ("clover", "four-leaf-clover", pgettext_lazy("wood", "clover")),
        ("daisy", "blossom", pgettext_lazy("wood", "daisy")),
        ("apple", "red-apple", pgettext_lazy("wood", "apple")),
        ("lily", "lotus", pgettext_lazy("wood", "water lily")),
        ("lime", "deciduous-tree", pgettext_lazy("wood", "lime tree")),
        ("blueberries", "blueberries", pgettext_lazy("wood", "blueberries")),
        ("rose", "rose", pgettext_lazy("wood", "rose")),
        ("spruce", "evergreen-tree", pgettext_lazy("wood", "spruce")),
        ("carrot", "carrot", pgettext_lazy("wood", "carrot")),
        ("mallow", "hibiscus", pgettext_lazy("wood", "mallow")),
        ("chestnut", "chestnut", pgettext_lazy("wood", "chestnut")),
        ("pear", "pear", pgettext_lazy("wood", "pear")),
        ("reeds", "ear-of-rice", pgettext_lazy("wood", "reeds")),
        ("cherries", "cherries", pgettext_lazy("wood", "cherries")),
        ("rainbow", "rainbow", pgettext_lazy("wood", "rainbow")),
    ]
]
ANIMALS = [
    Thing(key, picture, name)
    for key, picture, name in [
        ("hedgehog", "hedgehog", pgettext_lazy("wood", "hedgehog")),
        ("rabbit", "rabbit", pgettext_lazy("wood", "rabbit")),
        ("butterfly", "butterfly", pgettext_lazy("wood", "butterfly")),
        ("duck", "duck", pgettext_lazy("wood", "duck")),
        ("squirrel", "chipmunk", pgettext_lazy("wood", "squirrel")),
        ("ladybird", "lady-beetle", pgettext_lazy("wood", "ladybird")),
        ("deer", "deer", pgettext_lazy("wood", "deer")),
        ("bee", "honeybee", pgettext_lazy("wood", "bee")),
        ("fish", "fish", pgettext_lazy("wood", "fish")),
        ("snail", "snail", pgettext_lazy("wood", "snail")),
        ("dove", "dove-of-peace", pgettext_lazy("wood", "dove")),
        ("badger", "badger", pgettext_lazy("wood", "badger")),
        ("mouse", "mouse", pgettext_lazy("wood", "mouse")),
        ("swan", "swan", pgettext_lazy("wood", "swan")),
        ("caterpillar", "bug", pgettext_lazy("wood", "caterpillar")),
        ("beaver", "beaver", pgettext_lazy("wood", "beaver")),
        ("boar", "boar", pgettext_lazy("wood", "wild boar")),
        ("tortoise", "turtle", pgettext_lazy("wood", "tortoise")),
        ("bat", "bat", pgettext_lazy("wood", "bat")),
        ("otter", "otter", pgettext_lazy("wood", "otter")),
        ("eagle", "eagle", pgettext_lazy("wood", "eagle")),
        ("bison", "bison", pgettext_lazy("wood", "bison")),
        ("lizard", "lizard", pgettext_lazy("wood", "lizard")),
        ("unicorn", "unicorn-face", pgettext_lazy("wood", "unicorn")),
    ]
]
# The answers that each plant needs: three in a first lesson, the last after a year or two.
ANSWERS_FOR_PLANT = (
    *(1, 5, 12, 25, 40, 60, 85, 115, 150, 200, 260),
    *(330, 410, 500, 620, 760, 920, 1100, 1350, 1650, 2000, 2500),
)
ANSWERS_FOR_STAR = 250  # Once the wood is full, more of either lights stars.
STEPS = 5  # The way to the next thing is shown as this many footprints.


@dataclass(frozen=True)
class Shelf:
    """The plants, or the animals."""

    things: list[Thing]
    earned: int
    seen: int
    steps_taken: int

    @property
    def found(self) -> list[tuple[Thing, bool]]:
        """Each with whether it is new since the last visit."""
        return [(thing, n >= self.seen) for n, thing in enumerate(self.things[: self.earned])]

    @property
    def coming(self) -> Thing | None:
        return self.things[self.earned] if self.earned < len(self.things) else None

    @property
    def steps(self) -> list[bool]:
        return [step < self.steps_taken for step in range(STEPS)]

    @property
    def stars(self) -> int:
        return max(0, self.earned - len(self.things))


@dataclass(frozen=True)
class Wood:
    plants: Shelf
    animals: Shelf

    @property
    def shelves(self) -> tuple[Shelf, Shelf]:
        return self.plants, self.animals

    @property
    def has_news(self) -> bool:
        return any(shelf.earned > shelf.seen for shelf in self.shelves)

    @property
    def stars(self) -> int:
        return self.plants.stars + self.animals.stars


def visit_wood(pupil: Pupil) -> Wood:
    """The wood as it is now. What is new in it counts as seen from here on."""
    summary = summary_of(pupil)
    seen = Collection.objects.filter(pupil=pupil).first() or Collection(pupil=pupil)
    grown, share = _plants_grown(sum(skill.answers for skill in summary.skills))
    secured = sum(skill.secured_on is not None for skill in summary.skills)
    plants, animals = max(grown, seen.plants), max(secured, seen.animals)
    wood = Wood(
        Shelf(PLANTS, plants, seen.plants, int(share * STEPS) if plants == grown else 0),
        Shelf(ANIMALS, animals, seen.animals, _steps_to_next_animal(summary)),
    )
    if wood.has_news:
        Collection.objects.update_or_create(
            pupil=pupil, defaults={"plants": plants, "animals": animals}
        )
    return wood


def _steps_to_next_animal(summary: Summary) -> int:
    """By the skill that is nearest to secure. The last step is the animal's coming."""
    records = summary.knowledge.skills.values()
    rights = max((each.latest.count("1") for each in records if not each.secured_day), default=0)
    return rights * (STEPS - 1) // ENOUGH_ANSWERS


def _plants_grown(answers: int) -> tuple[int, float]:
    """How many, and what share of the way to the next."""
    grown = bisect_right(ANSWERS_FOR_PLANT, answers)
    if grown == len(PLANTS):
        stars, rest = divmod(answers - ANSWERS_FOR_PLANT[-1], ANSWERS_FOR_STAR)
        return grown + stars, rest / ANSWERS_FOR_STAR
    last = ANSWERS_FOR_PLANT[grown - 1] if grown else 0
    return grown, (answers - last) / (ANSWERS_FOR_PLANT[grown] - last)
