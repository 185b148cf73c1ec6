"""Questions on a real page: every kind fits a quiz, each strand's layouts fit a board, and every
control can be worked by touch, by keyboard and with scripts off."""

from functools import partial
from operator import attrgetter
from random import Random

import pytest
from django.utils import translation
from playwright.sync_api import expect

from quizzes.curriculum.registry import SKILLS, STRANDS, generate
from quizzes.curriculum.strands.data.making import RaiseBars
from quizzes.models import Answer, OpenQuestion
from tests.browser.test_play_screens import FAULTS
from tests.support.browser import LANDSCAPE, TABLET_SIZES, assert_accessible, faults_at_each_size
from tests.support.cast import tablet_of
from tests.support.hands import Hands
from tests.support.playing import start_table
from tests.support.questions import quiz_for, take_path
from tests.support.scenes import holding, reword, wind_to
from tests.support.services import wait_until

WAYS = ["touch", "keyboard", "no scripts"]  # A control meets another tablet size in each.
IN_THREE_LOTS = [list(STRANDS)[first::3] for first in range(3)]  # For processes to share.
MORE_FAULTS = """() => [
  ...document.querySelector('[name=pass]')?.checkVisibility() ? [] : ['no way to pass'],
  ...[...document.querySelectorAll('.region__target')].map(one => one.getBoundingClientRect())
    .filter(box => Math.min(box.width, box.height) < 47.5)
    .map(box => `small region: ${box.width}x${box.height}`),
  ...[...document.querySelectorAll('.question__answer, .slots__list, .slots__tiles')]
    .filter(one => one.scrollHeight > one.clientHeight + 2).map(one => 'cut off: ' + one.className),
].slice(0, 3)"""
# As a pupil gets every question but her first: in a reply, with no new page.
SHOW_NEXT = """async path => {
  const reply = await (await fetch(path, {headers: {'HX-Request': 'true'}})).text();
  const screen = document.getElementById('screen');
  if (!screen) return document.dispatchEvent(new CustomEvent('owlwood:reply', {detail: reply}));
  screen.innerHTML = reply;
  Owlwood.resend.shown(screen);
}"""
IS_SHOWN = """key => document.querySelector(`[name=question][value='${key}']`)
  && [...document.images].every(image => image.complete || image.loading === 'lazy')"""


def roomiest(strand, alike):
    def size(question):
        prompt = question.prompt()
        parts = len(getattr(prompt.setup, "regions", ())) + len(prompt.options)
        return (
            len(prompt.text + prompt.display)
            + sum(len(o.label) for o in prompt.options)
            + 9 * parts
        )

    with translation.override("pl"):
        made = [generate(skill.slug, Random(seed)) for skill in strand.skills for seed in range(8)]
        return list({alike(question): question for question in sorted(made, key=size)}.values())


def layout_of(question):
    prompt = question.prompt()
    return prompt.control, bool(prompt.figure), bool(prompt.display)


def one_for_each_control():
    made = (generate(slug, Random(1)) for slug in reversed(SKILLS))
    return list({question.prompt().control: question for question in made}.values())


@pytest.fixture(params=["board", "quiz"])
def showing(request, server, tess, pia, pat):
    """The page's path, and what puts a question on it."""
    if request.param == "board":
        table = start_table(tess, [[pia], [pat]])

        def show(question):
            if not OpenQuestion.objects.filter(pupil=pia, source="game").exists():
                wind_to(table, holding("sum", "question"))
            return reword(pia, question)

        return f"/tables/{table.pk}/", show
    quiz, tablet = quiz_for([pia], length=99), tablet_of(pia)
    tablet.get(take_path(quiz))
    return take_path(quiz), lambda question: reword(pia, question)


@pytest.mark.parametrize("slugs", IN_THREE_LOTS, ids="+".join)
def test_every_kind_fits_each_tablet(server, browsers, pia, showing, slugs):
    path, show = showing
    alike = layout_of if "/tables/" in path else attrgetter("form")
    pia.school_class.language = "pl"
    pia.school_class.save()
    page, faults = browsers.open(server, tablet_of(pia), path, reduced_motion="reduce"), []
    show(generate("add-10", Random(1)))
    page.reload()  # Past a board's tour.
    for question in (each for slug in slugs for each in roomiest(STRANDS[slug], alike)):
        key = show(question).key
        page.evaluate(SHOW_NEXT, path)
        wait_until(partial(page.evaluate, IS_SHOWN, key), "the question")
        found = faults_at_each_size(page, FAULTS.replace("#play ", ".question "), MORE_FAULTS)
        faults += [f"{question!r} at {width}: {fault}" for width, fault in found]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("way", WAYS)
def test_every_control_takes_the_right_answer(server, browsers, pia, showing, way):
    path, show = showing
    options = {"java_script_enabled": way != "no scripts", "reduced_motion": "reduce"}
    page = browsers.open(server, tablet_of(pia), path, **options)
    for number, question in enumerate(one_for_each_control()):
        asked = show(question)
        width, height = TABLET_SIZES[(number + WAYS.index(way)) % len(TABLET_SIZES)]
        page.set_viewport_size({"width": width, "height": height})
        page.goto(path)
        if way == "touch":
            assert_accessible(page)
        Hands(page, way).give(question.prompt(), question.right_entry())
        expect(page.locator(f"[data-feedback='{asked.key}']")).to_be_attached()
        assert Answer.objects.get(key=asked.key).outcome == "right", question


def test_a_clocks_hands_can_be_dragged_and_stay_through_a_reload(server, browsers, pia):
    question = generate("clock-set-half", Random(1))
    quiz = quiz_for([pia], [question])
    page = browsers.open(server, tablet_of(pia), take_path(quiz), size=LANDSCAPE)
    face, entries = page.locator(".dials__figure > svg"), page.locator("[name=entry]")

    def drag(part, towards):
        tip = face.locator(f"[data-dial='{part}'] path").last.bounding_box()
        numeral = face.get_by_text(str(towards), exact=True).bounding_box()
        page.mouse.move(tip["x"] + tip["width"] / 2, tip["y"] + tip["height"] / 2)
        page.mouse.down()
        page.mouse.move(numeral["x"] + 5, numeral["y"] + 15, steps=3)
        page.mouse.up()

    drag(0, 4)
    drag(1, 6)
    page.reload()
    expect(entries.first).to_have_value("4")
    expect(entries.last).to_have_value("30")
    expect(face.locator("[data-dial='0']")).to_have_attribute("transform", "rotate(135 100 100)")
    assert OpenQuestion.objects.exists()


def test_a_bar_follows_its_arrows(server, browsers, pia):
    quiz = quiz_for([pia], [RaiseBars("data-bars", (0, 1, 2), (10, 15, 5), 5)])
    page = browsers.open(server, tablet_of(pia), take_path(quiz), size=LANDSCAPE)
    for _ in range(2):
        page.get_by_role("button", name="Forward: pears").tap()
        page.wait_for_timeout(400)
    expect(page.locator(".dials [data-slide]").nth(1)).to_have_attribute(
        "transform", "translate(0 -52)"
    )
