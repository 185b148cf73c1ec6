"""Tables play both games with their live streams open."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import suppress

from benchmarks.classroom_load.browser import GIVE_UP_SECONDS
from benchmarks.classroom_load.overload import Strain
from benchmarks.classroom_load.player import Player
from benchmarks.classroom_load.product import Product
from benchmarks.classroom_load.pupil import Pupil
from benchmarks.classroom_load.timing import all_at_once, percentile_ms


async def measure_games(
    product: Product, pupils: list[Pupil], seconds: float, think: float
) -> dict[str, float]:
    players = [Player(pupil) for pupil in pupils]
    seating = await all_at_once(product, map(_take_seat, players))
    keeping_up = [asyncio.create_task(player.keep_up()) for player in players]
    tables: dict[str, list[Player]] = {}
    for player in players:
        tables.setdefault(player.pupil.paths["table"], []).append(player)

    strain = Strain(pupils)
    requests = -sum(pupil.browser.requests for pupil in pupils)
    end = time.perf_counter() + seconds
    spent = await all_at_once(product, (_play(table, end, think) for table in tables.values()))
    requests += sum(pupil.browser.requests for pupil in pupils)
    waits = [each.answered_at - each.sent_at for player in players for each in player.played]
    latencies = {"p50_ms": percentile_ms(waits, 0.5), "p95_ms": percentile_ms(waits, 0.95)}
    overload = await strain.report(waits, end)
    for player, task in zip(players, keeping_up, strict=True):
        player.stop_listening()
        task.cancel()

    delays = [delay for table in tables.values() for delay in _update_delays(table)]
    return {
        "open_all_s": round(seating.seconds, 2),
        "cpu_ms_per_opening": seating.cpu_ms_each(len(players)),
        "actions": len(waits),
        "refused": sum(player.refused for player in players),
        "actions_per_s": spent.per_second(len(waits)),
        **latencies,
        "update_p95_ms": percentile_ms(delays, 0.95),
        "cpu_ms_per_action": spent.cpu_ms_each(len(waits)),
        "requests_per_action": round(requests / len(waits), 2),
        **overload,
    }


async def _take_seat(player: Player) -> None:
    with player.pupil.counting_errors(), suppress(TimeoutError):
        await player.sit_at(player.pupil.paths["table"])
        await asyncio.wait_for(player.is_listening.wait(), GIVE_UP_SECONDS)


async def _play(table: list[Player], end: float, think: float) -> None:
    """Play, and then let the last action reach every tablet."""
    await asyncio.gather(*(player.play_until(end, think) for player in table))
    while len({(player.table, player.revision) for player in table}) > 1:
        if time.perf_counter() > end + GIVE_UP_SECONDS:
            return
        await asyncio.sleep(0.01)


def _update_delays(table: list[Player]) -> Iterator[float]:
    """From sending each action until each other tablet has a board that shows it."""
    for player in table:
        for action in player.played:
            for other in (other for other in table if other is not player):
                seen = other.seen.get(action.table, ())
                times = (at for revision, at in seen if revision >= action.revision)
                if (seen_at := next(times, None)) is None:
                    other.pupil.errors["update never came"] += 1
                else:
                    yield seen_at - action.sent_at
