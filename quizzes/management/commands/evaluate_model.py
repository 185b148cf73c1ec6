from dataclasses import asdict
from itertools import islice
from pathlib import Path
from sys import maxsize
from typing import Any

from django.core.management import CommandError, CommandParser

from groundwork import commands
from groundwork.files.errors import FileError
from quizzes.progress.attempt_files import read_attempts
from quizzes.progress.evaluation import forecast, score


class Command(commands.Command):
    help = "Score the learner model on a file of answers, predicting each before learning from it."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="pupil,skill,item,correct, in time order")
        parser.add_argument(
            "--score-from",
            type=int,
            default=0,
            metavar="N",
            help="learn from every answer, but score only those from index N on (the first is 0)",
        )
        self.add_json_flag(parser)

    def handle(self, *args: Any, file: Path, score_from: int, json: bool, **options: Any) -> None:
        if not 0 <= score_from < maxsize:
            raise CommandError("--score-from must be 0 or more, and within the file.")
        try:
            forecasts = list(islice(forecast(read_attempts(file)), score_from, None))
        except FileError as error:
            raise CommandError(f"{file}: {error}") from error
        if not forecasts:
            beyond = f" from --score-from {score_from} on" if score_from else ""
            raise CommandError(f"{file}: There are no graded answers{beyond}.")
        scores = score(forecasts)
        if json:
            self.print_json(asdict(scores))
            return
        auc = "none, as the answers are all alike" if scores.auc is None else f"{scores.auc:.3f}"
        self.stdout.write(
            f"Answers scored     {scores.answers}\n"
            f"AUC                {auc} (0.5 is guessing, 1 is perfect)\n"
            f"Log loss           {scores.log_loss:.3f} (lower is better)\n"
            f"Calibration error  {scores.ece:.3f} (0 is perfect)"
        )
