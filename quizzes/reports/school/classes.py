"""How much each class uses Owlwood, and which of its year's objectives it has practised."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from django.db.models import Count
from django.db.models.functions import Left
from django.utils import timezone

from classroom.models import SchoolClass
from quizzes.curriculum.countries.country import Objective
from quizzes.curriculum.countries.registry import COUNTRIES
from quizzes.models import Answer, Outcome
from quizzes.progress.summary import Summary
from quizzes.reports.dates import as_text, day_of
from quizzes.reports.filters import Filters
from quizzes.reports.school import SMALLEST_GROUP

LATELY = timedelta(weeks=4)
_TO_THE_HOUR = len("2025-09-01 08")


@dataclass(frozen=True)
class Use:
    pupils: int  # Who answered anything.
    days: int
    answers: int

    @property
    def is_hidden(self) -> bool:
        return 0 < self.pupils < SMALLEST_GROUP

    @property
    def answers_each(self) -> int:
        return round(self.answers / max(self.pupils, 1))


@dataclass(frozen=True)
class ClassLine:
    school_class: SchoolClass
    pupils: int
    lately: Use | None  # None for a class that is too small, as are the rest.
    this_year: Use | None
    objectives: Sequence[tuple[Objective, bool]]  # With whether it has been practised.

    @property
    def uses(self) -> tuple[Use | None, Use | None]:
        return self.lately, self.this_year

    @property
    def practised(self) -> int:
        return sum(is_practised for _objective, is_practised in self.objectives)


def class_lines(
    classes: Mapping[SchoolClass, Sequence[Summary]], year_began: date, today: date
) -> list[ClassLine]:
    """In the order given, which is never that of any figure."""
    pupil_ids = [summary.pupil.pk for summaries in classes.values() for summary in summaries]
    by_day = _answers_by_day(pupil_ids, min(year_began, today - LATELY))
    class_of = {s.pupil.pk: each.pk for each, summaries in classes.items() for s in summaries}
    rows = defaultdict(list)
    for (pupil_id, day), answers in by_day.items():
        rows[class_of[pupil_id]].append((pupil_id, day, answers))

    def use(school_class: SchoolClass, since: date) -> Use:
        own = [row for row in rows[school_class.pk] if row[1] >= since]
        pupils, days = {row[0] for row in own}, {row[1] for row in own}
        return Use(len(pupils), len(days), sum(row[2] for row in own))

    return [
        ClassLine(each, len(summaries), None, None, [])
        if len(summaries) < SMALLEST_GROUP
        else ClassLine(
            each,
            len(summaries),
            use(each, today - LATELY + timedelta(days=1)),
            use(each, year_began),
            _objectives(each, summaries, year_began),
        )
        for each, summaries in classes.items()
    ]


def _answers_by_day(pupil_ids: Sequence[int], since: date) -> Counter[tuple[int, date]]:
    """At school. The database counts by the hour, for it is slow to find the school's date."""
    answers = Filters(since).narrow(Answer.objects.filter(pupil__in=pupil_ids))
    counted = answers.filter(at_home=False).exclude(outcome=Outcome.VOIDED)
    by_hour = counted.values_list("pupil", Left(as_text("answered_at"), _TO_THE_HOUR))
    zone, by_day = timezone.get_current_timezone(), Counter[tuple[int, date]]()
    for pupil_id, hour, count in by_hour.annotate(count=Count("*")):
        by_day[pupil_id, day_of(f"{hour}:30", zone)] += count
    return by_day


def practising(summaries: Sequence[Summary], since: date) -> dict[str, set[int]]:
    """For each skill, the pupils who have been asked it since."""
    pupils, first_day = defaultdict(set), since.toordinal()
    for summary in summaries:
        for slug, record in summary.knowledge.skills.items():
            if record.last_day >= first_day:
                pupils[slug].add(summary.pupil.pk)
    return pupils


def _objectives(
    school_class: SchoolClass, summaries: Sequence[Summary], since: date
) -> list[tuple[Objective, bool]]:
    if not school_class.country:
        return []
    asked = practising(summaries, since)
    return [
        (each, len(set().union(*(asked[slug] for slug in each.skills))) >= SMALLEST_GROUP)
        for each in COUNTRIES[school_class.country].objectives_of(school_class.level)
        if each.skills
    ]
