"""Write one row with SQL that is put together once. For the writes that every move makes.

Unlike `save` and `delete`, these send no signals and follow no cascades.
"""

from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Field, Model

Row = TypeVar("Row", bound=Model)


def insert(row: Row) -> Row:
    """For a model whose id the database gives."""
    database, model = connections[DEFAULT_DB_ALIAS], type(row)
    fields = _fields_but_id(model)
    values = [each.get_db_prep_save(getattr(row, each.attname), database) for each in fields]
    with database.cursor() as cursor:
        if database.vendor == "sqlite":
            cursor.execute(_insert_sql(model), values)
            row.pk = cursor.lastrowid
        else:
            cursor.execute(f"{_insert_sql(model)} RETURNING {_id_column(model)}", values)
            row.pk = cursor.fetchone()[0]
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS
    return row


def update(model: type[Model], pk: int, /, **changes: Any) -> None:
    """Changes are plain values, not expressions or related objects."""
    database = connections[DEFAULT_DB_ALIAS]
    sql, fields = _update_sql(model, tuple(changes))
    values = [each.get_db_prep_save(changes[each.attname], database) for each in fields]
    with database.cursor() as cursor:
        cursor.execute(sql, [*values, pk])


def save(row: Model) -> None:
    """Store every field of a row that exists."""
    fields = _fields_but_id(type(row))
    update(type(row), row.pk, **{each.attname: getattr(row, each.attname) for each in fields})


def delete(row: Model) -> None:
    with connection.cursor() as cursor:
        cursor.execute(_delete_sql(type(row)), [row.pk])


@cache
def _fields_but_id(model: type[Model]) -> "list[Field[Any, Any]]":
    return [field for field in model._meta.fields if not field.primary_key]


@cache
def _insert_sql(model: type[Model]) -> str:
    columns = [f'"{field.column}"' for field in _fields_but_id(model)]
    places = ", ".join(["%s"] * len(columns))
    return f'INSERT INTO "{model._meta.db_table}" ({", ".join(columns)}) VALUES ({places})'


@cache
def _update_sql(model: type[Model], names: tuple[str, ...]) -> tuple[str, "list[Field[Any, Any]]"]:
    by_name = {field.attname: field for field in _fields_but_id(model)}
    fields = [by_name[name] for name in names]
    changes = ", ".join(f'"{field.column}" = %s' for field in fields)
    return f'UPDATE "{model._meta.db_table}" SET {changes} WHERE {_id_column(model)} = %s', fields


@cache
def _delete_sql(model: type[Model]) -> str:
    return f'DELETE FROM "{model._meta.db_table}" WHERE {_id_column(model)} = %s'


def _id_column(model: type[Model]) -> str:
    return f'"{model._meta.pk.column}"'
