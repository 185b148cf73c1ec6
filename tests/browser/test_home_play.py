"""A parent and their child, on one small phone."""

from django.contrib.auth.hashers import make_password
from playwright.sync_api import expect

from classroom.models import Tablet
from games.models import Table
from quizzes.models import Answer
from tests.browser.test_play_screens import FAULTS
from tests.support.browser import SMALL_PHONE, assert_accessible
from tests.support.cast import signed_in
from tests.support.children import MOST_DEEDS, Child
from tests.support.homes import PUBLIC_URL
from tests.support.playing import reseed
from tests.support.servers import shared_with_test
from tests.support.signing_in import PASSWORD

SHORT_GAME = 99  # A seed.


def test_from_the_parents_page_through_a_game_and_back(
    transactional_db, launch, browsers, paul, pia
):
    server = launch.server(**shared_with_test(), OWLWOOD_PUBLIC_URL=PUBLIC_URL)
    paul.password = make_password(PASSWORD, hasher="pbkdf2_sha256")  # The server has no quick one.
    paul.save()
    page = browsers.open(server, signed_in(paul), "/family/", SMALL_PHONE, reduced_motion="reduce")
    other_tab = page.context.new_page()
    other_tab.goto("/account/")

    page.get_by_text("Play with Pia").tap()
    assert_accessible(page)
    page.get_by_role("button", name="Don't Be Cross, Owl!").tap()
    page.wait_for_url("**/tables/*/")

    other_tab.evaluate("dispatchEvent(new Event('focus'))")
    other_tab.wait_for_url("**/play/")
    other_tab.close()
    page.go_back()
    expect(page.get_by_role("heading", name="For grown-ups")).to_be_visible()
    assert_accessible(page)

    table = Table.objects.get()
    table.options["pawns"] = 1
    reseed(table, SHORT_GAME)
    page.get_by_role("link", name="Back to playing").tap()
    page.get_by_role("link", name="Don't Be Cross, Owl!").tap()
    page.wait_for_url("**/tables/*/")
    family = Child(page)
    for _ in range(MOST_DEEDS):
        if not family.play():
            break
    expect(page.locator("[data-finished]")).to_be_visible()
    assert page.evaluate(FAULTS) == []
    assert family.given["Paul"]
    assert Answer.objects.count() == len(family.given["Pia"]) > 0

    family.use(page.get_by_role("link", name="For grown-ups"))
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Go to my page").tap()
    page.get_by_role("link", name="See every question and answer").tap()
    expect(page.get_by_text("At home", exact=True)).to_have_count(len(family.given["Pia"]))
    assert not Tablet.objects.exists()
