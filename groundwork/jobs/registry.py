"""The tasks that the apps declare in their `tasks` modules."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from functools import cache
from typing import TypeVar

from django.utils.module_loading import autodiscover_modules

Function = TypeVar("Function", bound=Callable[..., None])


@dataclass(frozen=True)
class Task:
    name: str  # Stored with each job, so it outlives a move of the function.
    function: Callable[..., None]
    every: timedelta | None
    attempts: int


_tasks: dict[str, Task] = {}


def task(
    name: str, *, every: timedelta | None = None, attempts: int = 5
) -> Callable[[Function], Function]:
    """Declare a task. With `every` it takes no ids and is queued by the clock."""

    def register(function: Function) -> Function:
        _tasks[name] = Task(name, function, every, attempts)
        return function

    return register


@cache
def known_tasks() -> dict[str, Task]:
    autodiscover_modules("tasks")
    return _tasks
