import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.cast import signed_in


@pytest.mark.both_databases
def test_a_lost_teacher_finds_the_way_home(server, browsers, tess):
    browsers.allow("404")
    page = browsers.open(server, signed_in(tess), "/no-such-page/")
    expect(page.get_by_role("heading")).to_have_text("There is nothing here")
    assert_accessible(page)
    page.get_by_role("link", name="Home").click()
    expect(page.get_by_role("button", name="Sign out")).to_be_visible()


def test_an_inline_script_does_not_run_and_is_noticed(server, browsers):
    page = browsers.open(server, path="/privacy/")
    with page.expect_console_message(lambda message: "Content Security Policy" in message.text):
        page.evaluate("""() => {
            const script = document.createElement("script");
            script.textContent = "document.title = 'ran'";
            document.head.append(script);
        }""")
    assert page.title() != "ran"
    assert any("Content Security Policy" in problem for problem in browsers.unexpected())
    browsers.allow("Content Security Policy|404")
