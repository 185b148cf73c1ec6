"""Who a browser is: one adult or some pupils, never both."""

import ipaddress
from collections.abc import Mapping
from datetime import timedelta
from importlib import import_module
from typing import Any

from django.conf import settings
from django.contrib import auth
from django.http import HttpRequest, HttpResponseBase
from django.utils import translation
from django.utils.crypto import salted_hmac

from classroom.codes import live_codes
from classroom.locks import Outdated
from classroom.models import Card, ClassCode, Pupil, Tablet, User
from classroom.phones import open_phone
from classroom.tablets import (
    LASTING_COOKIE,
    PASSING_COOKIE,
    TABLET_COOKIE,
    close_tablet,
    find_tablet,
    open_tablet,
)
from groundwork import live

CODE_COOKIE = "owlwood_code"  # Spares the next group at a tablet from scanning the code again.
# Names the parent who handed this browser over, and opens nothing. `once.js` looks for it.
HANDED_COOKIE = "owlwood_handed"
_KNOWN_COOKIE = "owlwood_known"
_KNOWN_FOR = timedelta(days=365)
_MOST_KNOWN = 10
_TABLET_COOKIE_AGE = timedelta(days=2)  # The server ends a sign-in long before.


def tablet_of(request: HttpRequest) -> Tablet | None:
    return find_tablet(request.COOKIES.get(TABLET_COOKIE, ""))


def adult_with(cookies: Mapping[str, str]) -> User | None:
    """For a live stream, which passes through no middleware."""
    request = HttpRequest()
    store = import_module(settings.SESSION_ENGINE).SessionStore
    request.session = store(cookies.get(settings.SESSION_COOKIE_NAME))
    user = auth.get_user(request)
    return user if isinstance(user, User) else None


def last_code(request: HttpRequest) -> ClassCode | None:
    """The class code by which a pupil last signed in on this browser, while it is live."""
    token = request.COOKIES.get(CODE_COOKIE, "")
    if not (token and token.isascii() and token.isprintable()):
        return None
    return live_codes().select_related("school_class").filter(token=token).first()


def language_of(request: HttpRequest) -> str:
    """The adult's own, or the class's. Only a stranger gets the browser's."""
    user = getattr(request, "user", None)  # A refused request may not have got that far.
    if isinstance(user, User):
        return user.language
    if tablet := tablet_of(request):
        return tablet.school_class.language
    return translation.get_language_from_request(request)


def sign_in_pupil(
    request: HttpRequest,
    response: HttpResponseBase,
    pupil: Pupil,
    *,
    code: ClassCode | None = None,
    card: Card | None = None,
) -> None:
    """Whoever had this browser before is signed out."""
    if settings.SESSION_COOKIE_NAME in request.COOKIES:
        sign_out_adult(request)
    close_tablet(request.COOKIES.get(TABLET_COOKIE, ""))
    token = open_tablet([pupil], code=code, card=card, token=_token_for_form(request))
    for name, value in ((TABLET_COOKIE, token), (CODE_COOKIE, code.token if code else "")):
        response.set_cookie(
            name,
            value,
            max_age=_TABLET_COOKIE_AGE,
            secure=settings.IS_HTTPS,
            httponly=True,
            samesite="Lax",
        )
    note_recognised(response)
    _forget_handing(request, response)
    # So that the code page speaks the class's language once the lesson has signed the tablet out.
    response.set_cookie(
        settings.LANGUAGE_COOKIE_NAME,
        pupil.school_class.language,
        max_age=_TABLET_COOKIE_AGE,
        secure=settings.IS_HTTPS,
        samesite="Lax",
    )


def hand_to_child(
    request: HttpRequest, response: HttpResponseBase, parent: User, child: Pupil
) -> Tablet:
    """The parent's session ends on the server, so that no page, tab or link still opens by it."""
    token = open_phone(parent, child)
    if (phone := find_tablet(token)) is None:
        raise Outdated
    sign_out_adult(request)
    close_tablet(request.COOKIES.get(TABLET_COOKIE, ""))
    guarded: dict[str, Any] = {"secure": settings.IS_HTTPS, "samesite": "Lax"}
    response.set_cookie(TABLET_COOKIE, token, _TABLET_COOKIE_AGE, httponly=True, **guarded)
    response.set_signed_cookie(HANDED_COOKIE, str(parent.pk), max_age=_KNOWN_FOR, **guarded)
    for name in request.COOKIES.keys() & {LASTING_COOKIE, CODE_COOKIE}:  # From a school sign-in.
        response.delete_cookie(name, samesite="Lax")
    return phone


def who_handed_over(request: HttpRequest) -> User | None:
    """The parent who has yet to take this browser back."""
    handed = request.get_signed_cookie(HANDED_COOKIE, default="", max_age=_KNOWN_FOR)
    return User.objects.filter(pk=int(handed), is_active=True).first() if handed else None


def _forget_handing(request: HttpRequest, response: HttpResponseBase) -> None:
    if HANDED_COOKIE in request.COOKIES:
        response.delete_cookie(HANDED_COOKIE, samesite="Lax")


def note_recognised(response: HttpResponseBase) -> None:
    """The pupils have said "Yes, it is me", which holds until the browser is closed."""
    for name, age in ((LASTING_COOKIE, _TABLET_COOKIE_AGE), (PASSING_COOKIE, None)):
        response.set_cookie(
            name, "1", max_age=age, secure=settings.IS_HTTPS, httponly=True, samesite="Lax"
        )


def sign_out_pupils(request: HttpRequest, response: HttpResponseBase) -> None:
    if TABLET_COOKIE in request.COOKIES:
        close_tablet(request.COOKIES[TABLET_COOKIE])
        response.delete_cookie(TABLET_COOKIE, samesite="Lax")


def sign_in_adult(request: HttpRequest, response: HttpResponseBase, user: User) -> None:
    sign_out_pupils(request, response)
    _forget_handing(request, response)
    auth.login(request, user)
    known = [user.pk, *(pk for pk in known_accounts(request) if pk != user.pk)][:_MOST_KNOWN]
    response.set_signed_cookie(
        _KNOWN_COOKIE,
        ".".join(map(str, known)),
        max_age=_KNOWN_FOR,
        secure=settings.IS_HTTPS,
        httponly=True,
        samesite="Lax",
    )


def sign_out_adult(request: HttpRequest) -> None:
    auth.logout(request)
    live.recheck()


def known_accounts(request: HttpRequest) -> list[int]:
    """The adults who have signed in with this browser before."""
    known = request.get_signed_cookie(_KNOWN_COOKIE, default="", max_age=_KNOWN_FOR) or ""
    return [int(pk) for pk in known.split(".") if pk]


def is_readable_on_network(request: HttpRequest) -> bool:
    """Whether this came over plain HTTP from another machine."""
    if request.is_secure():
        return False
    try:
        return not ipaddress.ip_address(request.META.get("REMOTE_ADDR", "")).is_loopback
    except ValueError:
        return True


def _token_for_form(request: HttpRequest) -> str:
    """A double tap sends one form twice, and the browser keeps either reply: both must be good.

    Django masks the CSRF token afresh for each page, which makes it a name for the form.
    """
    form = request.POST.get("csrfmiddlewaretoken", "")
    return form and salted_hmac("tablet", form + request.path, algorithm="sha256").hexdigest()
