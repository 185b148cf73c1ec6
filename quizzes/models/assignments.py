from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from classroom.models import Pupil, SchoolClass
from groundwork import clock
from quizzes.models.sets import QuestionSet


class Assignment(models.Model):
    """Work that a teacher has given out: a lesson of games, a quiz or practice."""

    class Kind(models.TextChoices):
        GAME = "game", _("Game")
        QUIZ = "quiz", _("Quiz")
        PRACTICE = "practice", _("Practice")

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="assignments")
    kind = models.CharField(max_length=10, choices=Kind)
    title = models.CharField(max_length=200)
    pupils = models.ManyToManyField(Pupil, related_name="assignments")
    # Where questions come from: the set if there is one, else these skills, else the topic,
    # else whatever each pupil needs next.
    question_set = models.ForeignKey(
        QuestionSet, models.SET_NULL, null=True, blank=True, related_name="assignments"
    )
    skills = models.JSONField(default=list, blank=True)
    topic = models.CharField(max_length=40, blank=True)
    created_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    created_at = models.DateTimeField(default=clock.now)
    closed_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["-created_at", "-pk"]
