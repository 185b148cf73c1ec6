import pytest

from tests.support.cast import tablet_of
from tests.support.playing import Player, play_until, sitting_at, start_table
from tests.support.scenes import wind_to


def is_touring(player):
    return "is-touring" in player.look().select_one("#play")["class"]


def test_the_tour_opens_once_for_someone_new_to_that_game_even_if_they_come_late(tess, pia, pat):
    table = start_table(tess, [[pia], [pat]])
    first = Player(tablet_of(pia), table)
    assert [is_touring(first), is_touring(first)] == [True, False]
    play_until([first], lambda: sitting_at(table).on_turn.number == 1)
    assert is_touring(Player(tablet_of(pat), table))

    again, other = (start_table(tess, [[pia], [pat]], game) for game in ("owl", "months"))
    assert not is_touring(Player(tablet_of(pia), again))
    assert is_touring(Player(tablet_of(pia), other))


@pytest.mark.parametrize("game", ["owl", "months"])
def test_only_a_shared_tablet_is_handed_over_and_to_the_pupil_on_turn(tess, pia, pat, game):
    table = start_table(tess, [[pia, pat]], game)
    wind_to(table, lambda now: now.phase in ("draw", "roll"), seat=1)

    assert Player(tablet_of(pia, pat), table).look().select_one(".hand-over").text == "Pat"
    assert Player(tablet_of(pat), table).look().select_one(".hand-over") is None


def test_a_table_that_waits_for_someone_not_signed_in_offers_to_add_them(tess, pia, pat):
    table = start_table(tess, [[pia], [pat]])
    waiter = Player(tablet_of(pat), table)
    assert waiter.look().select_one(".watching a")
    tablet_of(pia)
    assert waiter.look().select_one(".watching a") is None


def test_a_name_stays_text_on_the_board(tess, pia, pat):
    pia.display_name = '<b id="x">"Pia'
    pia.save()
    page = Player(tablet_of(pia, pat), start_table(tess, [[pia, pat]])).look()
    assert page.select_one("#x") is None
    assert pia.display_name in page.select_one("#status").text
    assert pia.display_name in page.select_one(".your-turn .say")["data-say"]


def test_a_waiting_tablet_shows_the_puzzle_of_whoever_has_a_piece_to_fit(tess, four):
    table = start_table(tess, [four[:2], four[2:]], "months")

    def only_the_second_has_one(now):
        return now.phase == "roll" and now.players[1].loose and not now.players[0].loose

    wind_to(table, only_the_second_has_one, seat=2)
    page = Player(tablet_of(*four[:2]), table).look(whole=False)
    assert page.select_one(".shelf__owner")["alt"] == "Pat"


def test_a_second_try_shows_the_smaller_move_that_it_is_for(tess, pia, pat):
    table = start_table(tess, [[pia], [pat]])
    wind_to(table, lambda now: now.phase == "question" and now.card == ("sum", 4))
    player = Player(tablet_of(pia), table, accuracy=0)
    assert player.look().select_one(".prize__card b").text == "4"
    player.play()
    assert player.look().select_one(".prize__card b").text == "2"


def test_a_page_left_open_since_the_first_release_finds_no_update_and_so_reloads(tess, pia, pat):
    table = start_table(tess, [[pia], [pat]])
    update = Player(tablet_of(pia), table).look(whole=False)
    assert update.select("#players")
    assert not update.select("#update")
