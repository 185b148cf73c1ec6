"""Months and Seasons: go round the year, and collect pieces, tokens and tiles."""

from random import Random

from games.rules import months_board as board
from games.rules import shared
from games.rules.core import (
    ANSWER,
    LAST_ROUND,
    RIGHT,
    SECOND,
    SKIP,
    Action,
    Applied,
    Due,
    Event,
    Options,
    Preset,
    Refused,
    Standing,
)
from games.rules.months_state import PIECES, Player, Position, Settings, State
from games.rules.months_state import dump as dump
from games.rules.months_state import load as load

ROLL, MOVE, CLAIM, DONE, END, FIT = "roll", "move", "claim", "done", "end", "fit"
FREE_ACTIONS = frozenset({FIT})
HEAD_STARTS = range(5)
PRESETS = {
    "printed": Settings(0, True, False, False, False, along=False),
    "lesson": Settings(0, False, True, True, True, along=True, second_try=True),
}
# Median turns between computer players who are right 80% of the time, by players and head start.
MEDIAN_TURNS = {2: (60, 50, 41, 29, 18), 3: (80, 64, 48, 36, 22), 4: (100, 80, 64, 44, 27)}


def preset_options(preset: Preset) -> Options:
    return PRESETS[preset]._asdict()


def expected_turns(options: Options, players: int) -> int:
    return MEDIAN_TURNS[players][options["head_start"]]


def fit_options(options: Options, players: int, turns: int) -> Options:
    choices = [{**options, "head_start": pieces} for pieces in HEAD_STARTS]
    return next((one for one in choices if expected_turns(one, players) <= turns), choices[-1])


def start(players: int, options: Options, seed: int, first: int = 0) -> State:
    settings = Settings(**shared.known(Settings._fields, options))
    shared.require("players", players, shared.PLAYERS)
    shared.require("first", first, range(players))
    shared.require("head_start", settings.head_start, HEAD_STARTS)
    player = Player(fitted=tuple(range(PIECES - settings.head_start, PIECES)))
    return State(seed, Position(settings, (player,) * players, first, seat=first))


def turn(state: State) -> int | None:
    return None if state.position.phase == "over" else state.position.seat


def turns_played(state: State) -> int:
    return state.position.turns


def is_last_round(state: State) -> bool:
    return state.position.last_round


def view_for(state: State) -> Position:
    return state.position


def due(state: State) -> Due | None:
    now = state.position
    if now.phase != "question":
        return None
    return now.tile_at(now.mover.field) or Due("topic")


def standings(state: State) -> list[Standing]:
    return _standings(state.position)


def legal_actions(state: State, seat: int) -> list[Action]:
    now = state.position
    if now.phase == "over" or seat not in range(len(now.players)):
        return []
    fits = [Action(seat, FIT, str(piece)) for piece in now.players[seat].loose]
    if seat != now.seat:
        return fits
    ending = [Action(seat, END)] if now.mover.may_end else []
    match now.phase:
        case "roll":
            return [Action(seat, ROLL), *ending, *fits]
        case "move":
            return [*(Action(seat, MOVE, path[-1]) for path in now.paths), *fits]
        case "claim":
            return [Action(seat, CLAIM), Action(seat, DONE), *fits]
        case "question":
            return [*shared.answers(seat, now.settings.second_try), *fits]
        case "decide":
            return [Action(seat, DONE), *ending, *fits]


def apply(state: State, action: Action) -> Applied[State] | Refused:
    now = state.position
    if now.phase == "over":
        return Refused("game_over")
    if action.kind == LAST_ROUND:
        return Applied(State(state.seed, now._replace(last_round=True)), ({"kind": LAST_ROUND},))
    if action.seat != now.seat and action.kind not in FREE_ACTIONS:
        return Refused("not_your_turn")
    if action.kind != SKIP and action not in legal_actions(state, action.seat):
        return Refused("not_allowed")
    events: list[Event] = []
    return Applied(State(state.seed, _play(state, action, events)), tuple(events))


def computer_action(state: State, seat: int, rng: Random, accuracy: float) -> Action:
    now = state.position
    if now.phase == "question":
        return shared.computer_answer(seat, rng, accuracy)
    if now.phase == "move":
        fields = [path[-1] for path in now.paths]
        return Action(seat, MOVE, max(fields, key=lambda one: (_worth(now, one), rng.random())))
    if now.phase == "claim":
        return Action(seat, CLAIM)
    if now.mover.loose:
        return Action(seat, FIT, str(now.mover.loose[0]))
    if now.mover.may_end and (now.scores[seat] == max(now.scores) or now.all_may_end):
        return Action(seat, END)
    return Action(seat, ROLL if now.phase == "roll" else DONE)


