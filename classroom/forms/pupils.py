from operator import attrgetter

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from classroom.access import classes_of
from classroom.animals import ANIMALS
from classroom.forms.choices import one_of, some_of
from classroom.models import Pupil, SchoolClass, User
from classroom.school_years import levels_in

SUPPORTS = ("own_pictures", "no_reading", "fewer_options", "large_text")


class NameForm(forms.ModelForm[Pupil]):
    class Meta:
        model = Pupil
        fields = ["given_name", "family_name"]
        labels = {"given_name": _("Given name"), "family_name": _("Family name (optional)")}


class NewPupilForm(NameForm):
    """A name that the class has already is added only once the teacher says so."""

    another = forms.BooleanField(
        label=_("This is another child with the same name"),
        required=False,
        widget=forms.HiddenInput,
    )

    def __init__(self, data: QueryDict | None = None, *, school_class: SchoolClass) -> None:
        super().__init__(data)
        self.school_class = school_class

    def clean(self) -> None:
        if self.errors or self.cleaned_data["another"]:
            return
        given, family = (self.cleaned_data[field].casefold() for field in NameForm.Meta.fields)
        for pupil in self.school_class.pupils.all():
            other_family = pupil.family_name.casefold()
            if pupil.given_name.casefold() == given and (
                family == other_family or not (family and other_family)
            ):
                self.fields["another"].widget = forms.CheckboxInput()
                message = (
                    _("%(name)s is among this class's archived pupils, and can be restored.")
                    if pupil.archived_at
                    else _("%(name)s is in this class already.")
                )
                raise forms.ValidationError(message, params={"name": pupil.full_name})


class PupilForm(forms.ModelForm[Pupil]):
    animal = forms.ChoiceField(label=_("Picture"), widget=forms.RadioSelect)
    own_level = forms.TypedChoiceField(
        label=_("Level"),
        coerce=int,
        empty_value=None,
        required=False,
    )
    own_pictures = forms.NullBooleanField(
        label=_("Pictures with sums and stories"),
        widget=forms.Select(
            choices=[
                (None, _("Always at age 5, later on request")),
                (True, _("Always show the pictures")),
                (False, _("Only on request")),
            ]
        ),
    )

    class Meta(NameForm.Meta):
        fields = [
            *("given_name", "family_name", "nickname", "own_level", "pre_reader", "animal"),
            *SUPPORTS,
        ]
        labels = NameForm.Meta.labels | {
            "nickname": _("Name to use in class"),
            "pre_reader": _("Cannot read yet: read everything aloud"),
            "no_reading": _("No questions that need reading"),
            "fewer_options": _("Fewer answers to choose from"),
            "large_text": _("Larger, wider-spaced text"),
        }
        help_texts = {
            "nickname": _("Leave it empty to use the given name."),
            "no_reading": _(
                "Leaves out stories and choices between words. Instructions are read aloud."
            ),
        }

    def __init__(self, data: QueryDict | None = None, *, instance: Pupil) -> None:
        super().__init__(data, instance=instance)
        level = self.fields["own_level"]
        assert isinstance(level, forms.ChoiceField)
        level.choices = [
            ("", _("The same as the class")),
            *levels_in(instance.school_class.country),
        ]
        taken = set(instance.school_class.active_pupils().values_list("animal", flat=True))
        taken.discard(instance.animal)
        free = {animal: name for animal, name in ANIMALS.items() if animal not in taken}
        field = self.fields["animal"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = list(({instance.animal: instance.display_name} | free).items())
        field.error_messages["invalid_choice"] = _("A classmate has this picture. Choose another.")

    def supports(self) -> list[forms.BoundField]:
        return [self[name] for name in SUPPORTS]


class ChangePupilsForm(forms.Form):
    """One change to all the pupils who are ticked."""

    change = forms.ChoiceField(
        choices=[(change, change) for change in ("pre_reader", "reader", "move", "archive")]
    )

    def __init__(
        self, data: QueryDict | None = None, *, teacher: User, school_class: SchoolClass
    ) -> None:
        super().__init__(data)
        self.fields["pupils"] = some_of(
            school_class.active_pupils(),
            attrgetter("full_name"),
            error_messages={
                "required": _("Tick some pupils first."),
                "invalid_choice": _("The class has changed. Tick the pupils again."),
            },
        )
        self.other_classes = (
            classes_of(teacher).filter(archived_at=None).exclude(pk=school_class.pk)
        )
        self.fields["target"] = one_of(
            self.other_classes, attrgetter("name"), label=_("Move to class"), required=False
        )

    def clean(self) -> None:
        if self.cleaned_data.get("change") == "move" and not self.cleaned_data.get("target"):
            raise forms.ValidationError(_("Choose the class to move to."))
