from functools import cached_property

from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models

from groundwork import clock


class User(AbstractBaseUser):
    """An adult: a teacher, a parent or both. Pupils are not users."""

    username = models.CharField(max_length=150, unique=True)
    name = models.CharField(max_length=120)
    email = models.EmailField(blank=True)
    language = models.CharField(max_length=8, choices=settings.LANGUAGES, default="en")
    is_teacher = models.BooleanField(default=False)
    is_administrator = models.BooleanField(default=False)
    is_active = models.BooleanField(default=True)
    is_head_teacher = models.BooleanField(default=False, db_default=False)

    objects = BaseUserManager["User"]()

    USERNAME_FIELD = "username"

    @property
    def sees_whole_school(self) -> bool:
        return self.is_head_teacher or self.is_administrator

    @cached_property
    def class_ids(self) -> set[int]:
        """Those that she teaches, read once for each request."""
        return set(self.classes.values_list("pk", flat=True))


class Guardianship(models.Model):
    """A parent's right to read one child's progress."""

    parent = models.ForeignKey(User, models.CASCADE, related_name="guardianships")
    pupil = models.ForeignKey("classroom.Pupil", models.CASCADE, related_name="guardianships")
    created_at = models.DateTimeField(default=clock.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["parent", "pupil"], name="one_guardianship_per_pair")
        ]


class SentForm(models.Model):
    """The last form that an adult sent, by which a second click is known."""

    adult = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="+")
    fingerprint = models.CharField(max_length=64, blank=True)
    sent_at = models.DateTimeField(null=True)
    led_to = models.TextField(blank=True)  # Empty while it is being carried out.
