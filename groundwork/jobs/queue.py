"""What is waiting to be done, kept in the database so that a sleeping laptop forgets nothing."""

from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet

from groundwork import clock
from groundwork.jobs.registry import known_tasks
from groundwork.models import Job, Routine

# A new installation has nothing overdue, and its first minutes are its busiest.
FIRST_RUN_AFTER = timedelta(minutes=15)


def add_job(name: str, *ids: int) -> Job:
    """Store a call, or return the same call if it has not ended yet."""
    if name not in known_tasks():
        raise LookupError(f"There is no task named {name!r}.")
    job, _ = Job.objects.get_or_create(
        pending_key=":".join([name, *map(str, ids)]),
        defaults={"task": name, "ids": list(ids), "due_at": clock.now()},
    )
    return job


def due_jobs() -> QuerySet[Job]:
    """Jobs whose time has come, and those whose runner has not been heard from.

    The newest first attempt leads: someone may be watching it, and nobody watches a backlog.
    """
    return Job.objects.filter(due_at__lte=clock.now()).order_by("attempts", "-pk")


def queue_routines() -> None:
    """Queue each overdue periodic task once, however many processes ask at the same moment."""
    now = clock.now()
    due_times = dict(Routine.objects.values_list("task", "due_at"))
    for task in known_tasks().values():
        if task.every is None:
            continue
        due_at = due_times.get(task.name)
        if due_at is None:
            first = now + min(task.every, FIRST_RUN_AFTER)
            Routine.objects.get_or_create(task=task.name, defaults={"due_at": first})
        elif not now < due_at <= now + 2 * task.every:  # Far ahead: the clock was set back.
            with transaction.atomic():
                unclaimed = Routine.objects.filter(task=task.name, due_at=due_at)
                if unclaimed.update(last_run_at=now, due_at=now + task.every):
                    add_job(task.name)
