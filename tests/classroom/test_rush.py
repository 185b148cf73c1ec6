"""A whole class at the door at once, on a real server."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.conf import settings

from classroom import codes, picture_passwords
from classroom.models import SignIn, Tablet
from classroom.pupils import PupilName, add_pupils
from classroom.tablets import TABLET_COOKIE


def form_at(client, path):
    client.get(path)
    return {"csrfmiddlewaretoken": client.cookies[settings.CSRF_COOKIE_NAME]}


@pytest.mark.both_databases
def test_thirty_sign_in_at_once_tapping_twice_and_outlast_a_restart(server, school_class):
    school_class.picture_passwords = True
    school_class.save()
    guessed_at, *pupils = add_pupils(school_class, [PupilName(f"Child {n}") for n in range(31)])
    code = codes.open_class(school_class)
    with server.client() as client, ThreadPoolExecutor(30) as room:

        def send(pupil, form, entered):
            path = f"{code.path}{pupil.pk}/"
            cookie = f"{settings.CSRF_COOKIE_NAME}={form['csrfmiddlewaretoken']}"
            return client.post(path, data=form | {"entered": entered}, headers={"Cookie": cookie})

        form = form_at(client, "/join/")
        twice = [pupil for pupil in pupils for _ in range(2)]
        replies = list(room.map(lambda pupil: send(pupil, form, pupil.picture_password), twice))
        assert {reply.status_code for reply in replies} == {302}
        assert (Tablet.objects.count(), SignIn.objects.count()) == (30, 30)

        wrong = guessed_at.picture_password[::-1]
        list(room.map(lambda _: send(guessed_at, form, wrong), range(20)))
        assert picture_passwords.WRONG_PICTURES.spend(guessed_at.pk) == 21  # None went uncounted.

    server.restart()
    with server.client() as client:
        for pupil, reply in zip(twice, replies, strict=True):
            cookie = f"{TABLET_COOKIE}={reply.cookies[TABLET_COOKIE]}"
            assert pupil.display_name in client.get("/play/", headers={"Cookie": cookie}).text
