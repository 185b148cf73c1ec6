"""A second tap never lands on what the first one revealed, and quick typing is never lost."""

from playwright.sync_api import expect

from classroom import codes
from classroom.models import SignIn
from tests.support.cast import tablet_of
from tests.support.children import tap_twice
from tests.support.questions import NUMBER, quiz_for, take_path
from tests.support.rooms import A_SUM
from tests.support.scenes import answered, longest_of

GUARD = "tap-guard"


def with_a_clock(page):
    page.clock.install()


def test_leaving_a_correction_or_the_tour_answers_nothing(room, pia):
    page = room.open(A_SUM, before=with_a_clock, reduced_motion="reduce")
    question = page.locator(".question")

    page.goto(room.path + answered(pia, longest_of("add-100"), right=False))
    assert tap_twice(page.get_by_role("link", name="Go on"), question) == GUARD
    page.get_by_role("link", name="How to play").tap()
    assert tap_twice(page.get_by_role("link", name="Let's play!"), question) == GUARD

    room.child.answer(right=True)  # The guard goes by itself.
    assert [answer.outcome for answer in pia.answers.order_by("pk")] == ["wrong", "right"]


def test_a_second_tap_reaches_neither_the_next_step_nor_the_next_page(server, browsers, pia):
    page = browsers.open(server, path="/privacy/")
    with_a_clock(page)
    page.goto(codes.open_class(pia.school_class).path)
    yes = page.get_by_role("button", name="Yes")
    assert tap_twice(page.get_by_role("link", name="Pia"), yes) == GUARD
    assert not SignIn.objects.exists()
    yes.tap()

    practise = page.get_by_role("link", name="Practise")
    assert tap_twice(practise, page.locator(f"body:has(.signpost) .{GUARD}")) == GUARD
    assert not pia.answers.exists()


def test_digits_count_however_soon_they_follow_ok_and_each_other(server, browsers, pia):
    page = browsers.open(server, tablet_of(pia), "/privacy/")
    with_a_clock(page)
    page.goto(take_path(quiz_for([pia], [NUMBER])))
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 20"))
    page.locator("[name=send]").tap()
    expect(page.locator(".question__notice")).to_be_visible()

    for digit in "1100998":
        box = page.locator(f"[name=key][value='{digit}']").bounding_box()
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] - 4)

    expect(page.get_by_label("Your answer")).to_have_text("1100998")
