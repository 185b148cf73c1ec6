"""The demo's invented people, and their invented weeks."""

import sys
from datetime import timedelta
from random import Random

from django.db import transaction
from tzlocal import get_localzone_name

from classroom.cards import card_path
from classroom.invitations import sign_in_path
from classroom.models import Guardianship, Pupil, School, SchoolClass, User
from classroom.pupils import PupilName, add_pupils
from classroom.tablets import sign_out_class
from games import lessons, planning
from games.models import Lesson
from games.registry import GAMES
from groundwork import clock
from owlwood.demo.children import Child, hand_out_tablets, play_table
from owlwood.demo.woods import plant_wood
from quizzes.authoring.sets import create_set, questions_in
from quizzes.delivery.assigning import give_quiz
from quizzes.models import Assignment
from quizzes.progress import upkeep
from quizzes.questions.authored import AuthoredQuestion, Part

TEACHER, PARENT = "demo-teacher", "demo-parent"
CHILDREN = (
    Child("Ada", 7.5),
    Child("Ben", 6.5, "count-on-from-start"),
    Child("Cleo", 8),
    Child("Dev", 7, "weekday-sunday-first"),
    Child("Eva", 7.5),
    Child("Finn", 5.5),
    Child("Gus", 7, "count-back-from-start"),
    Child("Hana", 8.5),
    Child("Ivo", 6.5, "count-on-from-start"),
    Child("Jade", 7),
    Child("Kai", 6, "month-off-by-one"),
    Child("Lena", 7.5),
)
# Days ago, game, topic, tablets.
PAST_LESSONS = (
    (23, "owl", "sums-10", 12),
    (21, "months", "week", 12),
    (16, "owl", "sums-20", 12),
    (14, "months", "year", 6),
    (9, "owl", "sums-20", 12),
    (7, "months", "week", 12),
    (2, "owl", "sums-20", 12),
)
MINUTES = 20
FOREST_QUESTIONS = (
    AuthoredQuestion(
        "choice",
        "Which of these sleeps through the winter?",
        (Part("hedgehog"), Part("fox", right=False), Part("owl", right=False)),
    ),
    AuthoredQuestion("truefalse", "An oak grows from an acorn.", (Part("true"),)),
    AuthoredQuestion("number", "How many legs has a beetle?", (Part("6"),)),
    AuthoredQuestion(
        "order", "Put these in order, youngest first.", (Part("egg"), Part("tadpole"), Part("frog"))
    ),
    AuthoredQuestion(
        "match",
        "Where does each one live?",
        (Part("hive", stem="bee"), Part("burrow", stem="rabbit"), Part("nest", stem="robin")),
    ),
)


def prepare_demo() -> dict[str, str]:
    """Make the class if it is not there yet. Return fresh links by whom they sign in."""
    if not User.objects.filter(username=TEACHER).exists():
        print("The invented class is playing its first weeks. This happens once.", file=sys.stderr)
        _invent_school()
    links = {}
    if teacher := User.objects.filter(username=TEACHER, is_active=True).first():
        links["Teacher"] = sign_in_path(teacher)
    if pupil := Pupil.objects.filter(archived_at=None).order_by("pk").first():
        links["Pupil"] = card_path(pupil)
    if parent := User.objects.filter(username=PARENT, is_active=True).first():
        links["Parent"] = sign_in_path(parent)
    return links


@transaction.atomic
def _invent_school() -> None:
    school = School.current()
    school.name, school.time_zone = "Demo school (invented)", get_localzone_name() or "UTC"
    school.save()
    teacher = _adult(TEACHER, "Demo teacher", is_teacher=True, is_administrator=True)
    school_class = SchoolClass.objects.create(name="Acorns (invented)", level=1)
    school_class.teachers.add(teacher)
    pupils = add_pupils(school_class, [PupilName(child.name) for child in CHILDREN])
    Guardianship.objects.create(parent=_adult(PARENT, "Demo parent"), pupil=pupils[0])

    rng, children = Random(1), dict(zip(pupils, CHILDREN, strict=True))
    morning = clock.now().astimezone(school.zone).replace(hour=9, minute=0)
    for days_ago, game, topic, tablet_count in PAST_LESSONS:
        start = morning - timedelta(days=days_ago)
        groups = planning.share_tablets(rng.sample(pupils, len(pupils)), tablet_count)
        with clock.frozen_at(start):
            lesson, tablets = _start(teacher, groups, game, topic), hand_out_tablets(groups)
        for table in lesson.tables.all():
            play_table(table, children, tablets, start, rng)
        with clock.frozen_at(start + timedelta(minutes=MINUTES + 5)):
            lessons.end_lesson(lesson)
            upkeep.catch_up()
    sign_out_class(school_class)
    for pupil in pupils:
        plant_wood(pupil, rng)
    _set_homework(teacher, pupils)


def _adult(username: str, name: str, **roles: bool) -> User:
    user = User(username=username, name=name, **roles)
    user.set_unusable_password()
    user.save()
    return user


def _start(teacher: User, groups: list[list[Pupil]], game: str, topic: str) -> Lesson:
    seating = planning.make_tables(groups, 4)
    plan = lessons.Plan(
        GAMES[game], "lesson", {}, topic, None, MINUTES, False, len(groups), seating
    )
    return lessons.start_lesson(teacher, groups[0][0].school_class, plan)


def _set_homework(teacher: User, pupils: list[Pupil]) -> None:
    forest = create_set(teacher, "In the forest", FOREST_QUESTIONS)
    quiz = Assignment(
        school_class=pupils[0].school_class,
        kind=Assignment.Kind.QUIZ,
        title=forest.title,
        question_set=forest,
        homework=True,
        created_by=teacher,
    )
    give_quiz(quiz, pupils, questions_in(forest))
