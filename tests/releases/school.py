"""An invented school in the middle of its day: two games and a quiz are under way."""

import hashlib
from dataclasses import replace

from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.test import override_settings
from django.utils import translation

from classroom.cards import card_path
from classroom.models import Guardianship, School, User
from classroom.pupils import PupilName, add_pupils
from groundwork import clock, jobs
from quizzes.authoring.sets import create_set
from quizzes.authoring.uploads import store_picture
from quizzes.models import Answer
from quizzes.questions.pictures import picture_address, picture_bytes
from tests.releases.newer_work import invent_newer_work
from tests.support import questions
from tests.support.cast import make_class, tablet_of
from tests.support.homes import PUBLIC_URL
from tests.support.playing import Player, play_until, start_table

PASSWORD = "only for this invented school"
CLASSES = {
    "owl": ("1A", "pl", [PupilName("Zofia", "Wójcik"), PupilName("Łucja")]),
    "months": ("1.b", "sl", [PupilName("Žiga", "Kovač"), PupilName("Neža")]),
}


def invent_school():
    """Returns what a later release must find. Paths are part of it: they are printed and kept."""
    School.objects.create(name="Invented school", time_zone="Europe/Warsaw")
    teacher = _adult("tess", is_teacher=True, is_administrator=True, is_head_teacher=True)
    pupils, tables = [], []
    for game, (name, language, names) in CLASSES.items():
        classmates = add_pupils(make_class(teacher, name, language=language), names)
        tables.append(_unfinished_game(teacher, classmates, game))
        pupils += classmates
    child = pupils[0]
    parent = _adult("paul")
    Guardianship.objects.create(parent=parent, pupil=child)
    quiz = _half_done_quiz(teacher, child)
    with override_settings(PUBLIC_URL=PUBLIC_URL):
        pages = invent_newer_work(teacher, parent)
    jobs.run_pending()
    translation.activate("en")
    return {
        "made_at": clock.now().isoformat(),
        "password": PASSWORD,
        "answers": dict(Answer.objects.order_by("pk").values_list("key", "outcome")),
        "solutions": {each.key: each.question.solution() for each in Answer.objects.order_by("pk")},
        "tables": tables,
        "quiz": quiz,
        "pages": {
            "tess": {
                f"/classes/{child.school_class_id}/progress/": child.given_name,
                f"/pupils/{child.pk}/progress/": child.given_name,
                f"/quizzes/{quiz['id']}/": questions.CHOICE.text,
                f"/sets/{quiz['set_id']}/": questions.ORDER.text,
                **pages["tess"],
            },
            "paul": {
                "/family/": child.given_name,
                f"/family/{child.pk}/answers/": questions.CHOICE.text,
                **pages["paul"],
            },
        },
    }


def _adult(username, **roles):
    hasher = PBKDF2PasswordHasher()
    password = hasher.encode(PASSWORD, hasher.salt(), iterations=1000)
    return User.objects.create(username=username, name=username.title(), password=password, **roles)


def _unfinished_game(teacher, pupils, game):
    table = start_table(teacher, [[pupil] for pupil in pupils], game)
    players = [Player(tablet_of(pupil), table) for pupil in pupils]
    moves = Answer.objects.filter(pupil__in=pupils).exclude(action_id=None)
    play_until(players, lambda: moves.count() >= 8)
    table.refresh_from_db()
    assert table.finished_at is None
    return {"id": table.pk, "step": table.step, "cards": [card_path(pupil) for pupil in pupils]}


def _half_done_quiz(teacher, pupil):
    picture = store_picture(questions.picture_file())
    asked = [replace(questions.CHOICE, picture=picture), *questions.EVERY_KIND[1:]]
    question_set = create_set(teacher, "Woods", asked)
    quiz = questions.quiz_for(
        [pupil], asked, created_by=teacher, question_set=question_set, homework=True
    )
    tablet, path = tablet_of(pupil), questions.take_path(quiz)
    tablet.get(path)
    for _ in range(3):
        questions.send(tablet, path, pupil.open_questions.get(assignment=quiz))
    return {
        "id": quiz.pk,
        "set_id": question_set.pk,
        "path": path,
        "card": card_path(pupil),
        "left": len(asked) - 3,
        "picture": picture_address(picture),
        "picture_sha256": hashlib.sha256(picture_bytes(picture)).hexdigest(),
    }
