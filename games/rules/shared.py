"""What the games' rules have in common: chance, places and checks of their set-up."""

from collections.abc import Mapping, Sequence
from hashlib import blake2b
from random import Random
from typing import Any, NamedTuple

from games.rules.core import ANSWER, PASSED, RIGHT, SECOND, WRONG, Action, Event, Standing

PLAYERS = range(2, 5)


def chance(seed: int, occasion: str, below: int) -> int:
    """A number from 0 up to `below`, fixed by the seed and the occasion.

    A hash, not `random`: seen rolls tell nothing of later ones, and every Python replays alike.
    """
    digest = blake2b(f"{seed}:{occasion}".encode(), digest_size=8).digest()
    return int.from_bytes(digest) % below


def require(name: str, value: int, allowed: range) -> None:
    if value not in allowed:
        steps = f" in steps of {allowed.step}" if allowed.step > 1 else ""
        raise ValueError(f"{name} must be from {allowed[0]} to {allowed[-1]}{steps}, not {value}.")


def known(fields: Sequence[str], given: Mapping[str, Any]) -> dict[str, Any]:
    """A game stored before a field was added lacks it, and so gets its default."""
    return {name: given[name] for name in fields if name in given}


def as_stored(record: NamedTuple, added: Sequence[str]) -> dict[str, Any]:
    """Less the added fields that have their defaults, so an older game replays to what it was."""
    defaults = record._field_defaults
    return {
        name: value
        for name, value in record._asdict().items()
        if name not in added or value != defaults[name]
    }


def answers(seat: int, second_try: bool = False) -> list[Action]:
    verdicts = (RIGHT, WRONG, PASSED, SECOND) if second_try else (RIGHT, WRONG, PASSED)
    return [Action(seat, ANSWER, verdict) for verdict in verdicts]


def computer_answer(seat: int, rng: Random, accuracy: float) -> Action:
    return Action(seat, ANSWER, RIGHT if rng.random() < accuracy else WRONG)


def rank(merits: Sequence[tuple[int, ...]], scores: Sequence[int]) -> list[Standing]:
    """The greater merit comes first, and equal merits share a place."""
    unsorted = [
        Standing(seat, 1 + sum(other > merit for other in merits), scores[seat])
        for seat, merit in enumerate(merits)
    ]
    return sorted(unsorted, key=lambda standing: standing.place)


def end_event(standings: Sequence[Standing]) -> Event:
    return {"kind": "end", "winners": [one.seat for one in standings if one.place == 1]}
