"""Reading environment variables. A bad value raises ImproperlyConfigured, with its name."""

import os
import re
from collections.abc import Iterator
from importlib.util import find_spec
from ipaddress import ip_network
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
import platformdirs
from django.core.exceptions import ImproperlyConfigured

SHORTEST_SECRET_KEY = 50
# Without these, a database machine that vanishes holds every thread for a quarter of an hour.
POSTGRESQL_TIMEOUTS = {
    "connect_timeout": 5,
    "tcp_user_timeout": 30_000,
    "keepalives_idle": 15,
    "keepalives_interval": 5,
    "keepalives_count": 3,
}
SQLITE_PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=FULL",
    "checkpoint_fullfsync=ON",  # A Mac's plain sync leaves writes in the disk's cache.
    "secure_delete=ON",  # Some builds would leave an erased pupil readable in free pages.
    f"journal_size_limit={16 * 2**20}",  # A restore's log would keep its size for good.
)


def data_dir() -> Path:
    chosen = os.environ.get("OWLWOOD_DATA_DIR") or platformdirs.user_data_dir("owlwood", False)
    return Path(chosen).expanduser().absolute()


def listed(name: str) -> list[str]:
    return os.environ.get(name, "").replace(",", " ").split()


def trusted_proxies() -> list[str]:
    """The server would silently ignore a name, and then redirect to HTTPS for ever."""
    proxies = listed("OWLWOOD_TRUSTED_PROXIES")
    try:
        for proxy in proxies:
            ip_network(proxy)
    except ValueError:
        raise ImproperlyConfigured(
            "OWLWOOD_TRUSTED_PROXIES must list addresses or networks, such as 127.0.0.1,10.0.0.0/8."
        ) from None
    return proxies


def doubts() -> Iterator[str]:
    """Values that are probably mistakes, but no reason to keep a class waiting."""
    if 0 < len(os.environ.get("OWLWOOD_SECRET_KEY", "")) < SHORTEST_SECRET_KEY:
        yield f"OWLWOOD_SECRET_KEY is short. Use {SHORTEST_SECRET_KEY} or more random characters."
    if voices := os.environ.get("OWLWOOD_VOICES_DIR"):
        if not any(Path(voices).glob("*.onnx")):
            yield "OWLWOOD_VOICES_DIR holds no .onnx voice, so the built-in voice is used."
        elif find_spec("piper") is None:
            yield "OWLWOOD_VOICES_DIR needs the piper extra, so the built-in voice is used."


def public_url() -> str:
    url = os.environ.get("OWLWOOD_PUBLIC_URL", "").rstrip("/").lower()
    try:
        parts = urlsplit(url)
        is_good = parts.hostname and parts.port != 0 and url == f"{parts.scheme}://{parts.netloc}"
    except ValueError:
        is_good = False
    if url and not (is_good and url.startswith(("http://", "https://"))):
        raise ImproperlyConfigured(
            "OWLWOOD_PUBLIC_URL must look like https://owlwood.example.org, with no path."
        )
    return url


def redis_url() -> str:
    url = os.environ.get("REDIS_URL", "")
    try:
        parts = urlsplit(url)
        is_good = parts.hostname and parts.port != 0 and re.fullmatch(r"(/[0-9]*)?", parts.path)
    except ValueError:
        is_good = False
    if url and not (is_good and url.startswith(("redis://", "rediss://"))):
        raise ImproperlyConfigured("REDIS_URL must look like redis://HOST:6379/0.")
    return url


def database(folder: Path) -> dict[str, Any]:
    url = os.environ.get("DATABASE_URL")
    if not url:
        return _sqlite(str(folder / "owlwood.sqlite3"))
    try:
        parsed: dict[str, Any] = dict(dj_database_url.parse(url))
    except ValueError:
        parsed = {}
    # In memory, each thread would have an empty database of its own.
    if parsed.get("ENGINE") == "django.db.backends.sqlite3" and parsed["NAME"] != ":memory:":
        return _sqlite(parsed["NAME"])
    if parsed.get("ENGINE") != "django.db.backends.postgresql" or not parsed["NAME"]:
        raise ImproperlyConfigured(
            "DATABASE_URL must look like postgresql://USER:PASSWORD@HOST:5432/DATABASE."
        )
    options = POSTGRESQL_TIMEOUTS | parsed.get("OPTIONS", {})
    return parsed | {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True, "OPTIONS": options}


def _sqlite(path: str) -> dict[str, Any]:
    return {
        "ENGINE": "groundwork.sqlite",
        "NAME": path,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "; ".join(f"PRAGMA {pragma}" for pragma in SQLITE_PRAGMAS),
        },
    }
