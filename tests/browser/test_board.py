"""The whole class in front of the projector, which follows by its stream."""

import pytest
from playwright.sync_api import expect

from classroom import codes
from games.models import BoardActivity
from quizzes.models import Answer
from tests.support.board import NAMES, make_pupils, near_miss
from tests.support.browser import PHONE, assert_accessible
from tests.support.cast import signed_in, tablet_of
from tests.support.hands import Hands
from tests.support.servers import post_form

IN_CHROMIUM = 2  # The other tablets send the same forms without a browser.


class Classroom:
    def __init__(self, server, browsers, teacher, school_class):
        self.server, self.browsers, self.school_class = server, browsers, school_class
        self.teacher = signed_in(teacher)
        self.projector = browsers.open(
            server, self.teacher, f"/classes/{school_class.pk}/", reduced_motion="reduce"
        )
        self.pages, self.clients, self.given = {}, {}, []

    @property
    def activity(self):
        return BoardActivity.objects.get()

    @property
    def up(self):
        return self.activity.questions.filter(number=self.activity.showing).first()

    def choose_sums(self):
        self.projector.get_by_label("Topic").select_option("sums-100")
        self.projector.get_by_role("button", name="Put it on the board").click()
        self.projector.wait_for_url("**/board/*/")

    def follow(self):
        settled = f"#play[data-revision='{self.activity.revision}']:not(.is-moving)"
        self.projector.locator(settled).wait_for()

    def click(self, key="PageDown"):
        self.follow()
        with self.projector.expect_response(lambda reply: reply.request.method == "POST"):
            self.projector.keyboard.press(key)
        self.follow()

    def phone(self):
        path = f"/board/{self.activity.pk}/remote/"
        return self.browsers.open(self.server, self.teacher, path, PHONE)

    def join(self, pupil):
        cookies = tablet_of(pupil, code=codes.open_class(self.school_class))
        if len(self.pages) < IN_CHROMIUM:
            self.pages[pupil] = self.browsers.open(self.server, cookies, "/play/?go=1")
        else:
            self.clients[pupil] = self.server.client(cookies)
            self.clients[pupil].get(f"/play/board/{self.activity.pk}/")

    def everybody_answers(self):
        """The third pupil misses, and whoever has no browser sends the answer twice."""
        up, path = self.up, f"/play/board/{self.activity.pk}/"
        for pupil, page in self.pages.items():
            page.locator(f"[name=question][value='{up.key_of(pupil.pk)}']").wait_for(
                state="attached"
            )
            Hands(page, "touch").give(up.question.prompt(), up.question.right_entry())
            expect(page.get_by_text("Now look at the board")).to_be_visible()
            self.given.append((pupil.pk, "right"))
        for place, (pupil, client) in enumerate(self.clients.items()):
            entry = near_miss(up.question, place == 0)
            for _twice in range(1 + (place < 2)):
                post_form(client, path, question=up.key_of(pupil.pk), entry=entry, send=1)
            self.given.append((pupil.pk, "right" if place else "wrong"))
        count = len(self.pages) + len(self.clients)
        expect(self.projector.locator(".front__count")).to_contain_text(f"{count} of {count}")

    def assert_stored_once(self):
        assert sorted(Answer.objects.values_list("pupil", "outcome")) == sorted(self.given)


@pytest.fixture
def classroom(server, browsers, tess, school_class):
    room = Classroom(server, browsers, tess, school_class)
    yield room
    for client in room.clients.values():
        client.close()


def test_a_warm_up_with_no_tablets_is_driven_by_clicker_and_phone(classroom, pia, pat):
    projector = classroom.projector
    projector.get_by_role("button", name="Warm-up").click()
    projector.wait_for_url("**/board/*/")
    assert_accessible(projector)
    phone = classroom.phone()
    phone.get_by_text("first say who is here").tap()
    phone.get_by_role("button", name="These are here").tap()

    phone.get_by_role("button", name="Show the answer").tap()
    expect(projector.locator("[data-revealed]")).to_be_visible()
    phone.locator("#remote-ticks").get_by_text("Pat").tap()
    classroom.click()
    classroom.click("Space")  # The board moves on while she is still ticking the first.
    phone.get_by_role("button", name="Confirm").tap()
    expect(phone.locator("#remote-asked")).to_contain_text("Recorded")
    assert_accessible(phone)
    while classroom.activity.is_running:
        classroom.click("ArrowRight")

    expect(projector.get_by_text("Well done, everybody!")).to_be_visible()
    classroom.given = [(pia.pk, "right"), (pat.pk, "wrong")]
    classroom.assert_stored_once()
    first = classroom.activity.questions.first()
    assert pat.answers.get().key == first.key_of(pat.pk)


def test_a_warm_up_with_twelve_tablets_a_latecomer_and_a_restart(classroom, school_class, browsers):
    browsers.allow("net::ERR_")
    projector, pupils = classroom.projector, make_pupils(school_class, 12)
    projector.get_by_role("link", name="questions that I choose").click()
    projector.get_by_label("Number of questions").fill("2")
    classroom.choose_sums()
    for pupil in pupils[:11]:
        classroom.join(pupil)

    classroom.everybody_answers()
    classroom.server.restart()
    classroom.pages[pupils[0]].reload()
    projector.reload()
    classroom.click()
    expect(projector.locator(".spread b")).to_have_text(["10", "1"])
    assert_accessible(projector)
    assert not [name for name in NAMES if f">{name}" in projector.content()]
    classroom.click()
    classroom.join(pupils[11])
    classroom.everybody_answers()
    expect(classroom.phone().locator("#remote-votes .badge--warning")).to_have_count(1)
    classroom.click()
    classroom.click()

    classroom.pages[pupils[0]].wait_for_url("**/play/?go=1")
    classroom.assert_stored_once()


@pytest.mark.parametrize("tablets", [0, 12])
@pytest.mark.parametrize("game", ["months", "owl"])
def test_a_team_game_to_its_end(classroom, school_class, browsers, game, tablets):
    browsers.allow("net::ERR_")
    projector = classroom.projector
    projector.get_by_role("link", name="Team game").click()
    projector.locator(f"label:has([value={game}])").click()
    projector.get_by_label("tiles are won by these questions").check()
    projector.get_by_label("Teams").select_option("2" if tablets else "4")
    classroom.choose_sums()
    projector.evaluate("document.fonts.ready")
    assert projector.locator(".panel").evaluate("it => it.scrollHeight <= it.clientHeight + 2")
    for pupil in make_pupils(school_class, tablets):
        classroom.join(pupil)

    while classroom.activity.is_running:
        classroom.follow()
        up = classroom.up
        if up is not None and up.stage == "agreeing":
            Hands(projector, "touch").give(up.question.prompt(), up.question.right_entry())
            expect(projector.locator("[data-revealed]")).to_be_visible()
        elif up is not None and up.stage == "asking":
            classroom.everybody_answers()
        if up is not None and up.number == 1 and not up.is_revealed:
            if tablets == (12 if game == "owl" else 0):
                classroom.server.restart()
            projector.reload()
            BoardActivity.objects.update(seconds_left=0)  # The minutes are up.
        classroom.click()

    expect(projector.locator("[data-finished]")).to_be_visible()
    assert_accessible(projector)
    assert {each.outcome for each in classroom.activity.questions.all()} == {"right"}
    assert len(classroom.given) == tablets * classroom.activity.questions.count()
    classroom.assert_stored_once()
