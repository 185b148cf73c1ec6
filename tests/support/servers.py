"""The real product in processes of its own.

`server` is `start` on the test's own database: what the test makes with the ORM or the cast is
there, and what the server stores can be read back. It is forked, which is quick.
`launch.server()` is a new installation, started as a school starts it.
"""

import json
import os
import signal
import subprocess
import sys
from contextlib import ExitStack, closing, suppress
from functools import cache
from pathlib import Path

import httpx
import psutil
import pytest
from django.conf import settings
from django.db import connection

from tests.support import forking
from tests.support.services import wait_until

CHECKOUT = Path(__file__).parents[2]
MANAGE = [sys.executable, str(CHECKOUT / "manage.py")]


def with_heartbeats_every(seconds):
    code = f"""
import os, sys
sys.path.insert(0, {str(CHECKOUT)!r})
os.environ["DJANGO_SETTINGS_MODULE"] = "owlwood.settings"
from owlwood import cli
from owlwood.server import streams
streams.HEARTBEAT_SECONDS = {seconds}
cli.main()
"""
    return [sys.executable, "-c", code]


# Heartbeats bring every change in the end, and would hide that it did not come at once.
WITHOUT_HEARTBEATS = with_heartbeats_every(3600)


def product_environment(**variables):
    """This process's environment without the tests' settings. None removes a variable."""
    # Without bytecode, each of a hundred processes would compile Django afresh.
    unset = ["DJANGO_SETTINGS_MODULE", "DJANGO_ALLOW_ASYNC_UNSAFE", "PYTHONDONTWRITEBYTECODE"]
    merged = os.environ | dict.fromkeys(unset)
    return {name: str(value) for name, value in (merged | variables).items() if value is not None}


def run_command(*arguments, **variables):
    """Run `manage.py` to its end, with these environment variables."""
    return subprocess.run(
        [*MANAGE, *map(str, arguments)],
        env=product_environment(**variables),
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )


def shared_with_test():
    """The variables that put another process on this test's database and data folder."""
    database = connection.settings_dict
    postgresql = "postgresql://{USER}@{HOST}:{PORT}/{NAME}".format(**database)
    return {
        "DATABASE_URL": postgresql if connection.vendor == "postgresql" else None,
        "OWLWOOD_DATA_DIR": settings.DATA_DIR,
        "OWLWOOD_SECRET_KEY": settings.SECRET_KEY,
    }


class Process:
    def __init__(self, command, variables, folder, parent=None):
        self.parent = parent
        self.command = command
        self.variables = variables
        self.folder = folder

    @property
    def output(self):
        return (self.folder / "stdout").read_text(encoding="utf-8")

    @property
    def log(self):
        return (self.folder / "stderr").read_text(encoding="utf-8")

    def spawn(self, *flags):
        with (self.folder / "stdout").open("w") as out, (self.folder / "stderr").open("a") as err:
            if self.parent:
                self.process = self.parent.fork([*self.command, *flags], self.folder)
                return
            self.process = subprocess.Popen(
                [*self.command, *flags],
                env=product_environment(**self.variables),
                cwd=self.folder,
                stdout=out,
                stderr=err,
            )

    def stop(self):
        """As Ctrl-C does. Returns the exit code."""
        self.process.send_signal(signal.SIGTERM if os.name == "nt" else signal.SIGINT)
        return self.process.wait(30)

    def kill(self):
        """With its children, such as a Celery worker's."""
        running = self.process.poll() is None
        children = psutil.Process(self.process.pid).children() if running else []
        self.process.kill()
        self.process.wait()
        for child in children:
            with suppress(psutil.NoSuchProcess):
                child.kill()


class Server(Process):
    """Once started it has `url`, `data_dir` and `links`, and keeps its port through restarts."""

    port = 0

    def start(self):
        self.spawn()
        return self.wait()

    def spawn(self):
        super().spawn("--host", "127.0.0.1", "--port", str(self.port), "--json")

    def wait(self):
        wait_until(lambda: "\n" in self.output or self.process.poll() is not None, "start", 300)
        assert self.process.poll() is None, self.log
        welcome = json.loads(self.output)
        self.port = welcome["port"]
        self.url = f"http://127.0.0.1:{self.port}"
        self.data_dir = Path(welcome["data_dir"])
        self.links = welcome["links"]
        return self

    def restart(self):
        self.stop()
        self.start()

    def client(self, cookies_of=None):
        """An HTTP client, with the cookies of `signed_in(tess)` or `tablet_of(pia)` if given."""
        client = httpx.Client(base_url=self.url, timeout=60, trust_env=False, verify=False)
        for name, cookie in cookies_of.cookies.items() if cookies_of else ():
            client.cookies.set(name, cookie.value, domain="127.0.0.1")
        return client


def post_form(client, path, **fields):
    """Send a form as a browser would, with the token that an earlier page left."""
    if "csrftoken" not in client.cookies:
        client.get("/sign-in/", follow_redirects=True)
    token = {"csrfmiddlewaretoken": client.cookies["csrftoken"]}
    return client.post(path, data=token | fields, headers={"Origin": str(client.base_url)})


class Launcher:
    """Starts processes, and ends them after the test. Keywords are environment variables."""

    def __init__(self, folders, parent_with=None):
        self.folders = folders
        self.parent_with = parent_with
        self.started = []

    def server(self, *flags, program=MANAGE, wait=True, **variables):
        folder = self.folders.mktemp("server")
        fresh = {
            "OWLWOOD_DATA_DIR": folder / "data",
            "OWLWOOD_SECRET_KEY": None,
            "OWLWOOD_LOG_DETAILS": "1",
        }
        is_usual = not flags and variables == shared_with_test()
        variables = fresh | variables
        parent = self.parent_with(**variables) if is_usual and self.parent_with else None
        server = Server([*program, "start", *flags], variables, folder, parent)
        server.spawn()
        self.started.append(server)
        return server.wait() if wait else server

    def celery(self, *arguments, **variables):
        """`celery("worker", "--pool", "solo")` or `celery("beat")`."""
        command = [sys.executable, "-m", "celery", "--app", "owlwood", *arguments]
        return self.process(command, PYTHONPATH=CHECKOUT, **variables)

    def python(self, code, **variables):
        return self.process([sys.executable, "-c", code], PYTHONPATH=CHECKOUT, **variables)

    def process(self, command, **variables):
        process = Process(command, variables, self.folders.mktemp("process"))
        process.spawn()
        self.started.append(process)
        return process


@pytest.fixture(scope="session")
def parent_with():
    """The process that forks servers with these environment variables."""
    with ExitStack() as parents:

        @cache
        def start(**variables):
            parent = forking.Parent(product_environment(**variables), CHECKOUT)
            return parents.enter_context(closing(parent))

        yield start if forking.CAN_FORK else None


@pytest.fixture
def launch(tmp_path_factory, parent_with, request):
    if "db" in request.fixturenames or "transactional_db" in request.fixturenames:
        request.getfixturevalue("transactional_db")  # So that it is emptied after they end.
    launcher = Launcher(tmp_path_factory, parent_with)
    yield launcher
    for started in launcher.started:
        started.kill()
        print(started.log, file=sys.stderr)


@pytest.fixture
def server(transactional_db, launch):
    return launch.server(**shared_with_test())
