"""Don't Be Cross, Owl!: Ludo, with a deck of maths cards in place of the die."""

from random import Random

from games.rules import owl_deck, owl_turns, shared
from games.rules.core import (
    ANSWER,
    LAST_ROUND,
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
from games.rules.owl_state import GOAL, HOUSE, START, Position, Settings, State
from games.rules.owl_state import dump as dump
from games.rules.owl_state import load as load

DRAW, BRING_IN, READ, JOKER, MOVE, DONE = "draw", "bring_in", "read", "joker", "move", "done"
# Only the seat on turn reads, but it is no step: the card's question stays open meanwhile.
FREE_ACTIONS = frozenset({READ})
PAWNS = range(1, 5)
PRESETS = {
    "printed": Settings(
        pawns=4,
        stories=False,
        wrong_moves_back=True,
        levelled_numbers=False,
        must_read=True,
        brings_in_by_itself=False,
        play_on=True,
        bear_costs_next_turn=False,
        along=False,
    ),
    "lesson": Settings(
        pawns=2,
        stories=False,
        wrong_moves_back=False,
        levelled_numbers=True,
        must_read=False,
        brings_in_by_itself=True,
        play_on=False,
        bear_costs_next_turn=False,
        along=True,
        second_try=True,
    ),
}
# Median turns between computer players who are right 80% of the time, by players and pawns.
FIRST_WINNER_TURNS = {2: (23, 54, 89, 127), 3: (34, 81, 134, 198), 4: (44, 110, 197, 286)}
# Roughly how much longer the same simulation makes a game with these options.
MOVING_BACK_FACTOR = 1.13
PLAYING_ON_FACTOR = {2: 1.0, 3: 1.17, 4: 1.27}


def preset_options(preset: Preset) -> Options:
    return PRESETS[preset]._asdict()


def expected_turns(options: Options, players: int) -> int:
    return round(
        FIRST_WINNER_TURNS[players][options["pawns"] - 1]
        * (MOVING_BACK_FACTOR if options["wrong_moves_back"] else 1)
        * (PLAYING_ON_FACTOR[players] if options["play_on"] else 1)
    )


def fit_options(options: Options, players: int, turns: int) -> Options:
    choices = [{**options, "pawns": pawns} for pawns in reversed(PAWNS)]
    return next((one for one in choices if expected_turns(one, players) <= turns), choices[-1])


def start(players: int, options: Options, seed: int, first: int = 0) -> State:
    """Seat 0 begins this game, whoever is youngest."""
    settings = Settings(**shared.known(Settings._fields, options))
    shared.require("players", players, shared.PLAYERS)
    shared.require("pawns", settings.pawns, PAWNS)
    places = (START, *[HOUSE] * (settings.pawns - 1))
    pile = owl_deck.full_pile(settings.stories)
    return State(seed, pile, Position(settings, (places,) * players))


def turn(state: State) -> int | None:
    return None if state.position.phase == "over" else state.position.seat


def turns_played(state: State) -> int:
    return state.position.turns


def is_last_round(state: State) -> bool:
    return state.position.last_round


def view_for(state: State) -> Position:
    now = state.position
    if now.phase == "question" and now.card:
        return now._replace(card=now.card.face, distance=now.card.face.value)
    return now


def due(state: State) -> Due | None:
    now = state.position
    if now.phase != "question" or now.card is None:
        return None
    if now.card.kind == "number":
        return Due("reading") if now.settings.levelled_numbers else Due("number", now.card.value)
    return Due("story", now.card.value) if now.card.kind == "story" else Due("sum")


def standings(state: State) -> list[Standing]:
    return owl_turns.standings(state.position)


def legal_actions(state: State, seat: int) -> list[Action]:
    now = state.position
    if seat != turn(state):
        return []
    if now.phase == "draw":
        return [Action(seat, DRAW), *([Action(seat, BRING_IN)] if now.can_bring_in else [])]
    if now.phase == "question":
        choices = shared.answers(seat, now.settings.second_try)
    elif now.phase == "joker":
        choices = [Action(seat, JOKER, str(value)) for value in now.joker_values]
    else:
        choices = [Action(seat, MOVE, str(pawn)) for pawn in now.moves(now.distance)]
    return ([] if now.read else [Action(seat, READ)]) + (choices or [Action(seat, DONE)])


def apply(state: State, action: Action) -> Applied[State] | Refused:
    seed, pile, now = state
    if now.phase == "over":
        return Refused("game_over")
    if action.kind == LAST_ROUND:
        return Applied(State(seed, pile, now._replace(last_round=True)), ({"kind": LAST_ROUND},))
    if action.seat != now.seat:
        return Refused("not_your_turn")
    if action.kind != SKIP and action not in legal_actions(state, action.seat):
        return Refused("not_allowed")
    events: list[Event] = []
    if action.kind == DRAW:
        if not any(pile):
            pile = owl_deck.full_pile(now.settings.stories)
        card, pile = owl_deck.take(pile, shared.chance(seed, f"draw {now.turns}", sum(pile)))
        now = owl_turns.show_card(now, card, events)
    else:
        now = _play(now, action, events)
    return Applied(State(seed, pile, now), tuple(events))


def computer_action(state: State, seat: int, rng: Random, accuracy: float) -> Action:
    now = state.position
    if now.phase == "draw":
        brings_in = now.can_bring_in and not now.has_pawn_on_loop
        return Action(seat, BRING_IN if brings_in else DRAW)
    if not now.read:
        return Action(seat, READ)
    if now.phase == "question":
        return shared.computer_answer(seat, rng, accuracy)
    if now.phase == "joker" and (values := now.joker_values):
        return Action(seat, JOKER, str(max(values, key=lambda value: _best_move(now, value))))
    if now.phase == "move" and now.moves(now.distance):
        return Action(seat, MOVE, str(_best_move(now, now.distance)[-1]))
    return Action(seat, DONE)


def _best_move(now: Position, distance: int) -> tuple[int, ...]:
    """Its merits, then its pawn: into the goal, else a capture, else the pawn furthest round."""
    places = now.pawns[now.seat]
    return max(
        (
            places[pawn] < GOAL <= target,
            now.occupant(now.seat, target) is not None,
            places[pawn] < GOAL,
            target if distance > 0 else -target,
            pawn,
        )
        for pawn, target in now.moves(distance).items()
    )


def _play(now: Position, action: Action, events: list[Event]) -> Position:
    if action.kind == SKIP:
        events.append({"kind": SKIP, "seat": now.seat})
        return owl_turns.next_turn(now, events)
    if action.kind == BRING_IN:
        return owl_turns.bring_in(now, events)
    if action.kind == READ:
        return now._replace(read=True)
    if action.kind == ANSWER:
        return owl_turns.answer(now, action.value, events)
    if not now.read and now.card and now.card.kind != "bear":
        return owl_turns.sleep(now, "unread", events)
    if action.kind == JOKER:
        return owl_turns.go(now, int(action.value), events)
    if action.kind == MOVE:
        return owl_turns.move(now, int(action.value), events)
    return owl_turns.stay(now, events)
