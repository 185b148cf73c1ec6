import socket
import subprocess
from subprocess import PIPE

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from owlwood.server.welcome import Welcome, describe
from tests.support.servers import MANAGE, product_environment, run_command
from tests.support.services import wait_until


def assert_refused(result, *words):
    assert result.returncode != 0
    assert result.stdout == ""
    assert result.stderr.count("\n") == 1, result.stderr
    assert all(word in result.stderr for word in words), result.stderr


@pytest.fixture
def unusable_folder(tmp_path):
    """Not even root can make a folder inside a file."""
    (tmp_path / "file").touch()
    return tmp_path / "file" / "data"


def test_a_first_start_needs_nothing_and_keeps_its_secret(launch, tmp_path):
    server = launch.server("--data-dir", str(tmp_path / "Szkoła nr 1"))
    assert server.data_dir == tmp_path / "Szkoła nr 1"
    assert server.client().get("/healthz").status_code == 200
    (first_teacher,) = server.links.values()
    assert 'type="password"' in server.client().get(first_teacher).text
    secret = (server.data_dir / "secret-key").read_text()
    assert len(secret) >= 50

    assert server.stop() == 0
    server.start()
    assert (server.data_dir / "secret-key").read_text() == secret
    assert server.log == "Owlwood has stopped.\n"


def test_a_busy_port_gets_one_line_and_changes_nothing(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        flags = ["--host", "127.0.0.1", "--port", port, "--data-dir", tmp_path / "data"]
        assert_refused(run_command("start", *flags), f"Port {port} is in use")
    assert not (tmp_path / "data").exists()


def test_an_unwritable_folder_gets_one_line(unusable_folder):
    flags = ["--host", "127.0.0.1", "--port", 0, "--data-dir", unusable_folder]
    assert_refused(run_command("start", *flags), "Cannot write", str(unusable_folder))


def test_a_damaged_database_gets_one_line(tmp_path):
    (tmp_path / "owlwood.sqlite3").write_text("not a database " * 100)
    flags = ["--host", "127.0.0.1", "--port", 0, "--data-dir", tmp_path]
    assert_refused(run_command("start", *flags), "Cannot use the database")


@pytest.mark.parametrize(
    ("flags", "variables", "cause"),
    [
        (["--port", "70000"], {}, "--port"),
        (["--data-dir"], {}, "--data-dir"),
        ([], {"DATABASE_URL": "mysql://me:hush@127.0.0.1/x"}, "DATABASE_URL"),
        ([], {"OWLWOOD_PUBLIC_URL": "https://owl.example"}, "OWLWOOD_TRUSTED_PROXIES"),
    ],
)
def test_bad_input_is_named(flags, variables, cause):
    assert_refused(run_command("start", "--host", "127.0.0.1", *flags, **variables), cause)


@pytest.mark.parametrize(
    "command", [["--help"], ["start", "--help"], ["simulate", "owl", "--games", "1"]]
)
def test_what_needs_no_database_needs_no_data_folder(command, unusable_folder):
    result = run_command(*command, OWLWOOD_DATA_DIR=unusable_folder, OWLWOOD_SECRET_KEY=None)
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout


def test_a_backup_to_a_bad_place_makes_no_data_folder(tmp_path):
    result = run_command("backup", tmp_path, OWLWOOD_DATA_DIR=tmp_path / "data")
    assert_refused(result, "Choose another name")
    assert not (tmp_path / "data").exists()


def test_output_that_nobody_reads_to_the_end_is_no_error_to_print():
    command = [*MANAGE, "simulate", "owl", "--json"]
    with subprocess.Popen(command, env=product_environment(), stdout=PIPE, stderr=PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


def test_the_deployment_check_is_clean_behind_https(tmp_path):
    result = run_command(
        *["check", "--deploy", "--fail-level", "WARNING"],
        OWLWOOD_DATA_DIR=tmp_path,
        OWLWOOD_SECRET_KEY=None,
        OWLWOOD_PUBLIC_URL="https://owl.example",
    )
    assert result.stdout == "System check identified no issues (0 silenced).\n", result.stderr


def test_the_qr_code_is_left_out_where_it_cannot_be_drawn():
    welcome = Welcome("http://localhost:8000", 8000, ["http://192.0.2.7:8000"], "data", {})
    assert "█" in describe(welcome, "utf-8")
    assert "On the tablets: http://192.0.2.7:8000" in describe(welcome, "cp1250")
    assert describe(welcome, "cp1250").isascii()


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_processes_that_start_together_migrate_once(launch, tmp_path, request, database):
    url = request.getfixturevalue("postgres").new_database() if database == "postgresql" else None
    servers = [
        # On PostgreSQL they stand for different machines, with no folder in common.
        launch.server(
            wait=False, DATABASE_URL=url, OWLWOOD_DATA_DIR=tmp_path / (name if url else "")
        )
        for name in "ab"
    ]
    assert [server.wait().client().get("/healthz").status_code for server in servers] == [200, 200]


def test_the_server_outlives_a_restart_of_postgresql(launch, postgres):
    client = launch.server(DATABASE_URL=postgres.new_database()).client()
    assert client.get("/healthz").status_code == 200
    postgres.stop()
    try:
        assert client.get("/healthz").status_code == 503
    finally:
        postgres.start()
    wait_until(lambda: client.get("/healthz").status_code == 200)

    postgres.stop()
    postgres.start()
    assert [client.get("/healthz").status_code for _ in range(8)] == [200] * 8


def test_a_database_that_cannot_hold_polish_is_refused(postgres, tmp_path):
    url = postgres.new_database("ENCODING SQL_ASCII TEMPLATE template0")
    result = run_command("rebuild_progress", DATABASE_URL=url, OWLWOOD_DATA_DIR=tmp_path)
    assert_refused(result, "SQL_ASCII", "--encoding UTF8")


def test_a_database_that_a_newer_release_upgraded_is_left_alone(db):
    MigrationRecorder(connection).record_applied("quizzes", "9999_future")
    with pytest.raises(CommandError, match="a newer Owlwood"):
        call_command("rebuild_progress")
