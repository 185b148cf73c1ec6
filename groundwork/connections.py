from collections.abc import Iterator
from contextlib import contextmanager

from django.db import close_old_connections


@contextmanager
def usable_connection() -> Iterator[None]:
    """What Django does around a request, for work outside one: drop a connection that died."""
    close_old_connections()
    try:
        yield
    finally:
        close_old_connections()
