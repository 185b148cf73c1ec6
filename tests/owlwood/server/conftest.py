import threading
from contextlib import ExitStack

import httpx
import pytest
from django.core.handlers.wsgi import WSGIHandler

from owlwood.server.pages import Pages
from owlwood.server.router import Router
from owlwood.server.running import OwlwoodServer, listen
from owlwood.server.streams import Streams


@pytest.fixture
def serve():
    """The real server on a thread of this process, where a test can shorten its time limits."""
    with ExitStack() as cleanup:

        def start(application=None, watcher=None, drawer=lambda channel, owners: (0, {})):
            listener = listen("127.0.0.1", 0)
            url = f"http://127.0.0.1:{listener.getsockname()[1]}"
            ready = threading.Event()
            pages = Pages(application or WSGIHandler())
            router = Router(pages, Streams(watcher, drawer, pages.play_threads))
            server = OwlwoodServer(router, [], ready.set)
            thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
            thread.start()
            cleanup.callback(thread.join)
            cleanup.callback(setattr, server, "should_exit", True)
            assert ready.wait(60)
            client = httpx.Client(base_url=url, timeout=60, trust_env=False, verify=False)
            return cleanup.enter_context(client)

        yield start
