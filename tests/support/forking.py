"""Servers forked from a process that has loaded the product and served nothing.

Each is a new process with empty caches, and skips the second or two of imports. Its parent is this
module run as a program, which reads one request a line.
"""

import gc
import json
import os
import runpy
import signal
import subprocess
import sys
import time
from importlib import import_module

# Windows cannot fork, and a Mac's own libraries do not bear it.
CAN_FORK = sys.platform == "linux"


class Parent:
    def __init__(self, environment, checkout):
        self.process = subprocess.Popen(
            [sys.executable, "-m", __name__],
            env=environment,
            cwd=checkout,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def ask(self, **request):
        print(json.dumps(request), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def fork(self, command, folder):
        """`command` is Python with a script or `-c`. It writes to `stdout` and `stderr` there."""
        return Forked(self, self.ask(arguments=command[1:], folder=str(folder)))

    def close(self):
        self.process.communicate()


class Forked:
    """As much of `Popen` as the tests use."""

    returncode = None

    def __init__(self, parent, pid):
        self.parent, self.pid = parent, pid

    def poll(self):
        if self.returncode is None:
            self.returncode = self.parent.ask(poll=self.pid)
        return self.returncode

    def wait(self, timeout=60):
        deadline = time.monotonic() + timeout
        while self.poll() is None:
            if time.monotonic() > deadline:
                raise subprocess.TimeoutExpired(f"process {self.pid}", timeout)
            time.sleep(0.005)
        return self.returncode

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def kill(self):
        self.send_signal(signal.SIGKILL)


def load_product():
    """Code, templates and catalogues, and nothing from the database."""
    import django
    from django.conf import settings
    from django.core.handlers.wsgi import WSGIHandler
    from django.db import connection
    from django.db.migrations.loader import MigrationLoader
    from django.template.loader import get_template
    from django.urls import get_resolver
    from django.utils import translation

    gc.disable()
    os.environ["DJANGO_SETTINGS_MODULE"] = "owlwood.settings"
    django.setup()
    import_module("owlwood.management.commands.start")
    import_module("uvicorn.loops.auto")
    WSGIHandler()
    MigrationLoader(None)
    for path in settings.TEMPLATES_DIR.rglob("*.html"):
        get_template(path.relative_to(settings.TEMPLATES_DIR).as_posix())
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            get_resolver().reverse_dict  # noqa: B018 (compiles every route)
    assert connection.connection is None
    gc.freeze()
    gc.enable()


def answer_requests():
    """Returns in each child, with its request."""
    for line in sys.stdin:
        request = json.loads(line)
        if "poll" in request:
            ended, status = os.waitpid(request["poll"], os.WNOHANG)
            reply = os.waitstatus_to_exitcode(status) if ended else None
        elif not (reply := os.fork()):
            return request
        print(json.dumps(reply), flush=True)
    os._exit(0)


def become(arguments, folder):
    import_module("quizzes.progress.choosing")._system_rng.seed()
    os.chdir(folder)
    for number, name in enumerate([os.devnull, "stdout", "stderr"]):
        opened = os.open(name, os.O_RDWR | os.O_APPEND)
        os.dup2(opened, number)
        os.close(opened)
    if arguments[0] == "-c":
        sys.argv = ["-c", *arguments[2:]]
        exec(arguments[1], {"__name__": "__main__"})
    else:
        sys.argv = arguments
        runpy.run_path(arguments[0], run_name="__main__")


if __name__ == "__main__":
    load_product()
    become(**answer_requests())
