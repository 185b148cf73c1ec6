"""Score the learner model on a run of answers, predicting each before learning from it."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from quizzes.progress.model import PupilRatings, SharedRatings

CALIBRATION_BINS = 10


class Attempt(NamedTuple):
    pupil: str
    skill: str
    item: str
    right: bool


Forecast = tuple[float, bool]  # The chance that was given, and whether the answer was right.


@dataclass(frozen=True)
class Scores:
    answers: int
    auc: float | None  # None where every answer is right, or every answer wrong.
    log_loss: float
    ece: float


def forecast(attempts: Iterable[Attempt]) -> Iterator[Forecast]:
    shared = SharedRatings()
    pupils: defaultdict[str, PupilRatings] = defaultdict(PupilRatings)
    for pupil, skill, item, right in attempts:
        own = pupils[pupil]
        expected = shared.learn(skill, item, right, own.standing(skill, item))
        own.learn(skill, item, right, expected)
        yield expected, right


def score(forecasts: Sequence[Forecast]) -> Scores:
    gaps = [0.0] * CALIBRATION_BINS
    loss = 0.0
    for chance, right in forecasts:
        gaps[min(int(chance * CALIBRATION_BINS), CALIBRATION_BINS - 1)] += chance - right
        loss -= math.log(chance if right else 1 - chance)
    count = len(forecasts)
    return Scores(count, _auc(forecasts), loss / count, sum(map(abs, gaps)) / count)


def _auc(forecasts: Sequence[Forecast]) -> float | None:
    """How often a right answer was given a higher chance than a wrong one; a tie counts half."""
    rights = wrongs = 0
    wins = 0.0
    for _chance, tied in groupby(sorted(forecasts), key=lambda pair: pair[0]):
        outcomes = [right for _, right in tied]
        tied_rights = sum(outcomes)
        tied_wrongs = len(outcomes) - tied_rights
        wins += tied_rights * (wrongs + tied_wrongs / 2)
        rights += tied_rights
        wrongs += tied_wrongs
    return wins / (rights * wrongs) if rights and wrongs else None
