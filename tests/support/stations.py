"""A class of 25, and its rotation."""

from datetime import timedelta

from django.db.models import F

from classroom.animals import ANIMALS
from games.models import Lesson
from games.stations.models import Rotation
from games.stations.rounds import rota_of
from tests.support.cast import make_pupil

NAMES = """Ada Bartek Cene Dora Emil Filip Gaja Hania Igor Jan Kaja Lena Maks Nika Oskar Pola Rok
Sara Tymon Ula Vid Wanda Zala Zosia Aleksandra"""


def class_of_25(school_class):
    pairs = zip(NAMES.split(), ANIMALS, strict=False)
    return [make_pupil(school_class, name, animal) for name, animal in pairs]


def latest_rota():
    return rota_of(Lesson.objects.latest("pk"))


def let_the_round_settle():
    """After this, "Next group" is no longer taken for a second press."""
    Rotation.objects.update(changed_at=F("changed_at") - timedelta(minutes=1))
