"""No test here is given the database, so the command is shown to need none."""

import json
from collections import Counter
from io import StringIO
from statistics import fmean, median

import pytest
from django.core.management import CommandError, call_command

from games.rules import simulation


def simulate(line):
    out = StringIO()
    call_command("simulate", *line.split(), stdout=out)
    return out.getvalue()


def records(line):
    return [json.loads(row) for row in simulate(f"{line} --json").splitlines()]


def answered(record, seat):
    return sum(turn["seat"] == seat and bool(turn["answer"]) for turn in record["turns"])


def test_the_same_seed_gives_the_same_games():
    games = records("owl --games 2 --seed 5")
    assert games == records("owl --games 2 --seed 5") != records("owl --games 2 --seed 6")
    assert games[0] != games[1]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_months_record_adds_up_to_its_scores(players):
    for record in records(f"months --preset printed --players {players} --games 5"):
        turns, seats = record["turns"], range(players)
        assert [turn["seat"] for turn in turns] == [n % players for n in range(len(turns))]
        gained = [[g for turn in turns[seat::players] for g in turn["gained"]] for seat in seats]
        assert record["scores"] == list(map(len, gained))
        assert record["questions"] == [answered(record, seat) for seat in seats]
        assert gained[record["ended_by"]].count("piece") == 6


@pytest.mark.parametrize("players", [2, 3, 4])
def test_an_owl_record_ends_with_all_but_one_at_home(players):
    for record in records(f"owl --preset printed --stories --players {players} --games 2"):
        last = record["turns"][-1]["pawns"]
        home = [seat for seat in range(players) if set(last[seat]) == {40, 41, 42, 43}]
        assert sorted(record["finished"]) == home
        assert len(home) == players - 1
        assert record["questions"] == [answered(record, seat) for seat in range(players)]
        assert any(turn["card"] and turn["card"]["kind"] == "story" for turn in record["turns"])


@pytest.mark.parametrize("game", ["months", "owl"])
@pytest.mark.parametrize("tablets", [1, 2, 4])
def test_each_other_tablet_answers_along(game, tablets):
    [record] = records(f"{game} --players 4 --tablets {tablets} --games 1")
    assert sum(record["questions"]) == tablets * sum(answered(record, seat) for seat in range(4))


def shares_of_wins(games):
    wins = Counter(seat for record in games for seat in record["winners"])
    return [wins[seat] / wins.total() for seat in range(games[0]["players"])]


@pytest.mark.parametrize(("players", "minutes"), [(2, 15), (3, 20), (4, 30), (4, 40)])
def test_a_lessons_owl_game_fills_its_time_with_choices_and_equal_turns(players, minutes):
    games = records(f"owl --players {players} --minutes {minutes} --games 120")
    lengths = [len(record["turns"]) for record in games]
    assert 0.7 <= median(lengths) * 20 / 60 / minutes <= 1
    assert sum(sum(record["choices"]) for record in games) >= sum(lengths) / 3
    for record, length in zip(games, lengths, strict=True):
        assert [turn["seat"] for turn in record["turns"]] == [*range(players)] * (length // players)
        last = record["turns"][-1]["pawns"]
        home = [all((place or 0) >= record["path"] for place in own) for own in last]
        assert record["winners"] == [seat for seat in range(players) if home[seat]]
        assert len(last[0]) >= 2


def test_no_seat_of_four_is_favoured():
    # Within three points of a quarter would take thousands of games; docs/games.md has those.
    shares = shares_of_wins(records("owl --players 4 --minutes 30 --games 300"))
    assert shares == pytest.approx([0.25] * 4, abs=0.085)


def test_neither_kind_of_card_is_best():
    games = records("owl --minutes 15 --cards safe,bold --games 600")
    assert shares_of_wins(games) == pytest.approx([0.5, 0.5], abs=0.1)
    for seat, accuracy in enumerate([0.9, 0.65]):
        turns = [turn for record in games for turn in record["turns"][seat::2]]
        assert {turn["card"]["bold"] for turn in turns} == {seat == 1}
        rights = [turn["answer"] == "right" for turn in turns if turn["answer"]]
        assert fmean(rights) == pytest.approx(accuracy, abs=0.03)


def test_a_table_that_plays_together_wins_together_in_time():
    games = records("owl --players 4 --minutes 30 --together --games 15")
    assert 63 <= median(len(record["turns"]) for record in games) <= 90
    assert all(record["winners"] == [0, 1, 2, 3] for record in games)


def test_a_game_that_would_never_end_is_cut_short(monkeypatch):
    monkeypatch.setattr(simulation, "MOST_TURNS", 50)
    [record] = records("months --accuracy 0 --games 1")
    assert (record["cut_short"], len(record["turns"])) == (True, 52)


def test_the_summary_agrees_with_the_records():
    lengths = sorted(len(record["turns"]) for record in records("owl --games 11"))
    assert f"median {lengths[5]}, 90th percentile {lengths[9]}\n" in simulate("owl --games 11")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("chess", "chess"),
        ("owl --players 5", "--players"),
        ("owl --games 0", "--games"),
        ("owl --tablets 3", "--tablets"),
        ("owl --accuracy nan", "--accuracy"),
        ("owl --preset quick", "--preset"),
        ("months --stories", "--stories"),
        ("months --together", "--together"),
        ("owl --minutes 0", "--minutes"),
        ("owl --cards safe", "--cards"),
        ("owl --cards safe,wild", "--cards"),
        ("owl --preset printed --cards safe,bold", "--cards"),
    ],
)
def test_a_bad_flag_is_named(line, cause):
    with pytest.raises(CommandError, match=cause):
        simulate(line)
