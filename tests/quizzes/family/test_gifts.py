from importlib import import_module
from types import SimpleNamespace

import pytest
from bs4 import BeautifulSoup
from django.apps import apps
from django.db import connection
from django.urls import reverse

from groundwork.pictures import picture_path
from owlwood.privacy.erasure import erase_pupil
from owlwood.privacy.export import held_on
from quizzes.curriculum.registry import SKILLS
from quizzes.family.wood import visit_wood
from quizzes.family.woodland import gifts
from quizzes.family.woodland.glades import glades_of
from quizzes.family.woodland.kinds import FOR_EFFORT, FOR_SKILLS, KINDS
from quizzes.models import Collection
from quizzes.progress.learners import rebuild
from tests.support.cast import tablet_of
from tests.support.learning import practise, secure
from tests.support.playing import start_table
from tests.support.questions import CHOICE, open_question, quiz_for, send, take_path


def page(tablet, path, **query):
    return BeautifulSoup(tablet.get(path, query, follow=True).content, "html.parser")


def placing_form(shown):
    form = shown.select_one("form[method=post]")
    fields = {each["name"]: each["value"] for each in form.select("input")}
    return fields, [spot["value"] for spot in form.select(".spot")]


def standing(pupil):
    spots = glades_of(gifts.wood_of(pupil).layout)[0].spots
    return {spot.kind.key: (spot.left, spot.top) for spot in spots if spot.kind}


def test_misses_earn_a_gift_and_only_a_secure_skill_brings_an_animal(pia):
    practise(pia, "add-100", "000", days_ago=3)
    assert gifts.wood_of(pia).gifts == []
    practise(pia, "add-100", "0", days_ago=3)
    assert [gift.is_animal for gift in gifts.wood_of(pia).gifts] == [False]
    secure(pia, "read-10")
    animal, thing = gifts.wood_of(pia).gifts
    assert set(animal.choices) < set(FOR_SKILLS)
    assert set(thing.choices) < set(FOR_EFFORT)


def test_a_gift_is_chosen_placed_once_and_moved(pia):
    practise(pia, "add-10", "10" * 8)  # Two gifts, so that a repeat could open the second.
    tablet, path = tablet_of(pia), reverse("quizzes:open_gift", args=[pia.pk])
    offered = [each["value"] for each in page(tablet, path).select("[name=thing]")]
    assert len(set(offered)) == 3
    assert offered == [each["value"] for each in page(tablet, path).select("[name=thing]")]
    fields, spots = placing_form(page(tablet, path, thing=offered[1]))
    for spot in spots[-2:]:
        shown = tablet.post(path, {**fields, "spot": spot}, follow=True)
    assert gifts.wood_of(pia).layout == {spots[-2]: offered[1]}
    assert path in shown.text

    move = reverse("quizzes:move_thing", args=[pia.pk])
    source = page(tablet, move).select_one("[name=source]")["value"]
    fields, free = placing_form(page(tablet, move, source=source))
    assert source not in free
    for spot in free[-2:]:
        tablet.post(move, {**fields, "spot": spot})
    assert gifts.wood_of(pia).layout == {free[-2]: offered[1]}


@pytest.mark.parametrize(
    "changed",
    [
        {"thing": "dragon"},
        {"thing": ""},
        {"number": "1"},
        {"number": "9" * 5000},
        {"spot": "1-20"},
        {"spot": "0-99"},
        {"spot": "0-28"},  # The seedling's.
        {"spot": ""},
    ],
)
def test_a_form_that_does_not_fit_leaves_the_gift_waiting(pia, changed):
    Collection.objects.create(pupil=pia, plants=1)
    practise(pia, "add-10", "1010")
    before = gifts.wood_of(pia)
    fields = {"thing": before.gifts[0].choices[0].key, "number": 0, "spot": "0-40"}
    path = reverse("quizzes:open_gift", args=[pia.pk])
    assert tablet_of(pia).post(path, fields | changed, follow=True).status_code == 200
    after = gifts.wood_of(pia)
    assert (after.layout, after.gifts) == ({"0-28": "seedling"}, before.gifts)


@pytest.mark.sqlite_only
def test_a_year_of_gifts_and_every_skills_animal_find_room(pia):
    a_year = 190 * 19
    Collection.objects.create(pupil=pia, answers=a_year, secured=list(SKILLS))
    while waiting := (own := gifts.wood_of(pia)).gifts:
        kind = waiting[0].choices[0]
        spot = next(spot for glade in glades_of(own.layout) for spot in glade.room_for(kind))
        assert gifts.open_gift(pia, waiting[0].number, kind, spot.name)
    assert len(own.layout) == 151 + len(SKILLS)
    assert set(own.layout.values()) == set(KINDS)
    assert len(KINDS) == len(FOR_EFFORT) + len(FOR_SKILLS)
    assert all(picture_path(kind.picture).is_file() for kind in KINDS.values())


def test_what_grew_by_itself_stays_where_it_stood_seen_or_not(pia):
    practise(pia, "add-100", "0", days_ago=3)
    visit_wood(pia)
    secure(pia, "read-10")
    upgrade = import_module("quizzes.migrations.0008_keep_grown_woods").keep_grown_woods
    upgrade(apps, SimpleNamespace(connection=connection))
    grown = {"seedling": (32, 79), "tulip": (37, 65), "toadstool": (22, 69), "hedgehog": (43, 78)}
    assert standing(pia) == grown
    assert gifts.keep_up(pia).gifts == []
    secure(pia, "add-10")
    assert len(gifts.wood_of(pia).gifts) == 2
    assert standing(pia) == grown


def test_gifts_outlive_old_answers_and_go_on_being_earned(pia):
    secure(pia, "read-10")
    gifts.keep_up(pia)
    pia.answers.all().delete()
    rebuild(pia)
    practise(pia, "add-10", "0000")
    own = gifts.wood_of(pia)
    assert (own.collection.answers, len(own.gifts)) == (16, 2)


def test_a_gift_shows_after_a_quiz_at_a_games_end_and_at_home_to_its_owner(tess, pia, pat):
    hers, his = (reverse("quizzes:open_gift", args=[each.pk]) for each in (pia, pat))
    practise(pia, "add-10", "101")
    tablet, quiz = tablet_of(pia), take_path(quiz_for([pia], [CHOICE]))
    assert hers not in tablet.get("/play/").text + tablet.get(quiz).text
    assert hers in send(tablet, quiz, open_question(pia)).text

    table = start_table(tess, [[pia, pat]])
    tablet, path = tablet_of(pia, pat), reverse("games:table", args=[table.pk])
    assert hers not in tablet.get(path, follow=True).text
    type(table).objects.update(finished_at=table.created_at)
    for shown in (tablet.get(path, follow=True).text, tablet.get("/play/").text):
        assert hers in shown
        assert his not in shown


def test_a_wood_is_exported_and_erased_with_its_pupil(tess, pia):
    practise(pia, "add-10", "1010")
    kind = gifts.wood_of(pia).gifts[0].choices[0]
    gifts.open_gift(pia, 0, kind, "0-40")
    assert held_on(pia)["records"]["quizzes_collection"][0]["spots"] == {"0-40": kind.key}
    erase_pupil(tess, pia)
    assert not Collection.objects.exists()
