"""What is derived from the answers. `rebuild_progress` makes it all again."""

from django.db import models

from classroom.models import Pupil
from groundwork import fast_json


class Learner(models.Model):
    """What is known about one pupil. An answer reads this row once and writes it once."""

    pupil = models.OneToOneField(Pupil, models.CASCADE, primary_key=True, related_name="learner")
    # From `Knowledge.to_row()`: a few KB, since older records go to the pupil's `Shelves`.
    knowledge = models.JSONField(default=dict, encoder=fast_json.Encoder, decoder=fast_json.Decoder)
    plan = models.JSONField(default=dict)  # `Plan.to_json()`: what this lesson works on.
    setbacks = models.PositiveIntegerField(default=0)  # Wrong or passed in a row, on one day.
    answered_at = models.DateTimeField(null=True)
    # Set to a fresh number when past answers change, and cleared by the rebuild that saw it.
    correction = models.BigIntegerField(null=True)

    class Meta:
        indexes = [
            models.Index(
                fields=["pupil"],
                condition=models.Q(correction__isnull=False),
                name="learners_to_rebuild",
            )
        ]


class Shelves(models.Model):
    """The records that a pupil's learner row has no room for. Few answers write to them."""

    pupil = models.OneToOneField(Pupil, models.CASCADE, primary_key=True, related_name="shelves")
    # Each is packed by `quizzes/progress/shelves.py`.
    skills = models.TextField()
    ratings = models.TextField()
    rules = models.TextField()


class SharedRating(models.Model):
    """A skill's difficulty and its items', or under the key `*` the model's weights."""

    key = models.CharField(max_length=100, unique=True)
    content = models.JSONField(default=dict)
