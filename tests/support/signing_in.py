"""Signing in through the real pages, with Django's test client."""

from django.test import Client

from classroom.tablets import TABLET_COOKIE, find_tablet

PASSWORD = "acorn violin harbour"


def joined(code, pupil, client=None, **form):
    """A browser on which this pupil has answered "Is this you?" with yes."""
    client = client or Client()
    client.last = client.post(f"{code.path}{pupil.pk}/", form)
    return client


def pupils_on(client):
    cookie = client.cookies.get(TABLET_COOKIE)
    tablet = find_tablet(cookie.value if cookie else "")
    return tablet.pupils if tablet else []


def is_signed_in_adult(client):
    return client.get("/account/").status_code == 200


def give_password(user):
    user.set_password(PASSWORD)
    user.save()
