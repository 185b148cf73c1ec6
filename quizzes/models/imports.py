import uuid

from django.conf import settings
from django.db import models

from groundwork import clock


class PendingImport(models.Model):
    """A question file between its preview and the teacher's yes. It is forgotten after a day."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    title = models.CharField(max_length=200)
    content = models.BinaryField()  # Emptied by the import.
    # Set by the import, so that a second submit leads to the same set.
    question_set = models.ForeignKey(
        "quizzes.QuestionSet", models.CASCADE, related_name="+", null=True
    )
    created_at = models.DateTimeField(default=clock.now)
