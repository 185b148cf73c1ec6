"""What happens in a turn of Don't Be Cross, Owl!, once an action is known to be legal.

Each function returns the new position, and adds what a board can show of it to `events`.
"""

from games.rules import shared
from games.rules.core import ANSWER, RIGHT, SECOND, Event, Standing
from games.rules.owl_deck import Card
from games.rules.owl_state import GOAL, HOUSE, START, Position


def show_card(now: Position, card: Card, events: list[Event]) -> Position:
    events.append({"kind": "draw", "seat": now.seat, "card": card.kind, "value": card.face.value})
    now = now._replace(card=card, read=not now.settings.must_read, distance=card.value)
    if card.asks:
        return now._replace(phase="question")
    # The card stays up until the player goes on, since it is to be read aloud.
    return now._replace(phase="joker" if card.kind == "joker" else "move")


def answer(now: Position, verdict: str, events: list[Event]) -> Position:
    events.append({"kind": ANSWER, "seat": now.seat, "verdict": verdict, "worth": now.distance})
    if not now.read:
        return sleep(now, "unread", events)
    if verdict == RIGHT:
        return go(now, now.distance, events)
    if verdict == SECOND:
        events.append({"kind": "second_try", "seat": now.seat})
        return go(now, _small_move(now), events)
    if now.card and now.card.kind == "number":
        return sleep(now, "misread", events)
    if now.settings.wrong_moves_back:
        return go(now, -now.distance, events)
    return next_turn(now, events)


def go(now: Position, distance: int, events: list[Event]) -> Position:
    """Move so far; the player is asked which pawn only when there is a choice."""
    now = now._replace(phase="move", distance=distance)
    moves = now.moves(distance)
    if len(moves) > 1:
        return now
    return move(now, next(iter(moves)), events) if moves else stay(now, events)


def stay(now: Position, events: list[Event]) -> Position:
    if now.card and now.card.kind == "bear":
        if now.settings.bear_costs_next_turn:
            now = now._replace(sleepers=(*now.sleepers, now.seat))
        return sleep(now, "bear", events)
    events.append({"kind": "blocked", "seat": now.seat})
    return next_turn(now, events)


def sleep(now: Position, why: str, events: list[Event]) -> Position:
    events.append({"kind": "sleep", "seat": now.seat, "why": why})
    return next_turn(now, events)


def move(now: Position, pawn: int, events: list[Event]) -> Position:
    seat, place, target = now.seat, now.pawns[now.seat][pawn], now.moves(now.distance)[pawn]
    step = 1 if target > place else -1
    path = list(range(place + step, target + step, step))
    events.append({"kind": "hop", "seat": seat, "pawn": pawn, "from": place, "path": path})
    captured = now.occupant(seat, target)
    now = now.with_pawn(seat, pawn, target)
    if captured:
        now = _send_back(now, *captured, events)
    if place < GOAL <= target:
        events.append({"kind": "stored", "seat": seat, "pawn": pawn})
    if now.in_goal(seat) == now.settings.pawns:
        events.append({"kind": "finished", "seat": seat})
        now = now._replace(finished=(*now.finished, seat))
    return next_turn(now, events)


def bring_in(now: Position, events: list[Event]) -> Position:
    pawn = now.pawns[now.seat].index(HOUSE)
    events.append({"kind": "bring_in", "seat": now.seat, "pawn": pawn})
    return next_turn(now.with_pawn(now.seat, pawn, START), events)


def next_turn(now: Position, events: list[Event]) -> Position:
    now = now._replace(phase="draw", card=None, read=False, distance=0, turns=now.turns + 1)
    playing = [seat for seat in range(len(now.pawns)) if seat not in now.finished]
    later = [seat for seat in playing if seat > now.seat]
    won = bool(now.finished) and (len(playing) == 1 or not now.settings.play_on)
    if won or (now.last_round and not later):
        events.append(shared.end_event(standings(now)))
        return now._replace(phase="over")
    now = now._replace(seat=(later or playing)[0])
    events.append({"kind": "turn", "seat": now.seat})
    if now.seat in now.sleepers:
        sleepers = tuple(seat for seat in now.sleepers if seat != now.seat)
        return sleep(now._replace(sleepers=sleepers), "bear", events)
    if now.settings.brings_in_by_itself and now.can_bring_in and not now.has_pawn_on_loop:
        return bring_in(now, events)
    return now


def standings(now: Position) -> list[Standing]:
    seats = range(len(now.pawns))
    order = [now.finished.index(seat) if seat in now.finished else len(seats) for seat in seats]
    stored = [now.in_goal(seat) for seat in seats]
    return shared.rank([(-order[one], stored[one], sum(now.pawns[one])) for one in seats], stored)


def _small_move(now: Position) -> int:
    """Half the card, rounded down, or the nearest to that which a pawn can go."""
    half = max(now.distance // 2, 1)
    playable = filter(now.moves, range(1, now.distance + 1))
    return min(playable, key=lambda distance: abs(distance - half), default=half)


def _send_back(now: Position, seat: int, pawn: int, events: list[Event]) -> Position:
    place = now.pawns[seat][pawn]
    target = HOUSE if now.occupant(seat, START) else START
    events.append({"kind": "capture", "seat": seat, "pawn": pawn, "from": place, "to": target})
    return now.with_pawn(seat, pawn, target)
