from django.db import models

from classroom.models.adults import User
from classroom.models.pupils import Pupil, SchoolClass
from groundwork import clock


class AuditEntry(models.Model):
    """Who did what to whose data. It holds no child's name, so erasing a pupil leaves none."""

    created_at = models.DateTimeField(default=clock.now)
    actor = models.ForeignKey(User, models.SET_NULL, null=True, blank=True, related_name="+")
    actor_name = models.CharField(max_length=120, blank=True)  # Empty if the server itself acted.
    action = models.CharField(max_length=40)  # One of `classroom.audit.Action`.
    pupil = models.ForeignKey(
        Pupil, models.SET_NULL, null=True, blank=True, related_name="audit_entries"
    )
    school_class = models.ForeignKey(
        SchoolClass, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    adult = models.ForeignKey(User, models.SET_NULL, null=True, blank=True, related_name="+")
    count = models.PositiveIntegerField(null=True, blank=True)

    class Meta:
        ordering = ["-pk"]
