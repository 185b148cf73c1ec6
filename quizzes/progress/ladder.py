"""After two misses running a pupil steps down to what leads up to the topic, then climbs back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

from quizzes.curriculum.registry import SKILLS, STRAND_OF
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
    falls: int = 0  # Steps down since they left the topic.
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
        top = self.top if self.rung else skill
        below = suitable([slug for slug in leading_up_to(skill) if _height(slug) < _height(skill)])
        if not self.rung:
            is_soon = self.top and outlook.knowledge.questions - self.since <= SOON
            self.bounces = self.bounces + 1 if is_soon else 0
        self.falls = self.falls + 1 if self.rung else 1
        self.top, self.since = top, outlook.knowledge.questions

        def cost(slug: str) -> float:
            is_kin = STRAND_OF[slug] is STRAND_OF[top]
            off = EASY - outlook.chance(slug)
            return max(off, -off / 2) - 0.06 * is_kin - 0.04 * (slug in _before(top))

        self.rung = min(below, key=cost) if below else skill
        return not below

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
        if ready and run >= self.falls:
            self.rung, self.since = "", knowledge.questions
        elif run >= RUN_TO_CLIMB:
            above = [s for s in suitable(leading_up_to(self.top)) if RUNGS[s] > RUNGS[self.rung]]
            above = [s for s in above if STRAND_OF[s] is STRAND_OF[self.top]] or above
            in_reach = [slug for slug in above if outlook.chance(slug) >= WITHIN_REACH + 0.1]
            if in_reach or run >= RUN_TO_CLIMB_ANYWAY or (not above and run > RUN_TO_CLIMB):
                self.rung = in_reach[-1] if in_reach else above[0] if above else ""
                self.since = knowledge.questions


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
