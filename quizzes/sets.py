"""Make and change question sets. Quizzes and answers hold copies, so nothing here reaches them."""

from collections.abc import Iterable
from dataclasses import replace

from django.db import transaction
from django.db.models import Max
from django.utils.translation import gettext as _

from classroom.models import User
from quizzes.authored import AuthoredQuestion
from quizzes.models import QuestionSet, SetQuestion

MOST_QUESTIONS = 5000
LONGEST_TITLE = 200


class SetRefused(ValueError):
    """Its message tells the teacher why."""


@transaction.atomic
def create_set(
    owner: User | None, title: str, questions: Iterable[AuthoredQuestion] = ()
) -> QuestionSet:
    """Raises SetRefused, and saves nothing, if any question has a problem."""
    title = " ".join(title.replace("\0", "").split())[:LONGEST_TITLE] or _("Questions")
    question_set = QuestionSet.objects.create(owner=owner, title=title)
    add_questions(question_set, questions)
    return question_set


@transaction.atomic
def add_questions(
    question_set: QuestionSet, questions: Iterable[AuthoredQuestion]
) -> list[SetQuestion]:
    contents = [_checked(question).to_json() for question in questions]
    _lock(question_set.pk)
    if question_set.questions.count() + len(contents) > MOST_QUESTIONS:
        raise SetRefused(
            _("A set may have at most %(limit)d questions.") % {"limit": MOST_QUESTIONS}
        )
    last = question_set.questions.aggregate(last=Max("position"))["last"] or 0
    rows = (
        SetQuestion(question_set=question_set, position=position, content=content)
        for position, content in enumerate(contents, last + 1)
    )
    return SetQuestion.objects.bulk_create(rows, batch_size=500)


def questions_in(question_set: QuestionSet) -> list[AuthoredQuestion]:
    contents = question_set.questions.values_list("content", flat=True)
    return [AuthoredQuestion.from_json(content) for content in contents]


def save_question(
    question_set: QuestionSet, row: SetQuestion | None, question: AuthoredQuestion
) -> SetQuestion:
    """Replace the question in `row`, or with no row add it at the end."""
    if row is None:
        return add_questions(question_set, [question])[0]
    question_set.questions.filter(pk=row.pk).update(content=_checked(question).to_json())
    return row


@transaction.atomic
def move_question(row: SetQuestion, *, up: bool) -> None:
    _lock(row.question_set_id)
    siblings = SetQuestion.objects.filter(question_set=row.question_set_id)
    here = siblings.filter(pk=row.pk).values_list("position", flat=True).first()
    if here is None:
        return
    neighbour = (
        siblings.filter(position__lt=here).last()
        if up
        else siblings.filter(position__gt=here).first()
    )
    if neighbour is not None:
        siblings.filter(pk=row.pk).update(position=neighbour.position)
        siblings.filter(pk=neighbour.pk).update(position=here)


def copy_set(question_set: QuestionSet, owner: User) -> QuestionSet:
    title = _("%(title)s (copy)") % {"title": question_set.title[: LONGEST_TITLE - 20]}
    return create_set(owner, title, questions_in(question_set))


@transaction.atomic
def give_skill(question_set: QuestionSet, skill: str) -> None:
    """File every question of the set under one skill or topic."""
    _lock(question_set.pk)
    rows = list(question_set.questions.all())
    for row in rows:
        row.content = {**row.content, "skill": skill}
    SetQuestion.objects.bulk_update(rows, ["content"], batch_size=100)


def _lock(set_id: int) -> None:
    list(QuestionSet.objects.select_for_update().filter(pk=set_id).values_list("pk"))


def _checked(question: AuthoredQuestion) -> AuthoredQuestion:
    if problems := question.problems():
        raise SetRefused(problems[0])
    return replace(question, shown=())
