"""A tablet always shows who is on it."""

import pytest
from playwright.sync_api import expect

from classroom import codes
from classroom.tablets import sign_out_pupils
from tests.support.cast import tablet_of
from tests.support.children import Child
from tests.support.playing import start_table
from tests.support.questions import NUMBER, quiz_for, take_path
from tests.support.rooms import A_SUM
from tests.support.scenes import longest_of, reword, wind_to

PIAS_COLOUR = "rgb(255, 220, 210)"


@pytest.fixture
def server(prompt_server):
    return prompt_server


@pytest.fixture
def sharing(server, browsers, tess, pia, pat):
    """Pia and Pat on one tablet, and Pia is asked a sum."""
    table = start_table(tess, [[pia, pat]], topic="sums-10", options={"second_try": False})
    wind_to(table, A_SUM)
    tablet, path = tablet_of(pia, pat), f"/tables/{table.pk}/"
    tablet.get(path)  # Past the tour.
    return Child(browsers.open(server, tablet, path, reduced_motion="reduce"))


@pytest.mark.parametrize("leave", [lambda pupil: sign_out_pupils([pupil]), tablet_of])
def test_a_pupil_who_has_left_the_tablet_is_not_asked_on_it(sharing, pia, leave):
    expect(sharing.page.locator("#status")).to_have_text("Your turn, Pia!")
    leave(pia)
    expect(sharing.page.locator("#status")).to_have_text("Pia is playing")


def test_a_correction_is_its_own_childs_and_each_can_practise_afterwards(sharing, pia, pat):
    page = sharing.page
    sharing.answer(right=False)
    sharing.catch_up()
    expect(page.locator("#feedback .whose")).to_have_text("Pia")
    expect(page.locator("#feedback .whose")).to_have_css("background-color", PIAS_COLOUR)
    expect(page.locator(".player[aria-current]")).to_have_css("box-shadow", "none")
    page.get_by_role("link", name="Go on").tap()

    wind_to(sharing.table, lambda now: now.phase == "over")
    page.get_by_role("link", name="Pat Practise").tap()
    page.wait_for_url(f"**/practice/{pat.pk}/places/")


def test_a_quizs_correction_and_its_end_name_the_pupils(server, browsers, pia, pat):
    page = browsers.open(server, tablet_of(pia, pat), take_path(quiz_for([pia, pat], [NUMBER])))
    page.get_by_role("button", name="I'm ready").tap()
    page.get_by_role("button", name="I don't know").tap()
    expect(page.locator(".whose")).to_have_text("Pia")
    page.get_by_role("link", name="Next").tap()
    page.get_by_role("button", name="I'm ready").tap()
    page.get_by_role("button", name="I don't know").tap()
    expect(page.locator(".whose")).to_have_text("Pat")
    page.get_by_role("link", name="Next").tap()
    expect(page.locator(".whose")).to_have_text(["Pia", "Pat"])


def test_a_full_screen_question_along_says_whose_turn_it_is(room, pia):
    page = room.open(lambda now: now.phase == "question", "months", seat=1)
    reword(pia, longest_of("month-before-after"))
    page.reload()
    expect(page.locator(".cover .whose")).to_have_text("Pia")
    expect(page.locator(".meanwhile")).to_have_text("Pat is playing")
    page.locator(".meanwhile").tap(trial=True)  # Nothing lies over it.


def test_after_a_restart_the_tablet_asks_who_has_it(server, browsers, pia):
    page = browsers.open(server, path=codes.open_class(pia.school_class).path)
    page.get_by_role("link", name="Pia").tap()
    page.get_by_role("button", name="Yes").tap()
    for reply, heading in (("Yes", "Pia"), ("No", "Tap your class code")):
        page.wait_for_url("**/play/*")
        lasting = [cookie for cookie in page.context.cookies() if cookie["expires"] > 0]
        page.close()
        page.context.clear_cookies()
        page.context.add_cookies(lasting)
        page = page.context.new_page()
        page.goto("/")
        expect(page.get_by_role("heading")).to_have_text("Is this you?")
        page.get_by_role("button", name=reply).tap()
        expect(page.get_by_role("heading", name=heading)).to_be_visible()
