"""What every command shares: `--json`, one-line errors and a database that is ready."""

import json
from typing import Any

from django.core.management import BaseCommand, CommandParser, call_command


class Command(BaseCommand):
    """Raise `CommandError` for bad input: it prints one line and exits non-zero."""

    requires_system_checks = ()

    def add_json_flag(self, parser: CommandParser) -> None:
        parser.add_argument("--json", action="store_true", help="print only JSON")

    def print_json(self, value: Any) -> None:
        self.stdout.write(json.dumps(value))

    def prepare_database(self) -> None:
        """Create or migrate the database. Call it once the input is known to be good."""
        call_command("migrate", verbosity=0)
