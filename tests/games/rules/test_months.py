from random import Random

import pytest

from games.rules import months, months_board
from games.rules.core import Action, Due, Refused
from games.rules.months_state import Player, State

WHOLE = (0, 1, 2, 3, 4, 5)
YEAR = tuple(range(1, 13))


def table(*players, preset="printed", options=None, **position):
    settings = {**months.preset_options(preset), **(options or {})}
    begun = months.start(len(players), settings, seed=1)
    return State(1, begun.position._replace(players=players, **position))


def act(state, *moves):
    """Each move is `kind` or `kind:value`, taken by the seat on turn."""
    for move in moves:
        state = months.apply(state, Action(months.turn(state), *move.split(":"))).state
    return state


def land(field, *players, seat=0, **set_up):
    """The seat steps on to the field from its neighbour."""
    before = next(one for one, ways in months_board.WAYS_ON.items() if field in ways)
    players = list(players or (Player(), Player()))
    players[seat] = players[seat]._replace(field=before)
    return act(table(*players, seat=seat, phase="move", roll=1, **set_up), f"move:{field}")


def kinds(state):
    return {action.kind for action in months.legal_actions(state, months.turn(state))}


def places(state):
    return [(one.seat, one.place, one.score) for one in months.standings(state)]


@pytest.mark.parametrize(
    ("field", "came_from", "roll", "reachable"),
    [
        ("", "", 1, "1"),
        ("", "", 3, "3 a2"),
        ("35", "34", 4, "3 a2"),
        ("9", "8", 2, "11 b1"),
        ("9", "8", 4, "13 hub"),
        ("9", "8", 5, "14 a2 c2 d2"),
        ("b1", "b2", 2, "11"),
        ("10", "b1", 1, "11"),
        ("hub", "a2", 3, "10 19 28"),
        ("hub", "a2", 4, "11 20 29"),
    ],
)
def test_where_a_roll_can_take_a_pawn(field, came_from, roll, reachable):
    state = table(Player(field, came_from), Player(), phase="move", roll=roll)
    assert {action.value for action in months.legal_actions(state, 0)} == set(reachable.split())


def test_every_loop_field_is_a_gate_a_picture_or_one_seats_piece_field():
    owned = [[int(f) for f, s in months_board.PIECE_OWNER_AT.items() if s == n] for n in range(4)]
    assert owned == [
        [2, 8, 14, 20, 26, 32],
        [3, 9, 15, 21, 27, 33],
        [5, 11, 17, 23, 29, 35],
        [6, 12, 18, 24, 30, 36],
    ]
    others = [*months_board.GATES, *months_board.TOKEN_FIELDS]
    assert sorted(map(int, [*others, *months_board.PIECE_OWNER_AT])) == list(range(1, 37))


def test_a_pawn_does_not_turn_back_on_a_later_turn():
    state = act(table(Player("9", "8"), Player(), phase="move", roll=3), "move:b2")
    assert state.position._replace(seat=0, roll=1).paths == (("hub",),)


@pytest.mark.parametrize(
    ("seat", "verdict", "pieces", "tiles"),
    [(0, "right", 1, (5,)), (0, "wrong", 1, ()), (0, "passed", 1, ()), (1, "right", 0, (5,))],
)
def test_landing_on_fourteen(seat, verdict, pieces, tiles):
    state = act(land("14", seat=seat), "claim")
    assert months.due(state) == Due("month", 5)
    state = act(state, f"answer:{verdict}")
    player = state.position.players[seat]
    assert (len(player.loose), player.months, months.turn(state)) == (pieces, tiles, 1 - seat)


def test_a_taken_token_and_an_owned_month_give_nothing():
    state = land("16", Player(months=(6,)), Player(tokens=("16",)))
    assert (state.position.scores, months.turn(state)) == ([1, 1], 1)


def test_a_token_is_kept_after_a_wrong_announcement():
    assert act(land("16"), "claim", "answer:wrong").position.players[0].tokens == ("16",)


@pytest.mark.parametrize("days", [((1, 2), ()), ((), (5,))])
def test_no_third_day_tile_and_none_that_has_gone(days):
    assert months.turn(land("c1", *(Player(days=own) for own in days))) == 1


def test_done_without_announcing_loses_the_tile_and_is_no_answer():
    applied = months.apply(land("c1"), Action(0, "done"))
    assert applied.events[0] == {"kind": "forgot", "seat": 0, "due": "day", "value": 5}
    assert applied.state.position.scores == [0, 0]


