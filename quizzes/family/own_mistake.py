"""The one mistake that a family is told of."""

from datetime import timedelta
from typing import NamedTuple

from groundwork import clock
from quizzes.curriculum.registry import FOR_FAMILIES
from quizzes.progress.summary import Summary

STALE_AFTER = timedelta(weeks=12)
MENDED_AFTER = 6  # Right answers in a row, to questions on which it could have been made.


class OwnMistake(NamedTuple):
    rule: str
    answer_ids: list[int]  # That show it, the latest first.
    skills: list[str]  # Of those answers.


def own_mistake(summary: Summary) -> OwnMistake | None:
    """Of those that the teacher is told of, the latest that the child still makes."""
    windows = summary.knowledge.rules
    made = {
        rule: answer_ids
        for rule, answer_ids in summary.misconceptions.items()
        if rule in FOR_FAMILIES and windows[rule].rights_in_a_row < MENDED_AFTER
    }
    lately = summary.pupil.answers.filter(
        pk__in=[pk for answer_ids in made.values() for pk in answer_ids],
        answered_at__gt=clock.now() - STALE_AFTER,
    )
    skills = dict(lately.values_list("pk", "skill"))
    found = []
    for rule, answer_ids in made.items():
        shown = [pk for pk in answer_ids if pk in skills]
        shown = [pk for pk in reversed(shown) if not summary.has_left_behind(skills[pk])]
        if shown:
            found.append(OwnMistake(rule, shown, list(dict.fromkeys(skills[pk] for pk in shown))))
    return max(found, key=lambda each: (each.answer_ids[0], len(each.answer_ids)), default=None)
