"""Which threads serve a request, so that nothing a tablet asks for queues behind an adult's."""

import asyncio
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ClassVar

from django.db import connection
from django.urls import Resolver404, resolve

from groundwork.progress import Progress, watching
from owlwood.server.asgi import Event, Scope, is_upload
from owlwood.server.play_lane import PlayLane

PLAY_PATHS = ("/tables/", "/play/", "/join/", "/card/")
QUICK_PATHS = (
    *("/static/", "/pictures/", "/fonts/", "/question-pictures/", "/speech/"),
    *("/privacy/", "/healthz"),
)
# These grow with a class's history, and can take a minute.
EXPORT_ROUTES = {"export_pupil", "quizzes:export_class_progress", "quizzes:export_pupil_progress"}
# These take seconds at most, as uploads do, and so do not queue behind exports.
FILE_ROUTES = {
    "classroom:export_roster",
    "quizzes:child_report_pdf",
    "quizzes:export_overview",
    "quizzes:export_set",
    "quizzes:pupil_report_pdf",
    "quizzes:review_import",
    "quizzes:term_document",
}
MOST_IN_LINE = 32
# A move gives up the GIL at each query, and would wait Python's usual 5 ms to get it back.
BUSY_SWITCH_SECONDS = 0.0002
USUAL_SWITCH_SECONDS = sys.getswitchinterval()


class SlowLane:
    """One request at a time, in order, which also caps the memory that they take."""

    _in_all_lanes: ClassVar[int] = 0

    def __init__(self, name: str) -> None:
        self._thread = ThreadPoolExecutor(1, name)
        self._line: list[Progress] = []

    @property
    def is_full(self) -> bool:
        return len(self._line) >= MOST_IN_LINE

    def join(self, work: Callable[[], Event], progress: Progress) -> "asyncio.Future[Event]":
        """Cancelling the result drops work that has not started."""

        def run() -> Event:
            try:
                with watching(progress):
                    return work()
            finally:
                connection.close()  # The lane is mostly idle, and PostgreSQL's are counted.

        def leave(_: object) -> None:
            self._line = [other for other in self._line if other is not progress]
            self._count(-1)

        self._line.append(progress)
        self._count(+1)
        result = asyncio.get_running_loop().run_in_executor(self._thread, run)
        result.add_done_callback(leave)
        return result

    def _count(self, change: int) -> None:
        for place, progress in enumerate(self._line):
            progress.ahead = place
        SlowLane._in_all_lanes += change
        sys.setswitchinterval(BUSY_SWITCH_SECONDS if self._in_all_lanes else USUAL_SWITCH_SECONDS)


class Lanes:
    def __init__(self, threads: int) -> None:
        self._adults = ThreadPoolExecutor(threads, "pages")
        self.quick = ThreadPoolExecutor(threads, "quick")
        # Play is short work for the CPU, and SQLite writes one at a time anyway: on one thread it
        # costs far less than on several that fight for the GIL. PostgreSQL has to be waited for.
        if connection.vendor == "sqlite":
            self.play = PlayLane(ThreadPoolExecutor(1, "play"), 1)
        else:
            self.play = PlayLane(self.quick, threads)
        # A refusal needs no database, and must not wait for what it refuses to join.
        self.refusals = ThreadPoolExecutor(1, "refusals")
        self._exports, self._files = SlowLane("exports"), SlowLane("files")

    def choose(self, scope: Scope) -> ThreadPoolExecutor | PlayLane | SlowLane:
        path = scope["path"]
        if path.startswith(PLAY_PATHS):
            return self.play
        if path == "/" or path.startswith(QUICK_PATHS):
            return self.quick
        try:
            route = resolve(path).view_name
        except Resolver404:
            return self.quick
        if route in EXPORT_ROUTES:
            return self._exports
        return self._files if route in FILE_ROUTES or is_upload(scope) else self._adults
