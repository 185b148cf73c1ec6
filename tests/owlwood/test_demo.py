import sqlite3
from contextlib import closing

import pytest
from bs4 import BeautifulSoup
from django.core.management import CommandError, call_command
from django.urls import reverse

from owlwood.demo.school import CHILDREN
from quizzes.curriculum.registry import STRAND_OF
from quizzes.family.standing import standing_of
from scripts import translations
from tests.support.demo import demo_pupils
from tests.support.servers import post_form

# Never connected to: the demo must leave a school's own database alone.
SCHOOLS_DATABASE = "postgresql://owlwood@127.0.0.1:1/school"


def follow(server, who):
    """Open a printed link and confirm. Return the client and the page that it lands on."""
    client = server.client()
    assert client.get(server.links[who]).status_code == 200
    onward = post_form(client, server.links[who]).headers["Location"]
    return client, client.get(onward, follow_redirects=True)


def link_to(page, part):
    return BeautifulSoup(page.text, "html.parser").select_one(f'a[href*="{part}"]')["href"]


def in_polish(words):
    return translations.read("pl")[words].string


def count(server, rows):
    with closing(sqlite3.connect(server.data_dir / "owlwood.sqlite3")) as database:
        return database.execute(f"SELECT COUNT(*) FROM {rows}").fetchone()[0]


def test_the_demo_has_played_weeks_and_three_links_that_work(launch, tmp_path):
    server = launch.server(
        "--demo", "--language", "pl", "--data-dir", str(tmp_path), DATABASE_URL=SCHOOLS_DATABASE
    )
    assert [path.name for path in tmp_path.iterdir()] == ["demo-pl"]
    answers = count(server, "quizzes_answer")
    assert answers > 1000
    moves = "quizzes_answer WHERE source = 'game' AND second_try IS NULL"  # The bell may cut one.
    assert count(server, f"{moves} AND action_id IS NULL") == 0
    assert count(server, "(SELECT DISTINCT date(answered_at) FROM quizzes_answer)") >= 7

    teacher, home = follow(server, "Teacher")
    assert "(zmyślona)" in home.text
    assert "/continue/" in teacher.get("/classes/1/").text
    assert "zegar ze wskazówkami" in teacher.get(reverse("quizzes:pupil_progress", args=[1])).text
    progress = teacher.get("/classes/1/progress/")
    assert in_polish("A repeated mistake") in progress.text
    assert teacher.get(link_to(progress, "/report/")).status_code == 200

    pupil, home = follow(server, "Pupil")
    assert "W lesie" in home.text
    gift = pupil.get(link_to(home, "/wood/gift/")).text
    assert "offer__thing" in gift
    assert "thing--still" in gift

    _, report = follow(server, "Parent")
    assert ("Ada" in report.text, "Celina" in report.text) == (True, False)
    assert "/family/1/play/" in report.text

    server.restart()
    assert count(server, "quizzes_answer") == answers
    assert follow(server, "Teacher")[1].status_code == 200


@pytest.mark.sqlite_only
def test_the_children_differ_and_each_ones_habit_is_found(db):
    pupils = demo_pupils("sl")
    assert (pupils[0].school_class.country, pupils[0].level_name) == ("slovenia", "2. razred")
    standings = list(map(standing_of, pupils))
    found = [each.mistake.rule if each.mistake else "" for each in standings]
    assert found == [child.habit for child in CHILDREN]
    secure = sorted(len(each.secure) for each in standings)
    assert 3 <= secure[0] < secure[-1] / 2
    assert len({STRAND_OF[slug].slug for each in standings for slug in each.secure}) == 8
    assert "€" in pupils[2].answers.filter(skill="money-pay").first().question.summary()


@pytest.mark.parametrize("flags", [["--language", "pl"], ["--demo", "--language", "../de"]])
def test_a_language_needs_the_demo_and_a_catalogue(flags):
    with pytest.raises(CommandError, match="--language"):
        call_command("start", "--host", "127.0.0.1", *flags)
