"""Putting the server together, and running it until it is told to stop."""

import asyncio
import gc
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.urls import get_resolver

from games.ticker import advance_due_tables
from games.watching import draw_updates, watch
from groundwork import jobs, live
from owlwood.server.accepting import accept_for_ever
from owlwood.server.pages import Pages
from owlwood.server.protocol import KEEP_ALIVE_SECONDS, LimitedProtocol
from owlwood.server.router import Router
from owlwood.server.streams import Streams
from owlwood.server.ticker import Ticker

BACKLOG = 2048
SHUTDOWN_SECONDS = 3
OPEN_FILES = 10_240
# A full collection stops every tablet, and with hundreds of streams open it is long. So it is rare.
COLLECTION_THRESHOLDS = (5000, 10, 50)
ACCEPTS_BY_ITSELF = sys.platform == "win32"


def listen(host: str, port: int) -> socket.socket:
    """Raise OSError if the port is taken or the address is not this machine's."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    return socket.create_server((host, port), family=family, backlog=BACKLOG, dualstack_ipv6=both)


def serve(listener: socket.socket, on_ready: Callable[[], None]) -> None:
    _allow_many_connections()
    pages = Pages(WSGIHandler())
    router = Router(pages, Streams(watch, draw_updates, pages.play_threads))
    tickers = [Ticker("tables", advance_due_tables, 0.25), Ticker("jobs", jobs.run_due, 1)]
    get_resolver().url_patterns  # noqa: B018 (imports every view now, not for the first pupil)
    gc.freeze()
    gc.set_threshold(*COLLECTION_THRESHOLDS)
    OwlwoodServer(router, tickers, on_ready).run([listener])


class OwlwoodServer(uvicorn.Server):
    def __init__(self, router: Router, tickers: list[Ticker], on_ready: Callable[[], None]) -> None:
        config = uvicorn.Config(
            router,
            http=LimitedProtocol,
            lifespan="off",
            ws="none",
            log_config=None,
            access_log=False,
            server_header=False,
            proxy_headers=bool(settings.TRUSTED_PROXIES),
            forwarded_allow_ips=settings.TRUSTED_PROXIES,
            backlog=BACKLOG,
            timeout_keep_alive=KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        )
        super().__init__(config)
        self._streams = router.streams
        self._tickers = tickers
        self._on_ready = on_ready
        self._accepting: list[asyncio.Task[None]] = []

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        loop = asyncio.get_running_loop()

        def hand_to_loop(message: live.Message) -> None:
            with suppress(RuntimeError):  # The loop has closed: the server is stopping.
                loop.call_soon_threadsafe(self._streams.hear, message)

        self._stop_listening = live.listen(hand_to_loop)
        if ACCEPTS_BY_ITSELF and sockets:
            await super().startup([])
            self._accepting = [
                loop.create_task(accept_for_ever(listener, self._new_protocol))
                for listener in sockets
            ]
        else:
            await super().startup(sockets)
        for ticker in self._tickers:
            ticker.start()
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for ticker in self._tickers:
            ticker.stop()
        for accepting in self._accepting:
            accepting.cancel()
        await asyncio.gather(*self._accepting, return_exceptions=True)
        self._stop_listening()
        self._streams.close_all()
        await super().shutdown(sockets)

    def _new_protocol(self) -> asyncio.Protocol:
        return LimitedProtocol(self.config, self.server_state, self.lifespan.state)


def _allow_many_connections() -> None:
    """A Mac allows a program 256 open files unless it asks: too few for two classes."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if most == resource.RLIM_INFINITY else min(OPEN_FILES, most)
        if 0 < allowed < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
