"""Every move at a table goes through here: a pupil's, the computer's and the teacher's."""

from dataclasses import dataclass
from random import Random
from typing import Literal

from classroom.models import Tablet
from games import adults, questions
from games.models import Seat, StoredAction
from games.rules import core
from games.rules.core import Action, Refused
from games.tables import PICK_FIRST, Sitting
from quizzes.delivery import answering, second_tries
from quizzes.models import Answer, OpenQuestion, Outcome, Source
from quizzes.models.answers import second_key
from quizzes.progress.learners import lock_learners
from quizzes.questions.entries import Passing, Submitted, Typing

COMPUTER_ACCURACY = 0.75
# These come from the server alone, whatever a form says.
SERVER_ACTIONS = frozenset({core.ANSWER, core.SKIP, core.LAST_ROUND})
VERDICTS = {
    Outcome.RIGHT: core.RIGHT,
    Outcome.WRONG: core.WRONG,
    Outcome.PASSED: core.PASSED,
    Outcome.UNGRADED: core.PASSED,
}

Refusal = Literal["game_over", "not_your_turn", "not_allowed", "stale", "paused"]


@dataclass(frozen=True)
class Reply:
    """What a tablet is told beside the present board."""

    refusal: Refusal | None = None
    answer: Answer | None = None
    question_key: str = ""  # The question to show again, with `typed` and `invalid`.
    typed: str = ""
    invalid: str = ""


def act(sitting: Sitting, tablet: Tablet, step: int, action: Action) -> Reply:
    """Play a pupil's action, if the form was drawn for the present step."""
    table = sitting.table
    is_step = action.kind not in sitting.rules.FREE_ACTIONS
    if table.paused:
        return Reply("paused")
    if table.finished_at:
        return Reply("game_over")
    if is_step and step != table.step:
        return Reply("stale")
    if table.first_seat is None:
        return _pick_first(sitting, action)
    seat = next((seat for seat in sitting.seats_on(tablet) if seat.number == action.seat), None)
    if seat is None:
        return Reply("not_your_turn")
    if action.kind in SERVER_ACTIONS:
        return Reply("not_allowed")
    stored = sitting.apply(action, is_step=is_step)
    if isinstance(stored, Refused):
        return Reply(stored.reason)
    if is_step:
        questions.record_forgotten(sitting, seat, stored.pk)
        questions.open_questions(sitting)
    return Reply()


def answer(
    sitting: Sitting, tablet: Tablet, key: str, sent: Typing | Passing | Submitted, *, heard: bool
) -> Reply:
    """Grade and record an answer, and play it if the turn was waiting for it."""
    if (sitting.table.adults_question or {}).get("key") == key:
        return _answer_as_adult(sitting, key, sent)
    seat, asked = questions.find_question(sitting, key) or (None, None)
    if seat is None or asked is None:
        # A repeat, perhaps because the first reply was lost: show how it was marked.
        earlier = answering.earlier_answer(key, tablet.pupils)
        is_repeat = earlier is not None or questions.find_question(sitting, second_key(key))
        return Reply(answer=earlier) if is_repeat else Reply("stale")
    if seat.tablet_id != tablet.pk:
        return Reply("not_your_turn")
    if sitting.table.paused and asked.source == Source.GAME:
        return Reply("paused")
    asked.pupil = next((pupil for pupil in tablet.pupils if pupil == asked.pupil), asked.pupil)
    judged = answering.judge(asked, answering.Sent(key, sent, heard))
    if isinstance(judged, answering.Unfinished):
        return Reply(question_key=key, typed=judged.typed, invalid=judged.notice)
    if judged.outcome == Outcome.SKIPPED:  # It could not fairly be asked, and costs no turn.
        questions.ask_another(sitting, seat, asked)
        return Reply()
    tries_twice = sitting.table.options.get("second_try")
    if again := tries_twice and second_tries.question_for(asked, judged.outcome):
        missed = answering.store(asked, judged, shared_tablet=tablet.is_shared)
        second_tries.offer(asked, missed, again)
        sitting.changed = sitting.only_grew = True  # The other tablets hear nothing of a miss.
        return Reply()
    return Reply(answer=_settle(sitting, seat, asked, judged, tablet))


