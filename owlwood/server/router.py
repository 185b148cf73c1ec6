from groundwork.addresses import is_our_host
from owlwood.server.asgi import Receive, Scope, Send, header
from owlwood.server.pages import Pages
from owlwood.server.streams import Streams
from owlwood.views import errors

LIVE_PREFIX = "/live/"


class Router:
    """The ASGI application: live streams go one way, and all else to Django."""

    def __init__(self, pages: Pages, streams: Streams) -> None:
        self.pages = pages
        self.streams = streams

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not is_our_host(header(scope, b"host")):
            await self.pages.refuse(scope, errors.UNKNOWN_HOST, send)
        elif scope["path"].startswith(LIVE_PREFIX) and scope["method"] == "GET":
            await self.streams.serve(scope, receive, send)
        else:
            await self.pages.serve(scope, receive, send)