def _worth(now: Position, field: str) -> float:
    """Points to be had, and a little more for what is needed to end the game."""
    tile = now.tile_at(field)
    first_day = tile is not None and tile.kind == "day" and not now.mover.days
    return 1.5 * now.gives_piece(field) + (field in now.tokens_left) + bool(tile) + first_day


def _play(state: State, action: Action, events: list[Event]) -> Position:
    seed, now = state
    if action.kind == FIT:
        return _fit(now, action.seat, int(action.value), events)
    if action.kind == ROLL:
        now = now._replace(phase="move", roll=1 + shared.chance(seed, f"roll {now.turns}", 6))
        events.append({"kind": ROLL, "seat": now.seat, "value": now.roll})
        return now if len(now.paths) > 1 else _move(seed, now, now.paths[0], events)
    if action.kind == MOVE:
        path = next(path for path in now.paths if path[-1] == action.value)
        return _move(seed, now, path, events)
    if action.kind == CLAIM:
        return now._replace(phase="question")
    if action.kind == ANSWER:
        return _answer(now, action.value, events)
    if action.kind == END:
        played = now.turns + (now.phase == "decide")
        return _end(now._replace(ended_by=now.seat, turns=played), events)
    if action.kind == SKIP:
        events.append({"kind": SKIP, "seat": now.seat})
    elif now.phase == "claim" and (tile := now.tile_at(now.mover.field)):
        events.append({"kind": "forgot", "seat": now.seat, "due": tile.kind, "value": tile.value})
    return _next_turn(now, events)


def _fit(now: Position, seat: int, piece: int, events: list[Event]) -> Position:
    events.append({"kind": FIT, "seat": seat, "value": piece})
    player = now.players[seat]
    loose = tuple(other for other in player.loose if other != piece)
    return now.with_player(seat, player._replace(fitted=(*player.fitted, piece), loose=loose))


def _move(seed: int, now: Position, path: board.Path, events: list[Event]) -> Position:
    player, field = now.mover, path[-1]
    events.append({"kind": "hop", "seat": now.seat, "from": player.field, "path": list(path)})
    player = player._replace(field=field, came_from=(player.field, *path)[-2])
    if now.gives_piece(field):
        missing = player.missing_pieces
        piece = missing[shared.chance(seed, f"piece {now.turns}", len(missing))]
        events.append(_gain(now, "piece", piece))
        player = player._replace(loose=(*player.loose, piece))
        if now.settings.snap_pieces and not player.missing_pieces:
            events.append({"kind": "snap", "seat": now.seat})
            player = player._replace(fitted=player.fitted + player.loose, loose=())
    if field in now.tokens_left:
        events.append(_gain(now, "token", int(field)))
        player = player._replace(tokens=(*player.tokens, field))
    now = now.with_player(now.seat, player)
    if now.tile_at(field):
        return now._replace(phase="claim" if now.settings.must_claim else "question")
    if now.settings.topic_questions:
        return now._replace(phase="question")
    return _after_collecting(now, events)


def _answer(now: Position, verdict: str, events: list[Event]) -> Position:
    events.append({"kind": ANSWER, "seat": now.seat, "verdict": verdict})
    player = now.mover
    tile = now.tile_at(player.field)
    if tile is None:
        return _after_collecting(now, events)
    if verdict not in (RIGHT, SECOND):
        return _next_turn(now, events)
    events.append(_gain(now, tile.kind, tile.value))
    if tile.kind == "month":
        player = player._replace(months=tuple(sorted((*player.months, tile.value))))
    else:
        player = player._replace(days=tuple(sorted((*player.days, tile.value))))
    return _after_collecting(now.with_player(now.seat, player), events)


def _after_collecting(now: Position, events: list[Event]) -> Position:
    # Loose pieces can still be fitted while the player decides.
    could_end = now.mover.days and not now.mover.missing_pieces
    if could_end and not _ends_by_itself(now):
        return now._replace(phase="decide")
    return _next_turn(now, events)


def _ends_by_itself(now: Position) -> bool:
    comes_round = (now.seat + 1) % len(now.players) == now.first
    return (
        (now.last_round and comes_round)
        or (now.settings.ends_when_all_may and now.all_may_end)
        or now.nothing_left
    )


def _next_turn(now: Position, events: list[Event]) -> Position:
    now = now._replace(turns=now.turns + 1)
    if _ends_by_itself(now):
        return _end(now, events)
    seat = (now.seat + 1) % len(now.players)
    events.append({"kind": "turn", "seat": seat})
    return now._replace(seat=seat, phase="roll")


def _end(now: Position, events: list[Event]) -> Position:
    events.append(shared.end_event(_standings(now)))
    return now._replace(phase="over")


def _standings(now: Position) -> list[Standing]:
    scores = now.scores
    return shared.rank([(score,) for score in scores], scores)


def _gain(now: Position, what: str, value: int) -> Event:
    return {"kind": "gain", "seat": now.seat, "what": what, "value": value}