def skip_turn(sitting: Sitting, step: int) -> bool:
    """The teacher ends the turn that she was looking at. False if it has moved on."""
    if step != sitting.table.step or sitting.table.finished_at or sitting.table.set_aside_for:
        return False
    if (mover := sitting.on_turn) is None:
        _pick_first(sitting, Action(0, PICK_FIRST))
        return True
    asked = questions.question_of(mover, questions.turn_place(sitting.table.pk))
    stored = _play(sitting, Action(mover.number, core.SKIP))
    if asked is not None:
        lock_learners([pupil.pk for pupil in sitting.pupils])
        skipped = answering.Judged(Outcome.SKIPPED)
        answering.store(asked, skipped, shared_tablet=False, action_id=stored.pk)
    questions.open_questions(sitting)
    return True


def call_last_round(sitting: Sitting) -> None:
    if sitting.table.finished_at or sitting.rules.is_last_round(sitting.state):
        return
    if sitting.table.first_seat is None:
        _pick_first(sitting, Action(0, PICK_FIRST))
    # No step: the form that the player on turn is looking at stays good.
    _play(sitting, Action(0, core.LAST_ROUND), is_step=False)


def play_computer(sitting: Sitting, seat: Seat) -> None:
    rng = Random(f"{sitting.table.seed} {sitting.table.revision}")
    action = sitting.rules.computer_action(sitting.state, seat.number, rng, COMPUTER_ACCURACY)
    is_step = action.kind not in sitting.rules.FREE_ACTIONS
    _play(sitting, action, is_step=is_step)
    if is_step:
        questions.open_questions(sitting)


def _play(sitting: Sitting, action: Action, *, is_step: bool = True) -> StoredAction:
    """For the server's own actions, which the rules have no cause to refuse."""
    stored = sitting.apply(action, is_step=is_step)
    if isinstance(stored, Refused):
        raise RuntimeError(f"Table {sitting.table.pk} refused {action.kind}: {stored.reason}")
    return stored


def _settle(
    sitting: Sitting,
    seat: Seat,
    asked: OpenQuestion,
    judged: answering.Judged,
    tablet: Tablet,
) -> Answer:
    table, outcome, action_id = sitting.table, judged.outcome, None
    is_move = asked.source == Source.GAME
    if is_move:
        is_second = asked.missed is not None and outcome == Outcome.RIGHT
        verdict = core.SECOND if is_second else VERDICTS[outcome]
        action_id = _play(sitting, Action(seat.number, core.ANSWER, verdict)).pk
        if sitting.rules.due(sitting.state):  # More pupils are about to be asked: keep the order.
            lock_learners([pupil.pk for pupil in sitting.pupils])
    elif seat.number in table.along_open:
        table.along_open.remove(seat.number)
    recorded = answering.store(asked, judged, shared_tablet=tablet.is_shared, action_id=action_id)
    table.growth += outcome == Outcome.RIGHT
    sitting.changed, sitting.only_grew = True, not is_move
    if is_move:
        questions.open_questions(sitting)
    return recorded


def _answer_as_adult(sitting: Sitting, key: str, sent: Typing | Passing | Submitted) -> Reply:
    asked, mover = adults.open_question(sitting), sitting.on_turn
    if asked is None or mover is None:  # A repeat.
        return Reply(answer=adults.answer_to(sitting, key))
    judged = adults.judge(sitting, asked, sent)
    if isinstance(judged, answering.Unfinished):
        return Reply(question_key=key, typed=judged.typed, invalid=judged.notice)
    reply = Reply(answer=adults.answer_to(sitting, key))
    _play(sitting, Action(mover.number, core.ANSWER, VERDICTS[judged.outcome]))
    sitting.table.growth += judged.outcome == Outcome.RIGHT
    questions.open_questions(sitting)
    return reply


def _pick_first(sitting: Sitting, action: Action) -> Reply:
    table = sitting.table
    if action.kind != PICK_FIRST or action.seat not in range(len(sitting.seats)):
        return Reply("not_allowed")
    table.first_seat = action.seat
    sitting.restart_turn_clock()
    sitting.state = sitting.rules.start(len(sitting.seats), table.options, table.seed, action.seat)
    sitting.events.append({"kind": "turn", "seat": action.seat})
    sitting.log(action)
    return Reply()
