"""A pupil at a table. The tablet keeps in step as `stream.js` does: a stream brings updates,
and it fetches what it still lacks unless a request of its own is under way."""

import asyncio
import json
import re
import time
from contextlib import aclosing, suppress
from typing import NamedTuple

from benchmarks.classroom_load.browser import Failed, pause_after
from benchmarks.classroom_load.pupil import QUESTION, Pupil

REVISION = re.compile(r'data-revision="(\d+)"')
STEP = re.compile(r'name="step" value="(\d+)"')
ACTIONS = re.compile(r'name="action" value="([^"]+)"')
REFUSAL = re.compile(r'id="refusal"[^>]*>\s*[^<\s]')
STREAM_PAUSES = 2  # A stream pauses this many times as long as a request.


class Played(NamedTuple):
    table: str
    revision: int
    sent_at: float
    answered_at: float


class Player:
    def __init__(self, pupil: Pupil) -> None:
        self.pupil = pupil
        self.table = self.screen = ""
        self.revision = self.announced = 0
        self.played: list[Played] = []
        self.refused = 0
        self.seen: dict[str, list[tuple[int, float]]] = {}  # By table: each revision, and when.
        self.is_listening = asyncio.Event()
        self._sent: dict[int, str | int] = {}  # By revision: an update, or the tree's growth.
        self._is_sending = False
        self._news = asyncio.Event()
        self._redrawn = asyncio.Event()
        self._listening: asyncio.Task[None] | None = None

    async def sit_at(self, path: str) -> None:
        page = await self.pupil.open(path)
        if page.path != self.table:
            self.stop_listening()
            self.table, self.revision, self.announced = page.path, 0, 0
            self._sent.clear()
            self._listening = asyncio.create_task(self._listen())
        self._show(page.text)

    def stop_listening(self) -> None:
        if self._listening:
            self._listening.cancel()

    async def keep_up(self) -> None:
        while True:
            await self._news.wait()
            self._news.clear()
            if self._is_sending:
                continue
            for revision, content in sorted(self._sent.items()):
                if isinstance(content, str):
                    self._show(content)
                elif revision == self.revision + 1:
                    self._reach(revision)
            self._sent.clear()
            if self.announced > self.revision:
                with self.pupil.counting_errors():
                    await self._fetch_update()

    async def play_until(self, end: float, think: float) -> None:
        with suppress(TimeoutError):
            while True:
                async with asyncio.timeout(end - time.perf_counter()):
                    while not self._has_something_to_do():
                        self._redrawn.clear()
                        await self._redrawn.wait()
                if not await self.pupil.think(think, end):
                    return
                self._is_sending = True
                with self.pupil.counting_errors():
                    await self._act()
                self._is_sending = False
                self._news.set()

    def _has_something_to_do(self) -> bool:
        return any(sign in self.screen for sign in ('name="action"', 'name="question"', "/again/"))

    async def _act(self) -> None:
        table, sent_at = self.table, time.perf_counter()
        actions, question = ACTIONS.findall(self.screen), QUESTION.search(self.screen)
        reading = [action for action in actions if ":read:" in action]
        if question and not reading:
            reply = await self.pupil.answer(f"{table}answer/", question[1])
        elif actions:
            keen = [each for each in actions if each.split(":")[1] in ("claim", "fit", "end")]
            action = self.pupil.rng.choice(reading or keen or actions)
            form = {"step": STEP.search(self.screen)[1], "action": action}
            reply = (await self.pupil.post(f"{table}move/", form)).text
        else:
            if "/again/" in self.screen:
                await self.sit_at((await self.pupil.post(f"{table}again/", {})).headers["location"])
            return
        if REFUSAL.search(reply):  # Two tablets picked who starts, say.
            self.refused += 1
        else:
            self.played.append(Played(table, _revision_in(reply), sent_at, time.perf_counter()))
        if table == self.table:
            self._show(reply)

    async def _listen(self) -> None:
        failures = 0
        while True:
            with self.pupil.counting_errors():
                async with aclosing(self.pupil.browser.events(f"/live{self.table}")) as events:
                    async for data in events:
                        revision, _, content = data.partition(" ")
                        if not revision.isdigit():
                            raise Failed("stream refused")
                        self.announced = max(self.announced, int(revision))
                        if content:
                            self._sent[int(revision)] = json.loads(content)
                        failures = 0
                        self.is_listening.set()
                        self._news.set()
            failures += 1
            await asyncio.sleep(STREAM_PAUSES * pause_after(failures))

    async def _fetch_update(self) -> None:
        table, announced = self.table, self.announced
        reply = await self.pupil.browser.request(f"{table}?since={self.revision}", by_script=True)
        if rematch := reply.headers.get("hx-redirect"):
            self.seen[table].append((announced, time.perf_counter()))
            await self.sit_at(rematch)
        elif reply.status == 200 and table == self.table:
            self._show(reply.text)

    def _show(self, screen: str) -> None:
        if (revision := _revision_in(screen)) >= self.revision:
            self.screen = screen
            self._reach(revision)
            self._redrawn.set()

    def _reach(self, revision: int) -> None:
        self.revision = revision
        self.seen.setdefault(self.table, []).append((revision, time.perf_counter()))


def _revision_in(screen: str) -> int:
    if not (found := REVISION.search(screen)):
        raise Failed("no board shown")
    return int(found[1])
