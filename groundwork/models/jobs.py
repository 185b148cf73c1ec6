from django.db import models

from groundwork import clock


class Job(models.Model):
    """One call of a background task. The row is the truth; a broker only says "look at it"."""

    class State(models.TextChoices):
        WAITING = "waiting"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"

    task = models.CharField(max_length=100)
    ids = models.JSONField(default=list)
    # The task and its ids until the job ends, so that the same call is never queued twice.
    pending_key = models.CharField(max_length=200, null=True, blank=True, unique=True)
    state = models.CharField(max_length=10, choices=State, default=State.WAITING)
    # When to start; while it runs, when to give it up for lost. Null once it has ended.
    due_at = models.DateTimeField(null=True, db_index=True)
    sent_at = models.DateTimeField(null=True)  # When the broker last heard of it.
    attempts = models.PositiveSmallIntegerField(default=0)
    steps_done = models.PositiveIntegerField(default=0)
    steps = models.PositiveIntegerField(default=0)
    error = models.CharField(max_length=100, blank=True)  # Its class: a message may hold a name.
    created_at = models.DateTimeField(default=clock.now)
    ended_at = models.DateTimeField(null=True)


class Routine(models.Model):
    """When a periodic task was last queued, and when it is due again."""

    task = models.CharField(max_length=100, unique=True)
    last_run_at = models.DateTimeField(null=True)
    due_at = models.DateTimeField()
