"""How a pupil is likely to do on each skill, those never tried included.

The learner model knows nothing of ages, and rates a new skill like any other. Until a skill has
some answers, a guess from its place in the curriculum stands in for it.
"""

from collections import defaultdict
from math import exp

from quizzes.curriculum.registry import SKILLS, STRAND_OF
from quizzes.curriculum.strand import YOUNGEST_AGE
from quizzes.progress.knowledge import PASS_MARK, RIGHT_MARK, Knowledge
from quizzes.progress.model import chance_of

AIM = 0.78
LOWEST_AIM, HIGHEST_AIM = 0.65, 0.90
EASIER_PER_PASS = 0.04
# The guess: about three in four on a skill of the pupil's own age, and a logit more for each year.
LOGIT_AT_OWN_AGE = 1.1
GUESS_WORTH = 3  # In answers.

Evidence = tuple[float, float, float]  # A skill's rung, and its weighted rights and tries.


def _rungs() -> dict[str, float]:
    """Each skill's age, with those of one topic and age spread over half a year."""
    groups = defaultdict(list)
    for skill in SKILLS.values():
        groups[skill.topic, skill.age].append(skill.slug)
    return {
        slug: age + 0.5 * place / len(slugs)
        for (_, age), slugs in groups.items()
        for place, slug in enumerate(slugs)
    }


RUNGS = _rungs()
_TELLS_OF_LEVEL = {slug: skill.tells_of_level for slug, skill in SKILLS.items()}


class Outlook:
    def __init__(self, knowledge: Knowledge, level: int, since: int) -> None:
        self.knowledge = knowledge
        self._evidence = _evidence(knowledge, since)
        self.age = _working_age(YOUNGEST_AGE + level, list(self._evidence.values()))
        self._strand_ages: dict[str, float] = {}
        self._parts: dict[str, tuple[float, float, float, float]] = {}

    @property
    def share_right(self) -> float:
        outcomes = self.knowledge.outcomes
        return outcomes.count(RIGHT_MARK) / len(outcomes) if outcomes else AIM

    @property
    def aim(self) -> float:
        """The chance of success that the next question should have. A pass counts as not right."""
        outcomes = self.knowledge.outcomes
        if len(outcomes) < 10:
            return min(AIM + EASIER_PER_PASS * outcomes.count(PASS_MARK), HIGHEST_AIM)
        return max(LOWEST_AIM, min(2 * AIM - self.share_right, HIGHEST_AIM))

    def chance(self, skill: str, predicted: float | None = None) -> float:
        """On the skill as a whole, or given the model's prediction for one of its items."""
        if skill not in self._parts:
            self._parts[skill] = self._parts_of(skill)
        guess, trust, recorded, passing = self._parts[skill]
        modelled = recorded if predicted is None else predicted
        return (trust * modelled + (1 - trust) * guess) * (1 - passing)

    def _parts_of(self, skill: str) -> tuple[float, float, float, float]:
        guess = chance_of(LOGIT_AT_OWN_AGE + self._age_at(skill) - RUNGS[skill])
        record = self.knowledge.skills.get(skill)
        if record is None:
            return guess, 0.0, 0.0, 0.0
        rating = self.knowledge.ratings.skills.get(skill)
        answers = rating.answers if rating else 0
        return guess, answers / (answers + GUESS_WORTH), record.chance, record.passing

    def _age_at(self, skill: str) -> float:
        """A strand starts at the pupil's age in all maths, and its own answers move it on."""
        if not SKILLS[skill].by_year:
            return self.age
        strand = STRAND_OF[skill]
        if strand.slug not in self._strand_ages:
            own = [each for slug, each in self._evidence.items() if STRAND_OF[slug] is strand]
            self._strand_ages[strand.slug] = _working_age(self.age, own)
        return self._strand_ages[strand.slug]


def _evidence(knowledge: Knowledge, since: int) -> dict[str, Evidence]:
    found = {}
    for slug, (asked_at, rights, tries) in knowledge.latest_tries(since).items():
        weight = _TELLS_OF_LEVEL[slug] * 0.99 ** (knowledge.questions - asked_at)
        found[slug] = (RUNGS[slug], weight * rights, weight * tries)
    return found


def _working_age(expected: float, evidence: list[Evidence]) -> float:
    """The age that best explains the latest answers."""
    by_rung: dict[float, tuple[float, float]] = {}
    for rung, rights, tries in evidence:
        earlier_rights, earlier_tries = by_rung.get(rung, (0.0, 0.0))
        by_rung[rung] = (earlier_rights + rights, earlier_tries + tries)
    found = expected
    for _ in range(4):  # Newton's method, with a prior of a year either way.
        slope, curve = expected - found, 1.0
        for rung, (rights, tries) in by_rung.items():
            chance = 1 / (1 + exp(rung - found - LOGIT_AT_OWN_AGE))
            slope += rights - tries * chance
            curve += tries * chance * (1 - chance)
        found += max(-1.0, min(slope / curve, 1.0))
    return found
