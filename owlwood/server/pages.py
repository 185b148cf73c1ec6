"""Handing requests to Django's few threads, none of which ever waits for the network.

A request's body is read before a thread gets it, and a response is sent after the thread has left.
"""

import asyncio
from concurrent.futures import Executor
from contextlib import AbstractAsyncContextManager, nullcontext
from functools import partial
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from a2wsgi.wsgi import build_environ

from groundwork.progress import Progress
from owlwood.server import asgi, lanes, waiting
from owlwood.server.asgi import Event, Receive, Scope, Send, header, response_start
from owlwood.server.play_lane import HungUp, PlayLane, TurnedAway, is_from_script
from owlwood.views import errors

THREADS = 4
PLAY_PATHS = lanes.PLAY_PATHS
MAX_FORM_BYTES = 1024 * 1024
MAX_UPLOAD_BYTES = 21 * 1024 * 1024
# All that unfinished uploads may hold in memory together. Small forms are always let in.
UPLOAD_BUDGET_BYTES = 8 * MAX_UPLOAD_BYTES
SMALL_FORM_BYTES = 32 * 1024
FORM_SECONDS = 30.0
UPLOAD_SECONDS = 300.0
CHUNK_BYTES = asgi.CHUNK_BYTES


class Refused(Exception):
    def __init__(self, trouble: errors.Trouble) -> None:
        self.trouble = trouble


class Pages:
    def __init__(self, wsgi_application: Any) -> None:
        self._django = wsgi_application
        self._lanes = lanes.Lanes(THREADS)
        self.play_threads = self._lanes.play.threads
        self._held_bytes = 0

    async def serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        body = bytearray()
        try:
            if ticket := waiting.ticket_in(scope):
                await waiting.hand_out(ticket, send)
            elif await self._read(scope, receive, body):
                await self._respond(scope, body, receive, send)
        except Refused as refusal:
            await self.refuse(scope, refusal.trouble, send)
        except HungUp:
            pass
        except TurnedAway:
            await self._turn_away(scope, body, send)
        finally:
            self._held_bytes -= len(body)

    async def refuse(self, scope: Scope, trouble: errors.Trouble, send: Send) -> None:
        """Django draws the page, in the visitor's language: see `edge_middleware`."""
        refused = scope | {"refusal": trouble}
        await self._respond_at_once(refused, bytearray(), self._lanes.refusals, send)

    async def _turn_away(self, scope: Scope, body: bytearray, send: Send) -> None:
        """A script needs no page. A browser's page holds the form, to send it again."""
        self._lanes.play.warn()
        if is_from_script(scope):
            headers = [(b"retry-after", b"%d" % errors.RETRY_SECONDS), (b"content-length", b"0")]
            await send(response_start(errors.CROWDED.status, headers))
            await send(asgi.response_body(b""))
        else:
            refused = scope | {"refusal": errors.CROWDED, "turned_away": True}
            await self._respond_at_once(refused, body, self._lanes.refusals, send)

    async def _read(self, scope: Scope, receive: Receive, body: bytearray) -> bool:
        """Fill `body`. False if the sender has gone."""
        is_upload = asgi.is_upload(scope)
        limit = MAX_UPLOAD_BYTES if is_upload else MAX_FORM_BYTES
        if int(header(scope, b"content-length") or 0) > limit:  # uvicorn allows only a number.
            raise Refused(errors.TOO_BIG)
        try:
            async with asyncio.timeout(UPLOAD_SECONDS if is_upload else FORM_SECONDS):
                while (event := await receive())["type"] == "http.request":
                    body += event["body"]
                    self._held_bytes += len(event["body"])
                    if len(body) > limit:
                        raise Refused(errors.TOO_BIG)
                    if len(body) > SMALL_FORM_BYTES and self._held_bytes > UPLOAD_BUDGET_BYTES:
                        raise Refused(errors.UNAVAILABLE)
                    if not event["more_body"]:
                        return True
        except TimeoutError:
            raise Refused(errors.TOO_SLOW) from None
        return False

    async def _respond(self, scope: Scope, body: bytearray, receive: Receive, send: Send) -> None:
        lane = self._lanes.choose(scope)
        if isinstance(lane, PlayLane):
            await self._respond_at_once(scope, body, lane.threads, send, lane.turn(scope, receive))
        elif not isinstance(lane, lanes.SlowLane):
            await self._respond_at_once(scope, body, lane, send)
        elif lane.is_full:
            raise Refused(errors.BUSY)
        else:
            with SpooledTemporaryFile(MAX_UPLOAD_BYTES) as content:
                progress = Progress()
                work = lane.join(partial(self._call_django, scope, body, content), progress)
                await waiting.Waiting(scope, work, content, progress).respond(receive, send)

    async def _respond_at_once(
        self,
        scope: Scope,
        body: bytearray,
        threads: Executor,
        send: Send,
        turn: AbstractAsyncContextManager[None] | None = None,
    ) -> None:
        loop = asyncio.get_running_loop()
        with SpooledTemporaryFile(MAX_UPLOAD_BYTES) as content:
            async with turn or nullcontext():
                start = await loop.run_in_executor(threads, self._call_django, scope, body, content)
            await asgi.send_whole(start, content, send)

    def _call_django(self, scope: Scope, body: bytearray, content: IO[bytes]) -> Event:
        """All in one visit to the thread. a2wsgi's own bridge goes back and forth for each part."""
        scope = scope | {"headers": asgi.sized(scope["headers"], len(body))}
        environ = build_environ(scope, BytesIO(body))  # type: ignore[arg-type]
        start: Event = {}

        def start_response(status: str, headers: list[tuple[str, str]]) -> None:
            encoded = [
                (name.lower().encode(), value.strip().encode("latin-1")) for name, value in headers
            ]
            start.update(response_start(int(status[:3]), encoded))

        response = self._django(environ, start_response)
        try:
            for chunk in response:
                content.write(chunk)
        finally:
            if hasattr(response, "close"):
                response.close()
        return start
