"""Which mistake patterns a question can show, and which of them explain an answer.

`language` is the one that the question was asked in: names look alike in one and not another.
"""

from quizzes.curriculum.faulty_rules import RULES
from quizzes.curriculum.generated import GeneratedQuestion
from quizzes.curriculum.mistake_words import MISTAKES, Mistake
from quizzes.question import Entry, Question

__all__ = ["MISTAKES", "Mistake", "fitting", "matching", "wrong_answers"]


def wrong_answers(question: Question, language: str) -> dict[str, frozenset[int]]:
    """For each pattern that fits, the wrong answers it leads to.

    A pattern fits only if it leads to a wrong answer that the pupil could give.
    """
    if not isinstance(question, GeneratedQuestion):
        return {}
    accepted, offered = question.accepted, question.offered
    found = {}
    for slug, rule in RULES[question.form].items():
        wrong = frozenset(
            number
            for number in rule(question, language)
            if number >= 0 and number not in accepted and (not offered or number in offered)
        )
        if wrong:
            found[slug] = wrong
    return found


def fitting(question: Question, language: str) -> list[str]:
    return list(wrong_answers(question, language))


def matching(question: Question, entry: Entry, language: str) -> list[str]:
    """The patterns that lead to this stored entry."""
    given = "".join(entry)
    fits = wrong_answers(question, language)
    return [slug for slug, wrong in fits.items() if given in map(str, wrong)]
