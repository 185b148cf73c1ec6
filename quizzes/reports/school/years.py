"""For each school year, the share of pupils who are secure in each strand, month by month."""

import calendar
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from django_stubs_ext import StrOrPromise

from classroom.models import SchoolClass
from classroom.school_years import year_name
from quizzes.curriculum.countries.registry import year_in
from quizzes.curriculum.registry import SKILLS, STRANDS
from quizzes.curriculum.strand import Strand
from quizzes.progress.summary import Summary
from quizzes.reports.school import SMALLEST_GROUP
from quizzes.reports.school.classes import practising


@dataclass(frozen=True)
class StrandLine:
    strand: Strand
    skills: int  # The strand's, in this school year.
    practised: int  # By five pupils or more.
    shares: Sequence[int | None]  # Per cent, for each month since five pupils had begun.


@dataclass(frozen=True)
class YearLines:
    name: StrOrPromise
    pupils: int
    strands: Sequence[StrandLine]  # None for a year that is too small.

    @property
    def practised(self) -> list[StrandLine]:
        return [line for line in self.strands if line.practised]

    @property
    def untouched(self) -> list[StrandLine]:
        return [line for line in self.strands if not line.practised]


def month_ends(first: date, today: date) -> list[date]:
    months = range(12 * first.year + first.month - 1, 12 * today.year + today.month)
    starts = (date(month // 12, month % 12 + 1, 1) for month in months)
    return [
        min(day.replace(day=calendar.monthrange(day.year, day.month)[1]), today) for day in starts
    ]


def year_lines(
    classes: Mapping[SchoolClass, Sequence[Summary]], year_began: date, days: Sequence[date]
) -> list[YearLines]:
    years: defaultdict[tuple[int, str], list[Summary]] = defaultdict(list)
    for school_class, summaries in classes.items():
        years[school_class.level, school_class.country] += summaries
    return [
        YearLines(
            year_name(country, level),
            len(summaries),
            _strands(summaries, country, level, year_began, days),
        )
        for (level, country), summaries in sorted(years.items())
        if summaries
    ]


def _strands(
    summaries: Sequence[Summary], country: str, level: int, year_began: date, days: Sequence[date]
) -> list[StrandLine]:
    if len(summaries) < SMALLEST_GROUP:
        return []
    asked, secured = practising(summaries, year_began), [_secured_days(s) for s in summaries]
    lines = []
    for strand in STRANDS.values():
        skills = [each.slug for each in strand.skills if year_in(country, each.slug) == level]
        practised = [slug for slug in skills if len(asked[slug]) >= SMALLEST_GROUP]
        begun = _begun_on(summaries, practised)
        shares = [_share_secure(secured, practised, day) if day >= begun else None for day in days]
        if skills:
            lines.append(
                StrandLine(strand, len(skills), len(practised), shares if practised else [])
            )
    return lines


def _begun_on(summaries: Sequence[Summary], skills: Sequence[str]) -> date:
    """When five pupils had answered. Before that, 0% would read as failure."""
    firsts = sorted(
        min(record.first_right_day or record.last_day for record in records)
        for summary in summaries
        if (records := list(filter(None, map(summary.knowledge.skills.get, skills))))
    )
    return date.fromordinal(firsts[SMALLEST_GROUP - 1]) if skills else date.max


def _secured_days(summary: Summary) -> dict[str, int]:
    """When each skill, or a harder one that holds it, was first secure."""
    days: dict[str, int] = {}
    for slug, record in summary.knowledge.skills.items():
        if record.secured_day and slug in SKILLS:
            for held in (slug, *SKILLS[slug].holds):
                days[held] = min(record.secured_day, days.get(held, record.secured_day))
    return days


def _share_secure(secured: Sequence[Mapping[str, int]], skills: Sequence[str], day: date) -> int:
    """A pupil counts who is secure in half of the skills, or more."""
    by_then = day.toordinal()
    counts = (sum(0 < own.get(slug, 0) <= by_then for slug in skills) for own in secured)
    return round(100 * sum(2 * count >= len(skills) for count in counts) / len(secured))
