"""Make each pupil's sheet, and read it back."""

from collections.abc import Sequence
from itertools import cycle
from random import Random
from typing import cast

from django.db import transaction

from classroom.locks import lock_pupils
from classroom.models import Pupil
from quizzes.authoring.worksheets import Task, drawn_for, skills_in_subject, task_of
from quizzes.curriculum.question import AnyGenerated
from quizzes.delivery.accepting import with_accepted
from quizzes.delivery.assigning import draw_from_set
from quizzes.delivery.showing import showing
from quizzes.models import Assignment, OpenQuestion, Sheet
from quizzes.models.answers import new_question_key
from quizzes.progress.in_advance import questions_for, twins_of
from quizzes.progress.suiting import suited_to
from quizzes.questions.authored import AuthoredQuestion
from quizzes.questions.question import Question

MOST_QUESTIONS = 40
Version = tuple[str, Sequence[Question]]


def give_sheets(
    paper: Assignment, pupils: Sequence[Pupil], rng: Random, *, two_versions: bool = False
) -> Assignment:
    """Save a new assignment with a sheet for each pupil. No lock is held while they are chosen."""
    if versions := _shared_versions(paper, rng, two_versions=two_versions):
        dealt = dict(zip(pupils, cycle(versions)))
        paper.length = len(versions[0][1])
    else:
        dealt = {pupil: ("", questions_for(pupil, paper, paper.length, rng)) for pupil in pupils}
    sheets = {
        pupil: Sheet(
            pupil=pupil,
            version=version,
            questions=[suited_to(pupil, question).to_json() for question in questions],
            answer_keys=[new_question_key() for _question in questions],
        )
        for pupil, (version, questions) in dealt.items()
    }
    with transaction.atomic():
        present = lock_pupils(pupils, paper.school_class_id)
        paper.closed_at = paper.created_at  # No tablet has anything to do in it.
        paper.save()
        paper.pupils.set(present)
        for pupil in present:
            sheets[pupil].assignment = paper
        Sheet.objects.bulk_create(sheets[pupil] for pupil in present)
    return paper


def _shared_versions(paper: Assignment, rng: Random, *, two_versions: bool) -> list[Version]:
    """None where each pupil is to have questions of their own."""
    if paper.question_set:
        drawn = draw_from_set(paper.question_set, paper.length, rng)
        first = _as_asked(drawn, rng)
        half = len(drawn) // 2
        second = _as_asked([*drawn[half:], *drawn[:half]], rng)
        return [("A", first), ("B", second)] if two_versions else [("", first)]
    if not two_versions:
        return []
    school_class = paper.school_class
    skills = skills_in_subject(paper.topic, school_class) if paper.topic else paper.skills
    made = cast(list[AnyGenerated], drawn_for(school_class, skills, paper.length, rng))
    return [("A", made), ("B", twins_of(made, school_class, rng))]


def _as_asked(questions: Sequence[Question], rng: Random) -> list[Question]:
    return [
        each.as_asked(rng) if isinstance(each, AuthoredQuestion) else each for each in questions
    ]


def sheets_of(paper: Assignment) -> list[Sheet]:
    """Of those who are still in the class, in its order."""
    by_pupil = {sheet.pupil_id: sheet for sheet in paper.sheets.all()}
    sheets = []
    for pupil in paper.school_class.active_pupils():
        if sheet := by_pupil.get(pupil.pk):
            sheet.pupil = pupil
            sheets.append(sheet)
    return sheets


def tasks_on(sheet: Sheet) -> list[Task]:
    """With the pictures that its pupil would get on a tablet."""
    tasks = []
    for content in sheet.questions:
        asked = OpenQuestion(pupil=sheet.pupil, content=content)
        question = with_accepted(sheet.pupil.school_class_id, asked.question)
        tasks.append(task_of(question, showing(asked).prompt))
    return tasks
