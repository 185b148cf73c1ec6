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


def test_an_expired_form_leads_back_to_a_fresh_one(server, browsers):
    browsers.allow("403")
    page = browsers.open(server, path="/invitation/")
    page.get_by_role("textbox").fill("ABCDE-FGHJK")
    page.context.clear_cookies()
    page.get_by_role("button", name="Continue").click()
    expect(page.get_by_role("heading")).to_have_text("This page was open for too long")
    page.get_by_role("link", name="Go back").click()
    expect(page.get_by_role("textbox")).to_be_visible()

    page.get_by_role("textbox").evaluate("field => field.labels[0].remove()")
    with pytest.raises(AssertionError, match="label"):  # So the check itself can fail.
        assert_accessible(page)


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
