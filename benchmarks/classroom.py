#!/usr/bin/env python
"""Start Owlwood on a fresh folder, and drive it over HTTP as a school's tablets would."""

import argparse
import asyncio
import json
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

# First in the path, or this file would be taken for the `classroom` package.
sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks.classroom_load import peer
from benchmarks.classroom_load.lesson import measure_lesson
from benchmarks.classroom_load.product import BenchmarkError, running_school


def between(least: float, most: float, kind: type = float) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not least <= kind(text) <= most:
            raise argparse.ArgumentTypeError(f"must be from {least} to {most}")
        return kind(text)

    return number


def read_flags() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--pupils", type=between(2, 2000, int), default=30, help="one to a tablet (default: 30)")
    add("--seconds", type=between(0.1, 600), default=10, help="of quiz, then of games (10)")
    add("--think", type=between(0, 60), default=0, help="seconds before each action, about (0)")
    add(
        "--stored",
        type=between(1, 10_000_000, int),
        metavar="ANSWERS",
        help="measure again in a school that has this many answers stored",
    )
    add("--peer", action="store_true", help="measure Kolibri too")
    add("--peer-venv", type=Path, metavar="DIR", help="keep Kolibri installed here")
    add("--json", action="store_true", help="print only JSON")
    return parser.parse_args()


def measure_school(flags: argparse.Namespace, stored: int = 0) -> dict[str, Any]:
    with running_school(flags.pupils, stored) as product:
        return asyncio.run(measure_lesson(product, flags.seconds, flags.think))


def measure(flags: argparse.Namespace) -> dict[str, Any]:
    if flags.peer:
        peer.check_script()
    result = {"pupils": flags.pupils, "seconds": flags.seconds, "think": flags.think}
    result |= measure_school(flags)
    if flags.peer:
        result["peer"] = peer.measure(flags.pupils, flags.peer_venv)
        result["ratios_to_peer"] = peer.ratios(result, result["peer"])
    if flags.stored:
        full = result["stored"] = measure_school(flags, flags.stored)
        result["ratios_to_empty"] = {
            key: round(full[part][key] / result[part][key], 2)
            for part, key in (("quiz", "cpu_ms_per_answer"), ("games", "cpu_ms_per_action"))
        }
        result["errors"] += full["errors"]
        result["lost"] += full["lost"]
    return result


def lines(result: dict[str, Any], indent: str = "") -> Iterator[str]:
    for key, value in result.items():
        if isinstance(value, dict) and value:
            yield indent + key
            yield from lines(value, indent + "  ")
        else:
            yield f"{indent + key:32}{value}"


def main() -> None:
    flags = read_flags()
    try:
        result = measure(flags)
    except BenchmarkError as error:
        sys.exit(str(error))
    print(json.dumps(result) if flags.json else "\n".join(lines(result)))


if __name__ == "__main__":
    main()
