"""Passing live messages between processes through Redis, on threads that nobody waits for."""

import json
import logging
import queue
import secrets
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

MAX_WAITING = 10_000
RETRY_SECONDS = 1
TIMEOUT_SECONDS = 5

logger = logging.getLogger(__name__)
Fields = list[Any]


class Relay:
    """`after_gap` is heard in place of messages that may have been lost."""

    def __init__(self, url: str, hear: Callable[[Fields], None], after_gap: Fields) -> None:
        self._redis = redis.Redis.from_url(
            url,
            socket_timeout=TIMEOUT_SECONDS,
            socket_connect_timeout=TIMEOUT_SECONDS,
            retry=Retry(NoBackoff(), 1),
        )
        # Redis sends messages across its numbered databases, and each may be another school's.
        self._topic = f"owlwood.live.{self._redis.get_connection_kwargs().get('db', 0)}"
        self._hear = hear
        self._after_gap = after_gap
        self._name = secrets.token_hex(8)
        self._outbox: queue.Queue[Fields] = queue.Queue(MAX_WAITING)
        self._listener = threading.Thread(target=self._keep_listening, daemon=True)
        threading.Thread(target=self._keep_sending, daemon=True).start()

    def send(self, fields: Fields) -> None:
        with suppress(queue.Full):
            self._outbox.put_nowait(fields)

    def start_listening(self) -> None:
        if not self._listener.is_alive():
            self._listener.start()

    def _keep_sending(self) -> None:
        while True:
            fields = self._outbox.get()
            while not self._try_to_publish(fields):
                time.sleep(RETRY_SECONDS)
                fields = self._after_gap
                while not self._outbox.empty():
                    self._outbox.get()

    def _try_to_publish(self, fields: Fields) -> bool:
        try:
            self._redis.publish(self._topic, json.dumps([self._name, fields]))
        except (redis.RedisError, OSError):
            return False
        return True

    def _keep_listening(self) -> None:
        warned = False
        while True:
            try:
                with self._redis.pubsub() as subscription:
                    subscription.subscribe(self._topic)
                    while True:
                        self._hear_next(subscription)
                        warned = False
            except (redis.RedisError, OSError):
                if not warned:
                    logger.warning("Redis does not answer. Play goes on, with slower updates.")
                warned = True
                time.sleep(RETRY_SECONDS)

    def _hear_next(self, subscription: Any) -> None:
        message = subscription.get_message(timeout=TIMEOUT_SECONDS)
        if message is None:
            # A connection can die without closing; only a reply shows that it lives.
            subscription.ping()
            message = subscription.get_message(timeout=TIMEOUT_SECONDS)
        if message is None:
            raise redis.TimeoutError
        if message["type"] == "subscribe":
            self._hear(self._after_gap)
        elif message["type"] == "message":
            with suppress(ValueError, TypeError):
                sender, fields = json.loads(message["data"])
                if sender != self._name:
                    self._hear(fields)
