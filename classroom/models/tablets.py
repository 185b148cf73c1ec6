from django.db import models
from django.urls import reverse

from classroom.models.adults import Guardianship
from classroom.models.pupils import Pupil, SchoolClass
from groundwork import clock
from groundwork.read_often import ReadOften


class ClassCode(models.Model):
    """One lesson's way in. Deleting it signs out the tablets that came in by it."""

    school_class = models.OneToOneField(SchoolClass, models.CASCADE, related_name="code")
    short_code = models.CharField(max_length=12, unique=True)
    token = models.CharField(max_length=32, unique=True)
    # Lists of the ids of pupils who are meant to share a tablet.
    seating = models.JSONField(default=list, blank=True)
    expires_at = models.DateTimeField()

    @property
    def path(self) -> str:
        return reverse("classroom:pick_pupil", args=[self.token])

    @property
    def spaced_code(self) -> str:
        """The short code in two halves, as it is easier to read from across a room."""
        half = len(self.short_code) // 2
        return f"{self.short_code[:half]} {self.short_code[half:]}"

    def group_of(self, pupil: Pupil) -> list[int]:
        """Who shares this pupil's tablet, the pupil included; nobody if they have no seat."""
        return next((group for group in self.seating if pupil.pk in group), [])


class Card(models.Model):
    """A pupil's own way in. It lasts until it is deleted."""

    pupil = models.OneToOneField(Pupil, models.CASCADE, related_name="card")
    token = models.CharField(max_length=32, unique=True)
    created_at = models.DateTimeField(default=clock.now)

    @property
    def path(self) -> str:
        return reverse("classroom:card", args=[self.token])


class Tablet(ReadOften):
    """One browser on which pupils of one class are signed in. Deleting it signs them out."""

    token_hash = models.CharField(max_length=64, unique=True)
    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="tablets")
    class_code = models.ForeignKey(
        ClassCode, models.CASCADE, null=True, blank=True, related_name="tablets"
    )
    card = models.ForeignKey(Card, models.CASCADE, null=True, blank=True, related_name="tablets")
    created_at = models.DateTimeField(default=clock.now)
    last_seen_at = models.DateTimeField(default=clock.now)
    # Play puts this off: see `classroom.tablets.mark_seen`.
    expires_at = models.DateTimeField(null=True, blank=True)
    silent = models.BooleanField(default=False)  # Muted, or unable to speak, when it last said.
    # Set on a phone that this parent has handed to this child: see `classroom.phones`.
    guardianship = models.OneToOneField(
        Guardianship, models.CASCADE, null=True, blank=True, related_name="phone"
    )

    # Filled by `classroom.tablets.find_tablet`, in the order in which they signed in.
    pupils: list[Pupil]

    @property
    def at_home(self) -> bool:
        return self.guardianship_id is not None

    @property
    def is_shared(self) -> bool:
        return len(self.pupils) > 1

    @property
    def speaks(self) -> bool:
        return any(pupil.is_read_to for pupil in self.pupils)


class SignIn(ReadOften):
    """A pupil is on one tablet at a time: signing in elsewhere moves them."""

    tablet = models.ForeignKey(Tablet, models.CASCADE, related_name="sign_ins")
    pupil = models.OneToOneField(Pupil, models.CASCADE, related_name="sign_in")
    created_at = models.DateTimeField(default=clock.now)
