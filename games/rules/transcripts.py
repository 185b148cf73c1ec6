"""A finished game, turn by turn, as `simulate --json` prints it.

Turns are read from the events alone, so a transcript also shows that a board is told everything.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from games.rules import months_state, owl_state, owl_turns
from games.rules.core import ANSWER, Event
from games.rules.owl_state import HOUSE, START

Transcript = dict[str, Any]


def any_game(view: Any, events: Sequence[Event]) -> Transcript:
    return {"turns": [{"events": turn} for turn in _turns(events)]}


def months(view: months_state.Position, events: Sequence[Event]) -> Transcript:
    entries = []
    for turn in _turns(events):
        by_kind = {event["kind"]: event for event in turn}
        if "hop" not in by_kind:  # The game was ended before rolling.
            continue
        gains = [event for event in turn if event["kind"] == "gain"]
        entries.append(
            {
                "seat": by_kind["roll"]["seat"],
                "roll": by_kind["roll"]["value"],
                "to": by_kind["hop"]["path"][-1],
                "answer": by_kind.get(ANSWER, {}).get("verdict"),
                "gained": sorted(map(_gain_name, gains)),
            }
        )
    return {"ended_by": view.ended_by, "scores": view.scores, "turns": entries}


def owl(view: owl_state.Position, events: Sequence[Event]) -> Transcript:
    pawns = [[START] + [HOUSE] * (view.settings.pawns - 1) for _ in view.pawns]
    entries, choices = [], [0] * len(view.pawns)
    movers = [0, *(event["seat"] for event in events if event["kind"] == "turn")]
    for mover, turn in zip(movers, _turns(events), strict=True):
        card = answer = None
        for event in turn:
            match event:
                case {"kind": "draw", "card": kind, "value": value}:
                    card = {"kind": kind, "value": value}
                    if "bold" in event:
                        card["bold"] = event["bold"]
                case {"kind": "choice", "seat": seat}:
                    choices[seat] += 1
                case {"kind": "answer", "verdict": verdict, "worth": worth} if card:
                    answer, card["value"] = verdict, worth
                case {"kind": "sleep", "why": "unread"}:
                    answer = "unread"
                case {"pawn": pawn, "path": [*_, place]} | {"pawn": pawn, "to": place}:
                    pawns[event["seat"]][pawn] = place
        places = [[None if place == HOUSE else place for place in own] for own in pawns]
        entries.append({"seat": mover, "card": card, "answer": answer, "pawns": places})
    return {
        "path": view.goal,
        "finished": list(view.finished[: len(view.pawns) - 1]),
        "winners": [one.seat for one in owl_turns.standings(view) if one.place == 1],
        "choices": choices,
        "turns": entries,
    }


def _gain_name(gain: Event) -> str:
    return "piece" if gain["what"] == "piece" else f"{gain['what']}:{gain['value']}"


def _turns(events: Sequence[Event]) -> Iterator[list[Event]]:
    turn: list[Event] = []
    for event in events:
        if event["kind"] not in ("turn", "end", "last_round"):
            turn.append(event)
        elif turn and event["kind"] != "last_round":
            yield turn
            turn = []
