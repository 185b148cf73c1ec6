"""All that one pupil's answers add up to. Live answers and replayed ones take the same way in."""

import zlib
from collections.abc import Callable, Iterable, Mapping, MutableMapping
from dataclasses import dataclass, field
from itertools import repeat
from operator import attrgetter
from typing import Any, NamedTuple

from quizzes.curriculum import mistakes
from quizzes.curriculum.question import AnyGenerated
from quizzes.curriculum.registry import SKILLS
from quizzes.models import Outcome
from quizzes.progress import missed_items
from quizzes.progress.evidence import RuleWindow
from quizzes.progress.missed_items import Return
from quizzes.progress.model import Hurdle, PupilRatings, SkillRating, predict
from quizzes.progress.shelf_index import (
    CURRICULUM,
    REMEMBERED,
    ShelfIndex,
    Tries,
    index_of,
    passed_on_one_day,
    tries_since,
)
from quizzes.progress.shelves import Shelf, at_hand, pack
from quizzes.progress.status import SkillRecord
from quizzes.questions.question import Entry

# Raise it when the stored shape or the model changes: rows of another format are rebuilt.
FORMAT = 2
SHELVED = "shelved"  # The key of a row's `ShelfIndex`, if its other records are on shelves.
SKILLS_IN_A_ROW = 20
TICK_WEIGHT = HOME_WEIGHT = 0.5
LATEST_OUTCOMES = 10
LATEST_ITEMS = 3
STUCK_AFTER = 3  # Wrong or passed in a row.
STRUGGLING_AFTER = 3  # Wrong or passed among the latest outcomes.
RIGHT_MARK, WRONG_MARK, PASS_MARK = "1", "0", "p"


class Answered(NamedTuple):
    """What the model needs of a stored answer."""

    answer_id: int
    skill: str
    item: str
    content: dict[str, Any]
    question: AnyGenerated | None  # None for a teacher's question, which no faulty rule fits.
    entry: Entry
    outcome: str
    shared_tablet: bool
    day: int
    language: str
    hurdle: Hurdle | None  # None unless it was graded.
    is_ticked: bool = False  # The teacher saw it on a slate, among the whole class's.
    at_home: bool = False  # An adult may have helped.


class Packed(NamedTuple):
    """The text of each shelf."""

    skills: str
    ratings: str
    rules: str


