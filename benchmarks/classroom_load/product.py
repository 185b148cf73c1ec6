"""The server under test, and what can be seen of it from outside: its process and its database."""

import json
import os
import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil

from quizzes.curriculum.question import AnyGenerated
from quizzes.curriculum.registry import load_generated

CHECKOUT = Path(__file__).resolve().parents[2]
HOST = "127.0.0.1"
SECOND_TRY = "f"  # Begins its key, in place of the 0 of the first answer's.
LOG_SHOWN = 2000  # Characters, from its end.


class BenchmarkError(Exception):
    pass


@dataclass
class Product:
    process: psutil.Process
    port: int
    database: sqlite3.Connection
    log: Path
    pupils: list[dict[str, Any]]  # Each one's id, and the paths of their sign-in, quiz and table.
    teacher: "subprocess.Popen[bytes] | None" = None  # The process of `school.py`.

    def start_games(self) -> None:
        tables = json.loads(self.teacher.communicate(b"\n")[0])
        for paths in self.pupils:
            paths["table"] = tables[str(paths["id"])]

    def cpu_seconds(self) -> float:
        return sum(sum(each.cpu_times()[:2]) for each in self._family())

    def rss_mb(self) -> int:
        return round(sum(each.memory_info().rss for each in self._family()) / 2**20)

    def logged_errors(self) -> int:
        return self.log.read_text(encoding="utf-8").count(" ERROR ")

    def entry_for(self, key: str, *, right: bool) -> Sequence[str] | None:
        """What to send for an open question, since no page tells. None if it has gone."""
        query = "SELECT content FROM quizzes_openquestion WHERE key = ?"
        for (content,) in self.database.execute(query, [key]).fetchall():
            question = load_generated(json.loads(content))
            return question.right_entry() if right else question.wrong_entry()
        return None

    def questions_answered(self, keys: Iterable[str]) -> Iterator[AnyGenerated]:
        """A second try's key finds nothing."""
        query = "SELECT content FROM quizzes_answer WHERE key = ?"
        for key in keys:
            for (content,) in self.database.execute(query, [key]).fetchall():
                yield load_generated(json.loads(content))

    def answers_stored(self) -> int:
        return self.database.execute("SELECT count(*) FROM quizzes_answer").fetchall()[0][0]

    def count_lost(self, confirmed: dict[str, tuple[int, str]]) -> int:
        """Confirmed answers that are not stored exactly once, with their pupil and outcome."""
        return sum(self._stored(key) != [expected] for key, expected in confirmed.items())

    def _stored(self, key: str) -> list[tuple[int, str]]:
        outcome = "outcome"
        if key.startswith(SECOND_TRY):
            key, outcome = f"0{key[1:]}", "json_extract(second_try, '$.outcome')"
        query = f"SELECT pupil_id, {outcome} FROM quizzes_answer WHERE key = ?"
        return self.database.execute(query, [key]).fetchall()

    def _family(self) -> list[psutil.Process]:
        return [self.process, *self.process.children(recursive=True)]


@contextmanager
def running_school(pupils: int, stored_answers: int) -> Iterator[Product]:
    with tempfile.TemporaryDirectory(prefix="owlwood-benchmark-") as name:
        folder, log = Path(name, "data"), Path(name, "log")
        folder.mkdir()
        environment = _environment(folder)
        with (
            _invented_school(environment, pupils, stored_answers) as (teacher, paths),
            _serving(environment, log) as (process, port),
            closing(sqlite3.connect(folder / "owlwood.sqlite3")) as database,
        ):
            yield Product(process, port, database, log, paths, teacher)


def _environment(folder: Path) -> dict[str, str]:
    """No setting of a real installation may reach the throwaway one."""
    settings = ("OWLWOOD_", "DJANGO_", "DATABASE_URL", "REDIS_URL")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(settings)}
    return kept | {"OWLWOOD_DATA_DIR": str(folder), "DJANGO_SETTINGS_MODULE": "owlwood.settings"}


@contextmanager
def _invented_school(
    environment: dict[str, str], pupils: int, answers: int
) -> Iterator[tuple["subprocess.Popen[bytes]", list[dict[str, Any]]]]:
    code = (
        "import django; django.setup(); from benchmarks.classroom_load import school; "
        f"school.main({pupils}, {answers})"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    command = [sys.executable, "-c", code]
    with subprocess.Popen(command, cwd=CHECKOUT, env=environment, **pipes) as teacher:
        if not (paths := teacher.stdout.readline()):
            raise BenchmarkError("The invented school could not be made.")
        yield teacher, json.loads(paths)


@contextmanager
def _serving(environment: dict[str, str], log: Path) -> Iterator[tuple[psutil.Process, int]]:
    command = [sys.executable, "manage.py", "start", "--host", HOST, "--port", "0", "--json"]
    with (
        log.open("w") as errors,
        subprocess.Popen(
            command, cwd=CHECKOUT, env=environment, stdout=subprocess.PIPE, stderr=errors
        ) as server,
    ):
        try:
            if not (welcome := server.stdout.readline()):
                raise BenchmarkError("Owlwood did not start.")
            yield psutil.Process(server.pid), json.loads(welcome)["port"]
        finally:
            server.kill()
            sys.stderr.write(log.read_text(encoding="utf-8")[-LOG_SHOWN:])
