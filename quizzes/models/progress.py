"""What is derived from the answers. `rebuild_progress` makes it all again."""

from django.db import models

from classroom.models import Pupil
from groundwork import fast_json


class Learner(models.Model):
    """All that is known about one pupil, in one row: an answer reads it once and writes it once."""

    pupil = models.OneToOneField(Pupil, models.CASCADE, primary_key=True, related_name="learner")
    # `Knowledge.to_json()`, which grows to about 10 KB.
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


class SharedRating(models.Model):
    """A skill's difficulty and its items', or under the key `*` the model's weights."""

    key = models.CharField(max_length=100, unique=True)
    content = models.JSONField(default=dict)
