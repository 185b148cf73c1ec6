"""Adults signing in, and the budgets for guessing their passwords."""

import json
from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from classroom import accounts
from classroom.models import GuessCount, Tablet
from groundwork import clock
from tests.support.cast import signed_in, tablet_of
from tests.support.signing_in import PASSWORD, give_password, is_signed_in_adult


@pytest.fixture(autouse=True)
def passwords(tess, olga):
    give_password(tess)
    give_password(olga)


def gets_in(username, password=PASSWORD, client=None):
    client = client or Client()
    client.post("/sign-in/", {"username": username, "password": password})
    return is_signed_in_adult(client)


def test_a_phones_capital_and_space_do_not_matter():
    assert gets_in("Tess ")
    assert not gets_in("tess", PASSWORD.upper())


@pytest.mark.parametrize("username", ["", "\0", "x" * 100_000, "ﷺ" * 100, "nobody"])
def test_a_bad_username_gets_a_message(client, username):
    assert client.post("/sign-in/", {"username": username, "password": "x"}).context["form"].errors


@pytest.mark.parametrize(
    ("wanted", "reached"),
    [("/account/", "/account/"), ("//example.org/", "/"), ("javascript:1", "/"), ("/a%0Ab", "/")],
)
def test_next_leads_only_to_our_own_pages(client, wanted, reached):
    reply = client.post(f"/sign-in/?next={wanted}", {"username": "tess", "password": PASSWORD})
    assert reply.url == reached


def test_an_adult_ends_the_pupils_sign_in(pia):
    assert gets_in("tess", client=tablet_of(pia))
    assert not Tablet.objects.exists()


def test_guessing_locks_neither_a_colleague_nor_the_teachers_own_laptop():
    laptop = Client()
    assert gets_in("tess", client=laptop)
    laptop.post("/sign-out/")
    assert not is_signed_in_adult(laptop)
    for guess in range(accounts.WRONG_PASSWORDS.limit):
        assert not gets_in("tess", f"guess {guess}")
    assert not gets_in("tess")
    assert gets_in("olga")
    assert gets_in("tess", client=laptop)
    with clock.frozen_at(clock.now() + timedelta(minutes=16)):
        assert gets_in("tess")


def test_guessing_across_accounts_is_slowed_without_locking_the_school_out():
    for guess in range(accounts.WRONG_PASSWORDS_BY_ADDRESS.limit):
        gets_in(f"teacher{guess}")
    assert gets_in("olga")
    for guess in range(accounts.TRIES_FROM_SUSPECT_ADDRESS):
        gets_in("tess", f"guess {guess}")
    assert not gets_in("tess")
    assert gets_in("tess", client=Client(REMOTE_ADDR="192.0.2.7"))


def test_what_was_typed_is_not_stored():
    gets_in("my secret words")
    keys = GuessCount.objects.values_list("key", flat=True)
    assert keys
    assert "secret" not in "".join(keys)


@pytest.mark.parametrize(
    ("address", "secure", "warned"),
    [("192.0.2.7", False, True), ("192.0.2.7", True, False), ("127.0.0.1", False, False)],
)
def test_plain_http_from_another_machine_is_warned_of(client, address, secure, warned):
    page = client.get("/sign-in/", REMOTE_ADDR=address, secure=secure)
    assert ("not encrypted" in page.text) == warned


def test_the_account_page_changes_language_and_nothing_more(paul):
    form = {"name": "Paweł", "language": "pl", "email": "p@example.org", "is_teacher": "on"}
    page = signed_in(paul).post("/account/", form, follow=True)
    paul.refresh_from_db()
    assert '<html lang="pl">' in page.text
    assert (paul.name, paul.email, paul.is_teacher) == ("Paweł", "p@example.org", False)


def test_changing_the_password_needs_the_old_one_and_signs_other_devices_out(tess):
    here, elsewhere = signed_in(tess), signed_in(tess)
    new = "pebble lantern moss"
    here.post("/account/password/", {"old_password": "wrong", "password": new})
    assert is_signed_in_adult(here)
    assert not gets_in("tess", new)
    here.post("/account/password/", {"old_password": PASSWORD, "password": new})
    assert (is_signed_in_adult(here), is_signed_in_adult(elsewhere)) == (True, False)
    assert gets_in("tess", new)


@pytest.mark.parametrize(
    "weak", ["short one", "8302957164", "qwertyuiop", "abababababab", "Tess2026owlwood"]
)
def test_weak_passwords_are_refused(tess, weak):
    page = signed_in(tess).post("/account/password/", {"old_password": PASSWORD, "password": weak})
    assert list(page.context["form"].errors) == ["password"]


def test_reset_password_prints_a_link_that_works_once_and_lifts_a_lock(client):
    for guess in range(accounts.WRONG_PASSWORDS.limit):
        gets_in("tess", f"guess {guess}")
    out = StringIO()
    call_command("reset_password", "Tess", "--json", stdout=out)
    path = json.loads(out.getvalue())["path"]
    client.post(path, {"password": "pebble lantern moss"})
    assert gets_in("tess", "pebble lantern moss")
    assert client.get(path).status_code == 404


def test_reset_password_names_an_unknown_username():
    with pytest.raises(CommandError, match="'nobody'"):
        call_command("reset_password", "nobody")
