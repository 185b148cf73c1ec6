"""An update's pieces and players are drawn once for a table, and must never be out of date."""

import pytest

from games.registry import GAMES


def assert_updates_match_pages(pair):
    for player in pair.players:
        update, page = player.look(whole=False), player.look()
        for region in ("#pieces", "#players"):
            assert update.select_one(region).contents == page.select_one(region).contents


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.sqlite_only
def test_an_update_shows_what_a_fresh_page_would(seat_pair, game, pia, school_class):
    pair = seat_pair(game)
    for _ in range(6):
        assert_updates_match_pages(pair)
        for player in pair.players:
            player.play()
    assert_updates_match_pages(pair)

    pia.display_name = "Pia Q."
    pia.save()
    assert_updates_match_pages(pair)
    school_class.language = "pl"
    school_class.save()
    assert_updates_match_pages(pair)
