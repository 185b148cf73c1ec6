"""Results that the teacher enters herself, from slates or paper. They have no entry."""

from collections.abc import Sequence
from typing import NamedTuple

from django.db import transaction

from classroom.locks import lock_classes
from classroom.models import Pupil
from quizzes.delivery import asking
from quizzes.delivery.corrections import correcting
from quizzes.models import Answer, Assignment, OpenQuestion, Outcome, Source
from quizzes.progress.learners import lock_learners
from quizzes.questions.question import Question


class Result(NamedTuple):
    key: str  # The same each time, so that entering it again changes it and never doubles it.
    pupil: Pupil
    question: Question
    outcome: Outcome | None  # None takes back what was entered.


@transaction.atomic
def enter(assignment: Assignment, source: Source, results: Sequence[Result]) -> None:
    """What came from elsewhere under the same key, such as a tablet, is left as it is."""
    keys = [result.key for result in results]
    lock_classes(assignment.school_class_id)
    lock_learners(result.pupil.pk for result in results)
    stored = Answer.objects.in_bulk(keys, field_name="key")
    changed = []
    for result in results:
        if (earlier := stored.get(result.key)) is None:
            if result.outcome is not None:
                _record(assignment, source, result, result.outcome)
        elif earlier.source == source and earlier.outcome != result.outcome:
            changed.append((earlier.pk, result.outcome))
    if changed:
        with correcting(Answer.objects.filter(pk__in=[pk for pk, _outcome in changed])):
            for pk, outcome in changed:
                answer = Answer.objects.filter(pk=pk)
                if outcome is None:
                    answer.delete()
                else:
                    answer.update(outcome=outcome)


def _record(assignment: Assignment, source: Source, result: Result, outcome: Outcome) -> None:
    asked = OpenQuestion(
        key=result.key,
        pupil=result.pupil,
        assignment=assignment,
        source=source,
        content=result.question.to_json(),
    )
    asking.record(asked, outcome)
