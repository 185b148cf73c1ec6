import argparse
import errno
import os
import socket
import sys
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser
from django.core.management.color import supports_color
from django.db import connection

from classroom.invitations import first_teacher_path
from groundwork import commands
from owlwood import environment
from owlwood.server import running
from owlwood.server.welcome import describe, make_welcome


def port_number(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 5 and int(text) <= 65535):
        raise argparse.ArgumentTypeError("must be a number from 0 to 65535")
    return int(text)


class Command(commands.Command):
    help = "Serve Owlwood to the school's network."

    def add_arguments(self, parser: CommandParser) -> None:
        # `owlwood.cli` acts on --demo, --language and --data-dir before the settings are read.
        parser.add_argument("--demo", action="store_true", help="show an invented class")
        parser.add_argument(
            "--language",
            choices=[code for code, _name in settings.LANGUAGES],
            help="the demo's language, and with it its country (default: en)",
        )
        parser.add_argument("--host", default="0.0.0.0", help="address to listen on (default: all)")
        parser.add_argument(
            "--port", type=port_number, default=8000, help="default: 8000; 0 takes any free port"
        )
        parser.add_argument("--data-dir", help="folder for the database, pictures and backups")
        parser.add_argument(
            "--reload",
            action="store_true",
            help="start again when code, templates or styles change",
        )
        self.add_json_flag(parser)

    def handle(self, *, host: str, port: int, demo: bool, json: bool, **options: Any) -> None:
        if settings.IS_HTTPS and not settings.TRUSTED_PROXIES:
            raise CommandError(
                "OWLWOOD_PUBLIC_URL is an https address, which needs a reverse proxy. "
                "Put the proxy's address, such as 127.0.0.1, in OWLWOOD_TRUSTED_PROXIES."
            )
        if (language := options.get("language")) and not demo:
            raise CommandError(
                "--language goes with --demo. Your own classes each have theirs, in their settings."
            )
        language = language or "en"
        if options.get("reload"):
            self._reload(host, port, ["--demo", "--language", language] * demo + ["--json"] * json)
            return
        with _listen(host, port) as listener:
            settings.LISTEN_HOST, settings.IS_DEMO = host, demo
            self.prepare_database()
            welcome = make_welcome(host, listener.getsockname()[1], _first_paths(demo, language))
            connection.close()
            for doubt in environment.doubts():
                self.note(doubt)

            def say_welcome() -> None:
                if json:
                    self.print_json(asdict(welcome))
                else:
                    self.stdout.write(
                        describe(welcome, sys.stdout.encoding, in_colour=supports_color())
                    )
                self.stdout.flush()

            with suppress(KeyboardInterrupt):  # Not raised in a shell's background job.
                running.serve(listener, say_welcome)
            self.note("Owlwood has stopped.")

    def _reload(self, host: str, port: int, flags: list[str]) -> None:
        from owlwood.server.reloading import serve_and_reload

        with _listen(host, port) as listener:  # Port 0 is chosen once, so that open pages go on.
            flags += ["--host", host, "--port", str(listener.getsockname()[1])]
        # The demo's folder lies inside the one that its own process must be given.
        folder = settings.DATA_DIR.parent if "--demo" in flags else settings.DATA_DIR
        serve_and_reload([*flags, "--data-dir", str(folder)], self.note)


def _listen(host: str, port: int) -> socket.socket:
    try:
        return running.listen(host, port)
    except (OSError, TypeError) as error:
        code = getattr(error, "errno", None) or 0
        if code == errno.EADDRINUSE:
            raise CommandError(
                f"Port {port} is in use. Is Owlwood running already? Choose another with --port."
            ) from error
        cause = os.strerror(code) if code > 0 else "no such address"
        raise CommandError(f"Cannot listen on --host {host} --port {port}: {cause}.") from error


def _first_paths(demo: bool, language: str) -> dict[str, str]:
    if demo:
        from owlwood.demo import prepare_demo

        return prepare_demo(language)
    path = first_teacher_path()
    return {"First teacher": path} if path else {}
