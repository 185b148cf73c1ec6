import pytest
from django.core.exceptions import ImproperlyConfigured

from owlwood.mail import read_mail_server

SENDER = "owlwood@school.invalid"


@pytest.mark.parametrize(
    ("url", "server"),
    [
        ("smtp://a%40b:p%2F@mail.invalid", ("mail.invalid", 587, "a@b", "p/", True, False)),
        ("smtps://mail.invalid", ("mail.invalid", 465, "", "", False, True)),
        ("smtp+plain://127.0.0.1:2525", ("127.0.0.1", 2525, "", "", False, False)),
    ],
)
def test_an_address_gives_the_server(url, server):
    assert read_mail_server(url, SENDER) == server


@pytest.mark.parametrize("url", ["mail.invalid", "smtp://", "smtp://a:hush@mail.invalid:x"])
def test_a_bad_address_is_refused_without_being_repeated(url):
    with pytest.raises(ImproperlyConfigured, match="OWLWOOD_SMTP_URL") as raised:
        read_mail_server(url, SENDER)
    assert "hush" not in str(raised.value)


def test_a_server_needs_a_sender():
    with pytest.raises(ImproperlyConfigured, match="OWLWOOD_MAIL_FROM"):
        read_mail_server("smtp://mail.invalid", "")
