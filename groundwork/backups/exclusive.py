"""Find out whether a server or a worker has the database open."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import OperationalError, connection

from groundwork.backups.archive import BackupError

IN_USE = "The database is in use. Stop Owlwood and its workers, then restore."


@contextmanager
def sole_use_of_database() -> Iterator[None]:
    """A running server remembers the old key and tables, so it must not see them replaced."""
    try:
        if not (_lock_sqlite() if connection.vendor == "sqlite" else _alone_on_postgresql()):
            raise BackupError(IN_USE)
        yield
    finally:
        connection.close()  # It is what holds SQLite's lock.


def _lock_sqlite() -> bool:
    # In WAL mode even an idle connection holds a shared lock on the file, on every system.
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA busy_timeout=500")
        cursor.execute("PRAGMA locking_mode=EXCLUSIVE")
        try:
            cursor.execute("BEGIN EXCLUSIVE")
        except OperationalError as error:
            if "locked" in str(error):
                return False
            raise
        cursor.execute("COMMIT")
    return True


def _alone_on_postgresql() -> bool:
    with connection.cursor() as cursor:
        for _ in range(5):  # A connection that has just closed stays listed for a moment.
            cursor.execute(
                "SELECT 1 FROM pg_stat_activity WHERE datname = current_database()"
                " AND usename = current_user AND backend_type = 'client backend'"
                " AND pid <> pg_backend_pid()"
            )
            if cursor.fetchone() is None:
                return True
            cursor.execute("SELECT pg_sleep(0.1)")
    return False
