"""Don't Be Cross, Owl!: Ludo, with a deck of maths cards in place of the die."""

from collections.abc import Collection, Sequence
from random import Random

from games.rules import owl_deck, owl_lengths, owl_piles, owl_turns, shared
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
from games.rules.owl_lengths import FIRST_WINNER_TURNS as FIRST_WINNER_TURNS
from games.rules.owl_lengths import MOVING_BACK_FACTOR as MOVING_BACK_FACTOR
from games.rules.owl_lengths import PLAYING_ON_FACTOR as PLAYING_ON_FACTOR
from games.rules.owl_state import HOUSE, START, Position, Settings, State
from games.rules.owl_state import dump as dump
from games.rules.owl_state import load as load

DRAW, BRING_IN, READ, JOKER, MOVE, DONE = "draw", "bring_in", "read", "joker", "move", "done"
BOLD = "bold"  # The value of a DRAW from the bold pile.
# Only the seat on turn reads, but it is no step: the card's question stays open meanwhile.
FREE_ACTIONS = frozenset({READ})
PAWNS = range(1, 5)
PATHS = owl_lengths.PATHS
# How much more often a computer player is right on each kind of card.
SAFE_ACCURACY, BOLD_ACCURACY = 0.1, -0.15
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
        bold_cards=True,
        two_on_path=True,
        equal_turns=True,
    ),
}


def preset_options(preset: Preset) -> Options:
    return PRESETS[preset]._asdict()


def expected_turns(options: Options, players: int) -> int:
    return owl_lengths.expected_turns(_settings(options), players)


def fit_options(options: Options, players: int, turns: int) -> Options:
    return fit_around(options, (), players, turns)


def fit_around(options: Options, chosen: Collection[str], players: int, turns: int) -> Options:
    fitted = owl_lengths.fitting(_settings(options), chosen, players, turns)
    return {**options, "pawns": fitted.pawns, "path": fitted.path}


def start(players: int, options: Options, seed: int, first: int = 0) -> State:
    """Seat 0 begins this game, whoever is youngest."""
    settings = _settings(options)
    shared.require("players", players, shared.PLAYERS)
    shared.require("pawns", settings.pawns, PAWNS)
    shared.require("path", settings.path, PATHS)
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
        face = owl_turns.face(now, now.card)
        return now._replace(card=face, distance=face.value)
    return now


def due(state: State) -> Due | None:
    now = state.position
    if now.phase != "question" or now.card is None:
        return None
    card, two_piles = now.card, now.settings.bold_cards
    stretch = (1 if now.bold else -1) if two_piles else 0
    if card.kind == "number" and not now.settings.levelled_numbers:
        return Due("number", card.value, stretch)
    if card.kind == "story":
        solution = owl_piles.story_solution(now, state.seed) if two_piles else card.value
        return Due("story", solution, stretch)
    return Due("reading" if card.kind == "number" else "sum", stretch=stretch)


def standings(state: State) -> list[Standing]:
    return owl_turns.standings(state.position)


def legal_actions(state: State, seat: int) -> list[Action]:
    now = state.position
    if seat != turn(state):
        return []
    if now.phase == "draw":
        bold = [Action(seat, DRAW, BOLD)] if now.settings.bold_cards else []
        brings_in = now.can_bring_in and not now.settings.two_on_path
        return [Action(seat, DRAW), *bold, *([Action(seat, BRING_IN)] if brings_in else [])]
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
    if action.kind == DRAW and now.settings.bold_cards:
        now = now._replace(bold=action.value == BOLD)
        now = owl_turns.show_card(now, owl_piles.deal(now, seed, now.bold), events)
    elif action.kind == DRAW:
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
        wanted = 2 if now.settings.bold_cards and not now.settings.two_on_path else 1
        if now.can_bring_in and now.pawns_on_loop < wanted:
            return Action(seat, BRING_IN)
        return Action(seat, DRAW, BOLD if now.settings.bold_cards and rng.random() < 0.5 else "")
    if not now.read:
        return Action(seat, READ)
    if now.phase == "question":
        if now.settings.bold_cards:
            accuracy += BOLD_ACCURACY if now.bold else SAFE_ACCURACY
        return shared.computer_answer(seat, rng, accuracy)
    if now.phase == "joker" and (values := now.joker_values):
        return Action(seat, JOKER, str(max(values, key=lambda value: _best_move(now, value))))
    if now.phase == "move" and now.moves(now.distance):
        return Action(seat, MOVE, str(_best_move(now, now.distance)[-1]))
    return Action(seat, DONE)


def with_habits(habits: Sequence[str], action: Action) -> Action:
    """The action of a player who always draws from the pile that `habits` names for their seat."""
    if action.kind != DRAW:
        return action
    return Action(action.seat, DRAW, BOLD if habits[action.seat] == BOLD else "")


def _settings(options: Options) -> Settings:
    return Settings(**shared.known(Settings._fields, options))


def _best_move(now: Position, distance: int) -> tuple[int, ...]:
    """Its merits, then its pawn: into the goal, else on to another's, else the furthest round."""
    places = now.pawns[now.side]
    return max(
        (
            places[pawn] < now.goal <= target,
            now.occupant(now.side, target) is not None,
            places[pawn] < now.goal,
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
