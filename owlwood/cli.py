"""The `owlwood` command, which `manage.py` also runs."""

import argparse
import gc
import importlib.metadata
import io
import os
import sys
import textwrap
from contextlib import suppress
from pathlib import Path

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import (
    CommandError,
    execute_from_command_line,
    get_commands,
    load_command_class,
)

from owlwood import environment


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "owlwood.settings")
    for stream in (sys.stdout, sys.stderr):
        # A Windows pipe may have no letter for a pupil's name.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    if sys.argv[1:2] == ["start"]:
        _choose_data_folder(sys.argv[2:])

    try:
        settings.INSTALLED_APPS  # noqa: B018 (reads the environment)
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    if sys.argv[1:] in ([], ["help"], ["-h"], ["--help"]):
        print(_list_commands())
    elif sys.argv[1:] == ["--version"]:
        print(importlib.metadata.version("owlwood"))
    elif sys.argv[1:] == ["migrate"]:
        _migrate()
    else:
        _load_apps()
        execute_from_command_line(sys.argv)


def _load_apps() -> None:
    """What is loaded stays to the end, so searching it for garbage only slows every command."""
    gc.disable()
    django.setup()
    gc.freeze()
    gc.enable()


def _list_commands() -> str:
    """Owlwood's own. Django's still work, but a teacher has no use for `flush`."""
    django.setup()
    lines = [
        textwrap.fill(
            load_command_class(app, name).help,
            width=80,
            initial_indent=f"  {name:18}",
            subsequent_indent=" " * 20,
        )
        for name, app in sorted(get_commands().items())
        if not app.startswith("django")
    ]
    return "\n".join(["usage: owlwood COMMAND [--help]", "", *lines])


def _migrate() -> None:
    """Someone who knows Django will type this, and Django's own would make no backup first."""
    _load_apps()
    from groundwork.commands import Command

    try:
        Command().prepare_database()
    except CommandError as error:
        sys.exit(str(error))
    print("The database is up to date.")


def _choose_data_folder(flags: list[str]) -> None:
    """Settings are read before any command runs, so these flags are needed early."""
    parser = argparse.ArgumentParser(add_help=False, exit_on_error=False)
    parser.add_argument("--data-dir")
    parser.add_argument("--demo", action="store_true")
    parser.add_argument("--language", default="en")
    with suppress(argparse.ArgumentError):  # `start` itself says what is wrong.
        chosen, _ = parser.parse_known_args(flags)
        if chosen.data_dir:
            os.environ["OWLWOOD_DATA_DIR"] = chosen.data_dir
        if chosen.demo:
            os.environ["OWLWOOD_DATA_DIR"] = str(
                environment.data_dir() / _demo_folder(chosen.language)
            )
            # Invented pupils must never reach a school's own database.
            os.environ.pop("DATABASE_URL", None)
            os.environ.pop("REDIS_URL", None)


def _demo_folder(language: str) -> str:
    """Each language's demo has its own. `start` refuses a language that has no catalogue."""
    translated = (folder.name for folder in Path(__file__).with_name("locale").iterdir())
    return f"demo-{language}" if language in translated else "demo"
