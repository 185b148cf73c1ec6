"""What the projector and the teacher's phone show. The projector is given no pupil."""

import json
from dataclasses import dataclass, replace
from typing import Any

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from classroom import codes
from classroom.models import Pupil
from games import screen
from games.models import BoardActivity, BoardQuestion
from games.playing import SERVER_ACTIONS
from games.tables import read_sitting
from games.whole_class import ticks
from games.whole_class.votes import Share, Votes, votes_on
from quizzes.curriculum.question import GeneratedQuestion
from quizzes.curriculum.registry import MISTAKE_HINTS, MISTAKES
from quizzes.models import Helped, OpenQuestion
from quizzes.questions.question import Figure


@dataclass(frozen=True)
class Team:
    number: int
    name: StrOrPromise
    animal: str


TEAMS = (
    Team(0, _("Foxes"), "fox-face"),
    Team(1, _("Owls"), "owl"),
    Team(2, _("Squirrels"), "chipmunk"),
    Team(3, _("Rabbits"), "rabbit-face"),
)


@dataclass(frozen=True)
class Counted:
    """All that the projector may know of the tablets' answers."""

    answered: int
    expected: int
    spread: list[Share]  # Only once the answer is revealed.
    tied: list[tuple[str, ...]]

    @property
    def most(self) -> int:
        return max(share.count for share in self.spread)


def projector_context(activity: BoardActivity) -> dict[str, Any]:
    context = _shared(activity)
    context["code"] = codes.current_code(activity.assignment.school_class)
    context["on_tablets"] = activity.members.filter(pupil__sign_in__isnull=False).count()
    if (up := context["up"]) is not None:
        context["asked"] = _on_the_board(activity, up)
        context["counted"] = _counted(votes_on(activity, up))
        if up.owls_entry:
            context["mistake"] = MISTAKES[activity.rule].title
            context["mending"] = MISTAKE_HINTS[activity.rule]
            context["working"] = _owls_working(up)
    if activity.table is not None:
        context["game_context"] = _game(activity, is_asking=up is not None)
    return context


def remote_context(activity: BoardActivity, number: int | None) -> dict[str, Any]:
    """`number` is the question to tick; by default the last that was revealed."""
    context, school_class = _shared(activity), activity.assignment.school_class
    questions = list(activity.questions.all())
    revealed = [each for each in questions if each.is_revealed]
    to_tick = next((each for each in revealed if each.number == number), None)
    to_tick = to_tick or (revealed[-1] if revealed else None)
    here = set(activity.assignment.pupils.values_list("pk", flat=True))
    is_said = activity.knows_who_is_here
    return context | {
        "school_class": school_class,
        "tab": "lessons",
        "votes": context["up"] and _by_name(votes_on(activity, context["up"])),
        "revealed": [(each, each.team is not None and TEAMS[each.team]) for each in revealed],
        "ticks": to_tick and ticks.tick_list(activity, to_tick),
        "on_turn": _team_on_turn(activity),
        "roll": [(each, each.pk in here or not is_said) for each in school_class.active_pupils()],
    }


def _team_on_turn(activity: BoardActivity) -> Team | None:
    if activity.table is None or not activity.is_running:
        return None
    sitting = read_sitting(activity.table)
    seat = sitting.rules.turn(sitting.state)
    return None if seat is None else TEAMS[seat]


def _shared(activity: BoardActivity) -> dict[str, Any]:
    up = activity.question_up() if activity.is_running else None
    return {
        "activity": activity,
        "up": up,
        "team": TEAMS[up.team] if up is not None and up.team is not None else None,
        "can_help": up is not None and _can_help(up),
    }


def _can_help(up: BoardQuestion) -> bool:
    is_open = not (up.is_revealed or up.owls_entry) and up.helped < Helped.STEP
    return is_open and isinstance(up.question, GeneratedQuestion)


def _on_the_board(activity: BoardActivity, up: BoardQuestion) -> OpenQuestion:
    """Asked of nobody: a pupil of the class's level stands in, for its pictures."""
    anybody = Pupil(school_class=activity.assignment.school_class)
    return OpenQuestion(key=f"board-{up.pk}", pupil=anybody, content=up.content, helped=up.helped)


def _counted(votes: Votes) -> Counted:
    is_tied = votes.asked.stage == BoardQuestion.Stage.TIED
    return Counted(
        len(votes.answers),
        votes.expected,
        votes.spread if votes.asked.is_revealed else [],
        [share.entry for share in votes.tied] if is_tied else [],
    )


def _by_name(votes: Votes) -> list[dict[str, Any]]:
    return [
        {
            "pupil": member.pupil,
            "team": member.team is not None and TEAMS[member.team],
            "answer": votes.answers.get(member.pupil_id),
        }
        for member in votes.members
        if member.pupil_id in votes.answers or member in votes.awaited
        if member.pupil.school_class_id == votes.asked.activity.assignment.school_class_id
    ]


def _owls_working(up: BoardQuestion) -> Figure | None:
    question = up.question
    if not isinstance(question, GeneratedQuestion):
        return None
    value = question.value_of(up.owls_entry)
    if up.is_revealed:
        return question.mended()
    is_marked = up.stage == BoardQuestion.Stage.EXPLAINED
    return None if value is None else question.written_out(value, is_marked=is_marked)


def _game(activity: BoardActivity, *, is_asking: bool) -> dict[str, Any]:
    """A table's own context, with teams in its seats and every move open to the board."""
    assert activity.table is not None
    sitting = read_sitting(activity.table)
    context, plays = screen.board_context(sitting), activity.is_running and not is_asking
    players = []
    for player, team in zip(context["players"], TEAMS, strict=False):
        legal = sitting.rules.legal_actions(sitting.state, team.number) if plays else ()
        actions = [action for action in legal if action.kind not in SERVER_ACTIONS]
        as_team = replace(player, name=str(team.name), animal=team.animal, is_computer=False)
        players.append(replace(as_team, actions=actions))
    mover = next((player for player in players if player.is_on_turn), None)
    return context | {
        "players": players,
        "mover": mover,
        "shelf_owner": mover,
        "my_turn": plays and mover is not None,
        "ranking": sorted(players, key=lambda each: each.place)
        if sitting.table.finished_at
        else [],
        "events": json.dumps(sitting.table.recent_events, separators=(",", ":")),
        "assignment": activity.assignment,
    }
