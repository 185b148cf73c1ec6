"""What a class's page leads with: what its teacher is likeliest to do today."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Exists, OuterRef
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from classroom.models import SchoolClass
from games import lessons
from games.models import BoardActivity
from games.whole_class.holding import activities
from groundwork import clock
from quizzes.models import Answer, Assignment

Kind, Purpose = Assignment.Kind, BoardActivity.Purpose
HABIT = 7  # Of her latest activities.
STILL_ON_THE_BOARD = timedelta(minutes=30)
LATELY = timedelta(days=14)


@dataclass(frozen=True)
class Step:
    label: StrOrPromise
    picture: str
    address: str
    detail: StrOrPromise = ""
    is_form: bool = False  # It starts at once.


@dataclass(frozen=True)
class Today:
    lead: Step
    loose_ends: list[Step]
    others: list[Step]  # Always in the same order.


def today_in(school_class: SchoolClass) -> Today:
    starts = _starts(school_class.pk)
    lead = _under_way(school_class) or starts[_habit(school_class)]
    others = [step for step in starts.values() if step is not lead]
    return Today(lead, list(_loose_ends(school_class)), others)


def _starts(class_id: int) -> dict[str, Step]:
    def to(route: str) -> str:
        return reverse(route, args=[class_id])

    return {
        Kind.GAME: Step(
            _("New lesson"),
            "game-die",
            to("games:new_lesson"),
            _("A board game on the tablets"),
        ),
        Purpose.WARM_UP: Step(
            _("Warm-up"),
            "black-sun-with-rays",
            to("games:new_warm_up"),
            _("A few questions on the projector"),
            is_form=True,
        ),
        Purpose.TEAMS: Step(
            _("Team game"),
            "busts-in-silhouette",
            to("games:new_team_game"),
            _("A board game on the projector"),
        ),
        Kind.QUIZ: Step(
            _("Give a quiz"),
            "memo",
            to("quizzes:new_quiz"),
            _("Questions on the tablets"),
        ),
        Kind.PAPER: Step(
            _("Print worksheets"),
            "printer",
            to("quizzes:new_paper"),
            _("A sheet for each pupil"),
        ),
    }


def _under_way(school_class: SchoolClass) -> Step | None:
    if lesson := lessons.lesson_in_the_room(school_class):
        address = reverse("games:lesson", args=[lesson.pk])
        return Step(_("Back to the lesson"), lesson.picture, address, lesson.assignment.shown_title)
    running = activities().filter(assignment__school_class=school_class, assignment__closed_at=None)
    if shown := running.filter(stepped_at__gt=clock.now() - STILL_ON_THE_BOARD).first():
        address, title = reverse("games:board", args=[shown.pk]), shown.assignment.shown_title
        return Step(_("Back to the board"), shown.picture, address, title)
    return None


def _habit(school_class: SchoolClass) -> str:
    """What she starts most often, unless it is done for today. Of equals, the latest."""
    started = school_class.assignments.exclude(kind=Kind.PRACTICE)
    rows = started.exclude(on_board__purpose=Purpose.MISTAKE)[:HABIT]
    latest = [
        (purpose or kind, timezone.localdate(moment))
        for kind, purpose, moment in rows.values_list("kind", "on_board__purpose", "created_at")
    ]
    done = {what for what, day in latest if day == timezone.localdate(clock.now())}
    habits = [what for what, _count in Counter(what for what, _day in latest).most_common()]
    return next((what for what in habits if what not in done), habits[0] if habits else Kind.GAME)


def _loose_ends(school_class: SchoolClass) -> Iterator[Step]:
    recent = school_class.assignments.filter(created_at__gt=clock.now() - LATELY)
    is_answered = Exists(Answer.objects.filter(assignment=OuterRef("pk")))
    if sheets := recent.filter(~is_answered, kind=Kind.PAPER).first():
        address = f"{reverse('quizzes:paper', args=[sheets.pk])}#results"
        yield Step(_("Enter results"), "printer", address, sheets.title)
    if last := recent.filter(is_answered).exclude(kind=Kind.PRACTICE).first():
        address = reverse("quizzes:lesson_report", args=[last.pk])
        yield Step(_("What to teach again"), "electric-light-bulb", address, last.shown_title)