def test_month_tiles_lie_in_calendar_order():
    state = act(land("14", Player(months=(2, 9)), Player()), "claim", "answer:right")
    assert state.position.players[0].months == (2, 5, 9)


def test_whoever_ends_the_game_the_most_points_win():
    ender = Player(fitted=WHOLE, days=(1,), months=YEAR[:7])
    state = act(table(ender, Player(months=YEAR, tokens=("4", "7", "13"))), "end")
    assert places(state) == [(1, 1, 15), (0, 2, 14)]
    assert (state.position.ended_by, months.turn(state)) == (0, None)


@pytest.mark.parametrize(
    "player", [Player(fitted=WHOLE), Player(fitted=WHOLE[:5], loose=(5,), days=(1,))]
)
def test_ending_needs_an_assembled_picture_and_a_day_tile(player):
    assert months.apply(table(player, Player()), Action(0, "end")) == Refused("not_allowed")


def test_the_last_piece_can_be_fitted_in_time_to_end_that_turn():
    state = land("14", Player(fitted=WHOLE[:5], days=(1,), months=(5,)), Player())
    assert kinds(state) == {"fit", "done"}
    assert kinds(act(state, "fit:5")) == {"end", "done"}


def test_a_wrong_announcement_ends_the_turn_even_for_one_who_may_end_the_game():
    state = act(land("10", Player(fitted=WHOLE, days=(1,)), Player()), "claim")
    assert kinds(act(state, "answer:right")) == {"end", "done"}
    assert months.turn(act(state, "answer:wrong")) == 1


@pytest.mark.parametrize(
    ("other", "choice"),
    [
        (Player(months=YEAR[:7]), "end"),
        (Player(months=YEAR[:8]), "roll"),
        (Player(fitted=WHOLE, days=(2,), months=YEAR), "end"),
    ],
)
def test_a_computer_ends_when_nobody_has_more_or_everyone_may(other, choice):
    state = table(Player(fitted=WHOLE, days=(1,)), other)
    assert months.computer_action(state, 0, Random(0), 1).kind == choice


def test_the_game_ends_by_itself_when_nothing_is_left():
    last = Player(fitted=WHOLE, months=YEAR[1:], days=(1, 2), tokens=months_board.TOKEN_FIELDS)
    state = land("2", last, Player(fitted=WHOLE, months=YEAR, days=(3, 4)))
    state = act(state, "claim", "answer:right")
    assert (months.turn(state), state.position.ended_by) == (None, None)


def test_a_waiting_seat_may_fit_a_piece_and_nothing_else():
    state = table(Player(), Player(loose=(3,)))
    assert months.apply(state, Action(1, "fit", "3")).state.position.players[1].fitted == (3,)
    assert months.apply(state, Action(1, "fit", "2")) == Refused("not_allowed")
    assert months.apply(state, Action(1, "roll")) == Refused("not_your_turn")


def test_a_lesson_opens_the_question_and_asks_on_the_topic_for_no_point():
    assert months.due(land("14", preset="lesson")) == Due("month", 5)
    state = land("hub", preset="lesson")
    assert months.due(state) == Due("topic")
    assert act(state, "answer:right").position.scores == [0, 0]


def test_a_lesson_snaps_pieces_in_and_ends_once_all_may_end_it():
    nearly = Player(fitted=(0, 1), loose=(2, 3, 4), days=(1,))
    state = land("14", nearly, Player(fitted=WHOLE, days=(2,)), preset="lesson")
    assert sorted(state.position.players[0].fitted) == list(WHOLE)
    assert months.turn(act(state, "answer:right")) is None


def test_pieces_given_at_the_start_are_worth_nothing():
    begun = months.start(2, {**months.preset_options("lesson"), "head_start": 4}, seed=1)
    assert [len(player.fitted) for player in begun.position.players] == [4, 4]
    assert places(begun) == [(0, 1, 0), (1, 1, 0)]


def test_the_last_round_stops_before_the_seat_that_began():
    state = months.start(3, months.preset_options("printed"), seed=1, first=1)
    state = act(state, "skip", "last_round", "skip")
    assert months.turn(state) == 0
    assert months.turn(act(state, "skip")) is None


def test_a_second_try_wins_the_tile_in_a_lesson_only():
    assert act(land("4", preset="lesson"), "answer:second").position.players[0].months == (2,)
    printed = act(land("4"), "claim")
    assert months.apply(printed, Action(0, "answer", "second")) == Refused("not_allowed")
