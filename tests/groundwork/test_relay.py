import redis

from groundwork.relay import Relay


def test_schools_that_share_one_redis_speak_on_different_channels(redis_server):
    with redis.Redis.from_url(redis_server.url).pubsub() as everything:
        everything.psubscribe("*")
        assert everything.get_message(timeout=60)["type"] == "psubscribe"
        for database in "01":
            Relay(redis_server.url.removesuffix("0") + database, print, []).send(["table:1", 2])
        assert len({everything.get_message(timeout=60)["channel"] for _ in range(2)}) == 2
