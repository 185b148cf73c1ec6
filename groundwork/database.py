"""Bringing the database up to date."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import call_command
from django.db import connection

from groundwork.backups import back_up_before_migrating
from groundwork.backups.schema import has_pending_migrations
from groundwork.datafolder import setup_lock

MIGRATION_LOCK = int.from_bytes(b"owlwood")


def migrate() -> None:
    """Create or upgrade the tables. Of processes that start together, one does it and all wait."""
    with _one_process_at_a_time():
        if has_pending_migrations():
            back_up_before_migrating()
            call_command("migrate", verbosity=0, skip_checks=True)


@contextmanager
def _one_process_at_a_time() -> Iterator[None]:
    if connection.vendor == "sqlite":
        with setup_lock(settings.DATA_DIR):
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATION_LOCK])
