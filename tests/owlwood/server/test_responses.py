"""Headers, static files, error pages and logs."""

import errno
import gzip
import logging

import pytest
from django import urls
from django.core.exceptions import BadRequest, PermissionDenied
from django.db import OperationalError, connection
from django.http import HttpResponse
from django.templatetags.static import static
from django.test import Client

import owlwood.urls
from classroom.models import SchoolClass
from owlwood.server.logs import PrivateFormatter
from owlwood.server.ticker import Ticker
from tests.support.services import wait_until

FAULTS = {
    "bad": BadRequest(),
    "denied": PermissionDenied(),
    "broken": ValueError("Pia answered 7"),
    "away": OperationalError(),
    "full": OSError(errno.ENOSPC, "full"),
}


def fail(request, fault, token):
    raise FAULTS[fault]


def add_classes(request):
    SchoolClass.objects.bulk_create(SchoolClass(name=f"Class {n}") for n in range(1000))
    return HttpResponse()


urlpatterns = [
    urls.path("fail/<fault>/<token>/", fail),
    urls.path("page/<int:size>/", lambda request, size: HttpResponse("a" * size)),
    urls.path("add-classes/", add_classes),
    *owlwood.urls.urlpatterns,
]
handler400, handler403 = owlwood.urls.handler400, owlwood.urls.handler403
handler404, handler500 = owlwood.urls.handler404, owlwood.urls.handler500


@pytest.fixture
def visitor(settings):
    settings.ROOT_URLCONF = __name__
    return Client(enforce_csrf_checks=True, raise_request_exception=False)


@pytest.mark.parametrize(
    ("path", "status", "words"),
    [
        ("/fail/bad/x/", 400, "That did not work"),
        ("/fail/denied/x/", 403, "You cannot do that here"),
        ("/nowhere/", 404, "There is nothing here"),
        ("/fail/broken/x/", 500, "Something went wrong"),
        ("/fail/away/x/", 503, "Owlwood needs a moment"),
        ("/fail/full/x/", 507, "disk is full"),
    ],
)
def test_each_trouble_has_a_page_that_needs_no_database(visitor, path, status, words):
    response = visitor.get(path, headers={"Referer": "http://elsewhere.example/"})
    assert response.status_code == status
    assert words in response.text
    assert 'href="/"' in response.text
    assert "elsewhere" not in response.text
    assert response["Content-Security-Policy"].startswith("default-src 'self';")
    assert (response["X-Frame-Options"], response["X-Content-Type-Options"]) == ("DENY", "nosniff")


def test_an_expired_form_leads_back_to_its_page(visitor):
    headers = {"Referer": "http://testserver/page/1/", "Host": "testserver"}
    response = visitor.post("/page/1/", headers=headers)
    assert response.status_code == 403
    assert "This page was open for too long" in response.text
    assert 'href="http://testserver/page/1/"' in response.text


def test_only_big_pages_are_compressed(visitor):
    accepting = {"Accept-Encoding": "gzip"}
    assert gzip.decompress(visitor.get("/page/9000/", headers=accepting).content) == b"a" * 9000
    assert visitor.get("/page/900/", headers=accepting).content == b"a" * 900
    assert visitor.get("/page/9000/").content == b"a" * 9000


def test_a_style_is_cached_for_ever_only_under_its_present_version(client, settings):
    address = static("owlwood/css/base.css")
    response = client.get(address, headers={"Accept-Encoding": "gzip"})
    on_disk = settings.PACKAGE_DIR / "static/owlwood/css/base.css"
    assert gzip.decompress(response.content) == on_disk.read_bytes()
    assert "immutable" in response["Cache-Control"]
    assert client.get(f"{address}0")["Cache-Control"] == "no-cache"
    assert client.get("/static/../settings.py").status_code == 404


def test_logs_name_the_route_and_the_code_but_no_secret_name_or_answer(visitor, caplog):
    secret = "K7-one-time"
    visitor.get(f"/fail/broken/{secret}/")
    visitor.post(f"/fail/broken/{secret}/", headers={"Origin": f"http://{secret}.example"})
    logging.getLogger("some.library").warning("Could not send to %s", secret)
    log = "\n".join(map(PrivateFormatter().format, caplog.records))
    assert "500 GET /fail/<fault>/<token>/" in log
    assert "403 POST /fail/<fault>/<token>/" in log
    assert "in fail" in log
    assert "ValueError" in log
    assert secret not in log
    assert "Pia" not in log


def test_a_database_with_no_room_says_so_loses_nothing_and_goes_on(visitor, transactional_db):
    SchoolClass.objects.create(name="1A")
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("VACUUM")
            cursor.execute("PRAGMA max_page_count = 1")  # It stops at the present size.
            make_room = "PRAGMA max_page_count = 1000000"
        else:
            cursor.execute(
                "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS "
                "'BEGIN RAISE disk_full; END'; CREATE TRIGGER no_room AFTER INSERT ON "
                "classroom_schoolclass EXECUTE FUNCTION no_room()"
            )
            make_room = "DROP FUNCTION no_room CASCADE"
        refused = visitor.get("/add-classes/")
        cursor.execute(make_room)
    assert refused.status_code == 507
    assert [row.name for row in SchoolClass.objects.all()] == ["1A"]
    assert visitor.get("/add-classes/").status_code == 200
    assert SchoolClass.objects.count() == 1001


def test_a_ticker_outlives_a_fault_and_logs_it_once(caplog):
    calls = []

    def work():
        calls.append(None)
        if len(calls) < 4:
            raise OperationalError

    ticker = Ticker("test", work, 0.001)
    ticker.start()
    wait_until(lambda: len(calls) > 5)
    ticker.stop()
    ticker.join()
    assert len(caplog.records) == 1
