import json
from datetime import timedelta
from io import BytesIO
from random import Random
from zipfile import ZipFile

import pytest

from classroom import pupils as roll
from games.own_topics import PICKED, Topic
from games.stations import grouping, groups
from games.stations.models import Group, GroupMember
from groundwork import clock
from owlwood.privacy.erasure import erase_pupil
from owlwood.privacy.export import export_zip
from owlwood.privacy.retention import apply_retention, set_retention
from tests.support.cast import make_class, make_pupil, signed_in
from tests.support.learning import practise
from tests.support.stations import class_of_25


@pytest.fixture
def send(tess, school_class):
    def post(path="", **fields):
        address = f"/classes/{school_class.pk}/groups/{path}"
        return signed_in(tess).post(address, fields, follow=True).text

    return post


def saved(school_class):
    return {g.sign.title: pupils for g, pupils in groups.with_pupils(school_class).items()}


def test_a_tap_makes_a_group_and_another_moves_a_child(send, school_class, pia, pat):
    send(**{f"group_{pia.pk}": "0", f"group_{pat.pk}": "2"})
    assert saved(school_class) == {"Apples": [pia], "Grapes": [pat]}
    page = send(**{f"group_{pia.pk}": "2", f"group_{pat.pk}": ""})
    assert saved(school_class) == {"Apples": [], "Grapes": [pia]}
    assert "A lesson finds them a group" in page


def test_an_old_page_undoes_nothing_that_it_did_not_change(send, school_class, pia, pat):
    groups.move_pupils(school_class, {pia.pk: 1})
    send(**{f"group_{pia.pk}": "", f"was_{pia.pk}": "", f"group_{pat.pk}": "1"})
    assert saved(school_class) == {"Pears": [pat, pia]}


def test_nonsense_and_strangers_make_no_group(send, pia, otto):
    send(**{f"group_{pia.pk}": "99999", f"group_{otto.pk}": "0", "mixed": "700"})
    assert not Group.objects.exists()


def test_a_group_is_named_given_skills_and_deleted(send, school_class, pia):
    groups.move_pupils(school_class, {pia.pk: 0})
    path = f"{Group.objects.get().pk}/"
    assert "By the window" in send(path, name="By the window", chosen_skills="read-10")
    assert Group.objects.get().topic == Topic(PICKED, ("read-10",))
    send(path, delete="1")
    assert not GroupMember.objects.exists()
    assert "no longer there" in send(path, name="Again")


def test_one_click_groups_those_who_need_the_same(send, school_class):
    pupils = class_of_25(school_class)
    for skill, needy in (("sub-20-cross", pupils[:4]), ("add-20-cross", pupils[3:6])):
        for pupil in needy:
            practise(pupil, skill, "0" * 12)
    send(by_need="1")
    made = groups.with_pupils(school_class)
    topics = {g.topic.skills: set(members) for g, members in made.items() if g.skills}
    assert topics == {("sub-20-cross",): set(pupils[:4]), ("add-20-cross",): set(pupils[4:6])}
    assert sorted(map(len, made.values())) == [2, 4, 6, 6, 7]

    draws = (grouping.by_need(pupils, Random(seed)) for seed in range(8))
    assert len({d.sign for drafts in draws for d in drafts if pupils[0] in d.pupils}) > 2


def test_with_no_shared_need_her_groups_stay(send, school_class, pia, pat):
    send(mixed="2")
    before = saved(school_class)
    assert "no two pupils need help" in send(by_need="1")
    assert saved(school_class) == before
    assert len(before) == 2


def test_a_leaver_leaves_the_group_and_a_newcomer_has_none(tess, school_class, pia, pat):
    groups.move_pupils(school_class, {pia.pk: 0, pat.pk: 0})
    roll.move_pupils(tess, [pia], make_class(tess, "1B"))
    roll.archive_pupils(tess, [pat])
    make_pupil(school_class, "Pim")
    assert not GroupMember.objects.exists()


def test_a_group_is_exported_without_classmates_and_erased(tess, school_class, pia, pat):
    groups.move_pupils(school_class, {pia.pk: 0, pat.pk: 0})
    groups.relabel(Group.objects.get(), "By the window", Topic())
    held = ZipFile(BytesIO(export_zip(pia))).read("pupil.json").decode()
    assert json.loads(held)["groups"][0]["name"] == "By the window"
    assert "Pat" not in held
    erase_pupil(tess, pia)
    assert GroupMember.objects.get().pupil == pat


def test_groups_unused_for_the_retention_period_are_erased(tess, school_class, pia, otto):
    groups.move_pupils(school_class, {pia.pk: 0})
    Group.objects.update(used_at=clock.now() - timedelta(days=200))
    groups.move_pupils(otto.school_class, {otto.pk: 0})
    set_retention(tess, 6)
    apply_retention()
    assert GroupMember.objects.get().pupil == otto


def test_any_class_fits_any_tablets_with_everybody_in_one_group():
    rng = Random(1)
    for _ in range(300):
        pupils, tablets = list(range(rng.randint(1, 60))), rng.randint(1, 14)
        grouped = rng.sample(pupils, rng.randint(0, len(pupils)))
        present = rng.sample(pupils, rng.randint(1, len(pupils)))
        drafts = grouping.mixed(grouped, rng.randint(1, 6), rng)
        fitted = grouping.fit_to_room(drafts, present, tablets, rng.randint(5, 90), rng)
        assert sorted(pupil for one in fitted for pupil in one.pupils) == sorted(present)
        assert all(0 < len(one.pupils) <= 4 * tablets for one in fitted)
        assert len({one.sign.title for one in fitted}) == len(fitted)
