"""What a teacher and a parent look at together on parents' evening, in the active language."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import NamedTuple

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classroom.models import Pupil, School
from groundwork import clock
from quizzes.curriculum.registry import SKILLS, STRAND_OF, skill_title
from quizzes.family.answers import answers_to_show
from quizzes.family.examples import examples_for
from quizzes.family.report import Report, Section, report_from
from quizzes.family.standing import ChildOutline, standing_of
from quizzes.models import Answer, Outcome
from quizzes.paper.answered import Answered, answered

MOST_CAN_DO = 3
MOST_BARS, WEEKS_CHARTED = 6, 42


class Bar(NamedTuple):
    day: str
    skills: int
    percent: int  # Of the tallest.


class Example(NamedTuple):
    heading: str
    about: str
    work: Answered


@dataclass(frozen=True)
class Evening:
    report: Report
    growth: list[Section]
    bars: list[Bar]
    examples: list[Example]

    @property
    def ahead(self) -> list[Section]:
        parts = (self.report.working_on, self.report.comes_next, self.report.at_home)
        return [part for part in parts if part]


def evening_for(pupil: Pupil) -> Evening:
    standing = standing_of(pupil)
    report = report_from(pupil, standing)
    return Evening(
        report,
        _growth(report, standing),
        _bars(pupil, standing),
        [_example(answer) for answer in examples_for(pupil, standing)],
    )


def _growth(report: Report, standing: ChildOutline) -> list[Section]:
    """Names no skill twice, and has no heading with nothing under it."""
    grown = report.grown.items
    told = standing.newly_secure[: len(grown)]
    listed = zip(standing.secure, report.can_do.items, strict=False)
    others = [phrase for slug, phrase in listed if slug not in told][:MOST_CAN_DO]
    parts = [report.grown] if grown else []
    if others:
        note = ""
        if count := len(standing.secure) - len(told) - len(others):
            note = ngettext("And %(count)d more skill.", "And %(count)d more skills.", count)
            note %= {"count": count}
        parts.append(replace(report.can_do, items=others, note=note))
    return parts or [report.can_do]


def _bars(pupil: Pupil, standing: ChildOutline) -> list[Bar]:
    """How many of today's secure skills were secure on days some whole weeks apart."""
    first = answers_to_show(pupil).values_list("answered_at", flat=True).last()
    if first is None or not standing.secured_on:
        return []
    zone = School.current().zone
    today = clock.now().astimezone(zone).date()
    weeks = min(-((first.astimezone(zone).date() - today).days // 7), WEEKS_CHARTED)
    step = max(-(-weeks // (MOST_BARS - 1)), 1)
    days = [today - timedelta(weeks=ago) for ago in range(0, max(weeks, 1) + step, step)]
    return [_bar(day, standing.secured_on) for day in reversed(days)]


def _bar(day: date, secured_on: list[date]) -> Bar:
    skills = sum(each <= day for each in secured_on)
    return Bar(date_format(day, "SHORT_MONTH_DAY_FORMAT"), skills, 100 * skills // len(secured_on))


def _example(answer: Answer) -> Example:
    is_right = answer.outcome == Outcome.RIGHT
    slug = answer.skill
    topic = STRAND_OF[slug].title if slug in SKILLS else slug and skill_title(slug)
    day = date_format(answer.answered_at.astimezone(School.current().zone), "MONTH_DAY_FORMAT")
    return Example(
        _("A success") if is_right else _("Still being practised"),
        f"{topic} · {day}" if topic else day,
        answered(answer.question, answer.entry, is_right=is_right),
    )
