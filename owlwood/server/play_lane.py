"""The line in which tablets' requests wait for a thread, and what happens when it is too long.

A request that is turned away has changed nothing, and its tablet sends it again.
"""

import asyncio
import logging
import math
import time
from collections.abc import AsyncIterator
from concurrent.futures import Executor
from contextlib import asynccontextmanager
from typing import Any

from owlwood.server.asgi import Receive, Scope, header

# Once the first in line has waited this long, a script's first try is turned away at once. A repeat
# may still join, so that the same tablet is not unlucky again and again.
CROWDED_SECONDS = 1.0
# Less than the 8 s after which a script hangs up, so no answer is worked out for nobody.
SCRIPT_SECONDS = 5.0
PAGE_SECONDS = 10.0
SECONDS_BETWEEN_WARNINGS = 60
# No child is waiting for the reply to this, so answers that come up to so much later go first.
UNHURRIED_PATH, UNHURRIED_SECONDS = "/play/called/", 3.0

logger = logging.getLogger(__name__)


class TurnedAway(Exception):
    pass


class HungUp(Exception):
    pass


class PlayLane:
    """The threads are given one request more than they can run. They are never idle, and yet an
    update for a table's other tablets, which goes straight to them, waits for no long line."""

    def __init__(self, threads: Executor, count: int) -> None:
        self.threads = threads
        self._free = count + 1
        self._line: dict[asyncio.Future[None], float] = {}  # In order, with when each came.
        self._unhurried: dict[asyncio.Future[None], float] = {}  # As if they came later.
        self._warned_at = -math.inf

    @property
    def waiting(self) -> int:
        return len(self._line) + len(self._unhurried)

    def warn(self) -> None:
        if time.monotonic() - self._warned_at > SECONDS_BETWEEN_WARNINGS:
            self._warned_at = time.monotonic()
            logger.warning("Tablets are being asked to wait: this process cannot keep up.")

    @asynccontextmanager
    async def turn(self, scope: Scope, receive: Receive) -> AsyncIterator[None]:
        """Raise `TurnedAway` if it does not come in time, and `HungUp` if the tablet goes."""
        if self._free:
            self._free -= 1
        else:
            await self._wait(self._patience_of(scope), receive, scope["path"] == UNHURRIED_PATH)
        try:
            yield
        finally:
            self._hand_on()

    def _patience_of(self, scope: Scope) -> float:
        if not is_from_script(scope):
            return PAGE_SECONDS
        waits = (time.monotonic() - since for since in self._line.values())
        if next(waits, 0) > CROWDED_SECONDS and not header(scope, b"owlwood-repeat"):
            raise TurnedAway
        return SCRIPT_SECONDS

    async def _wait(self, seconds: float, receive: Receive, is_unhurried: bool) -> None:
        turn: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        line = self._unhurried if is_unhurried else self._line
        line[turn] = time.monotonic() + is_unhurried * UNHURRIED_SECONDS
        hang_up = asyncio.ensure_future(receive())  # The body has been read: nothing else can come.
        either: list[asyncio.Future[Any]] = [turn, hang_up]
        try:
            await asyncio.wait(either, timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
        finally:
            is_listening = hang_up.cancel()
            line.pop(turn, None)
        if not turn.done():
            raise TurnedAway if is_listening else HungUp

    def _hand_on(self) -> None:
        if lines := [line for line in (self._line, self._unhurried) if line]:
            line = min(lines, key=lambda line: next(iter(line.values())))
            del line[first := next(iter(line))]
            first.set_result(None)
        else:
            self._free += 1


def is_from_script(scope: Scope) -> bool:
    return bool(header(scope, b"hx-request"))
