from django.urls import reverse
from playwright.sync_api import expect

from tests.support.assessments import SINCE, SURE, UNTIL, WEAK, answered
from tests.support.browser import assert_accessible
from tests.support.cast import signed_in


def test_an_assessment_goes_from_draft_to_a_parents_phone(server, browsers, tess, paul, pia):
    answered(pia, "add-10", SURE)
    answered(pia, "clock-read-hour", WEAK)
    path = reverse("quizzes:class_progress", args=[pia.school_class_id])
    desk = browsers.open(server, signed_in(tess), path)
    desk.get_by_role("link", name="Assessments").click()
    desk.get_by_label("From").fill(str(SINCE))
    desk.get_by_label("Until").fill(str(UNTIL))
    desk.get_by_text("Make the drafts").click()
    desk.get_by_role("link", name="still needs help to read whole hours").click()
    expect(desk.locator(".grounds:target")).to_contain_text("3 of 10 right")
    assert_accessible(desk)

    text = desk.get_by_role("textbox")
    words = f"{text.input_value()}\nPia explains her thinking well."
    text.fill(words)
    asked = []
    desk.once("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    desk.get_by_text("The whole class").click(no_wait_after=True)
    desk.get_by_role("button", name="Save", exact=True).click()
    desk.get_by_role("button", name="Copy").click()
    assert asked == ["beforeunload"]
    desk.evaluate(
        "document.body.append(Object.assign(document.createElement('textarea'), {id: 'register'}))"
    )
    desk.locator("#register").press("Control+V")
    expect(desk.locator("#register")).to_have_value(words)

    phone = browsers.open(server, signed_in(paul), "/family/", (375, 667))
    expect(phone.locator(".report")).not_to_contain_text("her thinking")
    desk.get_by_role("button", name="Share with parents").last.click()
    expect(desk.get_by_text("Shared with parents")).to_be_visible()
    phone.reload()
    expect(phone.get_by_text(words)).to_be_visible()
    assert phone.evaluate("document.documentElement.scrollWidth") == 375
    assert_accessible(phone)
