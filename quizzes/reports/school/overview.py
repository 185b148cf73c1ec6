"""The whole view, for its page and its downloads."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from classroom.models import Pupil, SchoolClass
from classroom.school_years import first_day_of_year
from groundwork import clock
from groundwork.files.export import Value
from quizzes.progress.summary import Summary, summaries_of
from quizzes.reports.school.classes import ClassLine, Use, class_lines
from quizzes.reports.school.years import YearLines, month_ends, year_lines


@dataclass(frozen=True)
class Overview:
    year_began: date
    months: Sequence[date]  # The last day of each, or today.
    classes: Sequence[ClassLine]
    years: Sequence[YearLines]


def school_overview() -> Overview:
    today = timezone.localdate(clock.now())
    year_began = first_day_of_year(today)
    in_use = SchoolClass.objects.filter(archived_at=None).order_by("level", "name", "pk")
    classes: dict[SchoolClass, list[Summary]] = {each: [] for each in in_use}
    pupils = Pupil.objects.filter(school_class__in=list(classes), archived_at=None)
    for summary in summaries_of(pupils.select_related("school_class")):
        classes[summary.pupil.school_class].append(summary)
    months = month_ends(year_began, today)
    return Overview(
        year_began,
        months,
        class_lines(classes, year_began, today),
        year_lines(classes, year_began, months),
    )


def use_rows(overview: Overview) -> Iterator[list[Value]]:
    """A hidden figure is an empty cell."""
    periods = (_("Last 4 weeks"), _("This school year"))
    figures = (_("Days used"), _("Pupils who answered"), _("Answers each"))
    headings = [f"{period}: {figure}" for period in periods for figure in figures]
    yield [_("Class"), _("School year"), _("Pupils"), *headings]
    for line in overview.classes:
        about = [line.school_class.name, str(line.school_class.level_name)]
        yield [*about, line.pupils, *_figures(line.lately), *_figures(line.this_year)]


def _figures(use: Use | None) -> list[Value]:
    return [None] * 3 if use is None or use.is_hidden else [use.days, use.pupils, use.answers_each]


def objective_rows(overview: Overview) -> Iterator[list[Value]]:
    yield [_("Class"), _("School year"), _("Objective"), _("Practised")]
    for line in overview.classes:
        about = [line.school_class.name, str(line.school_class.level_name)]
        for objective, is_practised in line.objectives:
            yield [*about, str(objective.text), int(is_practised)]


def strand_rows(overview: Overview) -> Iterator[list[Value]]:
    months = [f"{date_format(day, 'YEAR_MONTH_FORMAT')} (%)" for day in overview.months]
    about = [_("School year"), _("Pupils"), _("Strand"), _("Skills"), _("Practised")]
    yield [*about, *months]
    for year in overview.years:
        for line in year.strands:
            counts = [line.skills, line.practised]
            yield [str(year.name), year.pupils, str(line.strand.title), *counts, *line.shares]
