"""`restore` as a technician runs it, in installations of its own."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from groundwork import migrations
from tests.support.backups import PICTURE, altered, members_of, rows_of, zipped_again
from tests.support.servers import run_command

LATER_MIGRATIONS = {
    "0100_later.py": """
dependencies = [("groundwork", LAST)]
operations = [migrations.RenameField("Routine", "task", "name")]""",
    "0001_squashed.py": """
replaces = [("groundwork", name) for name in [*EARLIER, "0100_later"]]
operations = [
    step
    for _, name in replaces
    for step in import_module(f"later_migrations.{name}").Migration.operations
]""",
}


class Installation:
    def __init__(self, folder, url=None):
        self.folder = folder
        self.variables = {
            "OWLWOOD_DATA_DIR": folder,
            "DATABASE_URL": url,
            "OWLWOOD_SECRET_KEY": None,
        }

    def attempt(self, *arguments):
        return run_command(*arguments, **self.variables)

    def run(self, *arguments):
        done = self.attempt(*arguments, "--json")
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    def refusal(self, *arguments):
        done = self.attempt(*arguments)
        assert (done.returncode, done.stderr.count("\n")) == (1, 1), done.stderr
        return done.stderr

    def backup(self):
        return Path(self.run("backup", self.folder.with_suffix(".zip"))["file"])

    def connect(self):
        url = self.variables["DATABASE_URL"]
        if url:
            return closing(psycopg.connect(url, autocommit=True))
        return closing(sqlite3.connect(self.folder / "owlwood.sqlite3", isolation_level=None))

    def ask(self, query):
        with self.connect() as database:
            return database.execute(query).fetchall()[0][0]


@pytest.mark.sqlite_only
def test_a_school_moves_to_postgresql_and_back_unchanged(backup_file, tmp_path, postgres):
    server = Installation(tmp_path / "server", postgres.new_database())
    laptop = Installation(tmp_path / "laptop")
    assert server.run("restore", backup_file)["kept"] is None
    laptop.run("restore", server.backup())
    assert rows_of(laptop.backup()) == rows_of(backup_file)
    for place in (server, laptop):
        assert (place.folder / "pictures" / PICTURE).read_bytes() == b"picture"
        assert (place.folder / "secret-key").read_text() == "only-for-tests" * 4
        last_id = place.ask("SELECT max(id) FROM classroom_guardianship")
        new_id = place.ask(
            "INSERT INTO classroom_guardianship (parent_id, pupil_id, created_at)"
            " SELECT parent_id, (SELECT max(id) FROM classroom_pupil), created_at"
            " FROM classroom_guardianship RETURNING id"
        )
        assert new_id == last_id + 1


def test_it_is_whole_or_not_at_all_and_keeps_what_it_replaces(
    backup_file, tmp_path, new_database_url
):
    school = Installation(tmp_path / "school", new_database_url)
    school.run("restore", backup_file)
    school.ask("UPDATE classroom_school SET name = 'Since then' RETURNING id")
    (school.folder / "pictures" / "since.png").write_bytes(b"since")

    with school.connect() as server:
        server.execute("SELECT * FROM classroom_school").fetchall()
        assert "Stop Owlwood" in school.refusal("restore", backup_file)
    short_of_rows = altered(backup_file, {"tables/quizzes_answer.jsonl": ""})
    assert "quizzes_answer" in school.refusal("restore", short_of_rows)
    assert school.ask("SELECT name FROM classroom_school") == "Since then"
    assert school.ask("SELECT count(*) FROM quizzes_answer") == 50

    kept = Path(school.run("restore", backup_file)["kept"])
    assert school.ask("SELECT name FROM classroom_school") != "Since then"
    assert not (school.folder / "pictures" / "since.png").exists()
    assert rows_of(kept)["classroom_school"][0]["name"] == "Since then"
    assert members_of(kept)["pictures/since.png"] == b"since"


@pytest.mark.sqlite_only
def test_a_backup_that_was_zipped_again_replaces_a_damaged_database(backup_file, tmp_path):
    school = Installation(tmp_path / "school")
    school.folder.mkdir()
    (school.folder / "owlwood.sqlite3").write_bytes(b"spoilt" * 1000)
    kept = school.run("restore", zipped_again(backup_file))["kept"]
    assert (school.folder / "pictures" / PICTURE).read_bytes() == b"picture"
    assert members_of(kept)["owlwood.sqlite3"] == b"spoilt" * 1000
    assert school.ask("SELECT count(*) FROM quizzes_answer") == 50


@pytest.mark.sqlite_only
def test_a_later_release_restores_it_and_can_be_rolled_back(backup_file, tmp_path):
    later_code = tmp_path / "later"
    folder = shutil.copytree(Path(migrations.__file__).parent, later_code / "later_migrations")
    earlier = sorted(path.stem for path in folder.glob("0*.py"))
    for name, body in LATER_MIGRATIONS.items():
        (folder / name).write_text(
            "from importlib import import_module\nfrom django.db import migrations\n"
            f"EARLIER = {earlier!r}\nLAST = EARLIER[-1]\n"
            "class Migration(migrations.Migration):" + body.replace("\n", "\n    ")
        )
    (later_code / "later_settings.py").write_text(
        "from owlwood.settings import *\nMIGRATION_MODULES = {'groundwork': 'later_migrations'}"
    )
    now, later = Installation(tmp_path / "school"), Installation(tmp_path / "school")
    later.variables |= {"PYTHONPATH": later_code, "DJANGO_SETTINGS_MODULE": "later_settings"}

    later.run("restore", backup_file)
    assert later.ask("SELECT count(name) FROM groundwork_routine") == 0
    assert later.ask("SELECT count(*) FROM quizzes_answer") == 50

    now.run("restore", backup_file)
    assert now.ask("SELECT count(task) FROM groundwork_routine") == 0
    assert later.attempt("migrate").returncode == 0
    (before_upgrade,) = (later.folder / "backups").glob("before-upgrade-*.zip")
    assert rows_of(before_upgrade) == rows_of(backup_file)
