"""Live streams (server-sent events). An open one holds no thread and no database connection.

An event is a revision and, where that saves the page from asking, a space and some JSON. Its id
names who is on the tablet. To give another page a stream, add a line to `routes`.
"""

import asyncio
import json
import logging
import random
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, NamedTuple, Protocol

from django.http import parse_cookie

from groundwork import live
from groundwork.connections import usable_connection
from owlwood.server.asgi import Receive, Scope, Send, header, response_body, response_start

HEARTBEAT_SECONDS = 10.0
MAX_PER_OWNER = 8
# With more streams than this, their checks would take a good part of the process. So only some
# heartbeats check, and the others just show that the stream is alive.
MANY_STREAMS, BEATS_TO_A_CHECK = 300, 3
HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
]

logger = logging.getLogger(__name__)


class Watch(Protocol):
    @property
    def channel(self) -> str: ...
    @property
    def revision(self) -> int: ...
    @property
    def owner(self) -> int: ...


Watcher = Callable[[str, dict[str, str]], Watch | None]
# From a channel and some of its owners, to its revision and what to send to each.
Drawer = Callable[[str, Collection[int]], tuple[int, dict[int, str]]]


class Route(NamedTuple):
    """A kind of stream. With no drawer, its pages are told the revision and ask for the rest."""

    path: str  # How its addresses begin.
    watcher: Watcher
    drawer: Drawer | None = None


def routes() -> list[Route]:
    # Not above: this module may be loaded before Django's models.
    from games import watching
    from games.whole_class import watching as board

    return [
        Route("/live/tables/", watching.watch, watching.draw_updates),
        Route("/live/board/", board.watch),
    ]


class Stream:
    """Holds only the latest news, so a tablet that reads slowly piles nothing up."""

    def __init__(self, route: Route | None = None) -> None:
        self.route = route
        self.owner: int | None = None
        self.news: dict[str, tuple[int, object]] = {}
        self.must_check = False
        self.closed = False
        self.woken = asyncio.Event()

    def tell(self, channel: str, revision: int, content: object = None) -> None:
        if revision >= self.news.get(channel, (0,))[0]:
            self.news[channel] = (revision, content)
        self.woken.set()

    def ask_to_check(self) -> None:
        self.must_check = True
        self.woken.set()

    def close(self) -> None:
        self.closed = True
        self.woken.set()


