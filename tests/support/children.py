"""Children at real pages. They do what the screen offers, by touch or by keyboard."""

from collections import defaultdict
from itertools import cycle

from playwright.sync_api import expect

from games import adults
from games.models import Table
from games.rules.months_board import DAY_AT
from games.tables import read_sitting
from quizzes.models import OpenQuestion
from tests.support.browser import tab_to

PRAISE = ".has-feedback .praise"
TO_CLOSE = "#tour [data-tour], #feedback [data-dismiss]"
QUESTION = ".question__ask"
# What a child does next, the most pressing first.
WANTS = (
    PRAISE,
    TO_CLOSE,
    "[value*=':read:']",
    QUESTION,
    "[value*=':fit:']",
    "[value*=':end:'], [value*=':claim:']",
    ", ".join(f"[value$=':move:{field}']" for field in DAY_AT),
    "button[name=action]",
)
FIRST_SHOWN = """wants => wants.findIndex(want =>
    [...document.querySelectorAll(want)].some(one => one.checkVisibility()))"""
MOST_TABS, MOST_DEEDS = 40, 300


class Child:
    def __init__(self, page, *, keyboard=False, scripts=True):
        self.page, self.keyboard, self.scripts = page, keyboard, scripts
        self.table_id = int(page.url.split("/tables/")[1].split("/")[0])
        self.rights = cycle([True, True, False, True, True])
        self.given = defaultdict(list)  # By pupil's name: question, entry and outcome, as words.

    @property
    def table(self):
        return Table.objects.get(pk=self.table_id)

    def catch_up(self):
        settled = f"#play[data-revision='{self.table.revision}']:not(.is-moving)"
        if not self.scripts and not self.page.locator(settled).count():
            self.page.goto(f"/tables/{self.table_id}/")  # Sooner than the page would by itself.
        self.page.locator(settled).wait_for()

    def use(self, control):
        if not self.keyboard:
            if self.scripts:  # This child has looked first. A tap would wait for the guard anyway.
                self.page.evaluate("window.Owlwood?.taps?.lift()")
            return control.tap()
        tab_to(control, MOST_TABS)
        return self.page.keyboard.press("Enter")

    def send(self, control):
        if self.scripts:
            with self.page.expect_response(lambda reply: reply.request.method == "POST"):
                self.use(control)
        else:
            with self.page.expect_navigation():
                self.use(control)

    def asked(self):
        key = self.page.locator("[name=question]").get_attribute("value")
        asked = OpenQuestion.objects.filter(key=key).first()
        return asked or adults.open_question(read_sitting(self.table))

    def type(self, digits):
        if self.keyboard:
            return self.page.keyboard.type(digits)
        for digit in digits:
            key = self.page.locator(f"[name=key][value='{digit}']")
            self.use(key) if self.scripts else self.send(key)
        return None

    def answer(self, right):
        asked = self.asked()
        question, name = asked.question, self.page.locator(".asking .whose b").inner_text()
        [entry] = question.right_entry() if right else question.wrong_entry()
        if question.prompt().control == "keypad":
            self.type(entry)
            self.send(self.page.locator("[name=send]"))
        else:
            tile = self.page.locator(f"button[name=entry][value='{entry}']")
            entry = tile.inner_text()
            self.send(tile)
        if asked.missed is None:  # The first answer is what is graded.
            self.given[name].append((question.summary(), entry, "right" if right else "wrong"))

    def play(self):
        """Do one thing. False if the screen offers nothing."""
        self.catch_up()
        found = self.page.evaluate(FIRST_SHOWN, WANTS)
        if found < 0:
            return False
        want = WANTS[found]
        control = self.page.locator(want).filter(visible=True).first
        if want == PRAISE:
            self._hurry_praise()
        elif want == TO_CLOSE and self.scripts:
            self.use(control)
        elif want == QUESTION:
            self.answer(next(self.rights))
        else:
            self.send(control)
        return True

    def take_a_step(self):
        """Play until the table has changed, and close what that brought up."""
        revision = self.table.revision
        while self.table.revision == revision or self.page.evaluate(FIRST_SHOWN, [TO_CLOSE]) == 0:
            assert self.play(), "The screen offers nothing."

    def _hurry_praise(self):
        """It also goes by itself, so the tap may come too late and must then hit nothing."""
        if self.keyboard:
            self.page.keyboard.press("Escape")
        else:
            self.page.evaluate("document.querySelector('.praise')?.click()")


def tap_twice(control, then_shown):
    """As on an iPad: two taps that each count as a first, the second once the screen has changed.

    The page's clock must be installed. It stands still between them, however slow the machine is.
    """
    page = control.page
    control.tap(trial=True)
    box = control.bounding_box()
    x, y = box["x"] + box["width"] * 0.2, box["y"] + box["height"] / 2
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 20"))
    page.mouse.click(x, y)
    expect(then_shown).to_be_visible()
    landed = page.evaluate("([x, y]) => document.elementFromPoint(x, y).className", [x, y])
    page.mouse.click(x, y)
    page.clock.resume()
    return landed


def play_to_the_end(children):
    for _ in range(MOST_DEEDS):
        played = [child.play() for child in children]
        if not any(played):
            break
    for child in children:
        expect(child.page.locator("[data-finished]")).to_be_visible()
