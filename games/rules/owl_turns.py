"""What happens in a turn of Don't Be Cross, Owl!, once an action is known to be legal.

Each function returns the new position, and adds what a board can show of it to `events`.
"""

from games.rules import shared
from games.rules.core import ANSWER, RIGHT, SECOND, Event, Standing
from games.rules.owl_deck import Card
from games.rules.owl_state import HOUSE, START, Position

PUSH = 2  # Fields that a friend's pawn goes on when it is landed on.


def face(now: Position, card: Card) -> Card:
    """What may be seen of a card before it is answered."""
    return card if now.settings.bold_cards else card.face


def show_card(now: Position, card: Card, events: list[Event]) -> Position:
    shown = face(now, card)
    events.append({"kind": "draw", "seat": now.seat, "card": card.kind, "value": shown.value})
    if now.settings.bold_cards:
        events[-1]["bold"] = now.bold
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
        return go(now, small_move(now), events)
    if now.card and now.card.kind == "number":
        return sleep(now, "misread", events)
    if now.settings.wrong_moves_back and now.side == now.seat:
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
    side, moves = now.side, now.moves(now.distance)
    if len(moves) > 1:
        events.append({"kind": "choice", "seat": now.seat})
    met = now.occupant(side, moves[pawn])
    now = _hop(now, side, pawn, moves[pawn], events)
    if met:
        now = (_push if now.settings.together else _send_back)(now, *met, events)
    return next_turn(now, events)


def bring_in(now: Position, events: list[Event]) -> Position:
    return next_turn(_enter(now, START, events), events)


def next_turn(now: Position, events: list[Event]) -> Position:
    now = now._replace(
        phase="draw", card=None, read=False, distance=0, bold=False, turns=now.turns + 1
    )
    movers = list(range(len(now.pawns))) if now.settings.together else now.playing
    later = [seat for seat in movers if seat > now.seat]
    waits = now.settings.equal_turns and not now.settings.together and bool(later)
    if (_is_decided(now) and not waits) or (now.last_round and not later):
        events.append(shared.end_event(standings(now)))
        return now._replace(phase="over")
    if now.settings.equal_turns and not later:
        now = now._replace(rounds=now.rounds + 1)
    now = now._replace(seat=(later or movers)[0])
    events.append({"kind": "turn", "seat": now.seat})
    if _is_decided(now):
        events.append({"kind": "closing", "seat": now.seat})
    return _begin_turn(now, events)


def _is_decided(now: Position) -> bool:
    """Enough players are home for the game to end, though its round may be played out."""
    if now.settings.together:
        return not now.playing
    return bool(now.finished) and (len(now.playing) <= 1 or not now.settings.play_on)


def standings(now: Position) -> list[Standing]:
    seats = range(len(now.pawns))
    stored = [now.in_goal(seat) for seat in seats]
    if now.settings.together:
        return shared.rank([()] * len(seats), stored)
    # Which baskets they filled says nothing about those who are home.
    home = dict(zip(now.finished, now.finished_in or seats, strict=False))
    merits = [
        (1, -home[seat]) if seat in home else (0, stored[seat], sum(now.pawns[seat]))
        for seat in seats
    ]
    return shared.rank(merits, stored)


def _begin_turn(now: Position, events: list[Event]) -> Position:
    if now.seat in now.sleepers:
        sleepers = tuple(seat for seat in now.sleepers if seat != now.seat)
        return sleep(now._replace(sleepers=sleepers), "bear", events)
    if now.settings.two_on_path:
        is_first_round = now.turns < len(now.pawns)
        while not is_first_round and now.pawns_on_loop < 2 and HOUSE in now.pawns[now.side]:
            now = _enter(now, now.first_free(now.side, START), events)
    elif now.settings.brings_in_by_itself and now.can_bring_in and not now.has_pawn_on_loop:
        return bring_in(now, events)
    return now


def _enter(now: Position, place: int, events: list[Event]) -> Position:
    side = now.side
    pawn = now.pawns[side].index(HOUSE)
    events.append({"kind": "bring_in", "seat": side, "pawn": pawn, "to": place})
    return now.with_pawn(side, pawn, place)


def _hop(now: Position, seat: int, pawn: int, target: int, events: list[Event]) -> Position:
    place = now.pawns[seat][pawn]
    step = 1 if target > place else -1
    path = list(range(place + step, target + step, step))
    events.append({"kind": "hop", "seat": seat, "pawn": pawn, "from": place, "path": path})
    now = now.with_pawn(seat, pawn, target)
    if place < now.goal <= target:
        events.append({"kind": "stored", "seat": seat, "pawn": pawn})
    if now.in_goal(seat) == now.settings.pawns:
        events.append({"kind": "finished", "seat": seat})
        now = now._replace(finished=(*now.finished, seat))
        if now.settings.equal_turns:
            now = now._replace(finished_in=(*now.finished_in, now.rounds))
    return now


def _push(now: Position, seat: int, pawn: int, events: list[Event]) -> Position:
    events.append({"kind": "push", "seat": seat})
    nearest = min(now.pawns[seat][pawn] + PUSH, now.goal)
    return _hop(now, seat, pawn, now.first_free(seat, nearest), events)


def small_move(now: Position) -> int:
    """Half the card, rounded down, or the nearest to that which a pawn can go."""
    half = max(now.distance // 2, 1)
    playable = filter(now.moves, range(1, now.distance + 1))
    return min(playable, key=lambda distance: abs(distance - half), default=half)


def _send_back(now: Position, seat: int, pawn: int, events: list[Event]) -> Position:
    place = now.pawns[seat][pawn]
    target = HOUSE if now.occupant(seat, START) else START
    events.append({"kind": "capture", "seat": seat, "pawn": pawn, "from": place, "to": target})
    return now.with_pawn(seat, pawn, target)
