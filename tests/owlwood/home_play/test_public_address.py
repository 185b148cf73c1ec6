"""What is offered with no way in from home, and what the administrator is told."""

import pytest
from bs4 import BeautifulSoup
from django.urls import reverse

from classroom import invitations
from quizzes.delivery.assigning import give_quiz
from quizzes.models import Assignment
from tests.support.cast import signed_in

SITE = "https://owlwood.example.org"
PROXIED = {"HTTP_X_FORWARDED_FOR": "192.168.1.9", "HTTP_X_FORWARDED_PROTO": "https"}


@pytest.mark.parametrize("url", ["", "http://192.168.1.5:8000", "http://owlwood.local", SITE])
def test_pages_promise_only_what_can_be_done(settings, tess, school_class, paul, pia, url):
    settings.PUBLIC_URL, is_public = url, url == SITE
    homework = Assignment(school_class=school_class, kind="quiz", title="Frogs", homework=True)
    give_quiz(homework, [pia])
    invitations.invite_parent(tess, pia)
    parent, teacher = signed_in(paul), signed_in(tess)

    family = parent.get("/family/").text
    assert ("Play with Pia" in family, "Frogs" in family) == (is_public, is_public)
    for route, promise in (("quizzes:new_quiz", "phone"), ("classroom:parent_letters", "together")):
        assert (promise in teacher.get(reverse(route, args=[school_class.pk])).text) == is_public
    assert parent.post(f"/family/{pia.pk}/play/").status_code == (302 if is_public else 404)


@pytest.fixture
def verdicts(settings, tess):
    tess.is_administrator = True
    tess.save()

    def seen(url, proxies=(), **request):
        settings.PUBLIC_URL, settings.TRUSTED_PROXIES = url, list(proxies)
        settings.SESSION_COOKIE_SECURE = url.startswith("https")
        page = BeautifulSoup(signed_in(tess).get("/school/address/", **request).text, "html.parser")
        return {each["data-check"]: each["data-verdict"] for each in page.select("[data-check]")}

    return seen


def test_a_laptop_is_told_what_it_lacks(verdicts):
    assert verdicts("") == {"address": "bad", "https": "bad", "visitor": "unknown"}
    for url in ("http://localhost:8000", "http://10.0.0.4", "http://owlwood"):
        assert verdicts(url)["address"] == "bad"


def test_a_well_set_server_passes_and_each_fault_is_named(verdicts):
    good = {"secure": True, "HTTP_HOST": "owlwood.example.org", "REMOTE_ADDR": "192.168.1.9"}
    passed = dict.fromkeys(("address", "host", "https", "proxy"), "good") | {"visitor": "unknown"}
    assert verdicts(SITE, ["127.0.0.1"], **good, **PROXIED) == passed

    faults = {"host": {"HTTP_HOST": "127.0.0.1:8000"}, "proxy": {"REMOTE_ADDR": "127.0.0.1"}}
    for name, fault in faults.items():
        assert verdicts(SITE, ["10.0.0.1"], **good | fault, **PROXIED) == passed | {name: "bad"}
    assert verdicts(SITE, ["127.0.0.1"], **good)["proxy"] == "bad"
    assert verdicts("http://owlwood.example.org", **good)["https"] == "bad"
    assert verdicts(SITE, **good | {"REMOTE_ADDR": "93.184.215.14"})["visitor"] == "good"
