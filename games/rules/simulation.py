"""Whole games between computer players."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any

from games.rules.core import ANSWER, LAST_ROUND, Action, Event, Options, Refused, Rules

# Players who are nearly always wrong would never finish, so a last round is called.
MOST_TURNS = 10_000


@dataclass(frozen=True)
class Played:
    state: Any
    events: list[Event]
    questions: list[int]  # Each seat's graded answers, those along included.


def play(
    rules: Rules[Any],
    options: Options,
    *,
    players: int,
    tablets: int,
    seed: int,
    accuracy: float,
    habit: Callable[[Action], Action] | None = None,
) -> Played:
    """Every question along is taken to be answered before the next one opens.

    `habit` turns what a computer player would do into what it does.
    """
    state = rules.start(players, options, seed)
    rng = Random(seed)
    sharers = [
        [seat for seat in range(players) if seat * tablets // players == tablet]
        for tablet in range(tablets)
    ]
    events: list[Event] = []
    questions = [0] * players
    asked_along: Counter[int] = Counter()
    while (seat := rules.turn(state)) is not None:
        action = rules.computer_action(state, seat, rng, accuracy)
        if habit:
            action = habit(action)
        if rules.turns_played(state) >= MOST_TURNS and not rules.is_last_round(state):
            action = Action(seat, LAST_ROUND)
        applied = rules.apply(state, action)
        if isinstance(applied, Refused):
            raise RuntimeError(f"The computer player's {action} was refused: {applied.reason}.")
        state = applied.state
        events += applied.events
        if action.kind == ANSWER:
            questions[seat] += 1
            for tablet, seats in enumerate(sharers):
                if options["along"] and seat not in seats:
                    questions[seats[asked_along[tablet] % len(seats)]] += 1
                    asked_along[tablet] += 1
    return Played(state, events, questions)
