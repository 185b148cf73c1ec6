import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games import planning
from games.rules import months, owl


def test_twenty_five_on_twelve_tablets_are_six_tables_and_a_spare_pair():
    groups = planning.share_tablets(range(25), 12)
    assert sorted(map(len, groups)) == [2] * 11 + [3]
    assert sorted(map(planning.head_count, planning.make_tables(groups, 4))) == [2, 3, *[4] * 5]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.integers(1, 40), st.integers(1, 45), st.integers(2, 4))
def test_everyone_gets_one_seat_and_sharers_stay_together(pupils, tablets, size):
    tablets = max(tablets, planning.tablets_needed(pupils))
    groups = planning.share_tablets(range(pupils), tablets)
    tables = planning.make_tables(groups, size)
    seated = [group for table in tables for group in table]
    assert sorted(seated) == sorted(groups)
    assert sorted(pupil for group in seated for pupil in group) == list(range(pupils))
    assert len(groups) <= tablets
    assert all(min(2, pupils) <= planning.head_count(table) <= 4 for table in tables)


@pytest.mark.parametrize("rules", [months, owl])
@pytest.mark.parametrize("minutes", [15, 30, 45])
def test_the_proposed_game_is_expected_to_fit_the_lesson(rules, minutes):
    turns = planning.turns_in(minutes, planning.SECONDS_PER_TURN)
    size = planning.table_size_for(rules, "lesson", {}, turns)
    options = planning.options_for(rules, "lesson", {}, size, turns)
    assert rules.expected_turns(options, size) <= turns


def test_the_teachers_own_choice_and_the_printed_rules_are_not_fitted():
    assert planning.options_for(owl, "lesson", {"pawns": 3}, 4, 10)["pawns"] == 3
    assert planning.options_for(owl, "printed", {}, 4, 10)["pawns"] == 4
    assert planning.options_for(owl, "lesson", {}, 4, None)["pawns"] == 2


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_short_lesson_shortens_the_path_and_keeps_two_pawns(players):
    fitted = [planning.options_for(owl, "lesson", {}, players, turns) for turns in range(0, 540, 9)]
    assert (fitted[0]["pawns"], fitted[-1]["pawns"]) == (2, 4)
    lengths = [owl.expected_turns(options, players) for options in fitted]
    assert lengths == sorted(lengths)


def test_the_path_is_fitted_to_the_pawns_that_the_teacher_chose():
    two, three = (planning.options_for(owl, "lesson", {"pawns": n}, 2, 60) for n in (2, 3))
    assert three["path"] < two["path"]
    assert owl.expected_turns(three, 2) <= 60
