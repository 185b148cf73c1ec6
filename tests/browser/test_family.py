from django.urls import reverse
from playwright.sync_api import expect
from pypdf import PdfReader

from quizzes.delivery.practising import ROUND_LENGTH
from quizzes.family.wood import ANIMALS, PLANTS
from quizzes.models import Collection
from tests.support.browser import PHONE, TABLET_SIZES, assert_accessible
from tests.support.cast import signed_in, tablet_of
from tests.support.hands import Hands
from tests.support.learning import practise, secure
from tests.support.questions import open_question

MEASURE = """() => {
  const things = [...document.querySelectorAll("button.thing, .wood-bar a, .wood-bar button")];
  const awkward = things.filter(thing => {
    const box = thing.getBoundingClientRect();
    const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    return Math.min(box.width, box.height) < 47.9 || !thing.contains(hit);
  });
  return awkward.map(thing => thing.className);
}"""


def test_reports_reach_a_parents_phone_and_a_teachers_printer(server, browsers, tess, paul, pia):
    secure(pia, "add-20")
    practise(pia, "sub-20", "10")
    phone = browsers.open(server, signed_in(paul), "/family/", PHONE)
    expect(phone.locator(".report")).to_contain_text("Adds numbers up to 20")
    assert_accessible(phone)
    assert phone.evaluate("document.documentElement.scrollWidth") == PHONE[0]
    phone.get_by_text("See every question and answer").click()
    expect(phone.locator(".answered")).to_have_count(14)

    path = reverse("quizzes:parent_reports", args=[pia.school_class_id])
    desk = browsers.open(server, signed_in(tess), path)
    desk.get_by_text("Make reports for the whole class").click()
    expect(desk.get_by_text("The reports are ready")).to_be_visible()
    assert_accessible(desk)
    with desk.expect_download() as saving:
        desk.locator("a.button--primary").click()
    assert "Adds numbers up to 20" in PdfReader(saving.value.path()).pages[0].extract_text()


def test_a_full_glade_can_be_tapped_and_a_walk_brings_a_gift_for_the_next(server, browsers, pia):
    Collection.objects.create(pupil=pia, plants=len(PLANTS), animals=len(ANIMALS))
    page = browsers.open(server, tablet_of(pia), reverse("quizzes:collection", args=[pia.pk]))
    expect(page.locator("button.thing")).to_have_count(1 + len(PLANTS) + len(ANIMALS))
    for width, height in TABLET_SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(MEASURE) == []
    assert_accessible(page)
    page.get_by_role("link", name="Practise").tap()
    expect(page.locator(".signpost")).to_have_count(4)
    assert_accessible(page)
    with page.expect_navigation():
        page.locator("[name=strand][value=sums]").click()
    for done in range(ROUND_LENGTH):
        expect(page.locator(".stop__find")).to_have_count(done)
        question = open_question(pia).question
        Hands(page, "touch").give(question.prompt(), question.right_entry())
    expect(page.locator(".walk__end")).to_be_visible()
    assert_accessible(page)

    page.locator(".gift").click()
    expect(page.locator(".offer")).to_be_visible()
    assert_accessible(page)
    page.locator(".offer__thing").first.click()
    expect(page.locator(".spot").first).to_be_visible()
    assert_accessible(page)
    page.locator(".spot").last.click()
    expect(page.locator(".thing--new")).to_be_visible()
