"""Help on a real page: it can be worked, it fits, and a second try follows a miss."""

from random import Random

import pytest
from playwright.sync_api import expect

from quizzes.curriculum.registry import generate
from quizzes.models import Answer, Helped
from tests.browser.test_play_screens import FAULTS
from tests.support.answers import add
from tests.support.browser import assert_accessible, faults_at_each_size
from tests.support.hands import Hands
from tests.support.rooms import A_SUM
from tests.support.scenes import reword


def test_counters_can_be_tapped_and_drawn_on_and_a_miss_is_tried_again(room, pia):
    page = room.open(A_SUM, second_try=True, reduced_motion="reduce")
    question = reword(pia, add(4, 5)).question
    page.reload()

    page.get_by_role("button", name="Show me").tap()
    page.locator("[data-tap]").first.tap()
    expect(page.locator(".is-tapped")).to_have_count(1)
    box = page.locator("[data-sketch] > svg").bounding_box()
    page.mouse.move(box["x"] + 5, box["y"] + 5)
    page.mouse.down()
    page.mouse.move(box["x"] + 60, box["y"] + 30)
    page.mouse.up()
    expect(page.locator(".sketch")).to_have_count(1)
    assert_accessible(page)
    page.get_by_role("button", name="Rub out my drawing").tap()
    expect(page.locator(".sketch, .is-tapped")).to_have_count(0)

    Hands(page, "touch").give(question.prompt(), ["8"])
    expect(page.locator(".help strong")).to_be_visible()
    Hands(page, "touch").give(question.prompt(), ["9"])

    expect(page.locator("#status")).to_have_text("Pat is playing")
    first = Answer.objects.get()
    assert (first.outcome, first.entry, first.is_right_at_second_try) == ("wrong", ["8"], True)


@pytest.mark.parametrize("large_text", [False, True])
def test_with_scripts_off_each_step_of_help_fits_a_board(room, pia, large_text):
    pia.school_class.language, pia.large_text = "sl", large_text
    pia.school_class.save()
    pia.save()
    page = room.open(A_SUM, java_script_enabled=False)
    asked = reword(pia, generate("sub-100-cross", Random(1)))
    page.reload()

    for _step in range(Helped.STEP):
        Hands(page, "no scripts").press("[name=help]")

    asked.refresh_from_db()
    assert asked.helped == Helped.STEP
    with_scripts = room.browsers.open(room.server, room.cookies, room.path, reduced_motion="reduce")
    assert not list(faults_at_each_size(with_scripts, FAULTS.replace("#play ", ".question ")))
