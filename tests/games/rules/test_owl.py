from collections import Counter

import pytest

from games.rules import owl, owl_deck
from games.rules.core import Action, Due, Refused
from games.rules.owl_deck import Card

# The lesson preset as release 0.1.0 stored it. Today's is in test_owl_lesson.py.
ADDED = ("second_try", "path", "bold_cards", "two_on_path", "equal_turns", "together")


def released(preset):
    return {name: one for name, one in owl.preset_options(preset).items() if name not in ADDED}


def table(*pawns, preset="printed", options=None, **position):
    """Each seat's places, with -1 for the house."""
    settings = {**released(preset), "pawns": len(pawns[0]), **(options or {})}
    begun = owl.start(len(pawns), settings, seed=1)
    return begun._replace(position=begun.position._replace(pawns=pawns, **position))


def act(state, *moves):
    for move in moves:
        state = owl.apply(state, Action(owl.turn(state), *move.split(":"))).state
    return state


def draw(state, kind, value):
    only = tuple(int(card == Card(kind, value)) for card in owl_deck.CARDS)
    return act(state._replace(pile=only), "draw")


def choices(state):
    return [f"{one.kind}:{one.value}" for one in owl.legal_actions(state, owl.turn(state))]


@pytest.mark.parametrize(
    ("before", "card", "moves", "after"),
    [
        ((7, -1), ("sum", 3), "read answer:right", (10, -1)),
        ((7, -1), ("sum", 3), "read answer:wrong", (4, -1)),
        ((7, -1), ("sum", 3), "read answer:passed", (4, -1)),
        ((2, -1), ("sum", 3), "read answer:wrong", (0, -1)),
        ((7, -1), ("story", 6), "read answer:wrong", (1, -1)),
        ((7, -1), ("sum", 3), "answer:right", (7, -1)),
        ((7, -1), ("sum", 3), "answer:wrong", (7, -1)),
        ((7, -1), ("number", 3), "read answer:wrong", (7, -1)),
        ((7, -1), ("hedgehog", 2), "move:0", (7, -1)),
        ((7, -1), ("hedgehog", 2), "read move:0", (9, -1)),
        ((7, -1), ("joker", 6), "read joker:8", (15, -1)),
        ((7, -1), ("joker", 6), "joker:8", (7, -1)),
        ((7, -1), ("bear", 0), "read done", (7, -1)),
        ((41, -1), ("number", 3), "read answer:right", (41, -1)),
        ((41, -1), ("sum", 3), "read answer:wrong", (41, -1)),
        ((41, -1), ("number", 2), "read answer:right", (43, -1)),
        ((38, 41), ("hedgehog", 3), "read done", (38, 41)),
        ((0, 2), ("sum", 3), "read answer:wrong", (0, 2)),
        ((0, 9), ("sum", 3), "read answer:wrong", (0, 6)),
        ((1, 9), ("sum", 3), "read answer:right move:0", (4, 9)),
    ],
)
def test_what_a_card_does(before, card, moves, after):
    state = act(draw(table(before, (10, -1)), *card), *moves.split())
    assert (state.position.pawns[0], owl.turn(state)) == (after, 1)


@pytest.mark.parametrize(
    ("mine", "theirs", "verdict", "after"),
    [
        (22, (5, -1), "right", ((25, -1), (0, -1))),
        (22, (5, 0), "right", ((25, -1), (-1, 0))),
        (17, (0, -1), "right", ((20, -1), (-1, -1))),
        (20, (3, -1), "right", ((23, -1), (0, -1))),  # The mover has just left their start.
        (28, (5, -1), "wrong", ((25, -1), (0, -1))),
        (37, (40, 20), "right", ((40, -1), (40, 20))),
    ],
)
def test_capture(mine, theirs, verdict, after):
    state = act(draw(table((mine, -1), theirs), "sum", 3), "read", f"answer:{verdict}")
    assert state.position.pawns == after


@pytest.mark.parametrize(
    ("pawns", "allowed"),
    [(((3, -1), (0, -1)), True), (((0, -1), (0, -1)), False), (((3, -1), (20, -1)), False)],
)
def test_a_pawn_comes_in_only_on_an_empty_start(pawns, allowed):
    applied = owl.apply(table(*pawns), Action(0, "bring_in"))
    if allowed:
        assert (applied.state.position.pawns[0], owl.turn(applied.state)) == ((3, 0), 1)
    else:
        assert applied == Refused("not_allowed")


def test_a_joker_offers_only_values_that_can_be_played():
    state = table((39, 41), (0, -1))
    assert choices(act(draw(state, "joker", 1), "read")) == [f"joker:{n}" for n in (1, 2, 3, 4)]
    assert choices(act(draw(state, "joker", 6), "read")) == ["done:"]


