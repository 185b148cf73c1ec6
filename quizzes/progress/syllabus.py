"""What a class's country, school year and taught skills open."""

from functools import lru_cache

from classroom.models import Pupil, SchoolClass
from quizzes.curriculum.countries.registry import COUNTRIES
from quizzes.curriculum.registry import SKILLS, opened_by_level
from quizzes.progress.knowledge import Knowledge
from quizzes.progress.unlocking import open_skills, opened_further


def taught_in(school_class: SchoolClass) -> list[str]:
    return [slug for slug in school_class.taught.split() if slug in SKILLS]


def opened_for(school_class: SchoolClass, level: int) -> list[str]:
    """For a pupil of this level who has answered nothing, in the curriculum's order."""
    if not school_class.country:
        return opened_by_level(level, school_class.language)
    taught = school_class.taught
    last_year = min(level, school_class.level - 1) if taught else level
    return list(_opened(school_class.country, school_class.language, last_year, taught))


def open_to(pupil: Pupil, knowledge: Knowledge, since: int = 0) -> list[str]:
    """Once the teacher marks what she has taught, results open nothing beyond it."""
    school_class = pupil.school_class
    if not school_class.country:
        return open_skills(knowledge, pupil.level, school_class.language, since)
    by_year = opened_for(school_class, pupil.level)
    if school_class.taught:
        return by_year
    candidates = _unasked(school_class.language)
    asked = knowledge.asked_since(since).intersection(candidates)
    return opened_further(asked.union(by_year), candidates, knowledge, pupil.level)


@lru_cache(maxsize=8)
def _unasked(language: str) -> tuple[str, ...]:
    return tuple(
        slug
        for slug, skill in SKILLS.items()
        if not skill.waits_for_teacher or language in skill.unasked_in
    )


@lru_cache(maxsize=200)
def _opened(country: str, language: str, last_year: int, taught: str) -> tuple[str, ...]:
    due = {slug for slug in _unasked(language) if COUNTRIES[country].year_of(slug) <= last_year}
    due.update(taught.split())
    return tuple(slug for slug in SKILLS if slug in due) or tuple(opened_by_level(0, language))
