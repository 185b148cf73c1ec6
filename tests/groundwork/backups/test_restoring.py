"""`restore` as a technician runs it, in installations of its own."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from groundwork import migrations
from tests.support.backups import AWKWARD_TEXT, PICTURE, altered, members_of, rows_of, zipped_again
from tests.support.servers import CHECKOUT, product_environment, run_command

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

# Dies, as if killed, before the step whose number it is given.
DYING_RESTORE = """
import os, sys
from django.db.backends.base.base import BaseDatabaseWrapper
from owlwood import cli

steps_left = int(sys.argv.pop())

def step():
    global steps_left
    steps_left -= 1
    if not steps_left:
        os._exit(9)

def before_files_change(event, arguments):
    if event in ("os.rename", "shutil.rmtree") and "restoring-" in str(arguments):
        step()

def commit(database, commit=BaseDatabaseWrapper.commit):
    if any(name.startswith("restored_") for name in database.introspection.table_names()):
        step()
    commit(database)

sys.addaudithook(before_files_change)
BaseDatabaseWrapper.commit = commit
cli.main()
"""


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

    def restore_dies(self, file, step):
        command = [sys.executable, "-c", DYING_RESTORE, "restore", file, str(step)]
        done = subprocess.run(command, cwd=CHECKOUT, env=product_environment(**self.variables))
        assert done.returncode in (0, 9)
        return bool(done.returncode)

    def contents(self):
        assert not list(self.folder.glob("restoring-*"))
        return {
            self.ask("SELECT name FROM classroom_school"),
            (self.folder / "pictures" / PICTURE).read_text(),
            (self.folder / "secret-key").read_text(),
        }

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


def named(backup_file, name):
    """A backup whose school, picture and secret key all read `name`."""
    school = "tables/classroom_school.jsonl"
    rows = members_of(backup_file)[school].decode().replace(json.dumps(AWKWARD_TEXT), f'"{name}"')
    copy = altered(backup_file, {school: rows, f"pictures/{PICTURE}": name, "secret-key": name})
    return copy.rename(copy.with_name(f"{name}.zip"))


def test_killed_at_any_step_it_leaves_one_school_whole(backup_file, tmp_path, new_database_url):
    school = Installation(tmp_path / "school", new_database_url)
    school.run("restore", named(backup_file, "0"))
    present, was_replaced = "0", []
    # Once the rows are committed, the steps only move files, alike for both databases.
    steps = [1, 2, 7] if new_database_url else range(1, 8)
    for step in steps:
        if not school.restore_dies(named(backup_file, str(step)), step):
            break
        saved = school.run("backup", tmp_path / f"after-{step}.zip")["file"]
        (name,) = school.contents()
        assert name in (present, str(step))
        assert members_of(saved)["secret-key"] == name.encode()
        assert rows_of(saved).keys() == rows_of(backup_file).keys()
        was_replaced.append(name != present)
        present = name
    assert was_replaced == [False] + [True] * (len(steps) - 2)
    assert school.contents() == {str(step)}


@pytest.mark.sqlite_only
def test_killed_it_never_leaves_an_empty_school_for_a_damaged_one(backup_file, tmp_path):
    school = Installation(tmp_path / "school")
    school.folder.mkdir()
    (school.folder / "owlwood.sqlite3").write_bytes(b"spoilt" * 1000)
    assert school.restore_dies(named(backup_file, "new"), 2)  # Loaded, and not yet renamed.
    assert "Cannot use the database" in school.refusal("migrate")
    assert not list(school.folder.glob("restoring-*"))
    assert school.restore_dies(named(backup_file, "new"), 5)  # The damaged file has just gone.
    assert not (school.folder / "owlwood.sqlite3").exists()
    assert "Finished a restore" in school.attempt("migrate").stderr
    assert school.contents() == {"new"}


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
