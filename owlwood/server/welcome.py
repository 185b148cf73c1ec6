"""What `start` prints once it serves."""

import io
from dataclasses import dataclass

import segno
from django.conf import settings

from groundwork.addresses import EVERY_INTERFACE, reachable_hosts, with_port

WHITE_ON_BLACK = "\x1b[97;40m{}\x1b[0m"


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


def describe(welcome: Welcome, encoding: str, *, in_colour: bool = False) -> str:
    lines = []
    if welcome.tablet_urls:
        likeliest, *others = welcome.tablet_urls
        lines += [_qr_code(likeliest, encoding, in_colour), f"On the tablets: {likeliest}"]
        if others:
            lines.append(f"If that does not open, try: {', '.join(others)}")
    else:
        lines.append("Only this computer can reach Owlwood: it is not listening on any network.")
    lines += [f"Owlwood is running at {welcome.url}", f"Its data is in {welcome.data_dir}", ""]
    lines += [f"{label}: {link}" for label, link in welcome.links.items()]
    return "\n".join([*lines, "Press Ctrl-C to stop."])


def _qr_code(url: str, encoding: str, in_colour: bool) -> str:
    drawing = io.StringIO()
    segno.make_qr(url).terminal(drawing, compact=True, border=2)
    try:
        drawing.getvalue().encode(encoding)
    except UnicodeEncodeError:
        return ""
    # The blocks are the light squares, so a terminal with dark text would show a negative.
    pattern = WHITE_ON_BLACK if in_colour else "{}"
    return "\n".join(pattern.format(row) for row in drawing.getvalue().splitlines())
