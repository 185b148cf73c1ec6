import socket
import threading
from contextlib import ExitStack, suppress

import pytest

from owlwood.server import pages, protocol
from tests.support.services import wait_until

MULTIPART = {"Content-Type": "multipart/form-data; boundary=x"}


def measuring(environ, start_response):
    """Says how much it was sent, or sends more than the network can hold."""
    start_response("200 OK", [])
    if environ["PATH_INFO"] == "/huge":
        return (b"x" * 65536 for _ in range(200))
    return [b"%d" % len(environ["wsgi.input"].read(int(environ["CONTENT_LENGTH"])))]


def send_raw(client, data):
    connection = socket.create_connection(("127.0.0.1", client.base_url.port), timeout=60)
    connection.sendall(data)
    return connection


def unfinished_post(size=100, content_type=b"text/plain"):
    head = b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Type: %s\r\nContent-Length: %d\r\n\r\n"
    return head % (content_type, size) + b"a"


def reply(connection):
    with connection, suppress(ConnectionResetError):
        return connection.recv(100)
    return b""


@pytest.mark.parametrize(
    "stalled_request",
    [b"GET / HT", unfinished_post(), b"GET /huge HTTP/1.1\r\nHost: localhost\r\n\r\n"],
    ids=["in headers", "in the body", "in the reply"],
)
def test_stalled_clients_hold_nobody_up(serve, stalled_request):
    client = serve(measuring)
    with ExitStack() as stalled:
        for _ in range(pages.THREADS + 1):
            stalled.enter_context(send_raw(client, stalled_request))
        assert client.post("/", content=b"seven", timeout=pages.FORM_SECONDS / 2).text == "5"


def test_play_goes_on_while_slow_pages_hold_every_other_thread(serve):
    waiting, finish = [], threading.Event()

    def slow_reports(environ, start_response):
        if environ["PATH_INFO"] == "/report":
            waiting.append(environ)
            finish.wait(120)
        return measuring(environ, start_response)

    client = serve(slow_reports)
    with ExitStack() as reports:
        reports.callback(finish.set)
        for _ in range(pages.THREADS):
            reports.enter_context(
                send_raw(client, b"GET /report HTTP/1.1\r\nHost: localhost\r\n\r\n")
            )
        wait_until(lambda: len(waiting) == pages.THREADS, "the reports to start")
        assert client.post("/tables/1/move/", content=b"seven").text == "5"


def test_a_client_that_stalls_is_let_go(serve, monkeypatch):
    monkeypatch.setattr(pages, "FORM_SECONDS", 0.05)
    client = serve()
    assert reply(send_raw(client, unfinished_post())).startswith(b"HTTP/1.1 408")
    monkeypatch.setattr(protocol, "FIRST_REQUEST_SECONDS", 0.05)
    assert reply(send_raw(client, b"GET / HT")) == b""


def test_bodies_up_to_the_limits_and_big_replies_arrive_whole(serve):
    client = serve(measuring)
    form, upload = pages.MAX_FORM_BYTES, pages.MAX_UPLOAD_BYTES
    assert client.post("/", content=bytes(form)).text == str(form)
    assert client.post("/", content=bytes(upload), headers=MULTIPART).text == str(upload)
    assert client.post("/", content=iter([b"in ", b"chunks"])).text == "9"
    assert client.get("/huge").content == b"x" * 65536 * 200


def test_one_byte_more_is_refused_with_a_page(serve):
    client = serve()
    for response in (
        client.post("/", content=bytes(pages.MAX_FORM_BYTES + 1)),
        client.post("/", content=iter([bytes(pages.MAX_FORM_BYTES), b"!"])),
        client.post("/", content=bytes(pages.MAX_UPLOAD_BYTES + 1), headers=MULTIPART),
    ):
        assert response.status_code == 413
        assert "That is too much to send at once" in response.text
    assert reply(send_raw(client, unfinished_post(10**15))).startswith(b"HTTP/1.1 413")


def test_endless_headers_are_refused(serve):
    start = b"GET / HTTP/1.1\r\nCookie: " + b"a" * protocol.MAX_HEADER_BYTES
    assert reply(send_raw(serve(measuring), start)).startswith(b"HTTP/1.1 400")


def test_many_uploads_at_once_wait_their_turn_but_answers_do_not(serve, monkeypatch):
    monkeypatch.setattr(pages, "UPLOAD_BUDGET_BYTES", 150_000)
    client = serve()

    def status_of_post(size):
        return client.post("/nowhere/", content=bytes(size)).status_code

    with send_raw(client, unfinished_post(200_000, b"multipart/form-data")) as upload:
        assert status_of_post(100_000) == 404  # A promise of bytes takes no room.
        upload.sendall(bytes(pages.SMALL_FORM_BYTES - 1))
        wait_until(lambda: status_of_post(120_000) == 503, "the room to be taken")
        assert status_of_post(10) == 404
    wait_until(lambda: status_of_post(120_000) == 404, "the room to be given back")


def test_a_public_name_must_be_listed(serve, settings):
    settings.PUBLIC_HOSTS = ["owlwood.example.org"]
    client = serve()
    assert client.get("/nowhere/", headers={"Host": "owlwood.example.org"}).status_code == 404
    for path in ("/nowhere/", "/live/anything/"):
        refused = client.get(path, headers={"Host": "other.example.org"})
        assert refused.status_code == 400
        assert "OWLWOOD_ALLOWED_HOSTS" in refused.text


@pytest.mark.parametrize(
    ("trusted", "seen"), [([], "http 127.0.0.1"), (["127.0.0.1"], "https 127.0.0.9")]
)
def test_proxy_headers_count_only_from_a_trusted_proxy(serve, settings, trusted, seen):
    def telling(environ, start_response):
        start_response("200 OK", [])
        return [f"{environ['wsgi.url_scheme']} {environ['REMOTE_ADDR']}".encode()]

    settings.TRUSTED_PROXIES = trusted
    claims = {"X-Forwarded-Proto": "https", "X-Forwarded-For": "127.0.0.9"}
    assert serve(telling).get("/", headers=claims).text == seen
