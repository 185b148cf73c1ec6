"""After two misses running a pupil steps down to what leads up to the topic, then climbs back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache

from quizzes.curriculum.registry import SKILLS, STRAND_OF
from quizzes.curriculum.strand import YOUNGEST_AGE
from quizzes.progress.knowledge import RIGHT_MARK, Knowledge
from quizzes.progress.skill_chances import RUNGS, Outlook
from quizzes.progress.status import SkillRecord

MISSES_TO_STEP_DOWN = 2
# Chances of a right answer: below this, a topic is not begun with; what a step down aims at;
# and what a skill needs for the pupil to climb to it.
HOPELESS, EASY, WITHIN_REACH = 0.35, 0.85, 0.62
# With this share right on the topic, two misses were a stumble, and one right answer leads back.
# More is asked each time that the pupil falls again within a few questions.
STUMBLING, WARY, SOON = 0.4, 0.12, 6
RUN_TO_CLIMB, RUN_TO_CLIMB_ANYWAY = 3, 7
# What all work with numbers rests on, and the strands that do not.
COUNTING = ("count-things-10", "count-compare", "count-one-more-20")
WITHOUT_NUMBERS = ("shapes", "position")

Filter = Callable[[Sequence[str]], list[str]]


@cache
def leading_up_to(skill: str) -> tuple[str, ...]:
    """What it comes after, the earlier skills of its strand, and counting. Easiest first."""
    strand = STRAND_OF[skill]
    found = _before(skill) | {
        each.slug for each in strand.skills if RUNGS[each.slug] < RUNGS[skill]
    }
    if strand.slug not in WITHOUT_NUMBERS:
        found |= {slug for slug in COUNTING if RUNGS[slug] < RUNGS[skill]} | {COUNTING[0]}
    return tuple(sorted(found - {skill}, key=_height))


@cache
def _before(skill: str) -> frozenset[str]:
    return frozenset(SKILLS[skill].after).union(*map(_before, SKILLS[skill].after))


def _height(skill: str) -> tuple[float, int, str]:
    return RUNGS[skill], len(_before(skill)) - (skill == COUNTING[0]), skill


@dataclass
class Ladder:
    """Where a pupil stands below the topic of one lesson."""

    lesson: str = ""
    top: str = ""  # The skill that they stepped down from,
    rung: str = ""  # and the one that they are on. Empty while they are on the topic.
    since: int = 0  # Their count of questions when they last moved.
    failed: list[str] = field(default_factory=list)  # Each stepped down from, since the topic.
    bounces: int = 0  # Times running that they came back to it, and soon fell again.

    def move(self, topic: Sequence[str], outlook: Outlook, suitable: Filter, day: int) -> bool:
        """Take in the latest answers. True if there is nothing easier, and the pupil is stuck."""
        knowledge = outlook.knowledge
        self.since = min(self.since, knowledge.questions)  # Answers can be dropped.
        if missed := _missed_twice(knowledge, [self.rung] if self.rung else topic, self.since):
            return self._step_down(missed, outlook, suitable)
        if self.rung:
            self._climb(topic, outlook, suitable)
        elif not self.top and _has_proved_hopeless(topic, outlook, day):
            self._step_down(max(topic, key=outlook.chance), outlook, suitable)
        return False

    def _step_down(self, skill: str, outlook: Outlook, suitable: Filter) -> bool:
        if not self.rung:
            is_soon = self.top and outlook.knowledge.questions - self.since <= SOON
            self.bounces = self.bounces + 1 if is_soon else 0
            self.top, self.failed = skill, []
        was_low = any(map(_is_first_year, self.failed))
        self.failed = [*self.failed, skill]
        self.since = outlook.knowledge.questions
        ladder = suitable(leading_up_to(self.top))
        below = [slug for slug in ladder if _height(slug) < _height(skill)]
        if not below or (was_low and _is_first_year(skill)):
            self.rung = below[0] if below else skill
            return True
        # Among the first year's skills, another is as likely to suit as an earlier one.
        beside = [slug for slug in ladder if _is_first_year(slug) and _is_first_year(skill)]
        self.rung = self._easy_among((self.rung and beside) or below, outlook) or below[-1]
        return False

    def _easy_among(self, skills: Sequence[str], outlook: Outlook) -> str:
        def cost(slug: str) -> float:
            off = EASY - outlook.chance(slug)
            is_kin = STRAND_OF[slug] is STRAND_OF[self.top]
            return max(off, -off / 2) - 0.08 * is_kin - 0.02 * (slug in _before(self.top))

        return min((slug for slug in skills if slug not in self.failed), key=cost, default="")

    def _climb(self, topic: Sequence[str], outlook: Outlook, suitable: Filter) -> None:
        knowledge = outlook.knowledge
        latest = knowledge.outcomes[::-1][: knowledge.questions - self.since]
        run = len(latest) - len(latest.lstrip(RIGHT_MARK))
        record = knowledge.skills.get(self.rung)
        if not run or record is None or record.asked_at <= self.since:
            return
        wary = WARY * self.bounces
        ready = _share_right(self.top, outlook) >= STUMBLING + wary or any(
            outlook.chance(slug) >= WITHIN_REACH + wary for slug in topic
        )
        if (ready and run >= len(self.failed)) or self._is_at_ease(outlook):
            self.rung, self.since = "", knowledge.questions
        elif self.rung in self.failed or (run < RUN_TO_CLIMB and _is_hard_going(record)):
            first = [slug for slug in suitable(leading_up_to(self.top)) if _is_first_year(slug)]
            if other := self._easy_among([slug for slug in first if slug != self.rung], outlook):
                self.rung, self.since = other, knowledge.questions
        elif run >= RUN_TO_CLIMB:
            above = [s for s in suitable(leading_up_to(self.top)) if RUNGS[s] > RUNGS[self.rung]]
            above = [slug for slug in above if slug not in self.failed[1:]]
            above = [s for s in above if STRAND_OF[s] is STRAND_OF[self.top]] or above
            in_reach = [slug for slug in above if outlook.chance(slug) >= WITHIN_REACH + 0.1]
            if in_reach or run >= RUN_TO_CLIMB_ANYWAY or (not above and run > RUN_TO_CLIMB):
                self.rung = in_reach[-1] if in_reach else above[0] if above else ""
                self.since = knowledge.questions

    def _is_at_ease(self, outlook: Outlook) -> bool:
        """A topic for their age is tried again by one who has not missed since leaving it."""
        latest = outlook.knowledge.outcomes[::-1]
        run = len(latest) - len(latest.lstrip(RIGHT_MARK))
        is_for_their_age = RUNGS[self.top] < outlook.age + 1.25
        return is_for_their_age and len(self.failed) == 1 and run >= RUN_TO_CLIMB + self.bounces - 1


def _is_first_year(skill: str) -> bool:
    return SKILLS[skill].age == YOUNGEST_AGE


def _is_hard_going(record: SkillRecord) -> bool:
    """Missed often, though never twice running."""
    return record.latest[-6:].count("0") >= 3


def _share_right(skill: str, outlook: Outlook) -> float:
    """Of its latest answers, and three more on trust. The model makes too much of two misses."""
    record = outlook.knowledge.skills.get(skill) or SkillRecord()
    on_trust = 2 if RUNGS[skill] < outlook.age + 1.25 else 1
    share = (record.latest.count("1") + on_trust) / (len(record.latest) + 3)
    return share * (1 - record.passing / 2)


def _has_proved_hopeless(topic: Sequence[str], outlook: Outlook, day: int) -> bool:
    """On an earlier day, so that a pupil need not begin each lesson with two misses."""
    if any(outlook.chance(slug) >= HOPELESS for slug in topic):
        return False
    records = outlook.knowledge.skills
    return any(slug in records and records[slug].last_day < day for slug in topic)


def _missed_twice(knowledge: Knowledge, skills: Sequence[str], since: int) -> str:
    """The last of these skills to be asked, if they were missed twice running.

    A game's announcements come in between, and neither count nor break the run.
    """
    newest_first = zip(reversed(knowledge.items), reversed(knowledge.outcomes), strict=False)
    latest = [(item.partition(" ")[0], mark) for item, mark in newest_first]
    own = [each for each in latest[: knowledge.questions - since] if each[0] in skills]
    last_two = own[:MISSES_TO_STEP_DOWN]
    if len(last_two) < MISSES_TO_STEP_DOWN or any(mark == RIGHT_MARK for _slug, mark in last_two):
        return ""
    return own[0][0]
