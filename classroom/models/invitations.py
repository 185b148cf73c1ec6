from django.db import models
from django.urls import reverse

from classroom.models.adults import User
from classroom.models.pupils import Pupil


class Invitation(models.Model):
    """A one-time link for an adult. Using it deletes it."""

    class Kind(models.TextChoices):
        FIRST_TEACHER = "first_teacher"
        TEACHER = "teacher"
        PARENT = "parent"
        NEW_PASSWORD = "new_password"
        SIGN_IN = "sign_in"

    kind = models.CharField(max_length=16, choices=Kind)
    token = models.CharField(max_length=48, unique=True)
    # A parent's invitation can also be typed from paper.
    printed_code = models.CharField(max_length=16, null=True, blank=True, unique=True)
    name = models.CharField(max_length=120, blank=True)  # Of the teacher who is invited.
    pupil = models.ForeignKey(
        Pupil, models.CASCADE, null=True, blank=True, related_name="invitations"
    )
    account = models.ForeignKey(User, models.CASCADE, null=True, blank=True, related_name="+")
    # Nobody, if it came from the command line.
    issued_by = models.ForeignKey(User, models.CASCADE, null=True, blank=True, related_name="+")
    expires_at = models.DateTimeField()

    @property
    def path(self) -> str:
        return reverse("classroom:invitation", args=[self.token])

    @property
    def spaced_code(self) -> str:
        code = self.printed_code or ""
        return f"{code[:5]}-{code[5:]}"
