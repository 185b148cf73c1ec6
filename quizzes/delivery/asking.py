"""Put a question to a pupil and record what became of it. Games and quizzes both go through here.

Call these inside the caller's transaction.
"""

from datetime import timedelta
from random import Random

from classroom.models import Pupil
from groundwork import clock, one_row
from quizzes.curriculum.question import GeneratedQuestion
from quizzes.models import Answer, Assignment, Helped, OpenQuestion, Outcome, Source
from quizzes.models.answers import is_rated
from quizzes.progress import learners, shared_ratings
from quizzes.progress.choosing import ANYTHING, Wanted, choose
from quizzes.progress.knowledge import Answered
from quizzes.questions.question import Entry, Question

# A question left open over a break says nothing about how long the pupil thought.
LONGEST_DURATION = timedelta(minutes=10)


def ask(
    pupil: Pupil,
    question: Question,
    *,
    place: str,
    source: Source,
    assignment: Assignment | None,
    helped: int = Helped.NO,
) -> OpenQuestion:
    asked = OpenQuestion(
        pupil=pupil,
        assignment=assignment,
        place=place,
        source=source,
        content=question.to_json(),
        helped=helped,
    )
    asked.question = question
    return one_row.insert(asked)


def ask_next(
    pupil: Pupil,
    assignment: Assignment | None,
    wanted: Wanted = ANYTHING,
    *,
    place: str,
    source: Source,
    after: Answer | None = None,
    rng: Random | None = None,
) -> OpenQuestion:
    """Choose a question for the pupil, and ask it."""
    question, together = choose(pupil, assignment, wanted, after=after, rng=rng)
    helped = Helped.TOGETHER if together else Helped.NO
    return ask(pupil, question, place=place, source=source, assignment=assignment, helped=helped)


def record(
    asked: OpenQuestion,
    outcome: Outcome,
    entry: Entry = (),
    *,
    shared_tablet: bool = False,
    action_id: int | None = None,
    unheard: bool = False,
) -> Answer:
    """Store the answer, close the question and update the pupil's progress.

    A second answer to the same question raises IntegrityError.
    """
    now, pupil, question = clock.now(), asked.pupil, asked.question
    language = pupil.school_class.language
    learner = learners.read_learner(pupil, lock=True)
    answer = Answer(
        key=asked.key,
        pupil=pupil,
        assignment_id=asked.assignment_id,
        source=asked.source,
        content=asked.content,
        helped=asked.helped,
        skill=question.skill,
        item=question.item(language),
        entry=list(entry),
        outcome=outcome,
        shared_tablet=shared_tablet,
        at_home=pupil.at_home,
        unheard=unheard,
        language=language,
        signed_in_at=pupil.signed_in_at,
        duration_ms=_milliseconds(now - asked.asked_at),
        answered_at=now,
        action_id=action_id,
    )
    if is_rated(outcome, unheard=unheard, helped=asked.helped):
        answer.hurdle = shared_ratings.hurdles(answer.skill).of(answer.item)
        strength, signals = learner.knowledge.ratings.standing(answer.skill, answer.item)
        if asked.source != Source.TICKED and not pupil.at_home:  # Too rough to rate a question by.
            answer.standing = [strength, *signals]
    one_row.insert(answer)
    learner.knowledge.absorb(
        Answered(
            answer_id=answer.pk,
            skill=answer.skill,
            item=answer.item,
            content=asked.content,
            question=question if isinstance(question, GeneratedQuestion) else None,
            entry=answer.entry,
            outcome=outcome,
            shared_tablet=shared_tablet,
            day=learner.day,
            language=language,
            hurdle=answer.hurdle,
            is_ticked=asked.source == Source.TICKED,
            at_home=pupil.at_home,
        )
    )
    # The live page asks who is stuck by this time, and is about the classroom alone.
    in_class = {} if pupil.at_home else {"answered_at": now}
    learners.save_knowledge(pupil, learner.knowledge, **in_class)
    if asked.pk is not None:
        one_row.delete(asked)
    answer.question, answer.learner = question, learner
    return answer


def _milliseconds(duration: timedelta) -> int:
    return min(max(duration, timedelta()), LONGEST_DURATION) // timedelta(milliseconds=1)
