"""No test here is given the database, so the command is shown to need none."""

import json
from io import StringIO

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
    ],
)
def test_a_bad_flag_is_named(line, cause):
    with pytest.raises(CommandError, match=cause):
        simulate(line)
