from datetime import date

from django.db import models
from django.utils.formats import date_format

from classroom.models import Pupil, SchoolClass
from groundwork import clock


def period(since: date, until: date) -> str:
    return f"{date_format(since)} – {date_format(until)}"


class Term(models.Model):
    """The dates for which a class is assessed. Drafts are not stored: they follow the answers."""

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="terms")
    title = models.CharField(max_length=60)
    since = models.DateField()
    until = models.DateField()
    level = models.PositiveSmallIntegerField()  # The class's at the time: it may move up.

    class Meta:
        ordering = ["-until", "-pk"]

    @property
    def period(self) -> str:
        return period(self.since, self.until)


class Assessment(models.Model):
    """What a teacher has saved or shared about one pupil. Only a teacher ever changes it."""

    # It outlives its term if the pupil has gone to another class.
    term = models.ForeignKey(Term, models.SET_NULL, null=True, related_name="assessments")
    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="assessments")
    text = models.TextField(blank=True)
    drafted = models.TextField(blank=True)  # The draft as it stood when she saved.
    saved_at = models.DateTimeField(default=clock.now)
    # What parents see: a copy, which later edits do not reach until she shares them.
    shared_at = models.DateTimeField(null=True)
    shared_text = models.TextField(blank=True)
    shared_title = models.CharField(max_length=60, blank=True)
    shared_since = models.DateField(null=True)
    shared_until = models.DateField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["term", "pupil"], name="one_assessment_a_term")
        ]

    @property
    def shared_period(self) -> str:
        since, until = self.shared_since, self.shared_until
        return period(since, until) if since and until else ""


def shared_with_parents(pupil: Pupil) -> models.QuerySet[Assessment]:
    return pupil.assessments.exclude(shared_at=None).order_by("-shared_until", "-pk")
