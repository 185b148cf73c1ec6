"""Which answers a report counts."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db.models import QuerySet
from django.http import QueryDict
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from classroom.models import Pupil, SchoolClass
from classroom.models.pupils import by_name
from quizzes.models import Answer, Assignment, Source
from quizzes.reports.dates import written

_DATES = [MinValueValidator(date(2000, 1, 1)), MaxValueValidator(date(2200, 1, 1))]


def reported_pupils(school_class: SchoolClass) -> list[Pupil]:
    """Those in the class now, wherever they gave their answers."""
    pupils = school_class.pupils.all() if school_class.archived_at else school_class.active_pupils()
    return list(pupils.order_by(*by_name()))


@dataclass(frozen=True)
class Filters:
    """Dates are the school's, and both ends count."""

    since: date | None = None
    until: date | None = None
    assignment: int | None = None
    source: str = ""
    where: str = ""  # `home` or `school`.

    def __bool__(self) -> bool:
        return any(vars(self).values())

    @property
    def query(self) -> str:
        return urlencode({name: value for name, value in vars(self).items() if value})

    def answers_of(self, pupils: Iterable[Pupil]) -> QuerySet[Answer]:
        return self.narrow(Answer.objects.filter(pupil__in=[pupil.pk for pupil in pupils]))

    def narrow(self, answers: QuerySet[Answer]) -> QuerySet[Answer]:
        if self.since:
            answers = answers.filter(answered_at__gte=_midnight(self.since))
        if self.until:
            answers = answers.filter(answered_at__lt=_midnight(self.until + timedelta(days=1)))
        if self.assignment:
            # As a list of ids, or SQLite would read every answer of every pupil to find them.
            given = Answer.objects.filter(assignment=self.assignment)
            answers = answers.filter(pk__in=given.values("pk"))
        if self.where:
            answers = answers.filter(at_home=self.where == "home")
        return answers.filter(source=self.source) if self.source else answers


def _midnight(day: date) -> datetime:
    return datetime.combine(day, time.min, timezone.get_current_timezone())


def date_field(label: Any, *, required: bool = False) -> forms.DateField:
    widget = forms.DateInput(attrs={"type": "date"}, format="%Y-%m-%d")
    return forms.DateField(label=label, required=required, validators=_DATES, widget=widget)


class FilterForm(forms.Form):
    since = date_field(_("From"))
    until = date_field(_("Until"))
    assignment = forms.TypedChoiceField(
        label=_("Lesson or quiz"), required=False, coerce=int, empty_value=None
    )
    source = forms.ChoiceField(
        label=_("Kind of answer"), required=False, choices=[("", _("All")), *Source.choices]
    )
    where = forms.ChoiceField(
        label=_("Where"),
        required=False,
        choices=[("", _("All")), ("school", _("At school")), ("home", _("At home"))],
    )

    def __init__(self, data: QueryDict, assignments: Sequence[Assignment]) -> None:
        super().__init__(data)
        zone = timezone.get_current_timezone()
        self.assignments = [
            (
                str(each.pk),
                f"{written(each.created_at.astimezone(zone).date())} · {each.shown_title}",
            )
            for each in assignments
        ]
        self.fields["assignment"].choices = self.assignments  # type: ignore[attr-defined]

    def clean(self) -> None:
        since, until = self.cleaned_data.get("since"), self.cleaned_data.get("until")
        if since and until and until < since:
            self.add_error("until", _("This date is before the first one."))

    @property
    def filters(self) -> Filters:
        """None are applied while one is wrong: the page shows why, and all the answers."""
        return Filters(**self.cleaned_data) if self.is_valid() else Filters()
