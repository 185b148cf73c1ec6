"""Who may follow a table's live stream. The server asks on connecting and at each heartbeat."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from classroom.tablets import TABLET_COOKIE, find_tablet, mark_seen
from games.models import Table
from games.tables import channel_of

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
    tables = Table.objects.filter(
        pk=table_id, school_class=tablet.school_class, seats__pupil__in=tablet.pupils
    )
    revision = tables.values_list("revision", flat=True).first()
    if revision is None:
        return None
    mark_seen(tablet)
    return Watch(channel_of(table_id), revision, f"tablet:{tablet.pk}")
