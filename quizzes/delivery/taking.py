"""Take a quiz, one question at a time. Where a pupil has got to is read from their answers."""

from dataclasses import dataclass
from random import Random
from typing import Any

from django.db import transaction
from django.db.models import Count, QuerySet

from classroom.models import Pupil
from groundwork.prepared import prepared
from quizzes.delivery import asking
from quizzes.delivery.answering import (
    Judged,
    Screen,
    Sent,
    Unfinished,
    earlier_answer,
    settle,
    store,
)
from quizzes.delivery.assigning import counted_answers
from quizzes.models import Answer, Assignment, OpenQuestion, Outcome, QuizQuestion, Source
from quizzes.models.stored import load_question
from quizzes.progress.learners import lock_learners
from quizzes.questions.authored import AuthoredQuestion
from quizzes.questions.question import Question

TURN_LENGTH = 3  # Questions that a pupil answers before a shared tablet is handed over.


@dataclass(frozen=True)
class QuizOnTablet:
    """A quiz on one tablet."""

    quiz: Assignment
    pupils: list[Pupil]  # Those on the tablet who were given it.
    shared_tablet: bool

    @property
    def place(self) -> str:
        return f"quiz:{self.quiz.pk}"


@transaction.atomic
def take(sitting: QuizOnTablet, reply: Sent, *, ready: Pupil | None = None) -> Screen:
    """Record the reply, once, and say what comes next. `ready` has just taken the tablet."""
    quiz = sitting.quiz
    if not quiz.is_open or (quiz.check_alone and sitting.shared_tablet):
        return _refusal(sitting)
    lock_learners([pupil.pk for pupil in sitting.pupils])
    open_now = _open_questions(sitting)
    replied_to = next((asked for asked in open_now if asked.key == reply.key), None)
    if replied_to is None:
        return _next_screen(sitting, open_now, earlier_answer(reply.key, sitting.pupils), ready)
    tries_twice = quiz.kind == Assignment.Kind.PRACTICE and not quiz.feedback_at_end
    settled = settle(replied_to, reply, shared_tablet=sitting.shared_tablet, second_try=tries_twice)
    if isinstance(settled, Unfinished):
        screen = _next_screen(sitting, [replied_to], None, None)
        screen.typed, screen.notice = settled.typed, settled.notice
        return screen
    if settled.retry is not None:
        return _next_screen(sitting, [settled.retry], None, None)
    others_open = [asked for asked in open_now if asked is not replied_to]
    return _next_screen(sitting, others_open, settled, None)


def answers_to_review(sitting: QuizOnTablet) -> list[Answer]:
    answers = counted_answers().filter(assignment=sitting.quiz, pupil__in=sitting.pupils)
    answers = answers.exclude(outcome=Outcome.SKIPPED)
    return list(answers.select_related("pupil").order_by("pupil_id", "pk"))


def _refusal(sitting: QuizOnTablet) -> Screen:
    quiz = sitting.quiz
    if min(_done(sitting).values()) >= quiz.length:
        return Screen("finished")
    if quiz.is_open:
        return Screen("needs_own_tablet")
    return Screen("waiting" if quiz.is_waiting else "over")


def _open_questions(sitting: QuizOnTablet) -> list[OpenQuestion]:
    pupils = {pupil.pk: pupil for pupil in sitting.pupils}
    open_now = _open_in(sitting.place, list(pupils))
    for asked in open_now:
        asked.pupil = pupils[asked.pupil_id]
    return open_now


def _done(sitting: QuizOnTablet) -> dict[int, int]:
    done = {pupil.pk: 0 for pupil in sitting.pupils}
    return done | dict(_answer_counts(sitting.quiz.pk, list(done)))


