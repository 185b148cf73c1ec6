"""A school's set-up: two web processes on PostgreSQL and Redis."""

from itertools import islice

import pytest

from classroom.tablets import sign_out_class
from games.models import Table
from tests.support.cast import tablet_of
from tests.support.playing import Player, play_until, start_table
from tests.support.records import assert_nothing_lost
from tests.support.servers import WITHOUT_HEARTBEATS, shared_with_test, with_heartbeats_every
from tests.support.streams import open_stream

pytestmark = pytest.mark.postgresql_only


class School:
    """Pia's tablet is served by one process and Pat's by the other."""

    def __init__(self, servers, table, pupils):
        self.servers = servers
        self.table = table
        self.players = [
            Player(server.client(tablet_of(pupil)), table)
            for server, pupil in zip(servers, pupils, strict=True)
        ]

    def stream(self, seat):
        return open_stream(self.players[seat].client, f"/live/tables/{self.table.pk}/")

    def revision(self):
        return Table.objects.get(pk=self.table.pk).revision

    def play(self, writes, *, ending_with):
        """Play on, until the last write was made through this seat's process."""
        enough = self.revision() + writes
        play_until(self.players, lambda: self.revision() >= enough)
        for _ in range(50):
            if self.players[ending_with].play():
                return self.revision()
            self.players[1 - ending_with].play()
        raise AssertionError("That seat's turn never came.")


@pytest.fixture
def open_school(transactional_db, launch, redis_server, tess, pia, pat):
    def start(**options):
        variables = shared_with_test() | {"REDIS_URL": redis_server.url}
        servers = [launch.server(wait=False, **options, **variables) for _ in range(2)]
        table = start_table(tess, [[pia], [pat]], "owl", "printed")
        return School([server.wait() for server in servers], table, [pia, pat])

    return start


@pytest.fixture
def quiet_school(open_school):
    return open_school(program=WITHOUT_HEARTBEATS)


def test_tablets_on_two_processes_follow_one_table(quiet_school):
    school = quiet_school
    with school.stream(0) as pia, school.stream(1) as pat:
        assert school.play(5, ending_with=0) in pat
        assert school.play(5, ending_with=1) in pia
    assert_nothing_lost(school.players)


def test_streams_catch_up_and_go_on_when_redis_restarts(quiet_school, redis_server):
    school = quiet_school
    with school.stream(1) as pat:
        redis_server.stop()
        missed = school.play(10, ending_with=0)
        redis_server.start()
        assert missed in pat
        assert school.play(5, ending_with=0) in pat
    assert_nothing_lost(school.players)
    assert "Redis does not answer" in school.servers[1].log


def test_play_goes_on_by_heartbeats_while_redis_hangs(open_school, redis_server):
    school = open_school(program=with_heartbeats_every(0.5))
    with school.stream(1) as pat:
        redis_server.freeze()
        assert school.play(20, ending_with=0) in islice(pat, 100)
    assert_nothing_lost(school.players)


def test_signing_out_ends_streams_on_every_process(
    quiet_school, settings, redis_server, school_class
):
    settings.REDIS_URL = redis_server.url  # This process is now a third that shares Redis.
    with quiet_school.stream(0) as pia, quiet_school.stream(1) as pat:
        sign_out_class(school_class)
        assert list(pia)[-1] == list(pat)[-1] == "gone"
