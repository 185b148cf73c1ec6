from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from django.db import transaction

from groundwork import live
from owlwood.server import streams
from tests.support.streams import open_stream


class Room:
    """Stands where the database would: `/live/CHANNEL/OWNER` may watch while it has a revision."""

    def __init__(self):
        self.revisions = {"a": 1, "b": 50}

    def watch(self, path, cookies):
        channel, owner = path.split("/")[2:]
        if channel not in self.revisions:
            return None
        return SimpleNamespace(channel=channel, revision=self.revisions[channel], owner=hash(owner))


@pytest.fixture
def room(monkeypatch):
    monkeypatch.setattr(streams, "HEARTBEAT_SECONDS", 600)
    return Room()


def test_a_stream_hears_its_own_channel_only(serve, room):
    client = serve(watcher=room.watch)
    with open_stream(client, "/live/a/pia") as pia, open_stream(client, "/live/b/otto") as otto:
        assert (next(pia), next(otto)) == (1, 50)
        live.publish("a", 2)
        live.publish("b", 51)
        assert (next(pia), next(otto)) == (2, 51)
    assert client.get("/live/c/pia").status_code == 404


def test_a_move_made_while_connecting_is_not_missed(serve, room):
    def watch_then_move(path, cookies):
        watch = room.watch(path, cookies)
        live.publish("a", 2)
        return watch

    with open_stream(serve(watcher=watch_then_move), "/live/a/pia") as pia:
        assert [next(pia), next(pia)] == [1, 2]


def test_heartbeats_carry_the_stored_revision_and_check_access(serve, room, monkeypatch):
    monkeypatch.setattr(streams, "HEARTBEAT_SECONDS", 0.02)
    with open_stream(serve(watcher=room.watch), "/live/a/pia") as pia:
        room.revisions["a"] = 7
        assert 7 in pia
        del room.revisions["a"]
        assert list(pia)[-1] == "gone"


def test_a_recheck_waits_for_the_commit_then_ends_the_stream(serve, room, transactional_db):
    with open_stream(serve(watcher=room.watch), "/live/a/pia") as pia:
        assert next(pia) == 1
        with transaction.atomic():
            live.recheck()
            live.publish("a", 2)
            assert next(pia) == 2
            del room.revisions["a"]
        assert list(pia) == ["gone"]


def test_one_stream_too_many_closes_that_owners_oldest(serve, room):
    client = serve(watcher=room.watch)
    with ExitStack() as held:

        def follow(owner):
            stream = held.enter_context(open_stream(client, f"/live/a/{owner}"))
            assert next(stream) == 1
            return stream

        pat = follow("pat")
        oldest, *others = [follow("pia") for _ in range(streams.MAX_PER_OWNER + 1)]
        assert list(oldest) == []
        live.publish("a", 2)
        assert {next(stream) for stream in [pat, *others]} == {2}


def test_a_failing_database_ends_a_stream_so_that_it_is_tried_again(serve, room):
    client = serve(watcher=room.watch)
    room.revisions = None
    with open_stream(client, "/live/a/pia") as pia:
        assert list(pia) == []


def test_one_drawing_serves_all_but_the_author_and_a_failed_one_still_tells_the_revision(
    serve, room
):
    drawn_for = []

    def draw(channel, owners):
        drawn_for.append(set(owners))
        if len(drawn_for) > 1:
            raise RuntimeError
        return 2, dict.fromkeys(owners, "two\nlines")

    client = serve(watcher=room.watch, drawer=draw)
    with ExitStack() as streams_open:
        pia, pat, pim = lines = [
            filter(None, streams_open.enter_context(client.stream("GET", path)).iter_lines())
            for path in ("/live/a/pia", "/live/a/pat", "/live/a/pim")
        ]
        assert {next(one) for one in lines} == {"data: 1"}
        live.publish("a", 2, author=hash("pia"))
        assert next(pia) == "data: 2"
        assert next(pat) == next(pim) == r'data: 2 "two\nlines"'
        live.publish("a", 3, note=7)
        assert {next(one) for one in lines} == {"data: 3 7"}
        live.publish("a", 4)
        assert {next(one) for one in lines} == {"data: 4"}
    assert drawn_for[0] == {hash("pat"), hash("pim")}


def test_a_registered_route_has_its_own_watcher_and_drawer(serve, room, monkeypatch):
    def draw(channel, owners):
        return 77, dict.fromkeys(owners, "drawn")

    route = streams.Route("/live/b/", room.watch, draw)
    monkeypatch.setattr(streams, "routes", lambda: [route])
    client = serve(watcher=lambda path, cookies: None)
    assert client.get("/live/a/pia").status_code == 404
    with open_stream(client, "/live/b/otto") as otto:
        assert next(otto) == 50
        live.publish("b", 51)
        assert next(otto) == 77


def test_among_many_streams_heartbeats_go_on_but_only_some_check(serve, room, monkeypatch):
    monkeypatch.setattr(streams, "HEARTBEAT_SECONDS", 0.02)
    monkeypatch.setattr(streams, "MANY_STREAMS", 0)
    monkeypatch.setattr(streams, "BEATS_TO_A_CHECK", 5000)
    with open_stream(serve(watcher=room.watch), "/live/a/pia") as pia:
        room.revisions["a"] = 7
        assert [next(pia) for _ in range(3)] == [1, 1, 1]
        live.publish(None, 0)  # As `recheck` does.
        assert 7 in pia
