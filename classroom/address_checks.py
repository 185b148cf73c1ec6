"""What one request shows of whether families can reach this server. It connects to nothing."""

from collections.abc import Iterator
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import gettext as _

from groundwork.addresses import is_own_machine, is_private

_USUAL_PORTS = {"http": 80, "https": 443}


class Check(NamedTuple):
    name: str
    verdict: Literal["good", "bad", "unknown"]
    words: str


def checks_of(request: HttpRequest) -> list[Check]:
    return [_address(), *_host(request), _encryption(request), *_proxy(request), _visitor(request)]


def _address() -> Check:
    host, given = urlsplit(settings.PUBLIC_URL).hostname, {"address": settings.PUBLIC_URL}
    if not host:
        return Check("address", "bad", _("OWLWOOD_PUBLIC_URL is not set."))
    if is_own_machine(host):
        words = _("%(address)s opens only on the server itself. It is good only for trying out.")
        return Check("address", "bad", words % given)
    if is_private(host):
        words = _("%(address)s is a private address, which works only on the school's network.")
        return Check("address", "bad", words % given)
    return Check("address", "good", _("Links and QR codes lead to %(address)s.") % given)


def _host(request: HttpRequest) -> Iterator[Check]:
    if not settings.PUBLIC_URL:
        return
    public, used = urlsplit(settings.PUBLIC_URL), urlsplit(f"//{request.get_host()}")
    usual = _USUAL_PORTS[public.scheme]
    if (used.hostname, used.port or usual) == (public.hostname, public.port or usual):
        yield Check("host", "good", _("This request came by that address."))
        return
    words = _(
        "This request came by %(host)s. Open this page by the public address. If you did, "
        "the proxy must pass on the Host header."
    )
    yield Check("host", "bad", words % {"host": request.get_host()})


def _encryption(request: HttpRequest) -> Check:
    if not request.is_secure():
        words = _("This request did not come by HTTPS, so passwords could be read on the way.")
        return Check("https", "bad", words)
    if not settings.SESSION_COOKIE_SECURE:
        words = _(
            "This request came by HTTPS, but cookies are not kept to it. "
            "OWLWOOD_PUBLIC_URL must begin with https://."
        )
        return Check("https", "bad", words)
    return Check("https", "good", _("This request came by HTTPS, and cookies are kept to it."))


def _proxy(request: HttpRequest) -> Iterator[Check]:
    """The server takes the visitor's address from the header only if it trusts the proxy."""
    visitors = request.headers.get("X-Forwarded-For", "")
    scheme = request.headers.get("X-Forwarded-Proto", "")
    if not (visitors or scheme or settings.TRUSTED_PROXIES):
        return
    if not (visitors and scheme):
        words = _("The proxy must send both X-Forwarded-For and X-Forwarded-Proto.")
        yield Check("proxy", "bad", words)
    elif not settings.TRUSTED_PROXIES or request.META.get("REMOTE_ADDR", "") not in visitors:
        words = _("The proxy's headers are ignored. Put its address in OWLWOOD_TRUSTED_PROXIES.")
        yield Check("proxy", "bad", words)
    else:
        yield Check("proxy", "good", _("The proxy is trusted, and says who is visiting."))


def _visitor(request: HttpRequest) -> Check:
    given = {"address": request.META.get("REMOTE_ADDR", "")}
    if is_private(given["address"]):
        words = _(
            "This request came from %(address)s, inside the server's own network. To try it from "
            "outside, open this page on a phone with Wi-Fi switched off."
        )
        return Check("visitor", "unknown", words % given)
    words = _("This request came from %(address)s, an address on the internet.")
    return Check("visitor", "good", words % given)
