import re
from collections import Counter

import pytest
from bs4 import BeautifulSoup
from django.urls import reverse

from games.registry import GAMES, OWL, Game
from tests.support.cast import signed_in, tablet_of


def address(school_class, slug):
    return reverse("games:print", args=[school_class.pk, slug])


def sheets(tess, school_class, slug, **query):
    response = signed_in(tess).get(address(school_class, slug), query)
    assert response.status_code == 200
    return BeautifulSoup(response.content, "html.parser")


def sums(page):
    return [card.text for card in page.select(".face--sum .face__question")]


def test_the_deck_is_whole_and_its_key_is_right(tess, school_class):
    page = sheets(tess, school_class, "owl", level=0)
    kinds = Counter(face["class"][1].removeprefix("face--") for face in page.select(".face"))
    assert kinds == {"number": 20, "sum": 50, "story": 20, "joker": 4, "hedgehog": 4, "bear": 2}
    key = {item["value"]: int(item.b.text) for item in page.select(".sheet__key li")}
    assert len(key) == 70
    for face in page.select(".face--sum"):
        a, sign, b = face.select_one(".face__question").text.split()[:3]
        assert key[face.small.text.split()[-1]] == int(a) + int(b) * (1 if sign == "+" else -1)


@pytest.mark.parametrize(("level", "largest"), [(0, range(11)), (3, range(101, 1001))])
def test_sums_are_at_the_level_of_the_class(tess, school_class, level, largest):
    school_class.level = level
    school_class.save()
    numbers = re.findall(r"\d+", " ".join(sums(sheets(tess, school_class, "owl"))))
    assert max(map(int, numbers)) in largest


def test_a_reprint_is_the_same_deck_even_after_a_bad_level(tess, school_class):
    again = sheets(tess, school_class, "owl", level="9" * 50)
    assert again.select(".field__error")
    assert sums(again) == sums(sheets(tess, school_class, "owl"))


def test_tiles_are_in_the_language_of_the_class(tess, school_class):
    school_class.language = "pl"
    school_class.save()
    tiles = Counter(tile.text for tile in sheets(tess, school_class, "months").select(".cut-tile"))
    assert (tiles["10październik"], tiles["7niedziela"], tiles.total()) == (4, 1, 55)


def test_only_the_teacher_of_the_class_can_print(tess, olga, pia, school_class):
    assert signed_in(olga).get(address(school_class, "owl")).status_code == 404
    assert tablet_of(pia).get(address(school_class, "owl")).status_code == 302
    assert signed_in(tess).get(address(school_class, "chess")).status_code == 404


def test_a_game_with_no_printout_of_its_own_prints_its_board(tess, school_class, monkeypatch):
    monkeypatch.setitem(GAMES, "bare", Game("bare", "Bare", "Hop along.", "rabbit", OWL.rules))
    sheet = sheets(tess, school_class, "bare").select_one(".sheet")
    assert sheet.select(".sheet__board img")
    assert "Hop along." in sheet.text


def test_a_topics_deck_has_its_figures_and_a_key_for_every_card(tess, school_class):
    page = sheets(tess, school_class, "owl", topic="strand:time", level=2)
    assert len(page.select(".cut-cards--large .face")) == 100
    assert len(page.select(".face--sum .task")) == 50
    assert page.select(".face--sum .task__figure svg")
    keys = page.select(".sheet__key li")
    assert len(keys) == 70
    assert all(key.b.text or key.svg for key in keys)
    assert sheets(tess, school_class, "owl", topic="cooking").select(".field__error")
