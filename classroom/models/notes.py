from django.db import models

from classroom.models.adults import User
from classroom.models.pupils import Pupil
from groundwork import clock

LONGEST_NOTE = 2000


class Note(models.Model):
    """What a teacher wrote about a pupil. Only the teachers of the pupil's class may see it."""

    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="notes")
    author = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    author_name = models.CharField(max_length=120)
    text = models.TextField()
    written_at = models.DateTimeField(default=clock.now)
    changed_at = models.DateTimeField(default=clock.now)
    version = models.PositiveIntegerField(default=1)  # A form names the one that it was drawn for.

    class Meta:
        ordering = ["-written_at", "-pk"]
