"""What a lesson adds to the printed Owl game."""

import pytest

from games.rules import owl
from games.rules.core import Action, Refused
from games.rules.owl_deck import Card
from tests.games.rules.test_owl import act, choices


def table(*pawns, seed=1, options=None, **position):
    """On a path of 20, where the starts of four players are 5 apart."""
    settings = {**owl.preset_options("lesson"), "pawns": len(pawns[0]), "path": 20}
    begun = owl.start(len(pawns), settings | (options or {}), seed)
    return begun._replace(position=begun.position._replace(pawns=pawns, **{"turns": 8} | position))


def go(state, distance, pawn=0):
    """The seat on turn answers a card of that distance rightly."""
    card = Card("sum", distance)
    held = state.position._replace(phase="question", card=card, distance=distance, read=True)
    state = act(state._replace(position=held), "answer:right")
    return act(state, f"move:{pawn}") if state.position.phase == "move" else state


def places(state):
    return {one.seat: one.place for one in owl.standings(state)}


@pytest.mark.parametrize(
    ("draw", "stretch", "far"), [("draw", -1, {2, 3}), ("draw:bold", 1, {4, 5})]
)
def test_a_safe_card_is_easier_and_shorter_than_a_bold_one(draw, stretch, far):
    assert choices(table((0, 7), (0, -1))) == ["draw:", "draw:bold"]
    drawn = [act(table((0, 7), (0, -1), seed=seed), draw) for seed in range(60)]
    asking = [state for state in drawn if owl.due(state)]
    assert {owl.due(state).stretch for state in asking} == {stretch}
    assert {state.position.distance for state in asking} == far


def test_the_printed_game_has_no_bold_card():
    state = owl.start(2, owl.preset_options("printed"), 1)
    assert owl.apply(state, Action(0, "draw", "bold")) == Refused("not_allowed")


@pytest.mark.parametrize("draw", ["draw", "draw:bold"])
@pytest.mark.parametrize("mine", [(19, 23), (19, 21, 22, 23), (19, 20, 21, 22), (18, 21)])
def test_a_right_answer_moves_even_beside_the_baskets(draw, mine):
    for seed in range(20):
        state = act(table(mine, (0, 1, 2, 3)[: len(mine)], seed=seed), draw)
        if owl.due(state):
            assert act(state, "answer:right").position.finished == (0,)


def test_a_story_card_says_how_far_it_goes_and_nothing_of_its_solution():
    solutions = set()
    for seed in range(400):
        state = act(table((0, 7), (0, -1), seed=seed, options={"stories": True}), "draw")
        if owl.view_for(state).card == Card("story", 3):
            solutions.add(owl.due(state).value)
    assert solutions == set(range(1, 11))


@pytest.mark.parametrize(
    ("mine", "theirs", "after"),
    [
        ((7, -1, -1), (5, 6, -1), (7, 0, -1)),
        ((7, 8, -1), (5, 6, -1), (7, 8, -1)),
        ((7, 20, -1), (10, 6, -1), (7, 20, 1)),  # An opponent stands on the arrow.
        ((-1, -1, 20), (5, 6, -1), (0, 1, 20)),
    ],
)
def test_pawns_come_in_until_two_are_out_and_the_turn_is_still_to_play(mine, theirs, after):
    state = act(table(mine, theirs, seat=1), "skip")
    assert (state.position.pawns[0], choices(state), owl.turn(state)) == (
        after,
        ["draw:", "draw:bold"],
        0,
    )


def test_a_capture_on_a_short_path():
    state = go(table((4, -1), (2, -1), (1, -1), (1, -1), turns=0), 3)
    assert state.position.pawns[:2] == ((7, -1), (0, -1))


def test_the_round_is_played_out_and_all_who_get_home_in_it_share_first_place():
    state = go(table((9, 23), (18, 23), (17, 23), (3, 4), seat=1), 2)
    assert owl.turn(state) == 2
    state = act(go(state, 5), "skip")
    assert (owl.turn(state), places(state)) == (None, {1: 1, 2: 1, 0: 3, 3: 4})


def test_playing_on_places_go_by_the_round():
    state = table((18, 23), (18, 23), (18, 23), (3, 4), options={"play_on": True})
    state = act(go(go(state, 2), 3), "skip", "skip")
    state = act(go(state, 2), "skip")
    assert (owl.turn(state), places(state)) == (None, {0: 1, 1: 1, 2: 3, 3: 4})


@pytest.mark.parametrize(("theirs", "after"), [((3, 9), (5, 9)), ((3, 5), (6, 5))])
def test_together_a_friend_who_is_landed_on_is_pushed_to_a_free_field(theirs, after):
    state = go(table((10, 1), theirs, options={"together": True}), 3)
    assert state.position.pawns == ((13, 1), after)


def test_together_whoever_is_home_helps_the_hindmost_and_all_win():
    state = table((20, 21), (18, 23), (15, 23), finished=(0,), options={"together": True})
    state = go(state, 3)
    assert state.position.pawns == ((20, 21), (18, 23), (18, 23))
    state = go(go(state, 2), 2)
    assert (owl.turn(state), places(state)) == (None, {0: 1, 1: 1, 2: 1})
