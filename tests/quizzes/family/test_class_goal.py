import pytest
from django.urls import reverse

from owlwood.privacy.erasure import erase_pupil
from quizzes.family.woodland import class_goal
from quizzes.family.woodland.class_goal import SCENES, Goal, goal_of
from tests.support.cast import make_pupil, signed_in, tablet_of
from tests.support.learning import practise


@pytest.fixture(autouse=True)
def short_goals(monkeypatch):
    monkeypatch.setattr(class_goal, "ANSWERS_PER_PUPIL", 8)


def test_every_answer_of_the_class_counts_once_and_nothing_sets_it_back(tess, pia, pat, otto):
    assert goal_of(pia.school_class) == Goal(0, 0)
    practise(pia, "add-10", "000000")
    practise(pat, "add-10", "11")
    practise(otto, "add-10", "1111")
    assert goal_of(pia.school_class) == goal_of(pia.school_class) == Goal(0, 0.5)
    make_pupil(pia.school_class, "Nia")
    erase_pupil(tess, pia)
    assert goal_of(pat.school_class) == Goal(0, 0.5)


def test_a_reached_goal_is_celebrated_and_kept_naming_nobody(tess, pia, pat):
    tablet, path = tablet_of(pat), reverse("quizzes:class_goal")
    practise(pia, "add-10", "10" * 8)
    assert "We did it" in tablet.get(path).text
    practise(pia, "sub-10", "1010")
    shown = tablet.get(path).text
    assert "We did it" not in shown
    assert "We did it" in tablet.get(path, {"goal": 0}).text
    teachers = signed_in(tess).get(reverse("class_home", args=[pia.school_class_id])).text
    assert "25%" in teachers
    for text in (shown, teachers):
        assert str(SCENES[0].name) in text
        assert str(SCENES[1].name) in text
        assert pia.display_name not in text


def test_a_class_with_no_pupils_has_a_goal_too(school_class):
    assert goal_of(school_class) == Goal(0, 0)
