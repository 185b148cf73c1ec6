"""Turn a query into SQL once, not on every request.

Building a queryset costs several times what running a small one does, and those on the way of an
answer are the same each time but for their ids.
"""

import threading
from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta
from functools import wraps
from itertools import count
from typing import Any, ParamSpec, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import QuerySet

Arguments = ParamSpec("Arguments")
Row = TypeVar("Row")

_FIRST_MARKER = 2_011_111_111  # Fits any integer column, and is no constant of any query.
_LARGEST_INTEGER = 2**63 - 1


def prepared(build: Callable[Arguments, QuerySet[Any, Row]]) -> Callable[Arguments, list[Row]]:
    """Decorate a function that returns a queryset; calling it then returns the rows.

    Arguments are positional: ids, strings, times or short lists of them. `build` is called once,
    with markers in their place, so it may only hand them unchanged to exact, `in` or comparing
    lookups, and may depend on nothing else that changes, such as the clock.
    """
    by_thread = _ByThread()

    @wraps(build)
    def fetch(*arguments: Arguments.args, **named: Arguments.kwargs) -> list[Row]:
        values = _flat(arguments)
        if named or [] in arguments or any(map(_is_too_large, values)):
            return list(build(*arguments, **named))
        shape: tuple[Any, ...] = tuple(
            tuple(map(type, each)) if isinstance(each, list) else type(each) for each in arguments
        )
        compiled = by_thread.compiled.get(shape)
        # A thread is given another connection when an event loop starts or stops in it.
        if compiled is None or compiled.compiler.connection is not connections[DEFAULT_DB_ALIAS]:
            compiled = by_thread.compiled[shape] = _Compiled(build, shape)
        return compiled.run(values)

    return fetch


class _ByThread(threading.local):
    """A compiled query belongs to a connection, and each thread has its own."""

    def __init__(self) -> None:
        self.compiled: dict[tuple[Any, ...], _Compiled] = {}


class _Compiled:
    def __init__(self, build: Callable[..., QuerySet[Any, Any]], shape: tuple[Any, ...]) -> None:
        numbers = count(_FIRST_MARKER)
        arguments = [
            [_marker(kind, next(numbers)) for kind in each]
            if isinstance(each, tuple)
            else _marker(each, next(numbers))
            for each in shape
        ]
        queryset: Any = build(*arguments)
        self.compiler = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        self.sql, self.parameters = self.compiler.as_sql()
        self.markers = list(map(self._as_sent, _flat(arguments)))
        if not all(marker in self.parameters for marker in self.markers):
            raise ValueError(f"{build.__name__} changes or ignores one of its arguments.")
        converters = self.compiler.get_converters([each[0] for each in self.compiler.select])
        self.compiler.get_converters = lambda _columns: converters
        queryset.query.get_compiler = lambda *_args, **_named: self.compiler
        # Django still makes the rows into objects. Each pass over this runs the query afresh.
        self.rows = queryset._iterable_class(queryset)

    def run(self, values: Sequence[object]) -> list[Any]:
        given = dict(zip(self.markers, map(self._as_sent, values), strict=True))
        parameters = [
            given.get(each, each) if isinstance(each, int | str | datetime) else each
            for each in self.parameters
        ]
        self.compiler.as_sql = lambda: (self.sql, parameters)
        return list(self.rows)

    def _as_sent(self, value: object) -> object:
        if isinstance(value, datetime):
            return self.compiler.connection.ops.adapt_datetimefield_value(value)
        return value


def _marker(kind: Callable[..., object], number: int) -> object:
    if kind is datetime:
        return datetime(2000, 1, 1, tzinfo=UTC) + timedelta(microseconds=number)
    return kind(number)


def _flat(arguments: Sequence[object]) -> list[object]:
    return [value for each in arguments for value in (each if isinstance(each, list) else [each])]


def _is_too_large(value: object) -> bool:
    return isinstance(value, int) and abs(value) > _LARGEST_INTEGER
