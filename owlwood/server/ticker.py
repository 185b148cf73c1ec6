import logging
import threading
from collections.abc import Callable

from groundwork.connections import usable_connection

logger = logging.getLogger(__name__)


class Ticker(threading.Thread):
    """Calls one function again and again, on a thread of its own, whatever it raises."""

    def __init__(self, name: str, work: Callable[[], object], seconds: float) -> None:
        # A daemon, so that a long job never holds up Ctrl-C: its transaction just rolls back.
        super().__init__(name=name, daemon=True)
        self._work = work
        self._seconds = seconds
        self._stopping = threading.Event()

    def stop(self) -> None:
        self._stopping.set()

    def run(self) -> None:
        is_failing = False
        while not self._stopping.wait(self._seconds):
            try:
                with usable_connection():
                    self._work()
            except Exception:
                if not is_failing:
                    logger.exception("The %s ticker failed and will keep trying", self.name)
                is_failing = True
            else:
                is_failing = False
