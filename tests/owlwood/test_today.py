from datetime import timedelta
from random import Random

import pytest
from bs4 import BeautifulSoup

from games.whole_class import driving
from groundwork import clock
from quizzes.models import Assignment
from quizzes.paper.sheets import give_sheets
from tests.support.answers import add_to_ten, make_lesson
from tests.support.cast import signed_in
from tests.support.crawling import form_of
from tests.support.playing import start_lesson
from tests.support.reports import texts


@pytest.fixture
def shown(tess, school_class):
    def look(selector=".step--lead b"):
        page = signed_in(tess).get(f"/classes/{school_class.pk}/")
        return texts(BeautifulSoup(page.content, "html.parser"), selector)

    return look


def days_ago(days):
    return clock.frozen_at(clock.now() - timedelta(days=days))


def test_a_new_class_leads_with_a_lesson_and_offers_the_rest(shown):
    assert shown() == ["New lesson"]
    assert shown(".steps b") == ["Warm-up", "Team game", "Give a quiz", "Print worksheets"]


def test_it_leads_with_her_habit_until_that_is_done_for_the_day(shown, tess, school_class, pia):
    for days in (3, 2):
        with days_ago(days):
            driving.start(tess, school_class, driving.Plan(["add-10"]))
    with days_ago(1):
        make_lesson(school_class, pia, kind="quiz")
    assert shown() == ["Warm-up"]
    driving.start(tess, school_class, driving.Plan(["add-10"]))
    assert shown() == ["Back to the board"]
    Assignment.objects.update(closed_at=clock.now())
    assert shown() == ["Give a quiz"]


def test_a_lesson_in_the_room_comes_first(shown, tess, pia, pat):
    start_lesson(tess, [[[pia]], [[pat]]])
    assert (shown(), shown(".steps b")[0]) == (["Back to the lesson"], "New lesson")


def test_loose_ends_are_recent_sheets_with_no_results_and_the_last_report(shown, school_class, pia):
    add_to_ten(pia, "10", assignment=make_lesson(school_class, pia, kind="quiz", title="Doubles"))
    paper = Assignment(school_class=school_class, kind="paper", title="Sums", length=2)
    give_sheets(paper, [pia], Random(0))
    assert shown(".today__loose-ends a") == ["Enter results Sums", "What to teach again Doubles"]
    add_to_ten(pia, "1", assignment=paper)
    assert shown(".today__loose-ends a") == ["What to teach again Sums"]
    with days_ago(-15):
        assert shown(".today__loose-ends a") == []


@pytest.mark.parametrize("country", ["", "poland"])
def test_a_class_can_take_a_country_and_keep_its_level(shown, tess, school_class, country):
    school_class.country = country
    school_class.save()
    assert bool(shown("#by-age a")) == (not country)
    teacher, path = signed_in(tess), f"/classes/{school_class.pk}/settings/"
    teacher.post(*form_of(teacher, path, "Save", level=f"slovenia:{school_class.level}"))
    school_class.refresh_from_db()
    assert (school_class.country, shown("#by-age a")) == ("slovenia", [])
