"""Chromium as a room full of tablets.

A test fails if a page logs an error, breaks the content security policy or asks another host.
"""

import re
from urllib.parse import urlsplit

import pytest
from django.db import connections

from scripts import programs
from tests.support.services import find_program

LANDSCAPE, PORTRAIT, SMALL, PHONE = (1024, 768), (768, 1024), (960, 600), (390, 844)
TABLET_SIZES = (LANDSCAPE, PORTRAIT, SMALL)
SMALL_PHONE = (375, 667)
WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
FLAGS = [
    # No name can be looked up, so even a page that tried would reach nothing but this machine.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--disable-gpu",
    "--disable-software-rasterizer",
]
WAIT_MS = 30_000
MOST_TABS = 150
# A group of radio buttons is entered from the front, or the focus would land on its last.
KEY_TOWARDS = """([control]) => {
  if (control === document.activeElement) return null;
  const place = control?.compareDocumentPosition(document.activeElement);
  return place & Node.DOCUMENT_POSITION_FOLLOWING && control.type !== "radio" ? "Shift+Tab" : "Tab";
}"""


class Browsers:
    def __init__(self, chromium):
        self.chromium = chromium
        self.contexts = []
        self.problems = []
        self.allowed = []

    def open(self, server, cookies_of=None, path="/", size=LANDSCAPE, **options):
        """A page in a browser of its own, signed in as `tablet_of(pia)` or `signed_in(tess)` is.
        Options are Playwright's: `java_script_enabled=False`, `locale="pl"`."""
        viewport = {"width": size[0], "height": size[1]}
        context = self.chromium.new_context(
            **{"base_url": server.url, "viewport": viewport, "has_touch": True, **options}
        )
        self.contexts.append(context)
        context.set_default_timeout(WAIT_MS)
        context.on("console", self._note_console)
        context.on("weberror", lambda error: self.problems.append(str(error.error)))
        context.on("requestfailed", lambda request: self._note_request(request.url, server.url))
        for name, cookie in cookies_of.cookies.items() if cookies_of else ():
            context.add_cookies([{"name": name, "value": cookie.value, "url": server.url}])
        page = context.new_page()
        page.goto(path)
        return page

    def allow(self, pattern):
        """Expect console errors that match, such as "404" or "net::ERR_" with the Wi-Fi off."""
        self.allowed.append(pattern)

    def unexpected(self):
        return [
            problem
            for problem in self.problems
            if not any(re.search(pattern, problem) for pattern in self.allowed)
        ]

    def _note_console(self, message):
        if message.type == "error":  # Chromium reports a broken policy this way too.
            self.problems.append(f"{message.text} ({message.location.get('url')})")

    def _note_request(self, url, own_url):
        """Each one to another host fails. Hearing of all the others would slow every page."""
        if url.startswith(("http", "ws")) and urlsplit(url).netloc != urlsplit(own_url).netloc:
            self.problems.append(f"A page asked another host: {url}")


def tab_to(control, most=MOST_TABS):
    control.wait_for(state="attached")
    for _ in range(most):
        if not (key := control.evaluate_all(KEY_TOWARDS)):
            return
        control.page.keyboard.press(key)
    raise AssertionError(f"The Tab key never reaches {control}.")


def faults_at_each_size(page, *finders, also=()):
    """Each tablet's width with each fault that these scripts list. The present size comes first."""
    script = f"""async () => {{
        await document.fonts.ready;
        dispatchEvent(new Event("resize"));
        return [{", ".join(finders)}].flatMap(find => find());
    }}"""
    sizes = [{"width": width, "height": height} for width, height in (*TABLET_SIZES, *also)]
    for size in sorted(sizes, key=lambda size: size != page.viewport_size):
        if size != page.viewport_size:
            page.set_viewport_size(size)
        yield from ((size["width"], fault) for fault in page.evaluate(script))


def assert_accessible(page):
    """Only the violations leave the browser, since axe's whole report is slow to send."""
    from axe_playwright_python.base import AXE_SCRIPT

    if page.evaluate("!window.axe"):
        page.evaluate(f"{AXE_SCRIPT};0")
    violations = page.evaluate(
        """async rules => {
            const options = {runOnly: rules, resultTypes: ["violations"], preload: false};
            return (await axe.run(options)).violations.flatMap(rule =>
                rule.nodes.map(node => `${rule.id}: ${node.html}\\n${node.failureSummary}`));
        }""",
        WCAG_AA,
    )
    assert not violations, "\n".join([page.url, *violations])


@pytest.fixture(scope="session")
def chromium():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=WAIT_MS)
    connections.close_all()  # Django keeps other connections while Playwright's loop runs.
    with sync_playwright() as playwright:
        program = programs.find("Chromium") or find_program(playwright.chromium.executable_path)
        browser = playwright.chromium.launch(executable_path=program, args=FLAGS)
        yield browser
        browser.close()
        connections.close_all()


@pytest.fixture
def browsers(chromium, launch):
    room = Browsers(chromium)
    yield room
    problems = room.unexpected()
    for context in room.contexts:
        context.close()
    assert not problems, "\n".join(problems)
