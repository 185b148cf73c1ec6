"""Tablets' threads are held here, as a crowd would hold them, so nothing depends on timing."""

import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from django.core.handlers.wsgi import WSGIHandler
from django.db import connection, connections
from playwright.sync_api import expect

from owlwood.server import pages, play_lane
from tests.support.rooms import A_SUM, Room
from tests.support.servers import Server
from tests.support.services import wait_until

SCRIPT = {"HX-Request": "true"}
REPEAT = SCRIPT | {"Owlwood-Repeat": "1"}


class Site:
    """The real server, which notes the paths that reach Django."""

    client = Server.client

    def __init__(self, serve, monkeypatch):
        self.served, self._go_on, django = [], threading.Event(), WSGIHandler()
        self.lane, turn = None, play_lane.PlayLane.turn
        self._turns = 0

        def application(environ, start_response):
            if "refusal" not in environ["asgi.scope"]:
                self.served.append(environ["PATH_INFO"])
            if environ["PATH_INFO"] == "/play/crowd/":
                self._go_on.wait(60)
            try:
                return django(environ, start_response)
            finally:
                connections.close_all()  # The server's threads outlive the test's database.

        def noted_turn(lane, scope, receive):
            self.lane, self._turns = lane, self._turns + (scope["path"] == "/play/crowd/")
            return turn(lane, scope, receive)

        monkeypatch.setattr(play_lane.PlayLane, "turn", noted_turn)
        self.visitor = serve(application)
        self.url = str(self.visitor.base_url).rstrip("/")

    @contextmanager
    def crowded(self):
        """Gives threads for more visitors, who are waited for at the end."""
        places = 1 + (1 if connection.vendor == "sqlite" else pages.THREADS)
        self._go_on.clear()
        self._turns = 0
        with ThreadPoolExecutor(places + 3) as visitors:
            try:
                for _ in range(places):
                    visitors.submit(self.visitor.get, "/play/crowd/")
                wait_until(lambda: self._turns == places and not self.lane.waiting, "the crowd")
                yield visitors
            finally:
                self._go_on.set()

    def wait_for_line(self, length):
        wait_until(lambda: self.lane.waiting == length, "the line")


@pytest.fixture
def site(serve, monkeypatch, transactional_db):
    monkeypatch.setattr(play_lane, "SCRIPT_SECONDS", 60)
    monkeypatch.setattr(play_lane, "PAGE_SECONDS", 60)
    return Site(serve, monkeypatch)


def test_a_crowded_line_turns_first_tries_away_and_serves_repeats_and_pages(site, monkeypatch):
    monkeypatch.setattr(play_lane, "CROWDED_SECONDS", 0)
    with site.crowded() as visitors:
        page = visitors.submit(site.visitor.get, "/play/page/")
        site.wait_for_line(1)
        refused = site.visitor.get("/play/first/", headers=SCRIPT)
        repeat = visitors.submit(site.visitor.get, "/play/repeat/", headers=REPEAT)
        site.wait_for_line(2)
    assert (refused.status_code, refused.headers["Retry-After"], refused.text) == (503, "1", "")
    assert (page.result().status_code, repeat.result().status_code) == (404, 404)
    assert set(site.served) == {"/play/crowd/", "/play/page/", "/play/repeat/"}


@pytest.mark.sqlite_only  # With one thread, the order of serving is that of the line.
@pytest.mark.parametrize(("head_start", "last"), [(60, "/play/called/"), (0, "/play/answer/")])
def test_an_answer_overtakes_a_poll_but_not_for_ever(site, monkeypatch, head_start, last):
    monkeypatch.setattr(play_lane, "UNHURRIED_SECONDS", head_start)
    with site.crowded() as visitors:
        for length, path in enumerate(("/play/called/", "/play/answer/"), 1):
            visitors.submit(site.visitor.get, path, headers=REPEAT)
            site.wait_for_line(length)
    assert site.served[-1] == last


def test_no_work_is_done_for_whoever_hung_up_or_waited_too_long(site, monkeypatch, caplog):
    address = site.visitor.base_url
    with site.crowded():
        with socket.create_connection((address.host, address.port)) as leaver:
            leaver.sendall(b"GET /play/left/ HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
            site.wait_for_line(1)
        site.wait_for_line(0)
        monkeypatch.setattr(play_lane, "SCRIPT_SECONDS", 0)
        monkeypatch.setattr(play_lane, "PAGE_SECONDS", 0)
        assert site.visitor.get("/play/late/", headers=REPEAT).status_code == 503
        page = site.visitor.get("/play/late/")
    assert page.status_code == 503
    assert 'http-equiv="refresh"' in page.text
    assert set(site.served) == {"/play/crowd/"}
    assert [record.levelname for record in caplog.records] == ["WARNING"]
    with site.crowded():  # Every place was given back.
        assert site.lane.waiting == 0


@pytest.mark.parametrize("scripts", [True, False])
def test_a_tablet_says_that_it_waits_then_goes_on_and_its_answer_counts_once(
    site, browsers, monkeypatch, tess, pia, pat, scripts
):
    browsers.allow("503")
    room = Room(site, browsers, tess, pia, pat)

    def without_a_stream(page):
        page.route("**/live/**", lambda route: None)

    page = room.open(A_SUM, before=without_a_stream, java_script_enabled=scripts)
    room.child.type(room.child.asked().question.wrong_entry()[0])
    monkeypatch.setattr(play_lane, "SCRIPT_SECONDS", 0)
    monkeypatch.setattr(play_lane, "PAGE_SECONDS", 0)

    with site.crowded():
        with page.expect_response(lambda response: response.status == 503):
            page.locator("[name=send]").tap()
        expect(page.get_by_text("on its way" if scripts else "Nothing is lost")).to_be_visible()
        assert pia.answers.count() == 0
    if not scripts:
        page.get_by_role("button", name="Go on").tap()

    expect(page.get_by_text("Not quite.")).to_be_visible()
    expect(page.get_by_text("on its way")).to_be_hidden()
    assert (pia.answers.count(), room.steps()) == (1, 1)
    if scripts:
        with site.crowded():
            page.evaluate("dispatchEvent(new Event('online'))")
            expect(page.get_by_text("Lots of children are playing.")).to_be_visible()
        expect(page.get_by_text("Lots of children are playing.")).to_be_hidden()
