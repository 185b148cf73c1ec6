"""Getting in and out, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from classroom import codes
from classroom.models import SignIn
from classroom.pupils import PupilName, add_pupils
from games import lessons
from tests.support.browser import SMALL, assert_accessible
from tests.support.cast import tablet_of
from tests.support.playing import start_lesson


@pytest.mark.parametrize("scripts", [True, False])
def test_short_code_wrong_name_and_picture_password(
    server, browsers, school_class, pia, pat, scripts
):
    school_class.picture_passwords = True
    school_class.save()
    school_class.pupils.update(picture_password="351")
    code = codes.open_class(school_class, seating=[[pia.pk, pat.pk]])
    page = browsers.open(server, size=SMALL, java_script_enabled=scripts, reduced_motion="reduce")

    def tap(role, *names):
        for name in names:
            page.get_by_role(role, name=name, exact=True).tap()

    def sees(heading):
        expect(page.get_by_role("heading")).to_have_text(heading)
        if scripts:
            assert_accessible(page)
            assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")

    sees("Tap your class code")
    assert page.locator("input:not([type=hidden])").count() == 0  # No system keyboard.
    tap("button", "7", "Delete", *code.short_code, "OK")
    sees("Tap your picture")
    tap("link", "Pat")
    sees("Is this you?")
    tap("link", "No", "Pia")
    tap("button", "Yes", "apple", "boat", "tree")
    sees("Not those. Try again.")
    tap("button", "star", "star", "ball", "apple")
    sees("Who is with you?")
    tap("link", "Only me")
    expect(page).to_have_url(re.compile("/play/"))
    assert SignIn.objects.get().pupil == pia


def test_a_class_fits_one_screen_and_the_question_is_spoken(server, browsers, school_class):
    add_pupils(school_class, [PupilName(f"Child {n}") for n in range(28)])
    page = browsers.open(server, path=codes.open_class(school_class).path, size=SMALL)
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    with page.expect_response(lambda reply: "this%20you" in reply.url and reply.status == 200):
        page.get_by_role("link", name="Child 7").tap()
    assert not SignIn.objects.exists()


def test_after_goodbye_back_shows_nothing(server, browsers, pia):
    page = browsers.open(server, tablet_of(pia), "/play/")
    expect(page.get_by_text("Pia").first).to_be_visible()
    page.get_by_role("button", name="Goodbye").tap()
    expect(page).to_have_url(re.compile("/join/"))
    page.go_back()
    expect(page.get_by_role("heading")).to_have_text("Tap your class code")

    # Playwright turns off the cache in which Safari keeps pages alive, so its events are sent here.
    page = browsers.open(server, tablet_of(pia), "/play/")
    page.evaluate("dispatchEvent(new PageTransitionEvent('pagehide', {persisted: true}))")
    expect(page.get_by_text("Pia").first).to_be_hidden()
    SignIn.objects.all().delete()
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    expect(page.get_by_role("heading")).to_have_text("Tap your class code")


def test_namesakes_differ_and_the_next_class_finds_nobody_signed_in(
    server, browsers, tess, school_class
):
    olas = add_pupils(school_class, [PupilName("Ola", "Kowal"), PupilName("Ola", "Żak")])
    lesson = start_lesson(tess, [[[ola] for ola in olas]])
    page = browsers.open(server, path=codes.current_code(school_class).path)
    faces = [page.get_by_role("link", name=name, exact=True) for name in ("Ola K.", "Ola Ż.")]
    assert len({face.locator("img").get_attribute("src") for face in faces}) == 2
    faces[1].tap()
    page.get_by_role("button", name="Yes").tap()
    expect(page).to_have_url(re.compile("/tables/"))
    page.goto("/play/")
    expect(page.get_by_role("heading", name="Ola Ż.")).to_be_visible()

    lessons.end_lesson(lesson)

    expect(page.get_by_role("heading", level=1)).to_have_text("Tap your class code")
    page.go_back()
    expect(page.get_by_role("heading")).to_have_text("Tap your class code")
