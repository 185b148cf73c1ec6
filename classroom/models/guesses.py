from django.db import models


class GuessCount(models.Model):
    """Recent guesses at one secret. Kept here so that every web process sees the same count."""

    key = models.CharField(max_length=100, primary_key=True)
    count = models.PositiveIntegerField(default=0)
    expires_at = models.DateTimeField()
