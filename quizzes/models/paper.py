from django.db import models

from classroom.models import Pupil
from groundwork import clock
from groundwork.models import Job
from quizzes.models.assignments import Assignment


class Sheet(models.Model):
    """One pupil's worksheet. It is kept as printed, so that its key and its results always fit."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="sheets")
    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="sheets")
    version = models.CharField(max_length=1, blank=True)  # `A`, `B`, or none.
    questions = models.JSONField()  # Each one's `Question.to_json()`.
    # Each one's answer has this key. Answers outlive their sheet, and its id may come again.
    answer_keys = models.JSONField(default=list)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["assignment", "pupil"], name="one_sheet_each")
        ]


class SheetBatch(models.Model):
    """An assignment's sheets as one PDF. It can be made again, so it is not kept for long."""

    assignment = models.OneToOneField(Assignment, models.CASCADE, related_name="+")
    job = models.ForeignKey(Job, models.SET_NULL, null=True, related_name="+")
    sheet_ids = models.JSONField(default=list)  # In rising order.
    pdf = models.BinaryField(null=True)
    sheet_pages = models.PositiveIntegerField(default=0)  # The keys follow them.
    created_at = models.DateTimeField(default=clock.now)
