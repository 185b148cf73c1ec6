"""The mail server's settings, from one address such as `smtp://user:password@host:587`."""

from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from django.core.exceptions import ImproperlyConfigured

USUAL_PORTS = {"smtp": 587, "smtps": 465, "smtp+plain": 25}


class MailServer(NamedTuple):
    host: str = ""  # Empty when the school has none.
    port: int = 0
    user: str = ""
    password: str = ""
    starttls: bool = False
    tls: bool = False


def read_mail_server(url: str, sender: str) -> MailServer:
    """Reports on children travel encrypted unless the address says `smtp+plain`."""
    if not url:
        return MailServer()
    try:
        parts = urlsplit(url)
        usual_port = USUAL_PORTS[parts.scheme]
        host, port = parts.hostname, parts.port or usual_port
    except (KeyError, ValueError):
        host = None
    if not host:
        raise ImproperlyConfigured(
            "OWLWOOD_SMTP_URL must look like smtp://USER:PASSWORD@HOST:PORT"
            " (or start with smtps:// or smtp+plain://)."
        )
    if "@" not in sender:
        raise ImproperlyConfigured("With OWLWOOD_SMTP_URL, set OWLWOOD_MAIL_FROM to an address.")
    user, password = unquote(parts.username or ""), unquote(parts.password or "")
    return MailServer(host, port, user, password, parts.scheme == "smtp", parts.scheme == "smtps")
