"""An invented cast: teacher Tess, her pupils Pia and Pat, Pia's parent Paul, and Otto, a pupil of
Olga's class next door."""

import pytest
from django.test import Client

from classroom.models import Guardianship, Pupil, SchoolClass, User
from classroom.tablets import TABLET_COOKIE, open_tablet


def make_class(teacher, name, **fields):
    school_class = SchoolClass.objects.create(name=name, **fields)
    school_class.teachers.add(teacher)
    return school_class


def make_pupil(school_class, name, animal="rabbit-face", **fields):
    return Pupil.objects.create(
        school_class=school_class, given_name=name, display_name=name, animal=animal, **fields
    )


def signed_in(adult):
    client = Client()
    client.force_login(adult)
    return client


def tablet_of(*pupils, code=None):
    client = Client()
    client.cookies[TABLET_COOKIE] = open_tablet(pupils, code=code)
    return client


@pytest.fixture
def tess(db):
    return User.objects.create(username="tess", name="Tess", is_teacher=True)


@pytest.fixture
def olga(db):
    return User.objects.create(username="olga", name="Olga", is_teacher=True)


@pytest.fixture
def school_class(tess):
    return make_class(tess, "1A")


@pytest.fixture
def pia(school_class):
    return make_pupil(school_class, "Pia", "cat-face")


@pytest.fixture
def pat(school_class):
    return make_pupil(school_class, "Pat", "dog-face")


@pytest.fixture
def otto(olga):
    return make_pupil(make_class(olga, "2B"), "Otto", "frog-face")


@pytest.fixture
def paul(pia):
    parent = User.objects.create(username="paul", name="Paul")
    Guardianship.objects.create(parent=parent, pupil=pia)
    return parent
