from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.contrib.auth.password_validation import validate_password
from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext_lazy as _

from classroom import accounts
from classroom.browsers import known_accounts
from classroom.models import User
from classroom.passwords import HINT
from classroom.throttle import TooManyGuesses

TOO_MANY_TRIES = _("Too many wrong tries. Wait 15 minutes, then try again.")


class UsernameField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        attrs = {"autocomplete": "username", "autocapitalize": "none", "spellcheck": "false"}
        super().__init__(
            label=_("Username"), max_length=150, widget=forms.TextInput(attrs), **options
        )

    def to_python(self, value: Any) -> str:
        typed = super().to_python(value) or ""
        return typed if len(typed) > 150 else accounts.plain_username(typed)


def _password_field(autocomplete: str, **options: Any) -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": autocomplete})
    return forms.CharField(max_length=200, strip=False, widget=widget, **options)


def _new_password_field(**options: Any) -> forms.CharField:
    return _password_field("new-password", help_text=HINT, **options)


def _check_password(request: HttpRequest, username: str, password: str) -> User | None:
    address = request.META.get("REMOTE_ADDR", "")[:64]
    try:
        return accounts.check_password(
            username, password, address=address, known_accounts=known_accounts(request)
        )
    except TooManyGuesses:
        raise forms.ValidationError(TOO_MANY_TRIES) from None


def _adopt_password(form: forms.BaseForm, user: User) -> None:
    """Set the form's password on the unsaved account, if all is well with both."""
    password = form.cleaned_data.get("password")
    if password is None:
        return
    try:
        validate_password(password, user)
    except forms.ValidationError as error:
        form.add_error("password", error)
    if not form.errors:
        user.set_password(password)


@cache
def time_zones() -> list[tuple[str, str]]:
    zones = available_timezones() - {"Factory", "localtime"}
    return [(zone, zone.replace("_", " ")) for zone in sorted(zones)]


def machine_time_zone() -> str:
    import tzlocal

    try:
        zone = tzlocal.get_localzone_name()
    except (LookupError, ValueError, OSError):  # A machine whose own settings disagree.
        return "UTC"
    return zone if zone in dict(time_zones()) else "UTC"


class SignInForm(forms.Form):
    username = UsernameField()
    password = _password_field("current-password", label=_("Password"))

    user: User

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request.POST if request.method == "POST" else None)
        self.request = request

    def clean(self) -> None:
        if self.errors:
            return
        user = _check_password(self.request, **self.cleaned_data)
        if user is None:
            raise forms.ValidationError(_("The username or the password is wrong."))
        self.user = user


class PasswordAgainForm(forms.Form):
    """For a parent who takes their phone back."""

    password = _password_field("current-password", label=_("Password"))

    def __init__(self, request: HttpRequest, user: User) -> None:
        super().__init__(request.POST if request.method == "POST" else None)
        self.request, self.user = request, user

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        if _check_password(self.request, self.user.username, password) is None:
            raise forms.ValidationError(_("That is not your password."))
        return password


class AccountForm(forms.ModelForm[User]):
    class Meta:
        model = User
        fields = ["name", "language", "email"]
        labels = {
            "name": _("Your name"),
            "language": _("Language"),
            "email": _("E-mail (optional)"),
        }


class NewAccountForm(forms.ModelForm[User]):
    username = UsernameField(
        error_messages={"unique": _("Somebody has this username already. Choose another.")}
    )
    password = _new_password_field(label=_("Password"))

    field_order = ["name", "username", "password"]

    class Meta(AccountForm.Meta):
        fields = ["name", "username", "language"]

    def clean(self) -> None:
        super().clean()
        self.instance.username = self.cleaned_data.get("username", "")
        self.instance.name = self.cleaned_data.get("name", "")
        _adopt_password(self, self.instance)


class NewParentForm(NewAccountForm):
    class Meta(AccountForm.Meta):
        fields = ["name", "username", "language", "email"]


class FirstTeacherForm(NewAccountForm):
    time_zone = forms.ChoiceField(
        label=_("Time zone"),
        choices=time_zones,
        initial=machine_time_zone,
        widget=forms.Select({"data-time-zone": True}),
    )


class NewPasswordForm(forms.Form):
    password = _new_password_field(label=_("New password"))

    def __init__(self, data: QueryDict | None = None, *, user: User) -> None:
        super().__init__(data)
        self.user = user

    def clean(self) -> None:
        _adopt_password(self, self.user)


class ChangePasswordForm(NewPasswordForm):
    old_password = _password_field("current-password", label=_("Present password"))

    field_order = ["old_password"]

    def __init__(self, request: HttpRequest, user: User) -> None:
        super().__init__(request.POST if request.method == "POST" else None, user=user)
        self.request = request
        # Whoever came in by a sign-in link may never have had one.
        if not (user.password and user.has_usable_password()):
            del self.fields["old_password"]

    def clean_old_password(self) -> str:
        password: str = self.cleaned_data["old_password"]
        if _check_password(self.request, self.user.username, password) is None:
            raise forms.ValidationError(_("This is not your present password."))
        return password


class PrintedCodeForm(forms.Form):
    code = forms.CharField(
        label=_("Code from the letter"),
        max_length=40,
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "characters"}),
    )
