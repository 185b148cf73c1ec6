"""Give out quizzes and practice, and find what pupils still have to do."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from random import Random

from django.db import transaction
from django.db.models import Count, QuerySet
from django.utils.translation import gettext as _

from classroom.codes import close_class, open_class
from classroom.locks import Outdated, lock_classes, lock_pupils
from classroom.models import Pupil, SchoolClass, Tablet
from groundwork import clock
from quizzes.authoring.sets import questions_in
from quizzes.curriculum.registry import skill_title
from quizzes.models import Answer, Assignment, Outcome, QuestionSet, QuizQuestion
from quizzes.progress.learners import lock_learners
from quizzes.questions.authored import AuthoredQuestion
from quizzes.questions.question import Question

QUIZ_KINDS = (Assignment.Kind.QUIZ, Assignment.Kind.PRACTICE)
USUAL_LENGTH = 10
CHECK_LENGTH = 8
LONGEST_QUIZ = 100
LONGEST_TITLE = 200
DOUBLE_CLICK = timedelta(seconds=3)


@dataclass(frozen=True)
class OpenWork:
    assignment: Assignment
    pupils: list[Pupil]  # Those who have not finished it.
    answered: int  # By whichever of them has got least far.


@transaction.atomic
def give_quiz(
    quiz: Assignment, pupils: Iterable[Pupil], questions: Sequence[Question] = ()
) -> Assignment:
    """Save a new quiz for these pupils. With no `questions`, each pupil's are made to fit them."""
    pupils = lock_pupils(pupils, quiz.school_class_id)
    language = quiz.school_class.language
    different = _by_item(questions, language)
    if different:
        quiz.has_fixed_questions, quiz.length = True, len(different)
    quiz.save()
    quiz.pupils.set(pupils)
    QuizQuestion.objects.bulk_create(
        QuizQuestion(assignment=quiz, position=position, item=item, content=question.to_json())
        for position, (item, question) in enumerate(different.items())
    )
    if quiz.kind == Assignment.Kind.QUIZ and not quiz.homework and quiz.is_open:
        open_class(quiz.school_class)
    return quiz


def _by_item(questions: Sequence[Question], language: str) -> dict[str, Question]:
    """A teacher's questions that read the same are all asked, so each needs an item of its own."""
    found: dict[str, Question] = {}
    for position, question in enumerate(questions):
        if isinstance(question, AuthoredQuestion) and question.item(language) in found:
            question = replace(question, twin=position)
        found[question.item(language)] = question
    return found


def draw_from_set(question_set: QuestionSet, most: int, rng: Random) -> list[Question]:
    """The whole set, or a sample of it in the set's order. One that cannot be shown is left out."""
    questions = [each for each in questions_in(question_set) if not each.lacks_a_picture]
    drawn = rng.sample(range(len(questions)), min(most, len(questions)))
    return [questions[index] for index in sorted(drawn)]


def skills_title(skills: Sequence[str]) -> str:
    return ", ".join(skill_title(skill) for skill in skills) or _("Mixed questions")


def counted_answers() -> QuerySet[Answer]:
    """A dropped answer was somebody else's, so its question is asked again."""
    return Answer.objects.exclude(outcome=Outcome.VOIDED)


def open_work(pupils: Sequence[Pupil]) -> list[OpenWork]:
    """Quizzes and practice that any of these pupils can do now, the soonest due first."""
    now = clock.now()
    given = list(
        Assignment.pupils.through.objects.filter(
            pupil__in=pupils, assignment__kind__in=QUIZ_KINDS, assignment__closed_at=None
        )
        .filter(assignment__school_class__in={pupil.school_class_id for pupil in pupils})
        .exclude(assignment__opens_at__gt=now)
        .exclude(assignment__due_at__lte=now)
        .select_related("assignment")
    )
    quizzes = {row.assignment_id: row.assignment for row in given}
    counts = (
        counted_answers()
        .filter(assignment__in=quizzes, pupil__in=pupils)
        .values_list("assignment", "pupil")
        .annotate(Count("pk"))
    )
    done = {(row.assignment_id, row.pupil_id): 0 for row in given}
    done |= {(quiz, pupil): count for quiz, pupil, count in counts if (quiz, pupil) in done}
    work = []
    for quiz in sorted(quizzes.values(), key=lambda q: (not q.due_at, q.due_at or now, -q.pk)):
        left = [
            pupil
            for pupil in pupils
            if pupil.school_class_id == quiz.school_class_id
            and done.get((quiz.pk, pupil.pk), quiz.length) < quiz.length
        ]
        if left:
            work.append(OpenWork(quiz, left, min(done[quiz.pk, pupil.pk] for pupil in left)))
    return work


def work_on(tablet: Tablet) -> list[OpenWork]:
    """What is meant for the classroom is not offered on a parent's phone."""
    work = open_work(tablet.pupils)
    return [each for each in work if each.assignment.homework or not tablet.at_home]


@transaction.atomic
def close_quiz(quiz: Assignment) -> None:
    """The class's code ends with the last thing that the class was doing in the room."""
    lock_classes(quiz.school_class_id)
    was_in_room = _in_room(quiz.school_class).filter(pk=quiz.pk).exists()
    Assignment.objects.filter(pk=quiz.pk, closed_at=None).update(closed_at=clock.now())
    if was_in_room and not _in_room(quiz.school_class).exists():
        close_class(quiz.school_class)


@transaction.atomic
def reopen_quiz(quiz: Assignment) -> None:
    quiz.due_at = _locked(quiz).due_at
    quiz.closed_at = None
    if quiz.is_over:
        quiz.due_at = None
    quiz.save(update_fields=["closed_at", "due_at"])


@transaction.atomic
def change_quiz(quiz: Assignment, fields: Sequence[str], pupils: Iterable[Pupil]) -> None:
    """Save these fields, and which of the class have the quiz. Leavers keep their part in it."""
    _locked(quiz)
    quiz.save(update_fields=fields)
    chosen, members = set(pupils), set(quiz.school_class.active_pupils())
    quiz.pupils.remove(*members - chosen)
    quiz.pupils.add(*members & chosen)


@transaction.atomic
def delete_quiz(quiz: Assignment) -> None:
    """Its answers stay in the pupils' progress, also one that is being stored."""
    lock_classes(quiz.school_class_id)
    lock_learners(quiz.school_class.pupils.values_list("pk", flat=True))
    Assignment.objects.filter(pk=quiz.pk).delete()


def _locked(quiz: Assignment) -> Assignment:
    lock_classes(quiz.school_class_id)
    if (stored := Assignment.objects.filter(pk=quiz.pk).first()) is None:
        raise Outdated
    return stored


def _in_room(school_class: SchoolClass) -> QuerySet[Assignment]:
    now = clock.now()
    return (
        school_class.assignments.filter(closed_at=None, homework=False)
        .filter(kind__in=(Assignment.Kind.GAME, Assignment.Kind.QUIZ))
        .exclude(opens_at__gt=now)
        .exclude(due_at__lte=now)
    )
