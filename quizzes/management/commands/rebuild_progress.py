from typing import Any

from django.core.management import CommandParser

from groundwork import commands
from quizzes.progress.upkeep import rebuild_everything


class Command(commands.Command):
    help = "Work out every pupil's progress again from the answers. Run it outside lessons."

    def add_arguments(self, parser: CommandParser) -> None:
        self.add_json_flag(parser)

    def handle(self, *args: Any, json: bool, **options: Any) -> None:
        self.prepare_database()
        pupils = rebuild_everything()
        if json:
            self.print_json({"pupils": pupils})
        else:
            self.stdout.write(f"Progress rebuilt. Pupils: {pupils}.")
