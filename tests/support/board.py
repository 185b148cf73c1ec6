"""A class in front of the projector, through Django's test client."""

from bs4 import BeautifulSoup
from django.urls import reverse

from classroom import codes
from games.models import BoardActivity
from tests.support.cast import make_pupil, signed_in, tablet_of

NAMES = [
    "Amaru",
    "Bruna",
    "Cosmo",
    "Dunja",
    "Ezra",
    "Fenna",
    "Gaspar",
    "Hedda",
    "Ivo",
    "Jolan",
    "Kasimir",
    "Lumi",
]


def soup(response):
    assert response.status_code == 200
    return BeautifulSoup(response.content, "html.parser")


def make_pupils(school_class, count):
    return [make_pupil(school_class, name) for name in NAMES[:count]]


def near_miss(question, by):
    return [str(int(question.right_entry()[0]) + by)]


class Front:
    """The teacher, who has just put something on the board."""

    def __init__(self, teacher, school_class, route="games:new_warm_up", **form):
        self.teacher, self.school_class = signed_in(teacher), school_class
        started = self.teacher.post(reverse(route, args=[school_class.pk]), form)
        assert started.status_code == 302, started.context["form"].errors
        self.path, self.pk = started.url, int(started.url.split("/")[2])
        self.tablet_path = reverse("games:board_tablet", args=[self.pk])

    @property
    def activity(self):
        return BoardActivity.objects.get(pk=self.pk)

    @property
    def up(self):
        activity = self.activity
        return activity.questions.filter(number=activity.showing).first()

    def projector(self):
        return soup(self.teacher.get(self.path))

    def phone(self):
        return soup(self.teacher.get(f"{self.path}remote/"))

    def do(self, order="", **sent):
        sent = {"do": order, "step": self.activity.step} | sent
        return self.teacher.post(self.path, sent, follow=True)

    def on_phone(self, order, **sent):
        return self.teacher.post(f"{self.path}remote/", {"do": order} | sent, follow=True)

    def tap_in(self, entry):
        return self.do(question=f"board-{self.up.pk}", entry=entry, send=1)

    def join(self, *pupils):
        tablet = tablet_of(*pupils, code=codes.open_class(self.school_class))
        tablet.pupil = pupils[0]
        self.screen_of(tablet)
        return tablet

    def screen_of(self, tablet):
        return soup(tablet.get(self.tablet_path)).select_one("#screen")

    def answer(self, tablet, entry=None, pupil=None, up=None):
        up = up or self.up
        self.screen_of(tablet)
        sent = {"question": up.key_of((pupil or tablet.pupil).pk), "send": 1}
        sent["entry"] = entry or up.question.right_entry()
        return soup(tablet.post(self.tablet_path, sent, follow=True)).select_one("#screen")
