"""Opening a one-time link changes nothing: mail scanners and previews open links too."""

from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import translation
from django.utils.translation import gettext as _

from classroom import browsers, invitations
from classroom.access import public
from classroom.accounts import forgive_guesses
from classroom.forms import accounts as forms
from classroom.models import Invitation, User
from classroom.throttle import TooManyGuesses
from classroom.views import posted

Kind = Invitation.Kind
_NEW_ACCOUNT_FORMS: dict[str, type[forms.NewAccountForm]] = {
    Kind.FIRST_TEACHER: forms.FirstTeacherForm,
    Kind.TEACHER: forms.NewAccountForm,
    Kind.PARENT: forms.NewParentForm,
}


@public
def printed_code(request: HttpRequest) -> HttpResponse:
    form = forms.PrintedCodeForm(posted(request))
    if form.is_valid():
        try:
            if found := invitations.find_by_printed_code(form.cleaned_data["code"]):
                return redirect(found.path)
            form.add_error("code", _("This code is wrong, used up or too old."))
        except TooManyGuesses:
            form.add_error("code", forms.TOO_MANY_TRIES)
    return render(request, "classroom/accounts/printed_code.html", {"form": form})


@public
def invitation(request: HttpRequest, token: str) -> HttpResponse:
    found = invitations.find_invitation(token)
    if found is None:
        return _used_up(request)
    if found.account:
        return _return_to_account(request, found, found.account)
    if isinstance(request.user, User):
        translation.activate(request.user.language)
        if request.method == "POST":
            return _accept(request, found, request.user)
        return _page(request, found, None)
    initial = {"name": found.name, "language": translation.get_language()}
    form = _NEW_ACCOUNT_FORMS[found.kind](posted(request), initial=initial)
    if form.is_valid():
        try:
            return _accept(request, found, form.instance, form.cleaned_data.get("time_zone", "UTC"))
        except IntegrityError:  # The username was taken while the password was being hashed.
            form.add_error("username", form.fields["username"].error_messages["unique"])
    return _page(request, found, form)


def _return_to_account(request: HttpRequest, found: Invitation, account: User) -> HttpResponse:
    translation.activate(account.language)
    if found.kind == Kind.SIGN_IN:
        sent = request.method == "POST"
        return _accept(request, found, account) if sent else _page(request, found, None)
    form = forms.NewPasswordForm(posted(request), user=account)
    if not form.is_valid():
        return _page(request, found, form)
    forgive_guesses(account)
    return _accept(request, found, account)


def _accept(
    request: HttpRequest, found: Invitation, user: User, time_zone: str = "UTC"
) -> HttpResponse:
    try:
        invitations.accept(found, user, time_zone=time_zone)
    except invitations.AlreadyUsed:
        return _used_up(request)
    landings: dict[str, str] = {
        Kind.FIRST_TEACHER: "classroom:new_class",
        Kind.PARENT: "quizzes:family",
    }
    response = redirect(landings.get(found.kind, "front_page"))
    browsers.sign_in_adult(request, response, user)
    return response


def _page(request: HttpRequest, found: Invitation, form: object) -> HttpResponse:
    readable = browsers.is_readable_on_network(request)
    context = {"invitation": found, "form": form, "readable": readable}
    return render(request, "classroom/accounts/invitation.html", context)


def _used_up(request: HttpRequest) -> HttpResponse:
    return render(request, "classroom/accounts/used_up.html", status=404)
