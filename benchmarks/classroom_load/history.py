"""A school's past. One pupil answers for a year through the real model, and all the others get
copies of those answers and of what the model learnt from them."""

from datetime import timedelta
from math import ceil
from random import Random

from django.db import connection, transaction

from classroom.models import Pupil, SchoolClass, User
from games.models import StoredAction
from games.registry import GAMES
from games.tables import new_table
from groundwork import clock
from quizzes.curriculum.registry import SKILLS, generate
from quizzes.models import Answer, Assignment, Learner, Shelves, Source
from quizzes.progress import upkeep
from quizzes.progress.choosing import choose_question
from quizzes.progress.knowledge import Packed
from quizzes.progress.status import ENOUGH_ANSWERS
from tests.support.simulated import give

ANSWERS_A_YEAR = 5000
ANSWERS_A_LESSON = 28
ACCURACY = 0.8
ACTIONS_A_TABLE = 200


def invent_history(teacher: User, answers: int) -> None:
    """At least `answers` answers and as many game actions. Pupils are added to hold them."""
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA cache_size=-1000000")
    with transaction.atomic():
        others = SchoolClass.objects.create(name="Invented others")
        others.teachers.add(teacher)
        Pupil.objects.bulk_create(
            Pupil(school_class=others, given_name="Other", display_name="Other", animal="owl")
            for _ in range(ceil(answers / ANSWERS_A_YEAR) - Pupil.objects.count())
        )
        first = Pupil.objects.earliest("pk")
        _answer_for_a_year(first, ceil(answers / Pupil.objects.count()))
        upkeep.catch_up()
        _copy_to_everyone(first)
        _add_finished_tables(others, ceil(answers / ACTIONS_A_TABLE))
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _answer_for_a_year(pupil: Pupil, answers: int) -> None:
    """It begins with a go at every skill, which makes the learner's shelves as full as they get."""
    rng, today, tries = Random(1), clock.now(), iter([*SKILLS] * ENOUGH_ANSWERS)
    for left in range(answers, 0, -ANSWERS_A_LESSON):
        with clock.frozen_at(today - timedelta(days=2 * ceil(left / ANSWERS_A_LESSON))):
            quiz = Assignment.objects.create(
                school_class=pupil.school_class, kind="quiz", title="Past", closed_at=clock.now()
            )
            quiz.pupils.set(pupil.school_class.pupils.all())
            for _ in range(min(left, ANSWERS_A_LESSON)):
                skill = next(tries, None)
                question = generate(skill, rng) if skill else choose_question(pupil, quiz, rng=rng)
                entry = None if rng.random() < ACCURACY else question.wrong_entry()
                give(pupil, question, entry, assignment=quiz, source=Source.QUIZ)


def _copy_to_everyone(first: Pupil) -> None:
    own = {"id", "key", "pupil_id"}
    columns = [f'"{field.column}"' for field in Answer._meta.fields if field.column not in own]
    with connection.cursor() as cursor:
        # CROSS JOIN keeps this order of loops, so pupils' rows interleave as they do in life.
        cursor.execute(
            f"""INSERT INTO quizzes_answer (key, pupil_id, {", ".join(columns)})
            SELECT printf('%%012x%%012x', answer.id, pupil.id), pupil.id,
                {", ".join(f"answer.{column}" for column in columns)}
            FROM quizzes_answer answer CROSS JOIN classroom_pupil pupil WHERE pupil.id != %s""",
            [first.pk],
        )
    others = Pupil.objects.exclude(pk=first.pk)
    knowledge = Learner.objects.get(pk=first.pk).knowledge
    Learner.objects.bulk_create(Learner(pupil=pupil, knowledge=knowledge) for pupil in others)
    for packed in Shelves.objects.filter(pk=first.pk).values(*Packed._fields):
        Shelves.objects.bulk_create(Shelves(pupil=pupil, **packed) for pupil in others)


def _add_finished_tables(school_class: SchoolClass, count: int) -> None:
    """They are ballast: their actions replay to nothing."""
    game, pupils = GAMES["owl"], list(Pupil.objects.all())
    options = game.rules.preset_options("lesson")
    for number in range(count):
        players = [(pupils[(2 * number + seat) % len(pupils)], seat) for seat in range(2)]
        table = new_table(school_class, game, options, players, finished_at=clock.now())
    StoredAction.objects.bulk_create(
        StoredAction(table=table, step=step, seat=0, kind="draw") for step in range(ACTIONS_A_TABLE)
    )
    with connection.cursor() as cursor:
        cursor.execute(
            """INSERT INTO games_storedaction (table_id, step, seat, kind, value, played_at)
            SELECT past.id, step_of.step, seat, kind, value, played_at
            FROM games_table past CROSS JOIN games_storedaction step_of WHERE past.id != %s""",
            [table.pk],
        )
