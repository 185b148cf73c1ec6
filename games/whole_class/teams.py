"""Either game for two to four teams on one board. The rules are those of a table's lesson."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from random import Random

from classroom.models import SchoolClass
from games import planning
from games.models import BoardQuestion, Table
from games.playing import SERVER_ACTIONS, VERDICTS
from games.registry import Game
from games.rules import core
from games.rules.core import Action, Refused
from games.tables import Sitting, new_table, writing
from games.whole_class import asking, votes
from games.whole_class.holding import Held
from groundwork import clock
from quizzes.delivery import accepting
from quizzes.delivery.answering import Unfinished
from quizzes.models import Outcome
from quizzes.questions.entries import Passing, Submitted, Typing
from quizzes.questions.question import Entry, Invalid

Stage = BoardQuestion.Stage
SECONDS_PER_TURN = 40  # A guess: a class takes twice as long to agree as a child to answer.
LONGEST_STEP = timedelta(minutes=2)  # A longer wait is a break, and uses none of the minutes.
FEWEST_VOTES = 2  # One child's answer would be shown to the class as the team's.


def new_board(school_class: SchoolClass, game: Game, teams: int, minutes: int) -> Table:
    turns = planning.turns_in(minutes, SECONDS_PER_TURN)
    chosen = {"along": False, "second_try": False}
    options = planning.options_for(game.rules, "lesson", chosen, teams, turns)
    table = new_table(school_class, game, options, [(None, seat) for seat in range(teams)])
    table.first_seat = 0
    table.save(update_fields=["first_seat"])
    return table


def forward(held: Held) -> None:
    """What the one button does next. With a choice of moves, it takes the computer's."""
    asked = held.showing
    if asked is None:
        with _playing(held) as sitting:
            if (seat := sitting.rules.turn(sitting.state)) is not None:
                sitting.apply(sitting.rules.computer_action(sitting.state, seat, Random(), 1))
    elif asked.stage == Stage.ASKING:
        _use_time(held)
        _count_votes(held, asked)
    elif asked.is_revealed and asked.team is not None:
        held.activity.showing = 0
        with _playing(held) as sitting:
            sitting.apply(Action(asked.team, core.ANSWER, VERDICTS[Outcome(asked.outcome)]))


def act(held: Held, action: Action) -> None:
    if held.showing is None and action.kind not in SERVER_ACTIONS:
        with _playing(held) as sitting:
            sitting.apply(action)


def answer(held: Held, sent: Typing | Passing | Submitted) -> Unfinished | None:
    """What the team agreed on. It is recorded for the class, and for no child."""
    asked = held.showing
    if asked is None or asked.stage not in (Stage.AGREEING, Stage.TIED):
        return None
    if isinstance(sent, Typing):
        return Unfinished(sent.typed)
    if isinstance(sent, Passing):
        _settle(held, asked, (), Outcome.PASSED)
        return None
    marked = asked.question.grade(sent.entry)
    if isinstance(marked, Invalid):
        return Unfinished(sent.typed, marked.reason)
    accepted = accepting.acceptance_of(held.school_class.pk, asked.question, marked.entry)
    outcome = Outcome.RIGHT if marked.right or accepted else Outcome.WRONG
    _settle(held, asked, marked.entry, outcome)
    return None


def break_tie(held: Held, place: int | None) -> None:
    asked = held.showing
    if asked is not None and asked.stage == Stage.TIED:
        tied = votes.votes_on(held.activity, asked).tied
        if place is not None and place < len(tied):
            _take(held, asked, tied[place])


def call_last_round(held: Held) -> None:
    held.activity.seconds_left = 0
    with _playing(held):
        pass


def _count_votes(held: Held, asked: BoardQuestion) -> None:
    cast = votes.votes_on(held.activity, asked)
    if sum(share.count for share in cast.of_team(asked.team)) < FEWEST_VOTES:
        asking.move_to(held, asked, Stage.AGREEING)
    elif len(cast.tied) > 1:
        asking.move_to(held, asked, Stage.TIED)
    else:
        _take(held, asked, cast.tied[0])


def _take(held: Held, asked: BoardQuestion, share: votes.Share) -> None:
    _settle(held, asked, share.entry, Outcome.RIGHT if share.is_right else Outcome.WRONG)


def _settle(held: Held, asked: BoardQuestion, entry: Entry, outcome: Outcome) -> None:
    _use_time(held)
    asked.entry, asked.outcome = list(entry), outcome
    asking.move_to(held, asked, Stage.REVEALED)


@contextmanager
def _playing(held: Held) -> Iterator[Sitting]:
    """Afterwards: fit loose pieces, heed the clock, and ask what is due or end the activity."""
    activity = held.activity
    assert activity.table_id is not None
    with writing(activity.table_id) as sitting:
        yield sitting
        rules, held.stepped = sitting.rules, True
        _use_time(held)
        _take_free_actions(sitting)
        seat = rules.turn(sitting.state)
        if (
            seat is not None
            and activity.seconds_left <= 0
            and not rules.is_last_round(sitting.state)
        ):
            sitting.apply(Action(0, core.LAST_ROUND), is_step=False)
        if seat is not None and not activity.showing and (due := rules.due(sitting.state)):
            asked = asking.ask(held, due, seat)
            if not activity.members.filter(pupil__sign_in__isnull=False).exists():
                asking.move_to(held, asked, Stage.AGREEING)
    activity.table = sitting.table
    if seat is None:
        activity.assignment.closed_at = clock.now()
        activity.assignment.save(update_fields=["closed_at"])


def _take_free_actions(sitting: Sitting) -> None:
    """Nobody walks to the board to fit a puzzle piece."""
    rules = sitting.rules
    for seat in range(len(sitting.seats)):
        while free := [
            a for a in rules.legal_actions(sitting.state, seat) if a.kind in rules.FREE_ACTIONS
        ]:
            if isinstance(sitting.apply(free[0], is_step=False), Refused):
                break


def _use_time(held: Held) -> None:
    activity, now = held.activity, clock.now()
    used = min(max(now - activity.stepped_at, timedelta()), LONGEST_STEP)
    activity.seconds_left -= round(used.total_seconds())
    activity.stepped_at = now
