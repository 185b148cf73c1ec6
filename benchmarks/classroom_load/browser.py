"""Just enough of a browser: cookies, kept connections, gzip and redirects.

It shares the server's cores, and a full HTTP client costs about as much CPU as the server does.
"""

import asyncio
import gzip
import random
import re
import time
from collections import Counter
from collections.abc import AsyncIterator
from dataclasses import dataclass
from urllib.parse import urlencode

from benchmarks.classroom_load.product import HOST

# These three are those of `resend.js`.
TIMEOUT_SECONDS = 8
SHOW_WAITING_SECONDS = 1.2
RETRY_SECONDS = (0.5, 1, 2, 3)
GIVE_UP_SECONDS = 60  # A script never does, but a run has to end.
PAGE_TIMEOUT_SECONDS = 60
IDLE_SECONDS = 60
RELOAD = re.compile(r'http-equiv="refresh" content="(\d+)"')

Connection = tuple[asyncio.StreamReader, asyncio.StreamWriter]


class Failed(Exception):
    """A request that did not do what it should. Its text is the kind of failure."""


class NoReply(Failed):
    """It timed out, or its connection broke."""


def pause_after(failures: int) -> float:
    return RETRY_SECONDS[min(failures, len(RETRY_SECONDS)) - 1] * random.uniform(0.5, 1.5)


@dataclass
class Response:
    path: str
    status: int
    headers: dict[str, str]
    body: bytes  # As it crossed the network.

    @property
    def is_turned_away(self) -> bool:
        return self.status == 503 and "retry-after" in self.headers

    @property
    def text(self) -> str:
        is_packed = self.headers.get("content-encoding") == "gzip"
        return (gzip.decompress(self.body) if is_packed else self.body).decode()


class Browser:
    def __init__(self, port: int) -> None:
        self.port = port
        self.cookies: dict[str, str] = {}
        self.requests = self.turned_away = 0
        self.errors: Counter[str] = Counter()
        self._idle: list[tuple[Connection, float]] = []

    async def request(
        self, path: str, form: dict[str, str] | None = None, *, by_script: bool = False
    ) -> Response:
        """A GET, or with `form` a POST. As `resend.js` does, it tries until it gets through."""
        failures, deadline = 0, time.monotonic() + GIVE_UP_SECONDS
        while time.monotonic() < deadline:
            pause = 0
            try:
                response = await self.try_once(path, form, by_script, is_repeat=failures > 0)
            except NoReply as failure:
                self.errors[str(failure)] += 1
            else:
                if not response.is_turned_away:
                    return response
                reload = RELOAD.search(response.text)  # The page that a browser is shown.
                pause = int(reload[1] if reload else response.headers["retry-after"])
            failures += 1
            await asyncio.sleep(pause + pause_after(failures))
        raise Failed("never got through")

    async def try_once(
        self, path: str, form: dict[str, str] | None, by_script: bool, *, is_repeat: bool
    ) -> Response:
        self.requests += 1
        writer = None
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS if by_script else PAGE_TIMEOUT_SECONDS):
                reader, writer = await self._connection()
                writer.write(self._message(path, form, by_script, is_repeat))
                status, headers = await self._read_head(reader)
                body = await reader.readexactly(int(headers["content-length"]))
            self._idle.append(((reader, writer), time.monotonic()))
            writer = None
        except (OSError, EOFError) as error:
            raise NoReply(type(error).__name__) from error
        finally:
            if writer:  # A browser hangs up on a request that it has given up.
                writer.close()
        response = Response(path, status, headers, body)
        self.turned_away += response.is_turned_away
        if status >= 400 and not response.is_turned_away:
            raise Failed(f"status {status}")
        return response

    async def follow(self, response: Response) -> Response:
        while to := response.headers.get("location") or response.headers.get("hx-redirect"):
            response = await self.request(to)
        return response

    async def events(self, path: str) -> AsyncIterator[str]:
        """The data of each server-sent event."""
        try:
            reader, writer = await asyncio.open_connection(HOST, self.port)
            try:
                writer.write(self._message(path, None, False))
                if (status := (await self._read_head(reader))[0]) != 200:
                    raise Failed(f"stream status {status}")
                while line := await reader.readline():
                    if line.startswith(b"data: "):
                        yield line[6:].decode().strip()
                    elif line == b"0\r\n":  # The last chunk.
                        break
            finally:
                writer.close()
        except (OSError, EOFError) as error:
            raise Failed(f"stream {type(error).__name__}") from error
        raise Failed("stream ended")

    def close(self) -> None:
        while self._idle:
            self._idle.pop()[0][1].close()

    async def _connection(self) -> Connection:
        while self._idle:
            connection, since = self._idle.pop()
            if time.monotonic() - since < IDLE_SECONDS:
                return connection
            connection[1].close()
        return await asyncio.open_connection(HOST, self.port)

    def _message(
        self, path: str, form: dict[str, str] | None, by_script: bool, is_repeat: bool = False
    ) -> bytes:
        body = "" if form is None else urlencode(form, doseq=True)
        lines = [
            f"{'GET' if form is None else 'POST'} {path} HTTP/1.1",
            f"Host: {HOST}:{self.port}",
            "User-Agent: Mozilla/5.0 (Linux; Android 13) AppleWebKit/537.36 (KHTML, like Gecko)",
            "Accept: */*",
            "Accept-Encoding: gzip, deflate",
            "Accept-Language: en-GB,en;q=0.9",
            "Cookie: " + "; ".join(map("=".join, self.cookies.items())),
        ]
        if by_script:
            lines.append("HX-Request: true")
        if by_script and is_repeat:
            lines.append("Owlwood-Repeat: 1")
        if form is not None:
            lines.append(f"Origin: http://{HOST}:{self.port}")
            lines.append("Content-Type: application/x-www-form-urlencoded")
            lines.append(f"Content-Length: {len(body)}")
        return "\r\n".join([*lines, "", body]).encode()

    async def _read_head(self, reader: asyncio.StreamReader) -> tuple[int, dict[str, str]]:
        first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        headers = {}
        for name, _, value in (line.partition(":") for line in lines):
            headers[name.lower()] = value.strip()
            if name.lower() == "set-cookie":
                cookie, _, content = value.partition(";")[0].strip().partition("=")
                self.cookies[cookie] = content
        return int(first.split()[1]), headers
