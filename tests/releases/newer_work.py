"""The rest of the stored school: one of everything that a class with a school year can hold."""

from datetime import timedelta
from random import Random

from django.test import Client
from django.utils import timezone

from classroom.notes import add_note
from classroom.phones import open_phone
from classroom.pupils import PupilName, add_pupils
from classroom.tablets import TABLET_COOKIE, find_tablet
from games import lessons
from games.family_games import family_table
from games.registry import GAMES
from games.stations import grouping, groups, rotating
from games.whole_class import driving
from owlwood.demo.woods import plant_wood
from quizzes.models import Assignment
from quizzes.paper import marking
from quizzes.paper.sheets import give_sheets
from tests.support.assessments import make_term, write
from tests.support.cast import make_class
from tests.support.learning import secure
from tests.support.paper import one_of_each_kind
from tests.support.playing import Player, play_until
from tests.support.simulated import give

NAMES = ("Ada", "Ben", "Cleo", "Dev")
NOTE, ASSESSMENT = "Likes to explain aloud.", "Ada pays with coins."


def invent_newer_work(teacher, parent):
    """Returns pages that must still show their words, by who reads them."""
    school_class = make_class(teacher, "2C", country="england", level=2, taught="add-20")
    pupils = add_pupils(school_class, [PupilName(name) for name in NAMES])
    child, rng = pupils[0], Random(1)
    child.guardianships.create(parent=parent)
    for question in one_of_each_kind("en"):
        give(child, question)
    secure(child, "add-20")
    plant_wood(child, rng)
    add_note(teacher, child, NOTE)
    today = timezone.localdate()
    term = make_term(school_class, today - timedelta(days=30), today)
    write(teacher, term, child, ASSESSMENT, shared=True)
    paper = Assignment(school_class=school_class, kind="paper", title="Friday sheet", length=4)
    give_sheets(paper, pupils, rng)
    marking.mark(paper.sheets.get(pupil=child), [2], 4)
    _play_at_home(parent, child)
    groups.move_pupils(school_class, {pupil.pk: pupil.pk % 2 for pupil in pupils})
    plan = lessons.Plan(GAMES["owl"], "lesson", {}, "clock", None, 20, True, 1, [])
    stations = rotating.start_rotation(
        teacher, school_class, plan, grouping.mixed(pupils, 2, rng), 2
    )
    lessons.end_lesson(stations)
    teams = driving.start(teacher, school_class, driving.Plan(game=GAMES["owl"]))
    return {
        teacher.username: {
            f"/pupils/{child.pk}/progress/": NOTE,
            f"/terms/{term.pk}/": ASSESSMENT,
            f"/paper/{paper.pk}/": "3/4",
            f"/classes/{school_class.pk}/groups/": NAMES[-1],
            f"/lessons/{stations.pk}/continue/": NAMES[-1],
            f"/board/{teams.pk}/": "data-pawn",
            "/school/overview/": school_class.name,
        },
        parent.username: {"/family/": ASSESSMENT},
    }


def _play_at_home(parent, child):
    phone, token = Client(), open_phone(parent, child)
    phone.cookies[TABLET_COOKIE] = token
    table = family_table(find_tablet(token), GAMES["months"], afresh=True)
    play_until([Player(phone, table)], child.answers.filter(at_home=True).exists)
