import os
from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser

from groundwork import commands
from groundwork.backups import BackupError, restore


class Command(commands.Command):
    help = "Put a backup in place of the present data, which is kept. Stop Owlwood first."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="what `backup` wrote")
        self.add_json_flag(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            restored = restore(options["file"])
        except BackupError as error:
            raise CommandError(error) from error
        made_at, kept = restored.manifest.made_at, restored.kept
        rows = sum(table.rows for table in restored.manifest.tables)
        if os.environ.get("OWLWOOD_SECRET_KEY", "") not in ("", restored.secret_key):
            self.stderr.write(
                "OWLWOOD_SECRET_KEY is not the backup's key, which is now in the data folder."
                " Unset it, or adults will have to sign in again."
            )
        if options["json"]:
            self.print_json({"made_at": made_at, "rows": rows, "kept": kept and str(kept)})
        else:
            self.stdout.write(f"Restored the backup of {made_at} ({rows:,} rows).")
            if kept:
                self.stdout.write(f"What it replaced is kept in {kept}.")