class Streams:
    def __init__(self, watcher: Watcher, drawer: Drawer, drawing_threads: Executor) -> None:
        """`watcher` and `drawer` serve the addresses that no route claims."""
        self._routes = [*routes(), Route("", watcher, drawer)]
        self._drawing_threads = drawing_threads
        # A thread of their own: a thousand heartbeats at once never queue ahead of a move.
        self._thread = ThreadPoolExecutor(1, "streams")
        self._all: set[Stream] = set()
        # Under None are the streams whose channel is not known yet; they hear every channel.
        self._by_channel: dict[str | None, list[Stream]] = {}
        self._by_owner: dict[int, list[Stream]] = {}

    def hear(self, message: live.Message) -> None:
        if message.channel is None:
            for stream in self._all:
                stream.ask_to_check()
            return
        to_draw: dict[Drawer, dict[Stream, int]] = {}
        for key in (message.channel, None):
            for stream in self._by_channel.get(key, ()):
                owner = stream.owner
                drawer = stream.route.drawer if stream.route and message.note is None else None
                if drawer and owner is not None and owner != message.author:
                    to_draw.setdefault(drawer, {})[stream] = owner
                else:
                    stream.tell(message.channel, message.revision, message.note)
        for drawer, owners in to_draw.items():
            self._draw(drawer, message.channel, message.revision, owners)

    def _draw(self, drawer: Drawer, channel: str, revision: int, owners: dict[Stream, int]) -> None:
        def draw() -> tuple[int, dict[int, str]]:
            try:
                with usable_connection():
                    return drawer(channel, set(owners.values()))
            except Exception:  # The pages ask for themselves instead.
                logger.exception("An update could not be drawn")
                return 0, {}

        def send(done: "asyncio.Future[tuple[int, dict[int, str]]]") -> None:
            latest, updates = done.result()
            for stream, owner in owners.items():
                stream.tell(channel, max(latest, revision), updates.get(owner))

        loop = asyncio.get_running_loop()
        loop.run_in_executor(self._drawing_threads, draw).add_done_callback(send)

    def close_all(self) -> None:
        for stream in self._all:
            stream.close()

    async def serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        stream = Stream(self._route_of(scope))
        self._all.add(stream)
        hang_up = asyncio.create_task(_close_on_disconnect(stream, receive))
        try:
            with _listed(self._by_channel, None, stream):
                watch = await self._check(scope, stream)
        except Exception:
            if not stream.closed:
                logger.exception("A live stream could not start")
            # A browser gives up for good after an error status, but retries a stream that ends.
            await send(response_start(200, HEADERS))
            await send(response_body(b""))
        else:
            await send(response_start(200, HEADERS) if watch else response_start(404, []))
            last_words = await self._follow(scope, watch, stream, send) if watch else b""
            await send(response_body(last_words))
        finally:
            hang_up.cancel()
            self._all.remove(stream)

    async def _follow(self, scope: Scope, watch: Watch, stream: Stream, send: Send) -> bytes:
        with (
            _listed(self._by_channel, watch.channel, stream),
            _listed(self._by_owner, watch.owner, stream) as owned,
        ):
            stream.owner = watch.owner
            # The oldest goes: it is most likely what a sleeping tablet left behind.
            for oldest in owned[:-MAX_PER_OWNER]:
                oldest.close()
            current: Watch | None = watch
            while current and current.channel == watch.channel:
                beats = BEATS_TO_A_CHECK if len(self._all) > MANY_STREAMS else 1
                await _relay_until_check(current, stream, send, beats)
                if stream.closed:
                    return b""
                try:
                    current = await self._check(scope, stream)
                except Exception:
                    if not stream.closed:
                        logger.exception("A live stream could not be checked")
                    return b""
        return b"" if current else b"event: gone\ndata: gone\n\n"

    def _route_of(self, scope: Scope) -> Route:
        return next(route for route in self._routes if scope["path"].startswith(route.path))

    async def _check(self, scope: Scope, stream: Stream) -> Watch | None:
        def check() -> Watch | None:
            if stream.closed:  # While it waited for the thread.
                raise ConnectionAbortedError
            with usable_connection():
                cookies = parse_cookie(header(scope, b"cookie"))
                return self._route_of(scope).watcher(scope["path"], cookies)

        return await asyncio.get_running_loop().run_in_executor(self._thread, check)


async def _relay_until_check(watch: Watch, stream: Stream, send: Send, beats: int) -> None:
    # Spread out, since a class opens its streams together.
    seconds = HEARTBEAT_SECONDS * random.uniform(0.8, 1.2)
    later = asyncio.get_running_loop().call_later
    heartbeats = [
        *(later(n * seconds, stream.tell, watch.channel, watch.revision) for n in range(1, beats)),
        later(beats * seconds, stream.ask_to_check),
    ]
    news: tuple[int, object] | None = (watch.revision, None)
    company = getattr(watch, "company", "")  # An adult's page has none.
    heading = f"id: {company}\n" if company else ""
    while not stream.closed:
        if news is not None:
            revision, content = news
            data = revision if content is None else f"{revision} {json.dumps(content)}"
            await send(response_body(f"{heading}data: {data}\n\n".encode(), more=True))
        if stream.must_check:
            break
        await stream.woken.wait()
        stream.woken.clear()
        news = stream.news.get(watch.channel)
        stream.news.clear()
    stream.must_check = False
    for heartbeat in heartbeats:
        heartbeat.cancel()


async def _close_on_disconnect(stream: Stream, receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    stream.close()


@contextmanager
def _listed(lists: dict[Any, list[Stream]], key: Any, stream: Stream) -> Iterator[list[Stream]]:
    streams = lists.setdefault(key, [])
    streams.append(stream)
    try:
        yield streams
    finally:
        streams.remove(stream)
        if not streams:
            del lists[key]
