"""Handing requests to Django's few threads, none of which ever waits for the network.

A request's body is read before a thread gets it, and a response is sent after the thread has left.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from a2wsgi.wsgi import build_environ
from django.db import connection

from owlwood.server.asgi import Event, Receive, Scope, Send, header, response_body, response_start
from owlwood.views import errors

THREADS = 4
PLAY_PATHS = ("/tables/", "/play/", "/join/")
MAX_FORM_BYTES = 1024 * 1024
MAX_UPLOAD_BYTES = 21 * 1024 * 1024
# All that unfinished uploads may hold in memory together. Small forms are always let in.
UPLOAD_BUDGET_BYTES = 8 * MAX_UPLOAD_BYTES
SMALL_FORM_BYTES = 32 * 1024
FORM_SECONDS = 30.0
UPLOAD_SECONDS = 300.0
CHUNK_BYTES = 256 * 1024


class Refused(Exception):
    def __init__(self, trouble: errors.Trouble) -> None:
        self.trouble = trouble


class Pages:
    def __init__(self, wsgi_application: Any) -> None:
        self._django = wsgi_application
        self._threads = ThreadPoolExecutor(THREADS, "pages")
        # Play is short work for the CPU, and SQLite writes one at a time anyway: on one thread it
        # costs far less than on several that fight for the GIL. PostgreSQL has to be waited for.
        on_sqlite = connection.vendor == "sqlite"
        self.play_threads = ThreadPoolExecutor(1, "play") if on_sqlite else self._threads
        self._held_bytes = 0

    async def serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        body = bytearray()
        try:
            if await self._read(scope, receive, body):
                await self._respond(scope, body, send)
        except Refused as refusal:
            await self.refuse(scope, refusal.trouble, send)
        finally:
            self._held_bytes -= len(body)

    async def refuse(self, scope: Scope, trouble: errors.Trouble, send: Send) -> None:
        """Django draws the page, in the visitor's language: see `edge_middleware`."""
        await self._respond(scope | {"refusal": trouble}, b"", send)

    async def _read(self, scope: Scope, receive: Receive, body: bytearray) -> bool:
        """Fill `body`. False if the sender has gone."""
        is_upload = header(scope, b"content-type").startswith("multipart/form-data")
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

    async def _respond(self, scope: Scope, body: bytes | bytearray, send: Send) -> None:
        scope = scope | {"headers": _sized(scope["headers"], len(body))}
        environ = build_environ(scope, BytesIO(body))  # type: ignore[arg-type]
        threads = self.play_threads if scope["path"].startswith(PLAY_PATHS) else self._threads
        loop = asyncio.get_running_loop()
        with SpooledTemporaryFile(MAX_UPLOAD_BYTES) as content:
            start = await loop.run_in_executor(threads, self._call_django, environ, content)
            await _send_whole(start, content, send)

    def _call_django(self, environ: object, content: IO[bytes]) -> Event:
        """All in one visit to the thread. a2wsgi's own bridge goes back and forth for each part."""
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


def _sized(headers: list[tuple[bytes, bytes]], size: int) -> list[tuple[bytes, bytes]]:
    # WSGI spells `X_Forwarded_For` and `X-Forwarded-For` alike, and a proxy checks only one.
    kept = [pair for pair in headers if pair[0] != b"content-length" and b"_" not in pair[0]]
    return [*kept, (b"content-length", b"%d" % size)]


async def _send_whole(start: Event, content: IO[bytes], send: Send) -> None:
    left = content.tell()
    content.seek(0)
    await send(start | {"headers": _sized(start["headers"], left)})
    while left > CHUNK_BYTES:
        await send(response_body(content.read(CHUNK_BYTES), more=True))
        left -= CHUNK_BYTES
    await send(response_body(content.read()))
