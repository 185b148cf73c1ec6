"""An activity's life: start, forward and back, stop, and going on another day."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from django.db import transaction
from django.utils import translation

from classroom.locks import Outdated, lock_classes
from classroom.models import SchoolClass, User
from games.models import BoardActivity, BoardQuestion
from games.registry import Game
from games.rules.core import Due
from games.whole_class import asking, choosing, teams, votes
from games.whole_class.holding import Held, activities, holding
from groundwork import clock
from quizzes.curriculum.registry import MISTAKES, SUBJECTS
from quizzes.models import Assignment, Helped, QuestionSet

Purpose, Stage = BoardActivity.Purpose, BoardQuestion.Stage
WARM_UP_LENGTH, MISTAKE_LENGTH, MORE_QUESTIONS = 8, 5, 4


@dataclass(frozen=True)
class Plan:
    """With no source of questions, they are what the class most needs."""

    skills: Sequence[str] = ()
    topic: str = ""
    question_set: QuestionSet | None = None
    length: int = WARM_UP_LENGTH
    rule: str = ""  # With it, the owl first makes this mistake.
    game: Game | None = None
    teams: int = 2
    minutes: int = 20
    questions_win_tiles: bool = False


@transaction.atomic
def start(teacher: User, school_class: SchoolClass, plan: Plan) -> BoardActivity:
    """A class has one activity on the board at a time."""
    _clear_the_board(school_class)
    purpose = Purpose.TEAMS if plan.game else Purpose.MISTAKE if plan.rule else Purpose.WARM_UP
    with translation.override(None):  # `shown_title` translates it for each reader.
        title = str(
            plan.game.title
            if plan.game
            else MISTAKES[plan.rule].title
            if plan.rule
            else purpose.label
        )
    assignment = Assignment.objects.create(
        school_class=school_class,
        kind=Assignment.Kind.BOARD,
        title=title,
        skills=list(plan.skills),
        topic=plan.topic,
        question_set=plan.question_set,
        length=plan.length,
        questions_win_tiles=plan.questions_win_tiles,
        created_by=teacher,
    )
    in_topic = plan.topic and choosing.skills_in(SUBJECTS[plan.topic].skills, school_class)
    table = (
        teams.new_board(school_class, plan.game, plan.teams, plan.minutes) if plan.game else None
    )
    activity = BoardActivity.objects.create(
        assignment=assignment,
        purpose=purpose,
        skills=list(plan.skills or in_topic or choosing.class_needs(school_class, Random())),
        rule=plan.rule,
        table=table,
        seconds_left=60 * plan.minutes,
    )
    if plan.game is None:
        with holding(activity) as held:
            asking.ask(held, Due("topic"))
    return activity


def forward(held: Held) -> None:
    activity, asked = held.activity, held.showing
    if activity.purpose == Purpose.TEAMS:
        teams.forward(held)
    elif asked is None:
        asking.ask(held, Due("topic"))
    elif asked.owls_entry and asked.stage == Stage.ASKING:
        asking.move_to(held, asked, Stage.EXPLAINED)
    elif not asked.is_revealed:
        asking.move_to(held, asked, Stage.REVEALED)
    elif asked != held.latest:
        activity.showing, held.stepped = asked.number + 1, True
    elif asked.number < activity.assignment.length:
        asking.ask(held, Due("topic"))
    else:
        stop(held)


def back(held: Held) -> None:
    """Look at an earlier question again. Nothing is answered twice."""
    if held.activity.purpose != Purpose.TEAMS and held.activity.showing > 1:
        held.activity.showing -= 1
        held.stepped = True


def show_help(held: Held) -> None:
    asked = held.showing
    if asked is not None and not asked.is_revealed and asked.helped < Helped.STEP:
        asked.helped += 1
        asked.save(update_fields=["helped"])
        held.stepped = True


def stop(held: Held) -> None:
    assignment = held.activity.assignment
    assignment.closed_at, held.stepped = clock.now(), True
    assignment.save(update_fields=["closed_at"])
    votes.stop_asking(held.activity)


@transaction.atomic
def go_on(activity: BoardActivity, minutes: int | None) -> None:
    """A stopped game has these minutes more, and a finished warm-up a few more questions."""
    _clear_the_board(activity.assignment.school_class, but=activity)
    with holding(activity) as held:
        fresh, assignment = held.activity, held.activity.assignment
        is_game = fresh.purpose == Purpose.TEAMS
        if fresh.is_running or (is_game and (fresh.table is None or fresh.table.finished_at)):
            return
        assignment.closed_at, held.stepped = None, True
        if is_game and minutes:
            fresh.seconds_left = 60 * minutes
        latest = held.latest
        if not is_game and latest is not None and latest.is_revealed:
            if latest.number >= assignment.length:
                assignment.length += MORE_QUESTIONS
            asking.ask(held, Due("topic"))
        assignment.save(update_fields=["closed_at", "length"])


def _clear_the_board(school_class: SchoolClass, but: BoardActivity | None = None) -> None:
    if any(stored.archived_at for stored in lock_classes(school_class.pk)):
        raise Outdated
    running = activities().filter(assignment__school_class=school_class, assignment__closed_at=None)
    for other in running:
        if other != but:
            with holding(other) as held:
                stop(held)
