"""Questions that suit how one pupil is to be asked: with no sound, no reading, or few options."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from random import Random
from typing import TypeVar

from django.utils import translation

from classroom.models import Pupil
from quizzes.curriculum.question import GeneratedQuestion
from quizzes.curriculum.registry import STRAND_OF, generate
from quizzes.questions.question import Prompt, Question

Asked = TypeVar("Asked", bound=Question)

MOST_WORDS_BY_EAR = 12  # A longer text has to be read again to be held in mind.
SAMPLES = 12
_WORD = re.compile(r"[^\W\d_]{3,}")


def without_sound(skills: Iterable[str]) -> list[str]:
    return [slug for slug in skills if not _needs_sound(slug)]


def without_reading(skills: Iterable[str]) -> list[str]:
    return [slug for slug in skills if not _needs_reading(slug)]


def by_listening(skills: Iterable[str]) -> list[str]:
    """Those whose few words can be held in mind once they are read aloud."""
    return [slug for slug in skills if _has_few_words(slug)]


def needs_reading(prompt: Prompt) -> bool:
    """A short instruction is read aloud. Stories, and words to compare or choose from, are read."""
    written = (prompt.display, *(each.label for each in (*prompt.options, *prompt.stems)))
    return not _is_short(prompt) or any(map(_WORD.search, written))


def suited_to(pupil: Pupil, question: Asked) -> Asked:
    """With fewer options: two of up to four, and three of more. Known mistakes stay on offer."""
    if not pupil.fewer_options or not isinstance(question, GeneratedQuestion):
        return question
    if question.needs_every_option:
        return question
    faulty = frozenset().union(*question.faulty_answers(pupil.school_class.language).values())
    wrong = [each for each in question.offered if each not in question.accepted]
    Random(str(question.offered)).shuffle(wrong)
    wrong.sort(key=lambda each: each not in faulty)
    kept = {question.answer, *wrong[: 2 if len(question.offered) > 4 else 1]}
    fewer = replace(question, offered=tuple(each for each in question.offered if each in kept))
    return fewer if wrong and fewer.answer == question.answer else question


@cache
def _needs_sound(skill: str) -> bool:
    return generate(skill, Random(0)).prompt().by_ear


@cache
def _needs_reading(skill: str) -> bool:
    return any(map(needs_reading, _samples_of(skill)))


@cache
def _has_few_words(skill: str) -> bool:
    return STRAND_OF[skill].slug != "stories" and all(map(_is_short, _samples_of(skill)))


def _is_short(prompt: Prompt) -> bool:
    return len(prompt.text.split()) <= MOST_WORDS_BY_EAR


def _samples_of(skill: str) -> list[Prompt]:
    """In English, so that a skill is judged the same in every class."""
    rng = Random(0)
    with translation.override("en"):
        return [generate(skill, rng).prompt() for _each in range(SAMPLES)]
