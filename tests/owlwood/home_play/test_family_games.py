"""A parent in a seat."""

import json
from datetime import timedelta

import pytest

from games import adults
from games.models import Table
from games.registry import GAMES
from games.replay import replay
from games.rules.core import Due
from groundwork import clock
from owlwood.privacy import retention
from owlwood.privacy.export import held_on
from quizzes.models import Answer, Learner, OpenQuestion
from tests.support.cast import signed_in, tablet_of
from tests.support.homes import handed_over, table_on
from tests.support.playing import Player, let_computers_move, play_until, reseed, sitting_at
from tests.support.scenes import holding, wind_to

pytestmark = pytest.mark.usefixtures("public_address")


@pytest.fixture
def adults_turn(paul, pia):
    phone = handed_over(paul, pia, game="owl")
    wind_to(table_on(phone), holding("sum", "question"), seat=1)
    return Player(phone, table_on(phone)), adults.open_question(sitting_at(table_on(phone)))


@pytest.mark.parametrize("game", GAMES)
def test_both_are_asked_and_only_the_childs_answers_are_kept(paul, pia, game):
    phone = handed_over(paul, pia, game=game)
    table = reseed(table_on(phone), 3)
    verdicts = table.actions.filter(kind="answer")
    play_until([Player(phone, table)], lambda: verdicts.filter(seat=1).count() >= 4, idle=None)

    childs = set(verdicts.filter(seat=0).values_list("pk", flat=True))
    assert childs
    assert set(Answer.objects.values_list("action_id", flat=True)) == childs
    assert set(Answer.objects.values_list("pupil", "at_home", "standing")) == {(pia.pk, True, None)}
    assert Learner.objects.get().knowledge["latest"][0] == len(childs)
    (exported,) = held_on(pia)["games"]
    assert exported["at_home"]
    assert len(exported["moves"]) == table.actions.filter(seat=0).count()
    table.refresh_from_db()
    assert table.adults_question["key"] not in json.dumps(held_on(pia), default=str)
    assert replay(table) == table.state


def test_the_computer_never_plays_for_the_adult(adults_turn):
    step = Table.objects.get().step
    let_computers_move()
    assert (Table.objects.get().step, Table.objects.get().due_at) == (step, None)


def test_the_adult_may_type_be_shown_miss_and_send_twice_with_scripts_off(adults_turn):
    player, asked = adults_turn

    def send(**fields):
        form = {"question": asked.key, **fields}
        return player.client.post(f"{player.path}answer/", form, follow=True).text

    assert 'class="help"' in send(help="1")
    assert "question__notice" in send(entry="", send="1")
    wrong = list(asked.question.wrong_entry())
    for _ in range(2):
        assert "Not quite." in send(entry=wrong, send="1")
    assert Table.objects.get().actions.count() == 1
    assert not Answer.objects.exists()
    assert not OpenQuestion.objects.exists()


def test_any_card_has_a_question_for_the_adult(adults_turn):
    sitting = sitting_at(Table.objects.get())
    dues = [Due("month", 12), Due("day", 7), Due("number", 4), Due("reading"), Due("topic")]
    for due in [*dues, *(Due("story", solution) for solution in range(1, 11))]:
        adults.ask(sitting, due)
        question = adults.open_question(sitting).question
        assert question.grade(list(question.right_entry())).right


def test_an_unfinished_game_is_carried_on_or_started_afresh(paul, pia, adults_turn):
    player, asked = adults_turn
    assert "Carry on with your game" in signed_in(paul).get("/family/").text
    with clock.frozen_at(clock.now() + timedelta(days=3)):
        phone = handed_over(paul, pia, game="owl")
        assert asked.key in phone.get(player.path).text
    afresh = handed_over(paul, pia, new_game="owl").first_page
    assert afresh != player.path
    assert handed_over(paul, pia, game="owl").first_page == afresh


def test_playing_again_keeps_the_adults_seat(paul, pia):
    phone = handed_over(paul, pia, game="owl")
    wind_to(table_on(phone), lambda now: now.phase == "over")
    assert "/grown-ups/" in phone.get(phone.first_page).text
    page = phone.post(f"{phone.first_page}again/", follow=True)
    assert [player.name for player in page.context["mine"]] == ["Pia", "Paul"]


def test_a_game_against_the_computer_stays_where_it_was_started(paul, pia):
    phone, tablet = handed_over(paul, pia), tablet_of(pia)
    at_home, at_school = (
        client.post("/tables/new/", {"game": "owl"})["Location"] for client in (phone, tablet)
    )
    assert [phone.get(path).status_code for path in (at_home, at_school)] == [200, 404]
    assert [tablet.get(path).status_code for path in (at_home, at_school)] == [404, 200]


def test_old_family_games_expire_like_any_other(adults_turn):
    with clock.frozen_at(clock.now() + timedelta(days=400)):
        assert list(retention.expired_after(12).tables) == [Table.objects.get()]
