"""Telling open pages that something changed.

A message is only a hint: the database is the truth, and heartbeats repeat it. So nothing here
waits or raises, whatever becomes of Redis.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from typing import TYPE_CHECKING

from django.conf import settings
from django.db import transaction

if TYPE_CHECKING:
    from groundwork.relay import Relay


@dataclass(frozen=True)
class Message:
    """A channel's new revision or, with no channel, a call to check access again."""

    channel: str | None = None
    revision: int = 0
    note: int | None = None  # All that changed, if one number says it.
    author: int | None = None  # Whose own request made the change, and is answered with it.


Listener = Callable[[Message], None]
_listeners: list[Listener] = []


def publish(
    channel: str, revision: int, note: int | None = None, author: int | None = None
) -> None:
    """Call it after commit, from any thread."""
    _send(Message(channel, revision, note, author))


def recheck() -> None:
    """Make every open stream check its access, once the present transaction has committed."""
    transaction.on_commit(partial(_send, Message()))


def listen(listener: Listener) -> Callable[[], None]:
    """Hear every process's messages, on any thread. Returns the function that stops it."""
    _listeners.append(listener)
    if settings.REDIS_URL:
        _relay(settings.REDIS_URL).start_listening()
    return partial(_listeners.remove, listener)


def _send(message: Message) -> None:
    _deliver(message)
    if settings.REDIS_URL:
        _relay(settings.REDIS_URL).send(
            [message.channel, message.revision, message.note, message.author]
        )


def _deliver(message: Message) -> None:
    for listener in tuple(_listeners):
        listener(message)


@cache
def _relay(url: str) -> "Relay":
    from groundwork.relay import Relay

    # After a gap nobody knows what was missed, so every stream asks the database.
    return Relay(url, lambda fields: _deliver(Message(*fields)), after_gap=[None, 0])
