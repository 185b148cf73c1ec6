"""A table's live stream: who may follow it, and what they are sent."""

import re
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.template.loader import render_to_string
from django.utils import translation

from classroom.models import Tablet
from classroom.tablets import TABLET_COOKIE, company_of, find_tablet, mark_seen
from games.models import Table
from games.playing import Reply
from games.screen import UPDATE, tablet_context
from games.tables import channel_of, sitting_on
from groundwork.prepared import prepared

TABLE_STREAM = re.compile(r"/live/tables/([0-9]{1,18})/")


class Watch(NamedTuple):
    channel: str
    revision: int
    owner: int  # The tablet.
    company: str = ""  # Who is on it.


def watch(path: str, cookies: Mapping[str, str]) -> Watch | None:
    """The server asks on connecting and at each heartbeat."""
    found = TABLE_STREAM.fullmatch(path)
    tablet = find_tablet(cookies.get(TABLET_COOKIE, "")) if found else None
    if found is None or tablet is None:
        return None
    table_id = int(found[1])
    pupil_ids = [pupil.pk for pupil in tablet.pupils]
    tables = _revision_for(table_id, tablet.school_class_id, pupil_ids)
    revision, home = tables[0] if tables else (None, None)
    if revision is None or home != tablet.guardianship_id:
        return None
    mark_seen(tablet)
    return Watch(channel_of(table_id), revision, tablet.pk, company_of(tablet))


def draw_updates(channel: str, tablet_ids: Collection[int]) -> tuple[int, dict[int, str]]:
    """The table's revision, and what each of these tablets would get if it asked.

    One reading serves them all. A tablet that is left out asks for itself.
    """
    sitting = sitting_on(channel)
    if sitting is None or sitting.table.finished_at:  # The ending has a form, and so a token.
        return 0, {}
    seated = {seat.tablet_id for seat in sitting.seats}
    with translation.override(sitting.table.school_class.language):
        return sitting.table.revision, {
            pk: render_to_string(UPDATE, tablet_context(sitting, Tablet(pk=pk), Reply()))
            for pk in tablet_ids
            if pk in seated
        }


@prepared
def _revision_for(table_id: int, class_id: int, pupil_ids: list[int]) -> QuerySet[Table, Any]:
    tables = Table.objects.filter(pk=table_id, school_class=class_id, seats__pupil__in=pupil_ids)
    return tables.values_list("revision", "guardianship")
