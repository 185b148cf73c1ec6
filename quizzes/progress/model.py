"""The learner model: Elo ratings in layers, plus weighted signals from a pupil's latest answers.

Plain Python. A pupil's own ratings and those that all pupils share are separate objects, because
they are stored and updated separately. `docs/contributors/learner-model.md` explains it.
"""

import math
from collections.abc import MutableMapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

# The signals are: a constant; recent success on the skill; recent surprise on any skill; the last
# answer on the skill; this item was lately missed; the skill is new; rights and wrongs so far.
FIRST_WEIGHTS = (0.0, 2.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0)
MISSES_KEPT = 10


class Step(NamedTuple):
    """How far a rating moves for a surprise of 1: far at first, less as evidence grows."""

    first: float
    smallest: float
    slowing: float = 0.05

    def after(self, updates: int) -> float:
        return max(self.smallest, self.first / (1 + self.slowing * updates))


ABILITY = Step(0.3, 0.04)
OFFSET = Step(0.2, 0.05)
DIFFICULTY = Step(0.3, 0.01)
EXTRA = Step(0.4, 0.02)
WEIGHT = Step(0.02, 0.003, slowing=0.0005)


def chance_of(logit: float) -> float:
    return 1 / (1 + math.exp(-max(-12.0, min(12.0, logit))))


class Footing(NamedTuple):
    """The pupil's side of one prediction."""

    strength: float
    signals: Sequence[float]


class Hurdle(NamedTuple):
    """The shared side of one prediction."""

    difficulty: float
    extra: float
    weights: Sequence[float]


def predict(standing: Footing, hurdle: Hurdle) -> float:
    """The chance of a right answer."""
    lift = sum(w * s for w, s in zip(hurdle.weights, standing.signals, strict=True))
    return chance_of(standing.strength + lift - hurdle.difficulty - hurdle.extra)


@dataclass(slots=True)
class SkillRating:
    offset: float = 0.0
    recent: float = 0.0
    last: float = 0.0
    rights: int = 0
    wrongs: int = 0

    @property
    def answers(self) -> int:
        return self.rights + self.wrongs


@dataclass(slots=True)
class PupilRatings:
    ability: float = 0.0
    form: float = 0.0
    answers: int = 0
    missed: list[str] = field(default_factory=list)
    skills: MutableMapping[str, SkillRating] = field(default_factory=dict)

    def standing(self, skill: str, item: str | None = None) -> Footing:
        """On one item, or with no item on the skill as a whole."""
        rating = self.skills.get(skill) or SkillRating()
        signals = (
            1.0,
            rating.recent,
            self.form,
            rating.last,
            float(item is not None and f"{skill} {item}" in self.missed),
            1 / (1 + rating.answers),
            math.log1p(rating.rights),
            math.log1p(rating.wrongs),
        )
        return Footing(self.ability + rating.offset, signals)

    def learn(
        self, skill: str, item: str, right: bool, expected: float, weight: float = 1.0
    ) -> None:
        surprise = weight * (right - expected)
        rating = self.skills.setdefault(skill, SkillRating())
        self.ability += surprise * ABILITY.after(self.answers)
        self.form = 0.8 * self.form + 0.4 * surprise
        self.answers += 1
        # Rounded, to keep the stored row short.
        rating.offset = round(rating.offset + surprise * OFFSET.after(rating.answers), 4)
        rating.recent = round(rating.recent + 0.25 * weight * (right - rating.recent), 4)
        rating.last = right - 0.5
        rating.rights += right
        rating.wrongs += not right
        key = f"{skill} {item}"
        if key in self.missed:
            self.missed.remove(key)
        if not right:
            self.missed = [*self.missed, key][-MISSES_KEPT:]


@dataclass(slots=True)
class Difficulty:
    """How hard one skill is, and how much harder each of its items."""

    value: float = 0.0
    answers: int = 0
    extras: dict[str, tuple[float, int]] = field(default_factory=dict)


@dataclass(slots=True)
class SharedRatings:
    weights: Sequence[float] = FIRST_WEIGHTS
    answers: int = 0
    skills: dict[str, Difficulty] = field(default_factory=dict)

    def hurdle(self, skill: str, item: str) -> Hurdle:
        difficulty = self.skills.get(skill) or Difficulty()
        return Hurdle(difficulty.value, difficulty.extras.get(item, (0.0, 0))[0], self.weights)

    def learn(self, skill: str, item: str, right: bool, standing: Footing) -> float:
        """Return what was predicted before this answer was known."""
        expected = predict(standing, self.hurdle(skill, item))
        surprise = right - expected
        difficulty = self.skills.setdefault(skill, Difficulty())
        difficulty.value -= surprise * DIFFICULTY.after(difficulty.answers)
        difficulty.answers += 1
        extra, answers = difficulty.extras.get(item, (0.0, 0))
        difficulty.extras[item] = (extra - surprise * EXTRA.after(answers), answers + 1)
        step = surprise * WEIGHT.after(self.answers)
        self.weights = [w + step * s for w, s in zip(self.weights, standing.signals, strict=True)]
        self.answers += 1
        return expected
