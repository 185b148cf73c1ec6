"""Who may follow a table's live stream. The server asks on connecting and at each heartbeat."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from django.db.models import QuerySet

from classroom.tablets import TABLET_COOKIE, find_tablet, mark_seen
from games.models import Table
from games.tables import channel_of
from groundwork.prepared import prepared

TABLE_STREAM = re.compile(r"/live/tables/([0-9]{1,18})/")


class Watch(NamedTuple):
    channel: str
    revision: int
    owner: str  # Open streams are limited for each owner.


def watch(path: str, cookies: Mapping[str, str]) -> Watch | None:
    found = TABLE_STREAM.fullmatch(path)
    tablet = find_tablet(cookies.get(TABLET_COOKIE, "")) if found else None
    if found is None or tablet is None:
        return None
    table_id = int(found[1])
    pupil_ids = [pupil.pk for pupil in tablet.pupils]
    revision = next(iter(_revision_for(table_id, tablet.school_class_id, pupil_ids)), None)
    if revision is None:
        return None
    mark_seen(tablet)
    return Watch(channel_of(table_id), revision, f"tablet:{tablet.pk}")


@prepared
def _revision_for(table_id: int, class_id: int, pupil_ids: list[int]) -> QuerySet[Table, int]:
    tables = Table.objects.filter(pk=table_id, school_class=class_id, seats__pupil__in=pupil_ids)
    return tables.values_list("revision", flat=True)
