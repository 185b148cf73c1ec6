"""Which skills are open to a pupil."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import filterfalse

from quizzes.curriculum.registry import SKILLS, opened_by_level
from quizzes.progress.knowledge import Knowledge
from quizzes.progress.status import Status

# Sums that wait for more than the sums just below them: that skill, theirs, and the other's topic.
_GATED_SUMS = [
    (skill.after[0], slug, SKILLS[skill.after[-1]].topic)
    for slug, skill in SKILLS.items()
    if skill.is_arithmetic and len(skill.after) > 1 and not SKILLS[skill.after[-1]].is_arithmetic
]
_OPENABLE = frozenset(slug for slug, skill in SKILLS.items() if not skill.only_as_a_topic)


def open_skills(knowledge: Knowledge, level: int, language: str, since: int = 0) -> list[str]:
    """In the curriculum's order, without those that only a topic opens.

    A skill opens with the level, by results, or by a teacher giving it. `since` is the pupil's
    count of questions when their level last changed: lowering it closes what only it had opened.
    """
    at_first = opened_by_level(level, language)
    asked = knowledge.asked_since(since) & _OPENABLE
    return opened_further(asked.union(at_first), _by_results(language), knowledge, level)


@lru_cache(maxsize=8)
def _by_results(language: str) -> tuple[str, ...]:
    return tuple(
        slug
        for slug, skill in SKILLS.items()
        if slug in _OPENABLE and skill.opens_unasked(language)
    )


def opened_further(
    at_first: Iterable[str], candidates: Iterable[str], knowledge: Knowledge, level: int
) -> list[str]:
    """With the candidates that results have opened."""
    opened = set(at_first)
    for slug in filterfalse(opened.__contains__, candidates):
        before = SKILLS[slug].after
        if opened.issuperset(before) and _has_earned(before, knowledge, level):
            opened.add(slug)
    return list(filter(opened.__contains__, SKILLS))


def open_in_topic(
    topic: Sequence[str], knowledge: Knowledge, already: Sequence[str], level: int, language: str
) -> list[str]:
    """Picking a topic opens its easiest skill, and the rest in order, whatever lies outside it."""
    opened: list[str] = []
    for slug in topic:
        skill = SKILLS[slug]
        before = [each for each in skill.after if each in topic]
        earned = bool(before) and all(
            each in opened and knowledge.opens_next(each) for each in before
        )
        if skill.only_as_a_topic:
            is_open = skill.level <= level or earned
        elif skill.by_year:
            is_open = slug in already or earned
        else:
            is_open = slug in already or (earned and skill.opens_unasked(language))
        if is_open or slug == topic[0]:
            opened.append(slug)
    return opened


def reading_in_the_way(knowledge: Knowledge, opened: Sequence[str]) -> str | None:
    """The reading skill to work on, where only reading keeps the next sums closed."""
    for below, sums, gate in _GATED_SUMS:
        if sums not in opened and knowledge.opens_next(below):
            top = next((slug for slug in reversed(opened) if SKILLS[slug].topic == gate), None)
            return None if top is None or knowledge.opens_next(top) else top
    return None


def _has_earned(before: Sequence[str], knowledge: Knowledge, level: int) -> bool:
    """A skill of an earlier year that has hardly been asked does not hold the next one back."""
    unmet = [slug for slug in before if not knowledge.opens_next(slug)]
    return len(unmet) < len(before) and all(
        SKILLS[slug].level < level
        and (slug not in knowledge.skills or knowledge.skills[slug].status == Status.TOO_FEW)
        for slug in unmet
    )
