import asyncio
import time
from collections.abc import Awaitable, Iterable
from dataclasses import dataclass

from benchmarks.classroom_load.product import BenchmarkError, Product


@dataclass(frozen=True)
class Spent:
    seconds: float
    cpu_seconds: float  # The server's.

    def per_second(self, count: int) -> float:
        return round(count / self.seconds, 1)

    def cpu_ms_each(self, count: int) -> float:
        return round(1000 * self.cpu_seconds / count, 2)


async def all_at_once(product: Product, work: Iterable[Awaitable[object]]) -> Spent:
    cpu, start = product.cpu_seconds(), time.perf_counter()
    await asyncio.gather(*work)
    return Spent(time.perf_counter() - start, product.cpu_seconds() - cpu)


def percentile_ms(seconds: list[float], share: float) -> float:
    if not seconds:
        raise BenchmarkError("Nothing was done in the time. Give more --seconds or less --think.")
    return round(1000 * sorted(seconds)[int(len(seconds) * share)], 1)
