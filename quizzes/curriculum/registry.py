"""Every strand, and all that they provide. A name that is not here raises KeyError."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import cache
from random import Random
from typing import Any, TypeVar

from django.utils.text import Truncator
from django.utils.translation import gettext

from quizzes.curriculum.languages import language_for
from quizzes.curriculum.question import AnyGenerated
from quizzes.curriculum.strand import Order, Strand, Topic
from quizzes.curriculum.strands import load_strand

OWN_PREFIX = "own:"
STRAND_PREFIX = "strand:"
Named = TypeVar("Named")

# Folders of `strands`, in the order in which teachers see them.
FOLDERS = (
    *("counting", "place_value", "sums", "times", "stories", "fractions"),
    *("calendar", "time", "money", "measures", "shapes", "position", "data"),
)


def _by_name(pairs: Iterable[tuple[str, Named]]) -> dict[str, Named]:
    found: dict[str, Named] = {}
    for name, thing in pairs:
        if name in found:
            raise ValueError(f"{name!r} is given twice in the curriculum.")
        found[name] = thing
    return found


STRANDS: dict[str, Strand] = _by_name((each.slug, each) for each in map(load_strand, FOLDERS))
SKILLS = _by_name((skill.slug, skill) for each in STRANDS.values() for skill in each.skills)
STRAND_OF = {skill.slug: each for each in STRANDS.values() for skill in each.skills}
KINDS = _by_name((kind.form, kind) for each in STRANDS.values() for kind in each.kinds)
MISTAKES = _by_name(pair for each in STRANDS.values() for pair in each.mistakes.items())
MISTAKE_HINTS = _by_name(pair for each in STRANDS.values() for pair in each.mistake_hints.items())
FOR_FAMILIES = _by_name(pair for each in STRANDS.values() for pair in each.for_families.items())
TOPICS = _by_name(
    (topic.slug, replace(topic, skills=tuple(s.slug for s in each.skills if s.topic == topic.slug)))
    for each in STRANDS.values()
    for topic in each.topics
)
# What a lesson can be on: a topic, or a whole strand.
SUBJECTS = TOPICS | {
    (slug := STRAND_PREFIX + each.slug): Topic(
        slug, each.title, each.topics[0].picture, tuple(skill.slug for skill in each.skills)
    )
    for each in STRANDS.values()
}


def generate(
    skill: str,
    rng: Random,
    *,
    language: str = "",
    open_skills: Collection[str] = (),
    country: str = "",
) -> AnyGenerated:
    """`language` defaults to the active one, and `country` to where that is spoken."""
    language = language or language_for().code
    order = Order(skill, rng, language, open_skills, country or language_for(language).country)
    return SKILLS[skill].make(order)


def load_generated(content: dict[str, Any]) -> AnyGenerated:
    return KINDS[content["form"]].from_json(content)


def opened_by_level(level: int, language: str) -> list[str]:
    return list(_opened_by_level(level, language))


@cache
def _opened_by_level(level: int, language: str) -> tuple[str, ...]:
    return tuple(
        slug
        for slug, skill in SKILLS.items()
        if skill.always_open or (skill.level <= level and skill.opens_unasked(language))
    )


def skill_title(slug: str) -> str:
    """Also for a teacher's own topic, and for her questions that have none."""
    if slug in SKILLS:
        return str(SKILLS[slug].title)
    return slug.removeprefix(OWN_PREFIX) or gettext("Other questions")


def skill_titles(slugs: Iterable[str], most_letters: int) -> str:
    return Truncator(", ".join(map(skill_title, slugs))).chars(most_letters)
