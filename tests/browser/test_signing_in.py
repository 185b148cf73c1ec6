"""Getting in and out, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from classroom import audit, codes, invitations
from classroom.models import ClassCode, Pupil, School, SignIn, User
from classroom.pupils import PupilName, add_pupils
from tests.support.browser import PHONE, SMALL, assert_accessible
from tests.support.cast import signed_in, tablet_of
from tests.support.signing_in import PASSWORD


def test_from_the_first_link_to_a_lesson_and_from_the_code_to_the_table(server, browsers):
    path = invitations.first_teacher_path()
    teacher = browsers.open(server, path=path, timezone_id="Europe/Warsaw")
    clicks = [
        ("Your name", "Tess"),
        ("Username", "tess"),
        ("Password", PASSWORD),
        ("Make my account", None),
        ("Class name", "1A"),
        ("Pupils", "Pia Moss\nPat Reed"),
        ("Make the class", None),
        (re.compile("^Add"), None),
        ("Start the lesson", None),
    ]
    for name, text in clicks:
        if text:
            teacher.get_by_label(name, exact=True).fill(text)
        else:
            teacher.get_by_role("button", name=name).click()
    expect(teacher).to_have_url(re.compile(r"/lessons/\d+/"))
    assert School.current().time_zone == "Europe/Warsaw"

    code = ClassCode.objects.get()
    codes.open_class(code.school_class, seating=[list(Pupil.objects.values_list("pk", flat=True))])
    tablet = browsers.open(server, path=code.path)
    tablet.get_by_role("link", name="Pia").tap()
    tablet.get_by_role("button", name="Yes").tap()
    tablet.get_by_role("button", name="Pat").tap()
    expect(tablet.locator("#play")).to_be_visible()
    assert SignIn.objects.count() == 2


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


def test_the_adults_pages_are_accessible_and_fit_a_phone(server, browsers, tess, pia, pat, paul):
    User.objects.filter(pk=tess.pk).update(is_administrator=True)
    pia.school_class.picture_passwords = True
    pia.school_class.save()
    invitations.invite_teacher(tess, "Nina")
    audit.log(tess, audit.Action.EXPORTED_PUPIL, pia)
    letter = invitations.invite_parent(tess, pia)
    tabs = ("pupils", "cards", "parents/letters", "settings")
    paths = [f"/classes/{pia.school_class_id}/{tab}/" for tab in tabs]
    paths += [f"/pupils/{pia.pk}/settings/", "/classes/new/", "/school/", "/school/log/"]
    page = browsers.open(server, signed_in(tess), "/account/", size=PHONE)
    for path in [*paths, None, "/sign-in/", "/privacy/", letter.path]:
        if path:
            page.goto(path)
            assert_accessible(page)
            assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), path
        else:
            page.context.clear_cookies()
