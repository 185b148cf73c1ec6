"""The skills, easiest first within each topic. Slugs are stored with answers and never change."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from django.utils.translation import gettext
from django_stubs_ext import StrOrPromise

from quizzes.curriculum.skill_words import words_for
from quizzes.curriculum.story_types import STORY_TYPES

Kind = Literal["reading", "sum", "story", "calendar"]

YOUNGEST_AGE = 5  # The age of level 0.
OWN_PREFIX = "own:"
# Both games need these, whatever a pupil's level.
ALWAYS_OPEN = frozenset(
    {"read-10", "add-10", "sub-10"}
    | {"weekday-to-number", "number-to-weekday", "month-to-number", "number-to-month"}
)
_TABLE_AGES = {2: 7, 10: 7, 5: 7, 3: 8, 4: 8, 6: 9, 7: 9, 8: 9, 9: 9}
TABLES = tuple(_TABLE_AGES)


@dataclass(frozen=True)
class Skill:
    slug: str
    kind: Kind
    topic: str
    age: int  # When it is usually begun.
    after: tuple[str, ...]  # It opens once all of these are going well.
    title: StrOrPromise
    can_do: StrOrPromise  # For parents: a phrase that stands alone in a list.
    at_home: StrOrPromise

    @property
    def level(self) -> int:
        """The lowest level, 0 to 4, whose age it suits."""
        return self.age - YOUNGEST_AGE

    def opens_unasked(self, language: str) -> bool:
        """Stories wait for the teacher, and only Polish dates have Roman months."""
        return self.kind != "story" and (self.slug != "month-roman" or language == "pl")


def _skill(slug: str, kind: Kind, topic: str, age: int, *after: str) -> Skill:
    return Skill(slug, kind, topic, age, after, *words_for(slug))


def _row(kind: Kind, topic: str, *steps: tuple[str, int, *tuple[str, ...]]) -> Iterator[Skill]:
    """Skills that open from left to right. A step is a slug, an age and what else comes first."""
    before: tuple[str, ...] = ()
    for slug, age, *after in steps:
        yield _skill(slug, kind, topic, age, *before, *after)
        before = (slug,)


def _sums(topic: str, limit: int, age: int, below: str) -> Iterator[Skill]:
    return _row(
        "sum",
        topic,
        (f"add-{limit}", age, below, f"read-{limit}"),
        (f"sub-{limit}", age),
        (f"add-{limit}-cross", age + 1),
        (f"sub-{limit}-cross", age + 1),
    )


def _skills() -> Iterator[Skill]:
    yield from _row(
        "reading", "reading", ("read-10", 5), ("read-20", 6), ("read-100", 7), ("read-1000", 8)
    )
    yield from _row("sum", "sums-10", ("add-10", 5, "read-10"), ("sub-10", 5))
    yield from _sums("sums-20", 20, 6, "sub-10")
    yield from _sums("sums-100", 100, 7, "sub-20-cross")
    yield from _sums("sums-1000", 1000, 8, "sub-100-cross")
    yield from _row(
        "sum",
        "missing",
        ("missing-addend-10", 6, "sub-10"),
        ("missing-addend-20", 7, "sub-20-cross"),
        ("missing-addend-100", 8, "sub-100-cross"),
    )
    times = [(f"times-{table}", age, "add-100") for table, age in _TABLE_AGES.items()]
    yield from _row("sum", "times", *times, ("times-2digit", 9))
    divide = [(f"divide-{n}", max(age, 8), f"times-{n}") for n, age in _TABLE_AGES.items()]
    yield from _row("sum", "divide", *divide, ("divide-remainder", 9))
    for slug, story in sorted(STORY_TYPES.items(), key=lambda pair: pair[1].level):
        below = [other for other, kind in STORY_TYPES.items() if kind.level == story.level - 1]
        yield _skill(slug, "story", "stories", YOUNGEST_AGE + story.level - 1, *below)
    yield from _row(
        "calendar",
        "week",
        ("weekday-to-number", 5),
        ("number-to-weekday", 5),
        ("weekday-before-after", 6),
    )
    yield _skill("month-season", "calendar", "year", 5)
    yield from _row(
        "calendar",
        "year",
        ("month-to-number", 6),
        ("number-to-month", 6),
        ("month-before-after", 7),
    )
    yield _skill("month-roman", "calendar", "year", 8, "number-to-month")


SKILLS: dict[str, Skill] = {skill.slug: skill for skill in _skills()}


def opened_by_level(level: int, language: str) -> list[str]:
    return [
        slug
        for slug, skill in SKILLS.items()
        if slug in ALWAYS_OPEN or (skill.level <= level and skill.opens_unasked(language))
    ]


def skill_title(slug: str) -> str:
    """Also for a teacher's own topic, and for her questions that have none."""
    if slug in SKILLS:
        return str(SKILLS[slug].title)
    return slug.removeprefix(OWN_PREFIX) or gettext("Other questions")
