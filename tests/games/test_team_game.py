import re
from datetime import timedelta

import pytest
from django.urls import reverse

from games.models import BoardActivity
from games.tables import read_sitting
from quizzes.models import Answer
from tests.support.board import NAMES, Front, make_pupils, near_miss

SUMS = {"topic": "picked", "chosen_skills": ["add-100"], "questions_win_tiles": "on"}


def team_game(teacher, school_class, game="months", teams=2, minutes=10):
    chosen = {"game": game, "teams": teams, "minutes": minutes}
    return Front(teacher, school_class, "games:new_team_game", **chosen, **SUMS)


def to_a_question(front):
    while front.up is None:
        front.do("forward")
    return front.up


def pass_time(front, seconds):
    earlier = front.activity.stepped_at - timedelta(seconds=seconds)
    BoardActivity.objects.filter(pk=front.pk).update(stepped_at=earlier)


@pytest.fixture
def with_tablets(tess, school_class):
    """The game, and the tablets of the team on turn and of the other."""
    front = team_game(tess, school_class)
    tablets = [front.join(pupil) for pupil in make_pupils(school_class, 8)]
    teams = dict(front.activity.members.values_list("pupil", "team"))
    on_turn = to_a_question(front).team
    own = [tablet for tablet in tablets if teams[tablet.pupil.pk] == on_turn]
    return front, own, [tablet for tablet in tablets if tablet not in own]


@pytest.mark.parametrize(("game", "teams"), [("months", 4), ("owl", 3)])
def test_with_no_tablets_it_fits_the_minutes_and_records_for_no_child(
    tess, school_class, pia, game, teams
):
    front, seconds = team_game(tess, school_class, game, teams), 0
    while front.activity.is_running:
        if front.up is not None and front.up.stage == "agreeing":
            pass_time(front, 90)
            seconds += 90
            front.tap_in(front.up.question.right_entry())
        else:
            front.do("forward")

    assert front.projector().select_one("[data-finished]")
    assert 600 <= seconds <= 600 + 2 * teams * 90
    assert {each.outcome for each in front.activity.questions.all()} == {"right"}
    assert not Answer.objects.exists()
    assert len(front.phone().select("#remote-asked li")) == seconds / 90


def test_a_team_moves_on_its_commonest_answer_and_everybody_is_recorded(with_tablets):
    front, own, others = with_tablets
    assert len(own) == len(others) == 4
    for tablet, off in zip(own + others, [0, 0, 1, 2, 3, 3, 3, 3], strict=True):
        front.answer(tablet, near_miss(front.up.question, off))

    front.do("forward")

    assert front.up.outcome == "right"
    assert [Answer.objects.filter(outcome=each).count() for each in ("right", "wrong")] == [2, 6]
    assert not re.search("|".join(NAMES[:8]), front.projector().text)


def test_a_tied_team_chooses_without_being_told_which_is_right(with_tablets):
    front, own, _others = with_tablets
    for tablet, off in zip(own, [0, 0, 1, 1], strict=True):
        front.answer(tablet, near_miss(front.up.question, off))
    front.do("forward")
    front.do("forward")

    options = {each.text.strip(): each for each in front.projector().select("[name=tie]")}
    right, wrong = (options[near_miss(front.up.question, off)[0]] for off in (0, 1))
    assert right.attrs | {"value": ""} == wrong.attrs | {"value": ""}
    front.do(tie=wrong["value"])

    assert front.up.outcome == "wrong"
    assert Answer.objects.filter(outcome="right").count() == 2


def test_one_childs_answer_is_never_shown_as_the_teams(with_tablets):
    front, own, _others = with_tablets
    front.answer(own[0], ["987"])

    front.do("forward")

    assert front.up.stage == "agreeing"
    assert "987" not in front.projector().select_one("#front-stage").text


def test_a_stopped_game_goes_on_another_day_where_it_was(with_tablets, tess, school_class):
    front, own, _others = with_tablets
    front.answer(own[0])
    before = front.up.pk, read_sitting(front.activity.table).state, front.activity.seconds_left
    front.do("stop")
    Front(tess, school_class)
    pass_time(front, 86400)
    assert front.path in front.teacher.get(reverse("class_home", args=[school_class.pk])).text

    front.do("go_on")

    activity = front.activity
    assert (front.up.pk, read_sitting(activity.table).state, activity.seconds_left) == before
    assert not front.screen_of(own[0]).select(".question")
    front.answer(own[1])
    front.do("forward")
    assert front.up.outcome == "right"
    assert front.activity.seconds_left > before[2] - 60


def test_the_board_cannot_send_a_verdict_of_its_own(tess, school_class):
    front = team_game(tess, school_class)
    asked = to_a_question(front)
    state = read_sitting(front.activity.table).state

    front.do(action=f"{asked.team}:answer:right")
    front.do("forward")

    assert (front.up.stage, read_sitting(front.activity.table).state) == ("agreeing", state)


def test_the_phone_says_that_the_last_round_was_called(tess, school_class):
    front = team_game(tess, school_class)
    path = f"{front.path}remote/"
    assert "remote-last-round" not in front.teacher.get(path).text
    front.do("last_round")
    assert "remote-last-round" in front.teacher.get(path).text
