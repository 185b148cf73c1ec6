"""Every pupil answers generated questions. One request grades an answer and brings the next."""

import asyncio
import time

from benchmarks.classroom_load.browser import Failed
from benchmarks.classroom_load.product import Product
from benchmarks.classroom_load.pupil import QUESTION, Pupil
from benchmarks.classroom_load.timing import all_at_once, percentile_ms


class QuizTaker:
    def __init__(self, pupil: Pupil) -> None:
        self.pupil = pupil
        self.screen = ""
        self.waits: list[float] = []

    async def warm_up(self) -> None:
        """One answer that is not timed, as the peer has."""
        with self.pupil.counting_errors():
            await self._answer()
        self.waits.clear()

    async def answer_until(self, end: float, think: float) -> None:
        while await self.pupil.think(think, end):
            with self.pupil.counting_errors():
                await self._answer()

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
) -> dict[str, float]:
    takers = [QuizTaker(pupil) for pupil in pupils]
    await asyncio.gather(*(taker.warm_up() for taker in takers))
    end = time.perf_counter() + seconds
    spent = await all_at_once(product, (taker.answer_until(end, think) for taker in takers))
    waits = [wait for taker in takers for wait in taker.waits]
    return {
        "answers": len(waits),
        "answers_per_s": spent.per_second(len(waits)),
        "p50_ms": percentile_ms(waits, 0.5),
        "p95_ms": percentile_ms(waits, 0.95),
        "cpu_ms_per_answer": spent.cpu_ms_each(len(waits)),
    }
