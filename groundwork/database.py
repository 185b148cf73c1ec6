"""Looking after the database as a whole."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from django.conf import settings
from django.core.management import call_command
from django.db import DEFAULT_DB_ALIAS, DatabaseError, OperationalError, connection, connections

from groundwork.backups import back_up_before_migrating, schema
from groundwork.datafolder import setup_lock

MIGRATION_LOCK = int.from_bytes(b"owlwood")


def migrate() -> None:
    """Create or upgrade the tables. Of processes that start together, one does it and all wait."""
    with _one_process_at_a_time():
        if schema.unknown_migrations(schema.applied_migrations(connection)):
            raise DatabaseError(
                "a newer Owlwood has upgraded it. Install that again, or restore the"
                " before-upgrade backup from the data folder."
            )
        if schema.has_pending_migrations():
            schema.check_encoding()
            back_up_before_migrating()
            call_command("migrate", verbosity=0, skip_checks=True)


def empty_write_ahead_log() -> None:
    """SQLite's log holds old copies of erased rows until they happen to be overwritten."""
    if connection.vendor != "sqlite":
        return
    with closing(connections.create_connection(DEFAULT_DB_ALIAS)) as own, own.cursor() as cursor:
        cursor.execute("PRAGMA busy_timeout=250")  # Moves wait while this waits for a reader.
        was_held_up, _, _ = cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    if was_held_up:
        raise OperationalError("The database is being read.")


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
