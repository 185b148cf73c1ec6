from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser

from groundwork import commands
from groundwork.backups import BackupError, check_destination, write_backup


class Command(commands.Command):
    help = "Write the database, the pictures and the secret key to one file. Pupils may play on."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="such as school.zip")
        self.add_json_flag(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        path: Path = options["file"]
        try:
            check_destination(path)
            self.prepare_database()
            manifest = write_backup(path)
        except BackupError as error:
            raise CommandError(error) from error
        rows, size = sum(table.rows for table in manifest.tables), path.stat().st_size
        if options["json"]:
            self.print_json({"file": str(path), "bytes": size, "rows": rows})
        else:
            # The folder is named, as another account's would be a new and empty one.
            self.stdout.write(f"Backed up the school in {settings.DATA_DIR}.")
            self.stdout.write(f"Wrote {path} ({rows:,} rows, {size / 2**20:.1f} MB).")
            self.stdout.write("It holds children's data and the secret key: keep it safe.")
