"""What `start` prints once it serves."""

import io
from dataclasses import dataclass

import segno
from django.conf import settings

from groundwork.addresses import EVERY_INTERFACE, reachable_hosts, with_port


@dataclass(frozen=True)
class Welcome:
    url: str
    port: int
    tablet_urls: list[str]
    data_dir: str
    links: dict[str, str]


def make_welcome(host: str, port: int, paths: dict[str, str]) -> Welcome:
    own_host = "localhost" if host in EVERY_INTERFACE else host
    url = settings.PUBLIC_URL or f"http://{with_port(own_host, port)}"
    network_urls = [f"http://{with_port(address, port)}" for address in reachable_hosts()]
    return Welcome(
        url,
        port,
        [settings.PUBLIC_URL] if settings.PUBLIC_URL else network_urls,
        str(settings.DATA_DIR),
        {str(label): url + path for label, path in paths.items()},
    )


def describe(welcome: Welcome, encoding: str) -> str:
    lines = []
    if welcome.tablet_urls:
        likeliest, *others = welcome.tablet_urls
        lines += [_qr_code(likeliest, encoding), f"On the tablets: {likeliest}"]
        if others:
            lines.append(f"If that does not open, try: {', '.join(others)}")
    else:
        lines.append("Only this computer can reach Owlwood: it is not listening on any network.")
    lines += [f"Owlwood is running at {welcome.url}", f"Its data is in {welcome.data_dir}", ""]
    lines += [f"{label}: {link}" for label, link in welcome.links.items()]
    return "\n".join([*lines, "Press Ctrl-C to stop."])


def _qr_code(url: str, encoding: str) -> str:
    drawing = io.StringIO()
    segno.make_qr(url).terminal(drawing, compact=True, border=2)
    try:
        drawing.getvalue().encode(encoding)
    except UnicodeEncodeError:
        return ""
    return drawing.getvalue()
