"""Seeded random play, with random options, against what must hold in any game."""

import json
from random import Random
from statistics import median

import pytest

from games.registry import GAMES
from games.rules import months_board, simulation
from games.rules.core import ANSWER, RIGHT, SKIP, Action, Refused
from games.rules.owl_deck import COPIES

SECRET = 987_654_321_000
every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def months_is_sound(state):
    players = state.position.players
    tokens = [token for player in players for token in player.tokens]
    days = [day for player in players for day in player.days]
    assert sorted(tokens + state.position.tokens_left) == sorted(months_board.TOKEN_FIELDS)
    assert sorted(days + state.position.days_left) == list(range(1, 8))
    for player in players:
        assert sorted([*player.fitted, *player.loose, *player.missing_pieces]) == list(range(6))
        assert len(player.days) <= 2
        assert list(player.months) == sorted(set(player.months))


def owl_is_sound(state):
    now = state.position
    fields = []
    for seat, places in enumerate(now.pawns):
        assert len(places) == now.settings.pawns
        assert all(-1 <= place < now.goal + 4 for place in places)
        assert (seat in now.finished) == (now.in_goal(seat) == len(places))
        fields += [now.loop_field(seat, place) for place in places if 0 <= place < now.goal]
        fields += [(seat, place) for place in places if place >= now.goal]
    assert len(fields) == len(set(fields))
    assert all(0 <= left <= most for left, most in zip(state.pile, COPIES.values(), strict=True))


SOUNDNESS = {"months": months_is_sound, "owl": owl_is_sound}
OPEN_WITH_CHANCE = {"months", "owl"}


def random_action(rules, state, players, rng):
    seat = rules.turn(state)
    own = rules.legal_actions(state, seat)
    assert any(action.kind not in rules.FREE_ACTIONS for action in own)
    assert (rules.due(state) is not None) == any(action.kind == ANSWER for action in own)
    others = [a for s in range(players) if s != seat for a in rules.legal_actions(state, s)]
    assert all(action.kind in rules.FREE_ACTIONS for action in others)
    computers = rules.computer_action(state, seat, rng, 0.9)
    assert computers in own
    if rng.random() < 0.02:
        return Action(seat, SKIP)
    return computers if rng.random() < 0.5 else rng.choice([*own, *others])


@every_game
@pytest.mark.parametrize("seed", range(12))
def test_random_games_stay_sound_end_and_replay(game, seed):
    rules, rng, players = game.rules, Random(seed), 2 + seed % 3
    options = {spec.name: rng.choice(spec.values or (False, True)) for spec in game.option_specs}
    state = begun = rules.start(players, options, SECRET + seed, rng.randrange(players))
    log = []
    while rules.turn(state) is not None:
        log.append(random_action(rules, state, players, rng))
        applied = rules.apply(state, log[-1])
        state = applied.state
        SOUNDNESS.get(game.slug, bool)(state)
        assert rules.load(json.loads(json.dumps(rules.dump(state)))) == state
        assert str(SECRET + seed) not in repr((rules.view_for(state), applied.events))
        assert len(log) < 20_000
    assert applied.events[-1]["kind"] == "end"
    assert sorted(one.seat for one in rules.standings(state)) == list(range(players))
    assert rules.apply(state, log[-1]) == Refused("game_over")
    for action in log:
        begun = rules.apply(begun, action).state
    assert begun == state


@every_game
def test_tablets_see_the_same_whatever_chance_holds_in_store(game):
    options = game.rules.preset_options("lesson")
    states = [game.rules.start(2, options, seed) for seed in range(20)]
    assert len({game.rules.view_for(state) for state in states}) == 1
    if game.slug in OPEN_WITH_CHANCE:
        first = game.rules.legal_actions(states[0], 0)[0]
        assert len({game.rules.view_for(game.rules.apply(s, first).state) for s in states}) > 3


@every_game
@pytest.mark.parametrize("preset", ["printed", "lesson"])
def test_play_opens_with_a_tap(game, preset):
    state = game.rules.start(2, game.rules.preset_options(preset), 1)
    assert game.rules.due(state) is None, "A table asks only after an action, so it would hang."


@every_game
@pytest.mark.parametrize(
    "action", [Action(0, ANSWER, RIGHT), Action(0, "move", "x"), Action(9, "fit"), Action(1, SKIP)]
)
def test_what_is_not_legal_is_refused(game, action):
    state = game.rules.start(2, game.rules.preset_options("lesson"), 1)
    assert isinstance(game.rules.apply(state, action), Refused)


@every_game
def test_the_teacher_can_set_every_option_and_none_out_of_range(game):
    options = game.rules.preset_options("printed")
    assert {spec.name for spec in game.option_specs} == set(options)
    for spec in filter(lambda spec: spec.values, game.option_specs):
        with pytest.raises(ValueError, match=spec.name):
            game.rules.start(2, {**options, spec.name: spec.values.stop}, 1)


@every_game
def test_a_later_format_is_not_misread(game):
    stored = game.rules.dump(game.rules.start(2, game.rules.preset_options("lesson"), 1))
    with pytest.raises(ValueError, match="format 99"):
        game.rules.load(stored | {"format": 99})


@every_game
@pytest.mark.parametrize("players", [2, 4])
def test_a_game_fitted_to_a_lesson_takes_about_as_long_as_expected(game, players):
    rules = game.rules
    options = rules.fit_options(rules.preset_options("lesson"), players, 75)
    games = [
        simulation.play(rules, options, players=players, tablets=1, seed=seed, accuracy=0.8)
        for seed in range(30)
    ]
    expected = rules.expected_turns(options, players)
    assert expected <= 75
    assert median(rules.turns_played(one.state) for one in games) == pytest.approx(expected, 0.3)
