"""An adult signs in and out, and keeps their own account."""

from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import translation
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom import browsers
from classroom.access import AdultRequest, adult_required, public
from classroom.accounts import save_account
from classroom.forms.accounts import AccountForm, ChangePasswordForm, PasswordAgainForm, SignInForm
from classroom.models import User
from classroom.views import posted


@public
def sign_in(request: HttpRequest) -> HttpResponse:
    if (
        request.method != "POST"
        and "other" not in request.GET
        and browsers.who_handed_over(request)
    ):
        return redirect(reverse("classroom:grown_ups", query=request.GET))
    form = SignInForm(request)
    if not form.is_valid():
        context = {"form": form, "readable": browsers.is_readable_on_network(request)}
        return render(request, "classroom/accounts/sign_in.html", context)
    return _let_in(request, form.user, "front_page")


@public
def grown_ups(request: HttpRequest) -> HttpResponse:
    """A parent takes their phone back with the password alone, which signs the child out."""
    if (parent := browsers.who_handed_over(request)) is None:
        return redirect("quizzes:family" if request.user.is_authenticated else "classroom:sign_in")
    translation.activate(parent.language)
    form = PasswordAgainForm(request, parent)
    if form.is_valid():
        return _let_in(request, parent, "quizzes:family")
    context = {
        "form": form,
        "parent": parent,
        "phone": browsers.tablet_of(request),
        "readable": browsers.is_readable_on_network(request),
    }
    return render(request, "classroom/accounts/grown_ups.html", context)


def _let_in(request: HttpRequest, user: User, usual_page: str) -> HttpResponse:
    wanted = request.GET.get("next", "")
    is_ours = wanted.isprintable() and url_has_allowed_host_and_scheme(wanted[:2000], None)
    response = HttpResponseRedirect(wanted[:2000] if is_ours else reverse(usual_page))
    browsers.sign_in_adult(request, response, user)
    return response


@public
@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    browsers.sign_out_adult(request)
    return redirect("classroom:sign_in")


@adult_required
def account(request: AdultRequest) -> HttpResponse:
    form = AccountForm(posted(request), instance=request.user)
    if not form.is_valid():
        return render(request, "classroom/accounts/account.html", {"form": form})
    save_account(form.instance, form.changed_data)
    translation.activate(request.user.language)
    messages.success(request, _("Saved."))
    return redirect("classroom:account")


@adult_required
def change_password(request: AdultRequest) -> HttpResponse:
    form = ChangePasswordForm(request, request.user)
    if not form.is_valid():
        context = {"form": form, "readable": browsers.is_readable_on_network(request)}
        return render(request, "classroom/accounts/change_password.html", context)
    save_account(request.user, ["password"])
    update_session_auth_hash(request, request.user)
    messages.success(request, _("Your password is changed. Other devices are signed out."))
    return redirect("classroom:account")
