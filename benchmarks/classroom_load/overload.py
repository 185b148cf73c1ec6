"""What pupils notice when the server cannot keep up, and how soon that passes."""

import time

from benchmarks.classroom_load.browser import GIVE_UP_SECONDS, SHOW_WAITING_SECONDS
from benchmarks.classroom_load.pupil import Pupil

NORMAL_SECONDS = 0.15
NORMAL_IN_A_ROW = 5


class Strain:
    """Make it as the load starts."""

    def __init__(self, pupils: list[Pupil]) -> None:
        self._pupils = pupils
        self._turned_away_before = self._turned_away()

    async def report(self, waits: list[float], end: float) -> dict[str, float]:
        """Call it once all that was sent before `end` is confirmed."""
        return {
            "turned_away": self._turned_away() - self._turned_away_before,
            "waited": sum(wait > SHOW_WAITING_SECONDS for wait in waits),
            "longest_wait_s": round(max(waits), 1),
            "recovered_s": round(await self._normal_again(end) - end, 1),
        }

    def _turned_away(self) -> int:
        return sum(pupil.browser.turned_away for pupil in self._pupils)

    async def _normal_again(self, end: float) -> float:
        """When a tablet's request is next answered quickly several times in a row."""
        pupil, quick = self._pupils[0], 0
        while quick < NORMAL_IN_A_ROW and time.perf_counter() < end + GIVE_UP_SECONDS:
            sent = time.perf_counter()
            with pupil.counting_errors():
                await pupil.browser.request("/play/called/", by_script=True)
            quick = quick + 1 if time.perf_counter() - sent < NORMAL_SECONDS else 0
        return time.perf_counter()
