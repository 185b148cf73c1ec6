"""The database's tables and migrations, as they are or as a backup recorded them."""

from collections.abc import Collection

from django.apps import apps
from django.db import DatabaseError, connection
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations import Migration
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

MigrationKey = tuple[str, str]
MIGRATIONS_TABLE = "django_migrations"


def applied_migrations(database: BaseDatabaseWrapper) -> list[MigrationKey]:
    if MIGRATIONS_TABLE not in database.introspection.table_names():
        return []
    with database.cursor() as cursor:
        cursor.execute(f"SELECT app, name FROM {MIGRATIONS_TABLE} ORDER BY id")
        return [(app, name) for app, name in cursor.fetchall()]


def own_tables(database: BaseDatabaseWrapper) -> list[str]:
    """Found in the database, not in the models, which may be older or newer than it is."""
    labels = {config.label for config in apps.get_app_configs()}
    labels |= {app for app, _ in applied_migrations(database)}
    prefixes = tuple(f"{label}_" for label in labels)
    declared = {model._meta.db_table for model in apps.get_models(include_auto_created=True)}
    return [
        table
        for table in database.introspection.table_names()
        if table in declared or table.startswith(prefixes)
    ]


def unknown_migrations(recorded: Collection[MigrationKey]) -> list[MigrationKey]:
    on_disk = MigrationLoader(None).disk_migrations
    known = set(on_disk).union(*(migration.replaces for migration in on_disk.values()))
    return [key for key in recorded if key not in known]


def has_pending_migrations() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def check_encoding() -> None:
    """A server set up with no locale makes databases that would fail at the first ż or č."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SHOW server_encoding")
            (encoding,) = cursor.fetchone()
        if encoding != "UTF8":
            raise DatabaseError(
                f"its encoding is {encoding}."
                " Make it with `createdb --encoding UTF8 --template template0`"
            )


def rebuild_schema(recorded: Collection[MigrationKey]) -> dict[str, type[Model]]:
    """Drop every table and migrate as far as `recorded`. Returns each table's model of then."""
    check_encoding()
    cascade = " CASCADE" if connection.vendor == "postgresql" else ""
    with connection.cursor() as cursor:
        for table in [*own_tables(connection), MIGRATIONS_TABLE]:
            cursor.execute(f"DROP TABLE IF EXISTS {connection.ops.quote_name(table)}{cascade}")
    MigrationRecorder(connection).ensure_schema()

    def was_applied(key: MigrationKey, migration: Migration) -> bool:
        return key in recorded or (
            bool(migration.replaces) and all(part in recorded for part in migration.replaces)
        )

    executor = MigrationExecutor(connection)
    loader = executor.loader
    if not all(was_applied(*squash) for squash in loader.replacements.items()):
        # The backup stands in the middle of a squash, so its separate steps are needed.
        loader = executor.loader = MigrationLoader(connection, replace_migrations=False)
    everything = executor.migration_plan(loader.graph.leaf_nodes(), clean_start=True)
    plan = [
        (migration, False)
        for migration, _ in everything
        if was_applied((migration.app_label, migration.name), migration)
    ]
    models = executor.migrate([], plan).apps.get_models(include_auto_created=True)
    return {model._meta.db_table: model for model in models}
