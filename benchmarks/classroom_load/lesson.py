"""One lesson, measured: signing in, a quiz, then games."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from typing import Any

from benchmarks.classroom_load.games import measure_games
from benchmarks.classroom_load.product import Product
from benchmarks.classroom_load.pupil import Pupil
from benchmarks.classroom_load.questions import describe_questions
from benchmarks.classroom_load.quiz import measure_quiz
from benchmarks.classroom_load.timing import Spent, all_at_once

EMPTY_REQUESTS_A_SECOND = 200  # Of `--seconds`; a few percent of the time.


async def measure_lesson(product: Product, seconds: float, think: float) -> dict[str, Any]:
    pupils = [Pupil(product, paths) for paths in product.pupils]
    memory: list[int] = []
    watching = asyncio.create_task(_watch_memory(product, memory))

    async def everyone(work: Callable[[Pupil], Awaitable[object]]) -> Spent:
        async def counted(pupil: Pupil) -> None:
            with pupil.counting_errors():
                await work(pupil)

        return await all_at_once(product, map(counted, pupils))

    result: dict[str, Any] = {"answers_before": product.answers_stored()}
    result["sign_in_pages_s"] = round((await everyone(Pupil.find_own_name)).seconds, 3)
    result["sign_in_all_s"] = round((await everyone(Pupil.sign_in)).seconds, 3)
    result["quiz"] = await measure_quiz(product, pupils, seconds, think)
    in_quiz = _confirmed(pupils)
    await asyncio.to_thread(product.start_games)
    result["games"] = await measure_games(product, pupils, seconds, think)

    repeats = 1 + int(seconds * EMPTY_REQUESTS_A_SECOND / len(pupils))
    spent = await everyone(lambda pupil: _ask_for_nothing(pupil, repeats))
    result["floor_cpu_ms"] = spent.cpu_ms_each(repeats * len(pupils))
    with pupils[0].counting_errors():
        result["scripts_and_styles_kb"] = await _weigh_pages(pupils[0])
    watching.cancel()
    for pupil in pupils:
        pupil.browser.close()

    result["quiz"] |= describe_questions(product, in_quiz)
    result["games"] |= describe_questions(product, _confirmed(pupils) - in_quiz)
    errors = sum((pupil.errors for pupil in pupils), Counter(logged=product.logged_errors()))
    return result | {
        "rss_mb": max(*memory, product.rss_mb()),
        "errors": errors.total(),
        "errors_by_kind": dict(errors),
        "confirmed": sum(len(pupil.confirmed) for pupil in pupils),
        "lost": sum(product.count_lost(pupil.confirmed) for pupil in pupils),
    }


def _confirmed(pupils: list[Pupil]) -> set[str]:
    return {key for pupil in pupils for key in pupil.confirmed}


async def _watch_memory(product: Product, memory: list[int]) -> None:
    while True:
        memory.append(product.rss_mb())
        await asyncio.sleep(1)


async def _ask_for_nothing(pupil: Pupil, repeats: int) -> None:
    for _ in range(repeats):
        await pupil.browser.request("/healthz")


async def _weigh_pages(pupil: Pupil) -> dict[str, float]:
    """Each page with an empty cache, since any of them can be a tablet's first."""
    paths = {"home": "/play/"} | {page: pupil.paths[page] for page in ("join", "quiz", "table")}
    return {page: await pupil.scripts_and_styles_kb(path) for page, path in paths.items()}
