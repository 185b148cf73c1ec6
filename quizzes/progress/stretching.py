"""Easier and harder questions at a pupil's own level, for a game's safe and bold cards."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from quizzes.curriculum.question import AnyGenerated
from quizzes.curriculum.registry import SKILLS
from quizzes.progress.skill_chances import AIM, Outlook

Key = TypeVar("Key")

# Fixed, since an aim that made up for bold cards' misses would make them always the better pick.
AIMS = {-1: AIM + 0.10, 1: AIM - 0.15}


def skills_for(
    stretch: int, focus: Sequence[str], pool: Sequence[str], outlook: Outlook
) -> list[str]:
    """Of the topics that the pupil is working on, the skill that is nearest the card's aim."""
    topics = {SKILLS[slug].topic for slug in focus}
    near = [slug for slug in pool if SKILLS[slug].topic in topics]
    return [min(near, key=lambda slug: abs(outlook.chance(slug) - AIMS[stretch]))]


def half_for(stretch: int, keys: Sequence[Key], made: Mapping[Key, AnyGenerated]) -> list[Key]:
    """Within a skill, larger numbers are harder, which the model learns only in time."""
    by_size = sorted(keys, key=lambda key: -stretch * _size(list(made[key].to_json().values())))
    return by_size[: (len(keys) + 1) // 2]


def _size(value: Any) -> int:
    if isinstance(value, list):
        return sum(map(_size, value))
    return abs(value) if isinstance(value, int) else 0