def _next_screen(
    sitting: QuizOnTablet, open_now: list[OpenQuestion], answer: Answer | None, ready: Pupil | None
) -> Screen:
    """A question whose picture is gone is passed over, and the pupil never hears of it."""
    screen = _screen_after(sitting, open_now, answer, ready)
    while screen.asked is not None and screen.asked.question.lacks_a_picture:
        skipped = store(screen.asked, Judged(Outcome.SKIPPED), shared_tablet=False)
        open_now = [asked for asked in open_now if asked is not screen.asked]
        screen = _screen_after(sitting, open_now, skipped, screen.pupil)
    screen.answer = answer if answer and answer.outcome != Outcome.SKIPPED else None
    return screen


def _screen_after(
    sitting: QuizOnTablet, open_now: list[OpenQuestion], answer: Answer | None, ready: Pupil | None
) -> Screen:
    length, done = sitting.quiz.length, _done(sitting)
    if retry := next((asked for asked in open_now if asked.missed is not None), None):
        number = max(done[retry.pupil_id] - 1, 0)
        return Screen("question", retry.pupil, number, length, retry, answer=answer)
    unfinished = [pupil for pupil in sitting.pupils if done[pupil.pk] < length]
    if not unfinished:
        return Screen("finished", answer=answer)
    asked = next((asked for asked in open_now if asked.pupil in unfinished), None)
    if asked is None:
        pupil = min(unfinished, key=lambda pupil: done[pupil.pk] // TURN_LENGTH)
        if ready in unfinished:
            pupil = ready
        elif answer and answer.pupil in unfinished and done[answer.pupil_id] % TURN_LENGTH:
            pupil = answer.pupil
        elif sitting.shared_tablet and not (answer and answer.pupil == pupil):
            others = [other for other in unfinished if other != pupil]
            return Screen("hand_over", pupil, done[pupil.pk], length, answer=answer, others=others)
        asked = _ask(sitting, pupil, answer)
    if asked is None:
        return Screen("finished", answer=answer)
    return Screen("question", asked.pupil, done[asked.pupil_id], length, asked, answer=answer)


def _ask(sitting: QuizOnTablet, pupil: Pupil, after: Answer | None) -> OpenQuestion | None:
    quiz = sitting.quiz
    source = Source.PRACTICE if quiz.kind == Assignment.Kind.PRACTICE else Source.QUIZ
    if not quiz.has_fixed_questions:
        return asking.ask_next(pupil, quiz, place=sitting.place, source=source, after=after)
    if (question := _own_question(sitting, pupil)) is None:
        return None
    return asking.ask(pupil, question, place=sitting.place, source=source, assignment=quiz)


def _own_question(sitting: QuizOnTablet, pupil: Pupil) -> Question | None:
    quiz = sitting.quiz
    left = _not_yet_answered(quiz.pk, pupil.pk)
    if not left:
        return None
    # Sharers start at different places, so that nobody is asked what they have just watched.
    start = sitting.pupils.index(pupil) * quiz.length // len(sitting.pupils)
    position = next((position for position in left if position >= start), left[0])
    question = load_question(_content_at(quiz.pk, position)[0])
    return question.as_asked(Random()) if isinstance(question, AuthoredQuestion) else question


@prepared
def _open_in(place: str, pupil_ids: list[int]) -> QuerySet[OpenQuestion]:
    return OpenQuestion.objects.filter(place=place, pupil__in=pupil_ids).order_by("pk")


@prepared
def _answer_counts(quiz_id: int, pupil_ids: list[int]) -> QuerySet[Answer, Any]:
    answers = counted_answers().filter(assignment=quiz_id, pupil__in=pupil_ids)
    return answers.values_list("pupil").annotate(count=Count("*"))


@prepared
def _not_yet_answered(quiz_id: int, pupil_id: int) -> QuerySet[QuizQuestion, int]:
    answered = counted_answers().filter(assignment=quiz_id, pupil=pupil_id).values("item")
    left = QuizQuestion.objects.filter(assignment=quiz_id).exclude(item__in=answered)
    return left.values_list("position", flat=True)


@prepared
def _content_at(quiz_id: int, position: int) -> QuerySet[QuizQuestion, Any]:
    copies = QuizQuestion.objects.filter(assignment=quiz_id, position=position)
    return copies.values_list("content", flat=True)
