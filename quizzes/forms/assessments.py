from datetime import date, timedelta
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from classroom.models import SchoolClass
from classroom.school_years import first_day_of_year
from groundwork import clock
from quizzes.models import Term
from quizzes.reports.filters import date_field

LONGEST_TEXT = 4000
LONGEST_TERM = timedelta(days=2 * 366)


class TermForm(forms.ModelForm[Term]):
    since = date_field(_("From"), required=True)
    until = date_field(_("Until"), required=True)

    class Meta:
        model = Term
        fields = ["title", "since", "until"]
        labels = {"title": _("Title")}

    def clean(self) -> None:
        since, until = self.cleaned_data.get("since"), self.cleaned_data.get("until")
        if since and until and until < since:
            self.add_error("until", _("This date is before the first one."))
        elif since and until and until - since > LONGEST_TERM:
            self.add_error("until", _("An assessment can cover two years at most."))


def likely_term(school_class: SchoolClass) -> dict[str, Any]:
    """From the end of this year's last one, until today."""
    today: date = timezone.localdate(clock.now())
    since = first_day_of_year(today)
    if last := school_class.terms.filter(until__gte=since, until__lt=today).first():
        since = last.until + timedelta(days=1)
    return {"title": _("Assessment in maths"), "since": since, "until": today}


class TextForm(forms.Form):
    text = forms.CharField(
        label=_("Assessment"), required=False, widget=forms.Textarea(attrs={"rows": 9})
    )
    seen = forms.CharField(required=False, widget=forms.HiddenInput)

    def clean_text(self) -> str:
        """The field has no limit of its own: a browser would cut a long paste short in silence."""
        text: str = self.cleaned_data["text"].replace("\r\n", "\n")
        if len(text) > LONGEST_TEXT:
            refusal = _("This has %(count)d characters, and the most is %(limit)d.")
            raise forms.ValidationError(refusal % {"count": len(text), "limit": LONGEST_TEXT})
        return text
