from collections.abc import Iterable
from typing import Protocol

from django import template

from classroom.models import Pupil
from quizzes.family.woodland.gifts import wood_of

register = template.Library()


class Seated(Protocol):
    pupil_id: int | None


@register.filter
def with_gifts(pupils: Iterable[Pupil]) -> list[Pupil]:
    """Those for whom a gift waits. It reads the database, so it is for endings and home pages."""
    return [pupil for pupil in pupils if wood_of(pupil).gifts]


@register.filter
def as_pupils(players: Iterable[Seated]) -> list[Pupil]:
    return list(Pupil.objects.filter(pk__in=[one.pupil_id for one in players if one.pupil_id]))
