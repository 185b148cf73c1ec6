"""From a new installation to a finished game, and on to what the teacher and a parent read."""

import re
from collections import Counter
from itertools import cycle

import pytest
from playwright.sync_api import expect

from classroom import invitations
from classroom.models import ClassCode, Pupil, User
from games import lessons
from games.models import Lesson, Table
from games.registry import GAMES
from games.replay import replay
from groundwork import clock
from quizzes.models import Answer, OpenQuestion
from tests.support.browser import LANDSCAPE, PORTRAIT, SMALL
from tests.support.cast import tablet_of
from tests.support.children import Child, play_to_the_end
from tests.support.playing import Player, reseed, start_table
from tests.support.signing_in import PASSWORD

SHORTEST = {"owl": {"pawns": 1}, "months": {"head_start": 4}}
SHORT_GAMES = {"owl": 99, "months": 3}  # Seeds with which a game ends soon.
MOST_STEPS = 1000
ANSWERS_BEFORE_THE_LAST_ROUND = 8


def make_account(page, name):
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Username").fill(name.lower())
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_role("button", name="Make my account").click()


def start_first_lesson(teacher, game, tablets):
    make_account(teacher, "Tess")
    teacher.get_by_label("Class name").fill("1A")
    teacher.get_by_label("School year").select_option("1")  # Questions that a `Child` can answer.
    teacher.get_by_label("Pupils", exact=True).fill("Pia\nPat")
    teacher.get_by_role("button", name="Make the class").click()
    teacher.get_by_text(str(GAMES[game].title), exact=True).click()
    teacher.get_by_label("Minutes to play").fill("5")
    teacher.get_by_label("Tablets", exact=True).fill(str(tablets))
    with teacher.expect_response(lambda reply: "5" in (reply.request.post_data or "")):
        teacher.keyboard.press("Tab")
    teacher.get_by_role("button", name="Start the lesson").click()
    expect(teacher).to_have_url(re.compile(r"/lessons/\d+/$"))


def sign_in(page, first, partner=None):
    page.route("**/htmx*", lambda route: route.abort())
    page.goto(ClassCode.objects.get().path)
    page.get_by_role("link", name=first).tap()
    page.get_by_role("button", name="Yes").tap()
    if partner:
        page.get_by_role("button", name=partner).tap()
    page.wait_for_url("**/tables/*/")
    return page


def on_every_page(page, path, read):
    page.goto(path)
    rows = page.evaluate(read)
    while (older := page.get_by_role("link", name="Older")).count():
        page.goto(page.url.split("?")[0] + older.get_attribute("href"))
        rows += page.evaluate(read)
    return [tuple(row) for row in reversed(rows)]


def teacher_reads(page, pupil):
    read = """[...document.querySelectorAll('tr[data-answer]')].map(row =>
        [row.querySelector('strong').textContent, row.cells[1].textContent, row.dataset.answer])"""
    return on_every_page(page, f"/pupils/{pupil.pk}/progress/", read)


def parent_reads(page, pupil):
    read = """[...document.querySelectorAll('[data-outcome]')].map(row => [
        row.querySelector('strong').textContent,
        row.querySelector('strong + div').textContent.replace('Answer given: ', ''),
        row.dataset.outcome])"""
    return on_every_page(page, f"/family/{pupil.pk}/answers/", read)


@pytest.mark.parametrize(
    ("game", "tablets", "keyboard", "size"),
    [
        ("months", 2, False, PORTRAIT),
        ("months", 1, True, LANDSCAPE),
        ("owl", 2, True, SMALL),
        ("owl", 1, False, LANDSCAPE),
    ],
)
def test_a_game_with_htmx_blocked_ends_and_adults_read_exactly_the_answers_given(
    server, browsers, game, tablets, keyboard, size
):
    browsers.allow("ERR_FAILED.*htmx|htmx:(sendAbort|afterRequest)")
    teacher = browsers.open(server, path=invitations.first_teacher_path())
    start_first_lesson(teacher, game, tablets)
    lessons.set_last_round(Lesson.objects.get(), None)  # A slow machine must not end it early.
    reseed(Table.objects.get(), SHORT_GAMES[game])
    groups = [("Pia", "Pat")] if tablets == 1 else [("Pia",), ("Pat",)]
    children = [
        Child(
            sign_in(browsers.open(server, size=size, reduced_motion="reduce"), *names),
            keyboard=keyboard,
        )
        for names in groups
    ]

    if tablets == 2:  # Each game goes all the way on a shared tablet. Here the teacher ends it.
        while Answer.objects.count() < ANSWERS_BEFORE_THE_LAST_ROUND:
            assert [child for child in children if child.play()], "No screen offers anything."
        lessons.set_last_round(Lesson.objects.get(), clock.now())
    play_to_the_end(children)

    table = Table.objects.get()
    assert replay(table) == table.state
    given = {name: rows for child in children for name, rows in child.given.items()}
    pia, pat = (Pupil.objects.get(given_name=name) for name in ("Pia", "Pat"))
    assert teacher_reads(teacher, pia) == given["Pia"]
    assert teacher_reads(teacher, pat) == given["Pat"]
    letter = invitations.invite_parent(User.objects.get(), pia)
    parent = browsers.open(server, path=letter.path)
    make_account(parent, "Paul")
    parent.wait_for_url("**/family/**")
    assert parent_reads(parent, pia) == given["Pia"]


def kind_of_step(page):
    """The actions that are offered, and how a question is answered, at which try."""
    actions = {button["value"].split(":")[1] for button in page.select("button[name=action]")}
    if field := page.select_one("[name=question]"):
        asked = OpenQuestion.objects.get(key=field["value"])
        return *sorted(actions), asked.question.prompt().control, asked.missed is None
    return tuple(sorted(actions))


@pytest.mark.parametrize("game", SHORTEST)
def test_a_game_can_be_played_with_scripts_off(server, browsers, tess, pia, pat, game):
    """Each tap loads a page, so a kind of step that the child has taken twice is sent for her."""
    table = start_table(
        tess, [[pia, pat]], game, "printed", options=SHORTEST[game], seed=SHORT_GAMES[game]
    )
    tablet = tablet_of(pia, pat)
    options = {"java_script_enabled": False, "reduced_motion": "reduce"}
    page = browsers.open(server, tablet, f"/tables/{table.pk}/", **options)
    child, stand_in, taken = Child(page, scripts=False), Player(tablet, table), Counter()
    child.rights = cycle([False, True])

    for _ in range(MOST_STEPS):
        if child.table.finished_at:
            break
        offered = stand_in.controls()
        taken[kind := kind_of_step(offered)] += 1
        if taken[kind] > 2:
            stand_in.post(*stand_in.next_form(offered))
        else:
            child.take_a_step()
    play_to_the_end([child])

    for pupil in (pia, pat):
        own = pupil.answers.exclude(key__in=stand_in.confirmed).order_by("pk")
        given = child.given[pupil.display_name]
        assert [answer.outcome for answer in own] == [outcome for *_, outcome in given]
    assert {outcome for rows in child.given.values() for *_, outcome in rows} == {"right", "wrong"}
