"""Pages for when something goes wrong. They all work without the database, which may be why."""

import random
import sys
from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from django.db import Error, InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext_lazy as _

from classroom.browsers import language_of
from groundwork.datafolder import is_disk_full

if TYPE_CHECKING:
    from django_stubs_ext import StrPromise

RETRY_SECONDS = 1
RELOAD_SECONDS = (3, 8)  # Some time between, so that a class does not come back all at once.


@dataclass(frozen=True)
class Trouble:
    status: int
    picture: str
    title: "StrPromise"
    advice: "StrPromise"


BAD_REQUEST = Trouble(
    400, "owl", _("That did not work"), _("Owlwood could not read what was sent. Try again.")
)
UNKNOWN_HOST = Trouble(
    400,
    "compass",
    _("Owlwood does not know this address"),
    _("Whoever runs the server can add it to OWLWOOD_ALLOWED_HOSTS."),
)
FORBIDDEN = Trouble(403, "key", _("You cannot do that here"), _("Ask your teacher for help."))
EXPIRED_FORM = Trouble(
    403,
    "hourglass",
    _("This page was open for too long"),
    _("Nothing was changed. Go back and try again. Cookies must be switched on."),
)
NOT_FOUND = Trouble(
    404,
    "deciduous-tree",
    _("There is nothing here"),
    _("The link may be old, or it may be meant for someone else."),
)
TOO_SLOW = Trouble(
    408, "snail", _("That took too long to send"), _("Check the Wi-Fi and try again.")
)
TOO_BIG = Trouble(
    413,
    "elephant",
    _("That is too much to send at once"),
    _("Nothing was changed. Go back and send a smaller file or less text."),
)
BROKEN = Trouble(
    500,
    "owl",
    _("Something went wrong"),
    _("It is not your fault. Try again, and tell your teacher if it keeps happening."),
)
UNAVAILABLE = Trouble(
    503, "snail", _("Owlwood needs a moment"), _("Wait a little, then try again.")
)
BUSY = Trouble(
    503,
    "snail",
    _("Too many files are waiting"),
    _("Nothing was changed. Go back and try again in a few minutes."),
)
CROWDED = Trouble(
    503, "snail", _("Owlwood needs a moment"), _("Lots of children are playing. Nothing is lost.")
)
DISK_FULL = Trouble(
    507,
    "floppy-disk",
    _("The server’s disk is full"),
    _("This was not saved, but all earlier work is safe. Free some space, then try again."),
)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    is_too_big = isinstance(exception, RequestDataTooBig | TooManyFieldsSent | TooManyFilesSent)
    return error_page(request, TOO_BIG if is_too_big else BAD_REQUEST)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_page(request, FORBIDDEN)


def expired_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    return error_page(request, EXPIRED_FORM, _own_language(request))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_page(request, NOT_FOUND, _own_language(request))


def server_error(request: HttpRequest) -> HttpResponse:
    error = sys.exception()
    if is_disk_full(error):
        return error_page(request, DISK_FULL)
    is_passing = isinstance(error, OperationalError | InterfaceError)
    return error_page(request, UNAVAILABLE if is_passing else BROKEN)


def error_page(request: HttpRequest, trouble: Trouble, language: str = "") -> HttpResponse:
    if language:
        translation.activate(language)
    elif request.resolver_match is None:  # The last visitor's language is still active.
        translation.activate(translation.get_language_from_request(request))
    if trouble is CROWDED:
        return _crowded_page(request)
    page = render_to_string("errors/trouble.html", {"trouble": trouble, "back": _way_back(request)})
    return HttpResponse(page, status=trouble.status, headers={"Cache-Control": "no-store"})


def _crowded_page(request: HttpRequest) -> HttpResponse:
    """A page loads itself again. A form cannot without a script, so one tap sends it again."""
    context = {
        "trouble": CROWDED,
        "address": request.get_full_path(),
        "sent": request.POST if request.method == "POST" else None,
        "seconds": random.randint(*RELOAD_SECONDS),
    }
    headers = {"Cache-Control": "no-store", "Retry-After": str(RETRY_SECONDS)}
    page = render_to_string("errors/crowded.html", context)
    return HttpResponse(page, status=CROWDED.status, headers=headers)


def _own_language(request: HttpRequest) -> str:
    """A school's tablets are often set to another language than its classes."""
    try:
        return language_of(request)
    except Error:
        return ""


def _way_back(request: HttpRequest) -> str:
    referer = request.headers.get("Referer", "")
    is_ours = url_has_allowed_host_and_scheme(referer, request.headers.get("Host", ""))
    return referer if is_ours else ""
