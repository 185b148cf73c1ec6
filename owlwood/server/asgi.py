"""The types and small helpers of ASGI, the interface between uvicorn and the router."""

from collections.abc import Awaitable, Callable
from typing import Any

Scope = dict[str, Any]
Event = dict[str, Any]
Receive = Callable[[], Awaitable[Event]]
Send = Callable[[Event], Awaitable[None]]


def header(scope: Scope, name: bytes) -> str:
    values = (value for key, value in scope["headers"] if key == name)
    return b"; ".join(values).decode("latin-1")


def response_start(status: int, headers: list[tuple[bytes, bytes]]) -> Event:
    return {"type": "http.response.start", "status": status, "headers": headers}


def response_body(body: bytes, *, more: bool = False) -> Event:
    return {"type": "http.response.body", "body": body, "more_body": more}