@pytest.mark.parametrize("stories", [False, True])
def test_each_card_is_drawn_once_before_the_pile_is_shuffled_back(stories):
    state = table((0,), (0,), options={"stories": stories})
    counts = {"number": 20, "sum": 50, "joker": 4, "hedgehog": 4, "bear": 2, "story": 20 * stories}
    orders = []
    for _ in range(2):
        cards = []
        for _ in range(sum(counts.values())):
            state = act(state, "draw")
            cards.append(state.position.card)
            state = act(state, "skip")
        assert Counter(card.kind for card in cards) == Counter(counts)
        orders.append(cards)
    assert orders[0] != orders[1]


@pytest.mark.parametrize(
    ("preset", "kind", "due"),
    [
        ("printed", "number", Due("number", 4)),
        ("lesson", "number", Due("reading")),
        ("lesson", "sum", Due("sum")),
        ("lesson", "story", Due("story", 4)),
    ],
)
def test_the_question_on_a_card(preset, kind, due):
    assert owl.due(draw(table((0,), (0,), preset=preset), kind, 4)) == due


def test_in_a_lesson_answering_counts_as_read_and_a_wrong_answer_stays_put():
    state = draw(table((7,), (0,), preset="lesson"), "sum", 3)
    assert act(state, "answer:right").position.pawns[0] == (10,)
    assert act(state, "answer:wrong").position.pawns[0] == (7,)


@pytest.mark.parametrize(
    ("before", "card", "after"),
    [
        ((7,), ("sum", 1), (8,)),
        ((7,), ("sum", 5), (9,)),
        ((7,), ("number", 6), (10,)),
        ((42,), ("sum", 5), (43,)),
    ],
)
def test_a_second_try_earns_a_small_move(before, card, after):
    state = draw(table(before, (10,), options={"second_try": True}), *card)
    assert act(state, "read", "answer:second").position.pawns[0] == after


def test_the_printed_game_has_no_second_try():
    state = draw(table((7,), (0,)), "sum", 3)
    assert owl.apply(state, Action(0, "answer", "second")) == Refused("not_allowed")


@pytest.mark.parametrize(("preset", "after", "turn"), [("lesson", 0, 0), ("printed", -1, 1)])
def test_with_no_pawn_on_the_loop_a_lesson_brings_one_in(preset, after, turn):
    state = act(table((7, -1), (40, -1), preset=preset), "skip")
    assert (state.position.pawns[1], owl.turn(state)) == ((40, after), turn)


@pytest.mark.parametrize(("costs", "turn"), [(False, 0), (True, 1)])
def test_the_bear_may_also_cost_the_next_turn(costs, turn):
    state = table((0,), (0,), options={"bear_costs_next_turn": costs})
    state = act(draw(state, "bear", 0), "read", "done", "skip")
    assert (owl.turn(state), state.position.sleepers) == (turn, ())


def test_the_others_play_on_only_under_the_printed_rules():
    def first_home(preset):
        state = draw(table((38,), (38,), (39,), preset=preset), "hedgehog", 2)
        return act(state, *["read"] * (preset == "printed"), "move:0")

    assert [one.seat for one in owl.standings(first_home("lesson"))] == [0, 2, 1]
    assert owl.turn(first_home("lesson")) is None
    state = act(first_home("printed"), "skip", "skip")
    state = act(draw(state, "hedgehog", 2), "read", "move:0")
    assert (owl.turn(state), state.position.finished) == (None, (0, 1))


def test_the_last_round_scores_goals_then_places_and_ends_where_the_first_seat_would_play():
    state = table((43, 42), (39, 38), (40, -1), (40, -1), finished=(0,), seat=2)
    state = act(state, "last_round", "skip", "skip")
    assert owl.turn(state) is None
    assert [(one.seat, one.place) for one in owl.standings(state)] == [
        (0, 1),
        (2, 2),
        (3, 2),
        (1, 4),
    ]


def test_a_story_card_keeps_its_solution_from_the_tablets():
    state = owl.start(2, {**released("lesson"), "stories": True}, 1)
    drawn = [
        owl.apply(
            state._replace(
                pile=tuple(int(card == Card("story", solution)) for card in owl_deck.CARDS)
            ),
            Action(0, "draw"),
        )
        for solution in (3, 7)
    ]
    assert [owl.due(one.state).value for one in drawn] == [3, 7]
    assert len({repr((owl.view_for(one.state), one.events)) for one in drawn}) == 1
