"""Fetch lessons and tables for those who may see them. An outsider gets 404."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.http import Http404
from django.shortcuts import get_object_or_404

from classroom.access import AdultRequest, classes_of
from classroom.models import Tablet
from games.models import Lesson, Table
from games.tables import Sitting, find_table, read_sitting, writing


def lesson_for(request: AdultRequest, lesson_id: int) -> Lesson:
    lessons = Lesson.objects.filter(assignment__school_class__in=classes_of(request.user))
    return get_object_or_404(lessons.select_related("assignment__school_class"), pk=lesson_id)


def table_for(tablet: Tablet, table_id: int) -> Sitting:
    """A table at which one of this tablet's pupils sits."""
    if (table := find_table(table_id, tablet.school_class)) is None:
        raise Http404
    return _seated(read_sitting(table), tablet)


@contextmanager
def writing_as(tablet: Tablet, table_id: int) -> Iterator[Sitting]:
    try:
        with writing(table_id) as sitting:
            sitting.author = tablet.pk
            yield _seated(sitting, tablet)
    except Table.DoesNotExist:
        raise Http404 from None


def _seated(sitting: Sitting, tablet: Tablet) -> Sitting:
    if sitting.table.school_class_id != tablet.school_class_id or not sitting.seats_on(tablet):
        raise Http404
    return sitting
