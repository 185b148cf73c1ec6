"""uvicorn's HTTP, with the two limits that it lacks: on the size of headers and on their time."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MAX_HEADER_BYTES = 64 * 1024
# Longer than a child thinks, so that most answers need no new connection.
KEEP_ALIVE_SECONDS = 75
FIRST_REQUEST_SECONDS = 30.0


class LimitedProtocol(HttpToolsProtocol):
    _deadline_for_headers: asyncio.TimerHandle | None = None
    _header_bytes = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._expect_headers(FIRST_REQUEST_SECONDS)

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_expecting()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._header_bytes += len(data)
        super().data_received(data)
        if self._header_bytes > MAX_HEADER_BYTES and not self.transport.is_closing():
            self.send_400_response("The request's headers are too long.")

    def on_headers_complete(self) -> None:
        self._stop_expecting()
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._header_bytes -= len(body)
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._header_bytes = 0
        super().on_message_complete()

    def on_response_complete(self) -> None:
        # uvicorn's own timer ends with the first byte of the next request, however slow the rest.
        if not self.pipeline:
            self._expect_headers(KEEP_ALIVE_SECONDS + FIRST_REQUEST_SECONDS)
        super().on_response_complete()

    def _expect_headers(self, seconds: float) -> None:
        self._stop_expecting()
        self._deadline_for_headers = self.loop.call_later(seconds, self.transport.abort)

    def _stop_expecting(self) -> None:
        if self._deadline_for_headers:
            self._deadline_for_headers.cancel()
