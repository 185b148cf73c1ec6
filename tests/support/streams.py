"""Reading a live stream as a tablet does."""

from contextlib import contextmanager


@contextmanager
def open_stream(client, path):
    """Gives an iterator over the stream's revisions, and "gone" if access ends."""
    with client.stream("GET", path) as response:
        assert response.status_code == 200
        assert response.headers["content-type"] == "text/event-stream"
        yield _messages(response.iter_lines())


def _messages(lines):
    for line in lines:
        if line == "event: gone":
            yield "gone"
        elif line.startswith("data: ") and line != "data: gone":
            yield int(line.split()[1])
