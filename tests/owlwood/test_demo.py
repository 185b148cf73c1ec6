import sqlite3
from contextlib import closing

from bs4 import BeautifulSoup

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


def count(server, rows):
    with closing(sqlite3.connect(server.data_dir / "owlwood.sqlite3")) as database:
        return database.execute(f"SELECT COUNT(*) FROM {rows}").fetchone()[0]


def test_the_demo_has_played_weeks_and_three_links_that_work(launch, tmp_path):
    server = launch.server("--demo", "--data-dir", str(tmp_path), DATABASE_URL=SCHOOLS_DATABASE)
    assert [path.name for path in tmp_path.iterdir()] == ["demo"]
    answers = count(server, "quizzes_answer")
    assert answers > 1000
    assert count(server, "quizzes_answer WHERE source = 'game' AND action_id IS NULL") == 0
    assert count(server, "(SELECT DISTINCT date(answered_at) FROM quizzes_answer)") >= 7

    teacher, home = follow(server, "Teacher")
    assert "(invented)" in home.text
    progress = teacher.get("/classes/1/progress/")
    assert "A repeated mistake" in progress.text
    assert "Assign practice" in teacher.get(link_to(progress, "/report/")).text

    pupil, home = follow(server, "Pupil")
    assert "In the forest" in home.text
    gift = pupil.get(link_to(home, "/wood/gift/")).text
    assert "offer__thing" in gift
    assert "thing--still" in gift

    _, report = follow(server, "Parent")
    assert ("Ada" in report.text, "Cleo" in report.text) == (True, False)

    server.restart()
    assert count(server, "quizzes_answer") == answers
    assert follow(server, "Teacher")[1].status_code == 200
