from datetime import timedelta

from django.db import models

from classroom.models import Pupil, SchoolClass
from games.models import Lesson
from games.own_topics import Topic
from games.stations.signs import Sign
from groundwork import clock

CHANGING_PLACES = timedelta(minutes=1)  # Of each round: for its last turns, and the handing over.

LONGEST_NAME = 80


class Labelled(models.Model):
    """Pupils see only the sign. The name and the topic are for the teacher's pages."""

    sign_number = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=LONGEST_NAME, blank=True)
    topic_choice = models.CharField(max_length=40, blank=True)
    skills = models.JSONField(default=list)

    class Meta:
        abstract = True

    @property
    def sign(self) -> Sign:
        return Sign(self.sign_number)

    @property
    def topic(self) -> Topic:
        return Topic(self.topic_choice, tuple(self.skills))


class Group(Labelled):
    """One of a class's saved groups."""

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="+")
    used_at = models.DateTimeField(default=clock.now)  # The retention period counts from here.

    class Meta:
        ordering = ["sign_number"]
        constraints = [
            models.UniqueConstraint(fields=["school_class", "sign_number"], name="one_group_a_sign")
        ]


class GroupMember(models.Model):
    group = models.ForeignKey(Group, models.CASCADE, related_name="members")
    pupil = models.OneToOneField(Pupil, models.CASCADE, related_name="+")


class Rotation(models.Model):
    """What makes a lesson one of stations. Its current tables are those of one round."""

    lesson = models.OneToOneField(Lesson, models.CASCADE, primary_key=True, related_name="+")
    ends_at = models.DateTimeField(null=True)  # None: no round has a time.
    table_size = models.PositiveSmallIntegerField()
    fewest_seats = models.PositiveSmallIntegerField()
    # The numbers of the round at the tablets and of the one before it; 0 for none.
    current = models.PositiveSmallIntegerField(default=0)
    previous = models.PositiveSmallIntegerField(default=0)
    changed_at = models.DateTimeField(default=clock.now)


class Round(Labelled):
    """One group's time at the tablets. A copy, which no change to the saved groups can upset."""

    rotation = models.ForeignKey(Rotation, models.CASCADE, related_name="rounds")
    number = models.PositiveSmallIntegerField()
    has_had_turn = models.BooleanField(default=False)  # Or is having it.
    time_left = models.DurationField(null=True)  # When it gave up the tablets.

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["rotation", "number"], name="one_round_a_number")
        ]


class RoundMember(models.Model):
    """An absent pupil has a round too, in case they come late."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="members")
    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="+")
    is_here = models.BooleanField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["round", "pupil"], name="once_in_a_round")]
