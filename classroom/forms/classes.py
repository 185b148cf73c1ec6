from operator import attrgetter
from typing import Any, cast

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from classroom.access import teachers
from classroom.class_names import next_years_name
from classroom.classes import TOP_LEVEL
from classroom.forms.choices import some_of
from classroom.models import SchoolClass
from classroom.pupils import PupilName
from classroom.rosters.importing import namesakes_in
from classroom.rosters.listing import Listing
from classroom.rosters.reading import checked, list_file, list_pasted
from classroom.school_years import COUNTRIES, levels_in
from groundwork.files.errors import FileError
from groundwork.files.limits import read_upload


def year_choice(country: str, level: int) -> str:
    return f"{country}:{level}" if country else str(level)


def _school_years() -> list[tuple[Any, list[tuple[str, Any]]]]:
    return [
        (title, [(year_choice(country, level), name) for level, name in levels_in(country)])
        for country, title in (*COUNTRIES.items(), ("", _("By age alone")))
    ]


class SchoolYearForm(forms.ModelForm[SchoolClass]):
    """One choice gives both the country and the level."""

    level = forms.ChoiceField(
        label=_("School year"),
        choices=_school_years,
        help_text=_(
            "It decides where questions start, and the money and units. "
            "Each pupil's answers move them on from there."
        ),
    )

    def get_initial_for_field(self, field: forms.Field, field_name: str) -> Any:
        if field_name != "level":
            return super().get_initial_for_field(field, field_name)
        country = self.initial.get("country", self.instance.country)
        return year_choice(country, self.initial.get("level", self.instance.level))

    def clean_level(self) -> int:
        self.initial.setdefault("country", self.instance.country)  # To tell later that it changed.
        self.instance.country, _colon, level = self.cleaned_data["level"].rpartition(":")
        return int(level)

    def changed_fields(self) -> list[str]:
        """Another year starts with nothing taught."""
        if "level" not in self.changed_data:
            return self.changed_data
        self.instance.taught = ""
        return [*self.changed_data, "country", "taught"]


class ClassForm(SchoolYearForm):
    class Meta:
        model = SchoolClass
        fields = ["name", "level", "language", "picture_passwords", "server_voice"]
        labels = {
            "name": _("Class name"),
            "language": _("Language of the class"),
            "picture_passwords": _("Ask for a picture password"),
            "server_voice": _("Use the server's voice"),
        }
        help_texts = {
            "picture_passwords": _(
                "Pupils tap three secret pictures after their name. Print the sign-in cards first."
            ),
            "server_voice": _("Tick this if a tablet reads aloud badly, or in the wrong language."),
        }


class NewClassForm(SchoolYearForm):
    names = forms.CharField(
        label=_("Pupils"),
        required=False,
        strip=False,
        help_text=_("Paste or type the class list, one pupil on each line."),
        widget=forms.Textarea({"rows": 8, "spellcheck": "false"}),
    )
    file = forms.FileField(
        label=_("Or choose a file with the list"),
        help_text=_("XLSX, XLS, ODS, CSV, text or a School Data Sync zip."),
        required=False,
    )

    listing: Listing | None = None

    class Meta(ClassForm.Meta):
        fields = ["name", "level", "language"]
        widgets = {"name": forms.TextInput({"autofocus": True})}

    def clean(self) -> None:
        super().clean()
        file, names = self.cleaned_data.get("file"), self.cleaned_data.get("names", "")
        try:
            if file and names.strip():
                self.add_error("file", _("Give the list as text or as a file, not both."))
            elif file or names.strip():
                self.listing = checked(list_file(read_upload(file)) if file else list_pasted(names))
        except FileError as error:
            self.add_error("file" if file else "names", str(error))

    def certain_names(self) -> list[PupilName]:
        """The pupils, if the list leaves nothing to ask. If it does, nobody: she sees a preview."""
        if self.listing is None or self.cleaned_data["file"]:
            return []
        roster = self.listing.roster()
        # Read the wrong way round, a list would show family names to classmates.
        order_is_guessed = roster.guessed and any(pupil.family for pupil in roster.pupils)
        several_classes = len(self.listing.class_names()) > 1
        if order_is_guessed or several_classes or roster.skipped or namesakes_in(roster.pupils):
            return []
        return [PupilName(pupil.given, pupil.family, pupil.external_id) for pupil in roster.pupils]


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
    level = forms.TypedChoiceField(label=_("New level"), coerce=int)

    def __init__(self, data: QueryDict | None = None, *, school_class: SchoolClass) -> None:
        initial = {
            "name": next_years_name(school_class.name),
            "level": min(school_class.level + 1, TOP_LEVEL),
        }
        super().__init__(data, initial=initial)
        cast(forms.ChoiceField, self.fields["level"]).choices = levels_in(school_class.country)
        self.fields["leavers"] = some_of(
            school_class.active_pupils(),
            attrgetter("full_name"),
            label=_("Who is leaving?"),
            help_text=_("Leavers are archived. Their answers are kept."),
            required=False,
        )
