from django.conf import settings
from django.db import models

from groundwork import clock


class QuestionSet(models.Model):
    title = models.CharField(max_length=200)
    # A set without an owner came from the command line and belongs to the school.
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="question_sets"
    )
    shared = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=clock.now)

    class Meta:
        ordering = ["title", "pk"]


class SetQuestion(models.Model):
    question_set = models.ForeignKey(QuestionSet, models.CASCADE, related_name="questions")
    position = models.PositiveIntegerField()
    content = models.JSONField()  # `AuthoredQuestion.to_json()`

    class Meta:
        ordering = ["position", "pk"]
