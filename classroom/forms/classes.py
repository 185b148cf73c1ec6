import re
from operator import attrgetter

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from classroom.access import teachers
from classroom.classes import TOP_LEVEL
from classroom.forms.choices import some_of
from classroom.models import SchoolClass
from classroom.models.pupils import LEVELS


class ClassForm(forms.ModelForm[SchoolClass]):
    class Meta:
        model = SchoolClass
        fields = ["name", "level", "language", "picture_passwords"]
        labels = {
            "name": _("Class name"),
            "level": _("Level"),
            "language": _("Language of the class"),
            "picture_passwords": _("Ask for a picture password"),
        }
        help_texts = {
            "level": _("Where questions start. Each pupil's answers move them on from there."),
            "picture_passwords": _(
                "Pupils tap three secret pictures after their name. Print the sign-in cards first."
            ),
        }


class NewClassForm(forms.ModelForm[SchoolClass]):
    names = forms.CharField(
        label=_("Pupils"),
        required=False,
        help_text=_("Paste or type the class list, one pupil on each line."),
        widget=forms.Textarea({"rows": 8, "spellcheck": "false"}),
    )
    file = forms.FileField(label=_("Or choose a file with the list"), required=False)

    class Meta(ClassForm.Meta):
        fields = ["name", "level", "language"]


class TeachersForm(forms.Form):
    def __init__(self, data: QueryDict | None = None, *, school_class: SchoolClass) -> None:
        super().__init__(data, auto_id=f"class_{school_class.pk}_%s")
        self.fields["teachers"] = some_of(
            teachers(),
            attrgetter("name"),
            label=_("Teachers"),
            initial=[teacher.pk for teacher in school_class.teachers.all()],
            error_messages={"required": _("A class needs at least one teacher.")},
        )


class MoveUpForm(forms.Form):
    name = forms.CharField(label=_("New name"), max_length=60)
    level = forms.TypedChoiceField(label=_("New level"), choices=LEVELS, coerce=int)

    def __init__(self, data: QueryDict | None = None, *, school_class: SchoolClass) -> None:
        initial = {
            "name": next_years_name(school_class.name),
            "level": min(school_class.level + 1, TOP_LEVEL),
        }
        super().__init__(data, initial=initial)
        self.fields["leavers"] = some_of(
            school_class.active_pupils(),
            attrgetter("full_name"),
            label=_("Who is leaving?"),
            help_text=_("Leavers are archived. Their answers are kept."),
            required=False,
        )


def next_years_name(name: str) -> str:
    """1A becomes 2A, and 1.b 2026/27 becomes 2.b 2027/28."""
    return re.sub(r"[0-9]+", lambda number: str(int(number[0]) + 1).zfill(len(number[0])), name)
