"""Put a question to a pupil and record what became of it. Games and quizzes both go through here.

Call these inside the caller's transaction.
"""

from datetime import timedelta

from classroom.models import Pupil
from groundwork import clock
from quizzes.models import Answer, Assignment, OpenQuestion, Outcome, Source
from quizzes.question import Entry, Question

# A question left open over a break says nothing about how long the pupil thought.
LONGEST_DURATION = timedelta(minutes=10)


def ask(
    pupil: Pupil, question: Question, *, place: str, source: Source, assignment: Assignment | None
) -> OpenQuestion:
    asked = OpenQuestion.objects.create(
        pupil=pupil, assignment=assignment, place=place, source=source, content=question.to_json()
    )
    asked.question = question
    return asked


def record(
    asked: OpenQuestion,
    outcome: Outcome,
    entry: Entry = (),
    *,
    shared_tablet: bool = False,
    action_id: int | None = None,
) -> Answer:
    """Store the answer and close the question. A second answer to it raises IntegrityError."""
    now, pupil, question = clock.now(), asked.pupil, asked.question
    duration = min(max(now - asked.asked_at, timedelta()), LONGEST_DURATION)
    answer = Answer.objects.create(
        key=asked.key,
        pupil=pupil,
        assignment_id=asked.assignment_id,
        source=asked.source,
        content=asked.content,
        skill=question.skill,
        item=question.item(pupil.school_class.language),
        entry=list(entry),
        outcome=outcome,
        shared_tablet=shared_tablet,
        duration_ms=duration // timedelta(milliseconds=1),
        answered_at=now,
        action_id=action_id,
    )
    answer.question = question
    asked.delete()
    return answer
