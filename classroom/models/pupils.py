import secrets
from datetime import datetime
from functools import reduce

from django.conf import settings
from django.db import models
from django_stubs_ext import StrOrPromise

from classroom import school_years
from groundwork import clock
from groundwork.read_often import ReadOften

LEVELS = school_years.LEVELS
PICTURE_PASSWORD_LENGTH = 3


def new_picture_password() -> str:
    """No picture comes twice, so a double tap is never part of a password."""
    return "".join(secrets.SystemRandom().sample("123456789", PICTURE_PASSWORD_LENGTH))


def by_name(path: str = "") -> tuple[models.Func, models.Func, str]:
    """An order for pupils, or for rows that reach one by `path`, such as `pupil__`."""
    return _Alphabetical(f"{path}given_name"), _Alphabetical(f"{path}family_name"), f"{path}pk"


class _Alphabetical(models.Func):
    """SQLite sorts by code point, which puts Łucja after Zofia and Małgorzata after Marta."""

    template = reduce(
        lambda text, pair: f"REPLACE({text}, '{pair[0]}', '{pair[1]}zz')",
        zip("ĆČĐŁŚŠŹŻŽąčęłóšżž", "CCDLSSZZZaceloszz", strict=True),
        "%(expressions)s",
    )


class SchoolClass(ReadOften):
    name = models.CharField(max_length=60)
    language = models.CharField(max_length=8, choices=settings.LANGUAGES, default="en")
    level = models.PositiveSmallIntegerField(choices=LEVELS, default=1)
    # With a country, the level is that country's school year.
    country = models.CharField(max_length=20, blank=True, default="", db_default="")
    # The skills that its teachers have marked as taught this year, with spaces between them.
    taught = models.TextField(blank=True, default="", db_default="")
    teachers = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="classes")
    picture_passwords = models.BooleanField(default=False)
    server_voice = models.BooleanField(default=False, db_default=False)  # Never a tablet's own.
    created_at = models.DateTimeField(default=clock.now)
    archived_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["name", "pk"]

    @property
    def level_name(self) -> StrOrPromise:
        return school_years.year_name(self.country, self.level)

    def active_pupils(self) -> models.QuerySet["Pupil"]:
        return self.pupils.filter(archived_at=None).order_by(*by_name())


class Pupil(ReadOften):
    school_class = models.ForeignKey(SchoolClass, models.PROTECT, related_name="pupils")
    given_name = models.CharField(max_length=60)
    family_name = models.CharField(max_length=60, blank=True)
    nickname = models.CharField(max_length=60, blank=True, default="")
    # What classmates see: the name in class, and an initial where it tells namesakes apart.
    display_name = models.CharField(max_length=70)
    animal = models.CharField(max_length=40)  # A name in `groundwork.pictures`.
    own_level = models.PositiveSmallIntegerField(choices=LEVELS, null=True, blank=True)
    pre_reader = models.BooleanField(default=False)
    # How questions are put. None of it is ever named on a pupil's screen.
    own_pictures = models.BooleanField(null=True, blank=True)  # None goes by the level.
    no_reading = models.BooleanField(default=False, db_default=False)
    fewer_options = models.BooleanField(default=False, db_default=False)
    large_text = models.BooleanField(default=False, db_default=False)
    # Keys of `classroom.picture_passwords`. Kept readable, since the teacher must see it.
    picture_password = models.CharField(max_length=8, default=new_picture_password)
    external_id = models.CharField(max_length=100, blank=True)  # The school office's own key.
    # A digest of the name on the class list, by which an import knows a renamed pupil.
    listed_key = models.CharField(max_length=16, blank=True)
    created_at = models.DateTimeField(default=clock.now)
    archived_at = models.DateTimeField(null=True, blank=True)

    # Filled for a tablet's pupils, by `classroom.tablets.find_tablet`.
    signed_in_at: datetime | None = None
    at_home = False  # On a parent's phone, or doing homework by card.
    phone_is_silent: bool | None = None  # None on any other tablet.

    class Meta:
        ordering = ["given_name", "family_name", "pk"]

    @property
    def level(self) -> int:
        return self.school_class.level if self.own_level is None else self.own_level

    @property
    def level_name(self) -> StrOrPromise:
        return school_years.year_name(self.school_class.country, self.level)

    @property
    def always_pictures(self) -> bool:
        return self.level == 0 if self.own_pictures is None else self.own_pictures

    @property
    def is_read_to(self) -> bool:
        return self.pre_reader or self.no_reading

    @property
    def name_in_class(self) -> str:
        return self.nickname or self.given_name

    @property
    def full_name(self) -> str:
        return f"{self.given_name} {self.family_name}".strip()
