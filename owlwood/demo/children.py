"""Invented children, who play real tables through the real services."""

import math
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from random import Random

from classroom.models import Pupil, Tablet
from classroom.tablets import find_tablet, open_tablet
from games import playing, questions
from games.models import Table
from games.rules.core import Action
from games.tables import PICK_FIRST, Sitting, writing
from groundwork import clock
from quizzes.curriculum import mistakes
from quizzes.curriculum.languages import language_for
from quizzes.curriculum.question import AnyGenerated, GeneratedQuestion
from quizzes.curriculum.registry import SKILLS, STRAND_OF
from quizzes.models import OpenQuestion
from quizzes.questions.entries import Submitted
from quizzes.questions.question import Entry

SECONDS_PER_ACTION = 9


@dataclass(frozen=True)
class Child:
    name: str
    age: float  # As their answers would suggest today.
    habit: str = ""  # A faulty rule that they mostly follow.
    growth: float = 0.03  # In years of age, each week.
    shines_at: str = ""  # A strand,
    struggles_with: str = ""  # and another.

    def weeks_ago(self, weeks: float) -> "Child":
        return replace(self, age=self.age - weeks * self.growth)

    def entry(self, question: AnyGenerated, rng: Random) -> Entry:
        faulty = mistakes.wrong_answers(question, language_for().code).get(self.habit)
        if faulty and rng.random() < 0.8:
            return question.entry_for(min(faulty))
        if rng.random() < self._chance(question.skill):
            return question.right_entry()
        return question.entry_for(rng.choice(question.slips(within=4) or question.slips()))

    def _chance(self, skill: str) -> float:
        strand = STRAND_OF[skill].slug
        age = self.age + (strand == self.shines_at) - 2 * (strand == self.struggles_with)
        return 0.99 / (1 + math.exp(1.5 * (SKILLS[skill].age - age) - 1.1))


def hand_out_tablets(groups: list[list[Pupil]]) -> dict[Pupil, Tablet]:
    tablets = [(group, find_tablet(open_tablet(group))) for group in groups]
    return {pupil: tablet for group, tablet in tablets if tablet for pupil in group}


def play_table(
    table: Table,
    children: dict[Pupil, Child],
    tablets: dict[Pupil, Tablet],
    start: datetime,
    rng: Random,
    bell: datetime | None = None,
) -> None:
    """Until the game or its last round ends, or the bell leaves it unfinished."""
    with writing(table.pk) as sitting:
        seated = [tablets[pupil] for pupil in sitting.pupils]
        moment = start
        while sitting.rules.turn(sitting.state) is not None:
            moment += timedelta(seconds=SECONDS_PER_ACTION)
            if bell and moment >= bell:
                return
            with clock.frozen_at(moment):
                if table.last_round_at and moment >= table.last_round_at:
                    playing.call_last_round(sitting)
                _take_step(sitting, seated, children, rng)
        sitting.table.finished_at = moment


def _take_step(
    sitting: Sitting, tablets: list[Tablet], children: dict[Pupil, Child], rng: Random
) -> None:
    table, mover = sitting.table, sitting.on_turn
    if mover is None:
        playing.act(sitting, tablets[0], table.step, Action(0, PICK_FIRST))
    elif sitting.rules.due(sitting.state) is None:
        action = sitting.rules.computer_action(sitting.state, mover.number, rng, 1)
        playing.act(sitting, tablets[mover.number], table.step, action)
    else:
        # Only some of the waiting children answer along, so that the demo is quick to make.
        keen = [number for number in table.along_open if rng.random() < 0.35]
        places = [(number, questions.along_place(table.pk)) for number in keen]
        for number, place in [*places, (mover.number, questions.turn_place(table.pk))]:
            asked = questions.question_of(sitting.seats[number], place)
            assert isinstance(asked, OpenQuestion)
            assert isinstance(asked.question, GeneratedQuestion)
            sent = Submitted(tuple(children[asked.pupil].entry(asked.question, rng)))
            playing.answer(sitting, tablets[number], asked.key, sent, heard=True)
