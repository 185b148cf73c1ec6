"""The demo's invented people, and their invented weeks."""

import sys
from datetime import timedelta
from random import Random

from django.db import transaction
from django.utils import translation
from tzlocal import get_localzone_name

from classroom.cards import card_path
from classroom.invitations import sign_in_path
from classroom.models import Guardianship, Pupil, School, SchoolClass, User
from classroom.notes import add_note
from classroom.pupils import PupilName, add_pupils
from classroom.school_years import COUNTRY_SPEAKING
from classroom.tablets import sign_out_class
from games import lessons, planning
from games.models import Lesson
from games.registry import GAMES
from groundwork import clock
from owlwood.demo.children import Child, hand_out_tablets, play_table
from owlwood.demo.places import PLACES, Place
from owlwood.demo.term import FIRST_DAY, Term, school_morning
from owlwood.demo.woods import plant_wood
from quizzes.authoring.sets import create_set, questions_in
from quizzes.delivery.assigning import give_quiz
from quizzes.models import Assignment
from quizzes.progress import upkeep

TEACHER, PARENT = "demo-teacher", "demo-parent"
PARENTS_PASSWORD = "invented parent"  # Getting the phone back from the child asks for it.
SCHOOL_YEAR = 2
# The first is the one whom the links show. Each language gives them its own names.
CHILDREN = (
    Child("Ada", 7.8, "clock-hands-swapped", growth=0.3),
    Child("Ben", 6.4, "count-on-from-start", shines_at="shapes"),
    Child("Cleo", 8.5),
    Child("Dev", 7.2, "money-counts-coins"),
    Child("Eva", 7.4, struggles_with="place-value"),
    Child("Finn", 5.4, "digits-reversed", shines_at="measures"),
    Child("Gus", 7, "count-back-from-start", shines_at="money"),
    Child("Hana", 9),
    Child("Ivo", 6.2, "count-on-from-start", shines_at="time"),
    Child("Jade", 7.3, "fraction-unequal-parts"),
    Child("Kai", 5.6, shines_at="shapes", struggles_with="money"),
    Child("Lena", 8, growth=0.42),
)
# School days ago, game, topic, tablets. The bell stops the last, which waits to be continued.
PAST_LESSONS = (
    (FIRST_DAY + 1, "months", "week", 6),
    (2, "owl", "sums-20", 12),
    (1, "owl", "clock", 3),
)
MINUTES, MINUTES_TO_THE_BELL = 20, 7
CLASSMATES_GIFTS = 4  # Opening them all would take as long as the rest of the demo.


def prepare_demo(language: str = "en") -> dict[str, str]:
    """Make the class if it is not there yet. Return fresh links by whom they sign in."""
    if not User.objects.filter(username=TEACHER).exists():
        print("The invented class is playing its first weeks. This happens once.", file=sys.stderr)
        _invent_school(language)
    links = {}
    if teacher := User.objects.filter(username=TEACHER, is_active=True).first():
        links["Teacher"] = sign_in_path(teacher)
    if pupil := Pupil.objects.filter(archived_at=None).order_by("pk").first():
        links["Pupil"] = card_path(pupil)
    if parent := User.objects.filter(username=PARENT, is_active=True).first():
        if not parent.has_usable_password():
            parent.set_password(PARENTS_PASSWORD)
            parent.save(update_fields=["password"])
        print(f"The invented parent's password is: {PARENTS_PASSWORD}", file=sys.stderr)
        links["Parent"] = sign_in_path(parent)
    return links


def invent_class(language: str, size: int = len(CHILDREN)) -> Term:
    """Its adults and the first `size` children, who have answered nothing yet."""
    place = PLACES[language]
    school = School.current()
    school.name, school.time_zone = place.school, get_localzone_name() or "UTC"
    school.save()
    teacher = _adult(TEACHER, place.teacher, language, is_teacher=True, is_administrator=True)
    school_class = SchoolClass.objects.create(
        name=place.school_class,
        language=language,
        country=COUNTRY_SPEAKING[language],
        level=SCHOOL_YEAR,
        created_at=school_morning(FIRST_DAY + 2),
    )
    school_class.teachers.add(teacher)
    pupils = add_pupils(school_class, [PupilName(name) for name in place.names.split()[:size]])
    Guardianship.objects.create(parent=_adult(PARENT, place.parent, language), pupil=pupils[0])
    return Term(school_class, dict(zip(pupils, CHILDREN, strict=False)))


@transaction.atomic
def _invent_school(language: str) -> None:
    term, rng = invent_class(language), Random(1)
    teacher, pupils = term.school_class.teachers.get(), list(term.children)
    first, *latest = PAST_LESSONS
    with translation.override(language):
        _play_lesson(teacher, term, rng, *first)
        term.hold_quizzes()
        for lesson in latest:
            _play_lesson(teacher, term, rng, *lesson)
        upkeep.catch_up()
        sign_out_class(term.school_class)
        plant_wood(pupils[0], rng)
        for pupil in pupils[1:]:
            plant_wood(pupil, rng, most=CLASSMATES_GIFTS)
        with clock.frozen_at(school_morning(1)):
            add_note(teacher, pupils[0], PLACES[language].note)
        _set_homework(teacher, pupils, PLACES[language])


def _play_lesson(
    teacher: User, term: Term, rng: Random, days_ago: int, game: str, topic: str, tablet_count: int
) -> None:
    start, pupils = school_morning(days_ago), list(term.children)
    bell = start + timedelta(minutes=MINUTES_TO_THE_BELL) if days_ago == 1 else None
    groups = planning.share_tablets(rng.sample(pupils, len(pupils)), tablet_count)
    with clock.frozen_at(start):
        lesson, tablets = _start(teacher, groups, game, topic), hand_out_tablets(groups)
    for table in lesson.tables.all():
        play_table(table, term.children, tablets, start, rng, bell)
    with clock.frozen_at(bell or start + timedelta(minutes=MINUTES + 5)):
        lessons.end_lesson(lesson)


def _adult(username: str, name: str, language: str, **roles: bool) -> User:
    user = User(username=username, name=name, language=language, **roles)
    user.set_unusable_password()
    user.save()
    return user


def _start(teacher: User, groups: list[list[Pupil]], game: str, topic: str) -> Lesson:
    seating = planning.make_tables(groups, 4)
    plan = lessons.Plan(
        GAMES[game], "lesson", {}, topic, None, MINUTES, False, len(groups), seating
    )
    return lessons.start_lesson(teacher, groups[0][0].school_class, plan)


def _set_homework(teacher: User, pupils: list[Pupil], place: Place) -> None:
    forest = create_set(teacher, place.homework, place.questions)
    quiz = Assignment(
        school_class=pupils[0].school_class,
        kind=Assignment.Kind.QUIZ,
        title=forest.title,
        question_set=forest,
        homework=True,
        created_by=teacher,
    )
    give_quiz(quiz, pupils, questions_in(forest))
