"""Every pupil answers generated questions. One request grades an answer and brings the next."""

import asyncio
import time
from typing import Any

from benchmarks.classroom_load.browser import Failed
from benchmarks.classroom_load.overload import Strain
from benchmarks.classroom_load.product import Product
from benchmarks.classroom_load.pupil import QUESTION, Pupil
from benchmarks.classroom_load.timing import all_at_once, percentile_ms

CALL_SECONDS = 4  # As in `calls.js`.


class QuizTaker:
    def __init__(self, pupil: Pupil) -> None:
        self.pupil = pupil
        self.screen = ""
        self.waits: list[float] = []
        self.calls_asked = 0
        self._is_sending = False

    async def warm_up(self) -> None:
        """One answer that is not timed, as the peer has."""
        with self.pupil.counting_errors():
            await self._answer()
        self.waits.clear()

    async def answer_until(self, end: float, think: float) -> None:
        while await self.pupil.think(think, end):
            self._is_sending = True
            with self.pupil.counting_errors():
                await self._answer()
            self._is_sending = False

    async def listen_for_calls(self) -> None:
        """A quiz's page keeps asking whether the teacher has paused, or a table is waiting."""
        browser, is_repeat = self.pupil.browser, False
        await asyncio.sleep(self.pupil.rng.uniform(0, CALL_SECONDS))
        while True:
            if not self._is_sending:
                self.calls_asked += 1
                with self.pupil.counting_errors():
                    reply = await browser.try_once("/play/called/", None, True, is_repeat=is_repeat)
                    is_repeat = reply.is_turned_away
            await asyncio.sleep(CALL_SECONDS)

    async def _answer(self) -> None:
        path = self.pupil.paths["quiz"]
        screen, self.screen = self.screen or (await self.pupil.open(path)).text, ""
        if not (question := QUESTION.search(screen)):
            raise Failed("no question shown")
        sent = time.perf_counter()
        self.screen = await self.pupil.answer(path, question[1])
        self.waits.append(time.perf_counter() - sent)


async def measure_quiz(
    product: Product, pupils: list[Pupil], seconds: float, think: float
) -> dict[str, Any]:
    takers = [QuizTaker(pupil) for pupil in pupils]
    await asyncio.gather(*(taker.warm_up() for taker in takers))
    strain = Strain(pupils)
    listening = [asyncio.create_task(taker.listen_for_calls()) for taker in takers]
    end = time.perf_counter() + seconds
    spent = await all_at_once(product, (taker.answer_until(end, think) for taker in takers))
    waits = [wait for taker in takers for wait in taker.waits]
    result = {
        "answers": len(waits),
        "answers_per_s": spent.per_second(len(waits)),
        "p50_ms": percentile_ms(waits, 0.5),
        "p95_ms": percentile_ms(waits, 0.95),
        "cpu_ms_per_answer": spent.cpu_ms_each(len(waits)),
        "calls_asked": sum(taker.calls_asked for taker in takers),
    } | await strain.report(waits, end)
    for task in listening:
        task.cancel()
    return result
