from django import forms
from django.utils.translation import gettext_lazy as _

from classroom.forms.accounts import UsernameField, time_zones
from classroom.models import School, User


class SchoolForm(forms.ModelForm[School]):
    time_zone = forms.ChoiceField(
        label=_("Time zone"), choices=time_zones, help_text=_("Due times and reports follow it.")
    )

    class Meta:
        model = School
        fields = ["name", "time_zone"]
        labels = {"name": _("Name of the school")}


class InviteTeacherForm(forms.Form):
    teacher_name = forms.CharField(label=_("New teacher's name"), max_length=120)


class FindAccountForm(forms.Form):
    username = UsernameField()

    account: User

    def clean_username(self) -> str:
        username: str = self.cleaned_data["username"]
        account = User.objects.filter(username=username, is_active=True).first()
        if account is None:
            raise forms.ValidationError(_("Nobody has this username."))
        self.account = account
        return username
