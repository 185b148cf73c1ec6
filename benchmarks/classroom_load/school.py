"""An invented school, and its teacher. They have a process of their own, which prints each pupil's
paths once the quiz is given, and again when a line on its input has started the games."""

import json
import sys
from itertools import cycle
from math import ceil
from typing import Any

from django.db import transaction
from django.urls import reverse

from benchmarks.classroom_load.history import invent_history
from classroom import codes
from classroom.models import Pupil, School, SchoolClass, User
from games import lessons
from games.models import Seat
from games.registry import GAMES
from groundwork.database import migrate
from quizzes.curriculum.registry import STRAND_PREFIX, STRANDS
from quizzes.delivery.assigning import give_quiz
from quizzes.models import Assignment, OwnTopic

TABLE_SIZE = 4
TABLES_IN_A_CLASS = 8
ENDLESS = 100_000

Tables = list[list[Pupil]]


def main(pupils: int, stored_answers: int) -> None:
    migrate()
    with transaction.atomic():
        School.current().save()
        teacher = User.objects.create(username="teacher", name="Teacher", is_teacher=True)
        classes = _seat_classes(teacher, pupils)
    if stored_answers:
        invent_history(teacher, stored_answers)
    with transaction.atomic():
        paths = [pupil for tables in classes for pupil in _give_quizzes(tables)]
    print(json.dumps(paths), flush=True)
    if sys.stdin.readline():
        with transaction.atomic():
            for tables, game in zip(classes, cycle(GAMES)):
                _start_lesson(teacher, tables, game)
        print(json.dumps(_tables_of_pupils()), flush=True)


def _seat_classes(teacher: User, pupils: int) -> list[Tables]:
    """Classes, of tables, of pupils. A class plays one game, so each game needs a class."""
    tables = [range(pupils)[first : first + TABLE_SIZE] for first in range(0, pupils, TABLE_SIZE)]
    count = min(len(tables), max(len(GAMES), ceil(len(tables) / TABLES_IN_A_CLASS)))
    classes = []
    for number in range(count):
        school_class = SchoolClass.objects.create(name=f"Invented {number + 1}", level=2)
        school_class.teachers.add(teacher)
        classes.append(
            [[_pupil(school_class, each) for each in table] for table in tables[number::count]]
        )
    return classes


def _pupil(school_class: SchoolClass, number: int) -> Pupil:
    name = f"Pupil {number + 1}"
    return school_class.pupils.create(given_name=name, display_name=name, animal="rabbit-face")


def _strand_of(pupil: Pupil) -> str:
    """The strands are dealt out in turn, so that 13 pupils or more are asked from all of them."""
    return STRAND_PREFIX + list(STRANDS)[pupil.pk % len(STRANDS)]


def _give_quizzes(tables: Tables) -> list[dict[str, Any]]:
    school_class, paths = tables[0][0].school_class, []
    for pupil in (pupil for table in tables for pupil in table):
        quiz = Assignment(school_class=school_class, kind="quiz", title="Quiz", length=ENDLESS)
        quiz.topic = _strand_of(pupil)
        give_quiz(quiz, [pupil])
        join, take = codes.current_code(school_class).path, reverse("quizzes:take", args=[quiz.pk])
        paths.append({"id": pupil.pk, "join": join, "quiz": take})
    return paths


def _start_lesson(teacher: User, tables: Tables, game: str) -> None:
    pupils = [pupil for table in tables for pupil in table]
    plan = lessons.Plan(
        GAMES[game],
        "lesson",
        options={},
        topic="",
        question_set=None,
        minutes=45,
        carry_on=False,
        tablets=len(pupils),
        seating=[[[pupil] for pupil in table] for table in tables],
    )
    lesson = lessons.start_lesson(teacher, pupils[0].school_class, plan)
    OwnTopic.objects.bulk_create(
        OwnTopic(assignment=lesson.assignment, pupil=pupil, topic=_strand_of(pupil))
        for pupil in pupils
    )


def _tables_of_pupils() -> dict[int, str]:
    seats = Seat.objects.filter(table__lesson__isnull=False, pupil__isnull=False)
    return {seat.pupil_id: reverse("games:table", args=[seat.table_id]) for seat in seats}
