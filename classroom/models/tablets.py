from django.db import models

from classroom.models.pupils import Pupil, SchoolClass
from groundwork import clock


class Tablet(models.Model):
    """One browser on which pupils of one class are signed in. Deleting it signs them out."""

    token_hash = models.CharField(max_length=64, unique=True)
    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="tablets")
    created_at = models.DateTimeField(default=clock.now)
    last_seen_at = models.DateTimeField(default=clock.now)

    # Filled by `classroom.tablets.find_tablet`, in the order in which they signed in.
    pupils: list[Pupil]

    @property
    def is_shared(self) -> bool:
        return len(self.pupils) > 1


class SignIn(models.Model):
    """A pupil is on one tablet at a time: signing in elsewhere moves them."""

    tablet = models.ForeignKey(Tablet, models.CASCADE, related_name="sign_ins")
    pupil = models.OneToOneField(Pupil, models.CASCADE, related_name="sign_in")
    created_at = models.DateTimeField(default=clock.now)
