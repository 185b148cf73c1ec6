import secrets

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from classroom.models import Pupil, SchoolClass
from groundwork import clock
from groundwork.models import Job


def new_unsubscribe_token() -> str:
    return secrets.token_urlsafe(18)


class Subscription(models.Model):
    """Whether a parent wants the weekly e-mail. One who has no row yet does."""

    parent = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="subscription"
    )
    wanted = models.BooleanField(default=True)
    # It goes into every e-mail, so it is kept readable. It opens nothing but unsubscribing.
    token = models.CharField(max_length=40, unique=True, default=new_unsubscribe_token)


class Digest(models.Model):
    """One week's e-mail to one parent."""

    subscription = models.ForeignKey(Subscription, models.CASCADE, related_name="digests")
    week_ending = models.DateField()
    handled_at = models.DateTimeField(null=True)  # Sent, being sent, or found not to be needed.

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["week_ending", "subscription"], name="one_digest_a_week"
            )
        ]


class Printout(models.TextChoices):
    REPORT = "report", _("The report")
    WITH_SHEET = "sheet", _("The report, with a practice sheet")
    EVENING = "evening", _("A page for parents’ evening")


class ReportBatch(models.Model):
    """A class's reports as one PDF. It is in the database so that any machine can serve it."""

    school_class = models.OneToOneField(SchoolClass, models.CASCADE, related_name="report_batch")
    job = models.ForeignKey(Job, models.SET_NULL, null=True, related_name="+")
    kind = models.CharField(max_length=10, choices=Printout, default="report", db_default="report")
    pdf = models.BinaryField(null=True)
    created_at = models.DateTimeField(default=clock.now)


class Collection(models.Model):
    """A pupil's wood. Nothing once found is ever taken away."""

    pupil = models.OneToOneField(Pupil, models.CASCADE, related_name="collection")
    # What grew by itself, before pupils chose.
    plants = models.PositiveSmallIntegerField(default=0)
    animals = models.PositiveSmallIntegerField(default=0)
    spots = models.JSONField(null=True)  # What stands where. None until the wood is next opened.
    answers = models.PositiveIntegerField(default=0, db_default=0)
    counted_to = models.BigIntegerField(default=0, db_default=0)  # The id of the last of them.
    secured = models.JSONField(default=list, db_default=[])  # Each skill that was ever secure.
    things_chosen = models.PositiveIntegerField(default=0, db_default=0)
    animals_chosen = models.PositiveIntegerField(default=0, db_default=0)


class ClassProgress(models.Model):
    """How far a class has come through its goals. It holds nothing of any one pupil."""

    school_class = models.OneToOneField(SchoolClass, models.CASCADE, related_name="+")
    goals = models.FloatField(default=0)  # 2.5 is halfway to the third.
    counted_to = models.BigIntegerField(default=0)  # The id of the last answer that was added.
