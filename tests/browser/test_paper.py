from django.urls import reverse
from playwright.sync_api import expect

from quizzes.models import Answer, Sheet
from tests.support.browser import assert_accessible
from tests.support.cast import make_pupil, signed_in
from tests.support.paper import pages_in

SMALL_PHONE = (375, 667)


def stored():
    return list(Answer.objects.order_by("pk").values())


def test_paper_goes_from_printing_to_the_report(server, browsers, tess, school_class, pia, pat):
    absent = make_pupil(school_class, "Peg")
    home = reverse("class_home", args=[school_class.pk])
    phone = browsers.open(server, signed_in(tess), home, SMALL_PHONE)
    phone.get_by_role("link", name="Print worksheets").click()
    phone.get_by_role("button", name="Make the worksheets").click()
    expect(phone.get_by_text("The PDF is ready")).to_be_visible()
    with phone.expect_download() as saving:
        phone.get_by_role("link", name="Save as PDF").click()
    pages = pages_in(saving.value.path().read_bytes())
    assert {page.split()[0] for page in pages} == {"Pat", "Peg", "Pia", "Key:"}

    phone.get_by_role("link", name="Enter results").click()
    expect(phone.locator("h1")).to_have_text("Pat")
    pats_page, tiles = phone.url, phone.locator(".key-tile")
    save = phone.get_by_role("button", name="Save, and next")
    for place in (1, 6):
        tiles.nth(place).tap()
    assert_accessible(phone)
    assert phone.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE[0]
    expect(save).to_be_in_viewport()
    save.tap()
    expect(phone.locator("h1")).to_have_text("Peg")
    phone.get_by_role("button", name="Not handed in").tap()
    expect(phone.locator("h1")).to_have_text("Pia")
    save.tap()
    expect(phone.get_by_text("Sheets entered: 2 of 3")).to_be_visible()

    for pupil, missed in ((pat, (1, 6)), (pia, ())):
        printed = Sheet.objects.get(pupil=pupil).questions
        assert list(pupil.answers.order_by("pk").values_list("content", "outcome", "source")) == [
            (content, "wrong" if place in missed else "right", "paper")
            for place, content in enumerate(printed)
        ]
    assert not absent.answers.exists()

    before = stored()
    phone.reload()
    phone.goto(pats_page)
    expect(phone.locator("[name=missed]:checked")).to_have_count(2)
    save.tap()
    expect(phone.locator("h1")).to_have_text("Peg")
    assert stored() == before

    phone.goto(home)
    phone.get_by_role("link", name="What to teach again", exact=True).click()
    expect(phone.locator("tfoot tr").last.locator("td")).to_contain_text(["2 pupils", "20", "18"])
    expect(phone.locator(".without-answers")).to_contain_text("Peg")
