"""From a new installation to a lesson under way, counting what the teacher and a pupil must tap."""

import re

from playwright.sync_api import expect

from classroom import invitations
from classroom.models import ClassCode, Pupil, School, SignIn
from games.models import Lesson, Table
from groundwork import clock
from tests.support.browser import PHONE, assert_accessible
from tests.support.cast import signed_in, tablet_of
from tests.support.playing import start_lesson
from tests.support.signing_in import PASSWORD

LIVE_PAGE = re.compile(r"/lessons/\d+/$")
GIVEN_NAMES = [f"{start}{end}" for start in ("Al", "Bel", "Cor", "Dar", "El") for end in "aeiou"]


class Counted:
    """Each field that is filled costs a click too, as if she never used the Tab key."""

    def __init__(self, page):
        self.page = page
        self.clicks = 0

    def press(self, role, name):
        self.page.get_by_role(role, name=name).first.click()
        self.clicks += 1

    def fill(self, label, text):
        self.page.get_by_label(label, exact=True).fill(text)
        self.clicks += 1


def test_nine_clicks_to_a_lesson_three_taps_to_the_table_and_three_clicks_to_the_next(
    server, browsers
):
    page = browsers.open(server, path=invitations.first_teacher_path(), timezone_id="Europe/Warsaw")
    first = Counted(page)
    first.fill("Your name", "Tess")
    first.fill("Username", "tess")
    first.fill("Password", PASSWORD)
    first.press("button", "Make my account")
    first.fill("Class name", "1A")
    first.fill("Pupils", "\n".join(GIVEN_NAMES))
    first.press("button", "Make the class")
    first.fill("Tablets", "12")
    first.press("button", "Start the lesson")
    expect(page).to_have_url(LIVE_PAGE)
    code = ClassCode.objects.get()
    assert first.clicks <= 9
    assert sorted(map(len, code.seating)) == [2] * 11 + [3]
    assert School.current().time_zone == "Europe/Warsaw"

    three = list(Pupil.objects.filter(pk__in=max(code.seating, key=len)))
    tablet = Counted(browsers.open(server, path=code.path))
    tablet.press("link", three[0].display_name)
    tablet.press("button", "Yes")
    tablet.press("button", three[1].display_name)
    expect(tablet.page).to_have_url(re.compile(f"/tables/{three[0].seats.get().table_id}/"))
    assert tablet.clicks <= 3
    assert {sign_in.pupil for sign_in in SignIn.objects.all()} == set(three)
    expect(page.get_by_text("Signed in: 3 of 25")).to_be_visible()

    browsers.allow("404.*/live/tables/")  # The tablet's stream ends with its sign-in.
    page.get_by_role("button", name="End the lesson").click()
    expect(page.get_by_role("heading", name="End the lesson")).to_be_visible()
    page.get_by_role("button", name="End the lesson").click()
    expect(tablet.page).to_have_url(re.compile("/join/$"))
    expect(page).not_to_have_url(LIVE_PAGE)
    second = Counted(page)
    second.press("link", "Classes")
    second.press("link", "New lesson")
    second.press("button", "Start the lesson")
    expect(page).to_have_url(LIVE_PAGE)
    assert second.clicks <= 3
    assert [lesson.tablets for lesson in Lesson.objects.all()] == [12, 12]


def test_the_teacher_runs_a_lesson_from_a_phone(server, browsers, tess, pia, pat):
    lesson = start_lesson(tess, [[[pia]], [[pat]]], carry_on=True)
    tablet_of(pia)
    page = browsers.open(server, signed_in(tess), f"/lessons/{lesson.pk}/", size=PHONE)

    def press(name, role="button"):
        with page.expect_navigation():
            page.get_by_role(role, name=name, exact=True).first.tap()

    def press_and_confirm(name):
        press(name)
        expect(page.get_by_role("heading", name=name)).to_be_visible()
        press(name)

    press("Pat", "link")
    press("Level 3 (age 8)")
    press("Pat", "link")
    press("Let the computer play this seat")
    expect(page.get_by_role("heading", name="Without a seat")).to_be_visible()
    press("Skip this turn")
    expect(page.get_by_role("heading", name="Table 1")).to_be_in_viewport()
    page.get_by_role("link", name="Privacy").scroll_into_view_if_needed()
    expect(page.get_by_role("button", name="Pause all")).to_be_in_viewport()
    press("Pause all")
    assert_accessible(page)
    assert Table.objects.filter(paused=False).count() == 0
    press_and_confirm("End the lesson")

    press("Lessons", "link")
    press("Continue", "link")
    press("Continue")
    press_and_confirm("Sign every tablet out")
    expect(page.get_by_text("Signed in: 0 of 2")).to_be_visible()
    press("Last round")
    assert_accessible(page)
    press("Cancel", "link")
    assert Lesson.objects.get().last_round_at > clock.now()
    press_and_confirm("Last round")
    expect(page.get_by_role("button", name="Last round")).to_have_count(0)
    pat.refresh_from_db()
    assert (pat.level, pat.seats.get().table.number) == (3, 2)
    assert pia.seats.get().table.actions.filter(kind="skip").count() == 1
