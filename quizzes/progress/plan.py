"""The one or two skills that a pupil works on in a lesson, and when they change."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from quizzes.curriculum.registry import SKILLS
from quizzes.progress.knowledge import STUCK_AFTER, Knowledge
from quizzes.progress.skill_chances import Outlook
from quizzes.progress.status import ENOUGH_ANSWERS

FORMAT = 1
QUESTIONS_TO_SETTLE = 5
# The chance that a skill is picked for: to begin with, after it went badly, and after it went well.
STARTING, EASING, STRETCHING = 0.76, 0.9, 0.66
TOO_HARD, TOO_EASY = 0.72, 0.83


@dataclass
class Plan:
    """Unlike knowledge, it is not derived from answers: losing it only starts a lesson afresh."""

    level: int
    level_since: int = 0  # The pupil's count of questions when the level last changed.
    raised: bool = False  # The level went up, and no skill has been picked since.
    lesson: str = ""
    focus: list[str] = field(default_factory=list)
    focus_since: int = 0
    deck: int = 0  # The question set last drawn from,
    cards_drawn: int = 0  # how many were drawn,
    cards: dict[str, int] = field(default_factory=dict)  # and the ids of items that may return.
    ladder: dict[str, Any] = field(default_factory=dict)  # A `Ladder`, once it has been used.

    @classmethod
    def current(cls, stored: dict[str, Any], level: int, knowledge: Knowledge) -> "Plan":
        if stored.get("format") != FORMAT:
            return cls(level)
        plan = cls(**stored["plan"])
        plan.level_since = min(plan.level_since, knowledge.questions)  # Answers can be dropped.
        plan.focus_since = min(plan.focus_since, knowledge.questions)
        if plan.level != level:
            plan.raised = level > plan.level
            plan.level, plan.level_since, plan.focus = level, knowledge.questions, []
        return plan

    def to_json(self) -> dict[str, Any]:
        return {"format": FORMAT, "plan": dict(vars(self))}

    def focus_within(self, pool: Sequence[str], lesson: str, outlook: Outlook) -> list[str]:
        """Start with one skill. Where it proves too hard or too easy, pair it with another."""
        if lesson != self.lesson:
            self.lesson, self.focus = lesson, []
        mine = sorted((slug for slug in self.focus if slug in pool), key=outlook.chance)
        chosen = self._revised(mine, pool, outlook) if mine else [self._first(pool, outlook)]
        if chosen != mine:
            self.focus = [*(slug for slug in self.focus if slug not in mine), *chosen]
            self.focus_since = outlook.knowledge.questions
        return chosen

    def _first(self, pool: Sequence[str], outlook: Outlook) -> str:
        """A teacher who raises the level wants its skills, even if old ones fit the aim better."""
        if self.raised:
            self.raised = False
            top = min(self.level, max(SKILLS[slug].level for slug in pool))
            pool = [slug for slug in pool if SKILLS[slug].level >= top]
        return best_for(STARTING, pool, outlook)

    def _revised(self, mine: list[str], pool: Sequence[str], outlook: Outlook) -> list[str]:
        knowledge = outlook.knowledge
        hardest, easiest = mine[0], mine[-1]
        tried = knowledge.questions - self.focus_since
        others = [slug for slug in pool if slug not in mine]
        struggling = outlook.share_right < TOO_HARD and outlook.chance(easiest) < TOO_HARD
        if (knowledge.setbacks >= STUCK_AFTER and tried >= 2) or (
            struggling and tried >= QUESTIONS_TO_SETTLE
        ):
            easier = [slug for slug in others if outlook.chance(slug) > outlook.chance(easiest)]
            return [easiest, best_for(EASING, easier, outlook)] if easier else mine
        record = knowledge.skills.get(hardest)
        if (
            tried >= QUESTIONS_TO_SETTLE
            and min(outlook.share_right, outlook.chance(hardest)) > TOO_EASY
            and record is not None
            and len(record.latest) == ENOUGH_ANSWERS
        ):
            # A skill that is no harder is still worth taking if it has yet to open others.
            further = [
                slug
                for slug in others
                if outlook.chance(slug) < outlook.chance(hardest) or not knowledge.opens_next(slug)
                if not _is_beneath(slug, hardest)
            ]
            new_sums = [
                slug
                for slug in further
                if SKILLS[slug].is_arithmetic
                and not knowledge.opens_next(slug)
                and outlook.chance(slug) >= STRETCHING
                and SKILLS[slug].level >= self.level
            ]
            if further:
                chosen = best_for(STRETCHING, new_sums or further, outlook)
                return [chosen, hardest] if outlook.chance(chosen) < TOO_EASY else [chosen]
        return mine


def _is_beneath(slug: str, mastered: str) -> bool:
    """Skills that open by the school year need no working through to open others."""
    return SKILLS[slug].by_year and SKILLS[slug].age < SKILLS[mastered].age


def best_for(aim: float, skills: Sequence[str], outlook: Outlook) -> str:
    """Of skills near the aim, sums come first, and those begun before those new or done."""

    def cost(slug: str) -> float:
        record = outlook.knowledge.skills.get(slug)
        progress = 0.02 if record is None else 0.05 if record.opens_next else 0.0
        chance = outlook.chance(slug)
        if chance > TOO_EASY > aim:  # Among skills that are all too easy, moving on matters most.
            chance = TOO_EASY + (chance - TOO_EASY) / 4
        return abs(chance - aim) + progress + 0.03 * (not SKILLS[slug].is_arithmetic)

    return min(skills, key=cost)
