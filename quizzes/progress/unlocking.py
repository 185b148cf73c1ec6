"""Which skills are open to a pupil."""

from collections.abc import Iterable, Sequence

from quizzes.curriculum.registry import SKILLS, opened_by_level
from quizzes.curriculum.strand import Skill
from quizzes.progress.knowledge import Knowledge
from quizzes.progress.status import Status

# Sums that wait for more than the sums just below them: that skill, theirs, and the other's topic.
_GATED_SUMS = [
    (skill.after[0], slug, SKILLS[skill.after[-1]].topic)
    for slug, skill in SKILLS.items()
    if skill.is_arithmetic and len(skill.after) > 1 and not SKILLS[skill.after[-1]].is_arithmetic
]
_OPENABLE = [skill for skill in SKILLS.values() if not skill.only_as_a_topic]


def open_skills(knowledge: Knowledge, level: int, language: str, since: int = 0) -> list[str]:
    """In the curriculum's order, without those that only a topic opens.

    A skill opens with the level, by results, or by a teacher giving it. `since` is the pupil's
    count of questions when their level last changed: lowering it closes what only it had opened.
    """
    candidates = ((skill, skill.opens_unasked(language)) for skill in _OPENABLE)
    return opened_further(opened_by_level(level, language), candidates, knowledge, level, since)


def opened_further(
    at_first: Iterable[str],
    candidates: Iterable[tuple[Skill, bool]],
    knowledge: Knowledge,
    level: int,
    since: int,
) -> list[str]:
    """A candidate opens once it has been asked, or by results if its flag lets it."""
    opened, asked = set(at_first), knowledge.asked_since(since)
    for skill, by_results in candidates:
        if skill.slug in opened:
            continue
        if skill.slug in asked or (
            by_results
            and opened.issuperset(skill.after)
            and _has_earned(skill.after, knowledge, level)
        ):
            opened.add(skill.slug)
    return [slug for slug in SKILLS if slug in opened]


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