@dataclass(slots=True)
class Knowledge:
    ratings: PupilRatings = field(default_factory=PupilRatings)
    skills: MutableMapping[str, SkillRecord] = field(default_factory=dict)
    rules: MutableMapping[str, RuleWindow] = field(default_factory=dict)
    returns: list[Return] = field(default_factory=list)
    questions: int = 0  # Right, wrong and passed.
    outcomes: str = ""  # The last 10 marks, oldest first.
    items: list[str] = field(default_factory=list)  # The last 3, each `skill item`.
    returned_at: int = 0  # `questions` when a missed item last came back.
    setbacks: int = 0
    day: int = 0
    index: ShelfIndex | None = field(default=None, compare=False)

    def absorb(self, answered: Answered) -> None:
        if answered.outcome not in (Outcome.RIGHT, Outcome.WRONG, Outcome.PASSED):
            return
        right, passed = answered.outcome == Outcome.RIGHT, answered.outcome == Outcome.PASSED
        self._bring_back(answered)
        self.questions += 1
        mark = PASS_MARK if passed else RIGHT_MARK if right else WRONG_MARK
        self.outcomes = (self.outcomes + mark)[-LATEST_OUTCOMES:]
        self.items = [*self.items, f"{answered.skill} {answered.item}"][-LATEST_ITEMS:]
        self.setbacks = self.setbacks_on(answered.day)
        if not answered.at_home:
            self.setbacks = 0 if right else self.setbacks + 1
        self.day = answered.day
        record = self.skills.setdefault(answered.skill, SkillRecord())
        record.asked_at, record.last_day = self.questions, answered.day
        record.passing = round(0.7 * record.passing + 0.3 * passed, 2)
        if not passed and answered.hurdle is not None:
            self._rate(answered, answered.hurdle, record, right)
            self._look_for_rules(answered, right)

    def opens_next(self, skill: str) -> bool:
        record = self.skills.get(skill)
        return record is not None and record.opens_next

    def asked_since(self, questions: int) -> set[str]:
        """The skills asked after the pupil had had this many questions."""
        asked = {slug for slug, each in self._unindexed.items() if each.asked_at > questions}
        return asked | self.index.asked_since(questions) if self.index else asked

    def oldest_first(self, skills: Iterable[str]) -> list[str]:
        """Skills of the curriculum, by when they were last asked."""
        asked_at = dict(zip(SKILLS, self.index.asked_at if self.index else repeat(0), strict=False))
        asked_at.update((slug, each.asked_at) for slug, each in self._unindexed.items())
        return sorted(skills, key=asked_at.__getitem__)

    def may_lack_second_day(self) -> set[str]:
        """No other skill can be waiting for a right answer on another day, or at school."""
        return {*passed_on_one_day(self._unindexed), *(self.index.on_one_day if self.index else ())}

    def latest_tries(self, since: int) -> dict[str, Tries]:
        """Of the skills that are still remembered, and were asked after `since`."""
        oldest = max(since, self.questions - REMEMBERED)
        shelved = self.index.lately.items() if self.index else ()
        found = {slug: each for slug, each in shelved if each[0] > oldest}
        return found | tries_since(self._unindexed, oldest)

    @property
    def _unindexed(self) -> Mapping[str, SkillRecord]:
        return at_hand(self.skills) if self.index else self.skills

    @property
    def is_struggling(self) -> bool:
        return len(self.outcomes) - self.outcomes.count(RIGHT_MARK) >= STRUGGLING_AFTER

    def due_returns(self, day: int) -> list[Return]:
        """Oldest first. None while the pupil is stuck, or if one came back just now."""
        gap = (
            missed_items.OTHERS_WHEN_STRUGGLING
            if self.is_struggling
            else missed_items.OTHER_QUESTIONS
        )
        waited = not self.returned_at or self.questions - self.returned_at >= gap
        if not waited or self.setbacks_on(day) >= STUCK_AFTER:
            return []
        return [each for each in self.returns if each.is_due(self.questions, day)]

    def setbacks_on(self, day: int) -> int:
        return self.setbacks if day == self.day else 0

    def _rate(self, answered: Answered, hurdle: Hurdle, record: SkillRecord, right: bool) -> None:
        expected = predict(self.ratings.standing(answered.skill, answered.item), hurdle)
        weight = TICK_WEIGHT if answered.is_ticked else HOME_WEIGHT if answered.at_home else 1.0
        self.ratings.learn(answered.skill, answered.item, right, expected, weight)
        chance = predict(self.ratings.standing(answered.skill), hurdle._replace(extra=0.0))
        record.add(
            right,
            chance,
            answered.day,
            shared_tablet=answered.shared_tablet,
            is_ticked=answered.is_ticked,
            at_home=answered.at_home,
        )

    def _look_for_rules(self, answered: Answered, right: bool) -> None:
        question = answered.question
        if question is None or not (right or answered.entry):  # A mark with no answer.
            return
        matched = () if right else mistakes.matching(question, answered.entry, answered.language)
        for rule, wrong in mistakes.wrong_answers(question, answered.language).items():
            window = self.rules.setdefault(rule, RuleWindow())
            if rule in matched:
                fingerprint = zlib.crc32(question.fingerprint().encode())
                by_slip = question.chance_of_slipping_into(wrong)
                window.add_match(answered.answer_id, fingerprint, by_slip, only=len(matched) == 1)
            else:
                window.add_other(right=right)

    def _bring_back(self, answered: Answered) -> None:
        key = (answered.skill, answered.item)
        waiting = next((each for each in self.returns if (each.skill, each.item) == key), None)
        was_due = waiting is not None and waiting.is_due(self.questions, answered.day)
        if was_due:
            self.returned_at = self.questions + 1
        if answered.outcome == Outcome.WRONG:
            content = None if answered.question is None else answered.content
            missed = Return(*key, content, self.questions + 1 + missed_items.OTHER_QUESTIONS)
            others = [each for each in self.returns if each is not waiting]
            self.returns = [*others, missed][-missed_items.KEPT :]
        elif waiting is not None and was_due:
            comes_again = answered.outcome == Outcome.RIGHT and waiting.advance(answered.day)
            if not comes_again:
                self.returns.remove(waiting)

    def to_json(self) -> dict[str, Any]:
        """Records are stored as lists of their fields' values, which halves the row."""
        return self._json_with(self.skills, self.ratings.skills, self.rules)

    def to_row(self) -> tuple[dict[str, Any], Packed | None]:
        """What to keep in the pupil's row and, once that holds too many skills, what to shelve.

        A row that has shelves holds only the records touched since they were packed.
        """
        if len(skills := self._unindexed) > SKILLS_IN_A_ROW:
            packed, index = self.packed(), index_of(self.skills, self.questions)
            return self._json_with({}, {}, {}) | {SHELVED: tuple(index)}, packed
        if self.index is None:
            return self.to_json(), None
        row = self._json_with(skills, at_hand(self.ratings.skills), at_hand(self.rules))
        return row | {SHELVED: tuple(self.index)}, None

    def packed(self) -> Packed:
        whole = self.to_json()
        return Packed(pack(whole["skills"]), pack(whole["skill_ratings"]), pack(whole["rules"]))

    def _json_with(
        self,
        skills: Mapping[str, SkillRecord],
        skill_ratings: Mapping[str, SkillRating],
        rules: Mapping[str, RuleWindow],
    ) -> dict[str, Any]:
        ratings = self.ratings
        return {
            "format": FORMAT,
            "ratings": [ratings.ability, ratings.form, ratings.answers, ratings.missed],
            "skill_ratings": {slug: _rating_values(each) for slug, each in skill_ratings.items()},
            "skills": {slug: _record_values(each) for slug, each in skills.items()},
            "rules": {slug: _window_values(each) for slug, each in rules.items()},
            "returns": [_return_values(each) for each in self.returns],
            "latest": _latest_values(self),
        }

    @classmethod
    def from_json(
        cls, stored: dict[str, Any], shelves: Callable[[], Packed] | None = None
    ) -> "Knowledge":
        """A row with shelves calls for them when it first needs a record that it lacks."""
        ability, form, answers, missed = stored["ratings"]
        ratings = {slug: SkillRating(*each) for slug, each in stored["skill_ratings"].items()}
        skills = {slug: SkillRecord(*each) for slug, each in stored["skills"].items()}
        rules = {slug: RuleWindow(*each) for slug, each in stored["rules"].items()}
        knowledge = cls(
            PupilRatings(ability, form, answers, missed, ratings),
            skills,
            rules,
            [Return(*each) for each in stored["returns"]],
            *stored["latest"],
        )
        if shelves is not None and SHELVED in stored:
            knowledge.ratings.skills = Shelf(SkillRating, lambda: shelves().ratings, ratings)
            knowledge.skills = Shelf(SkillRecord, lambda: shelves().skills, skills)
            knowledge.rules = Shelf(RuleWindow, lambda: shelves().rules, rules)
            index = ShelfIndex(*stored[SHELVED])
            knowledge.index = index if index.curriculum == CURRICULUM else None
        return knowledge


_rating_values = attrgetter(*SkillRating.__match_args__)
_record_values = attrgetter(*SkillRecord.__match_args__)
_window_values = attrgetter(*RuleWindow.__match_args__)
_return_values = attrgetter(*Return.__match_args__)
_latest_values = attrgetter("questions", "outcomes", "items", "returned_at", "setbacks", "day")
