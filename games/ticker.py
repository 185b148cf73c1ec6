"""What happens at a table because its time has come. Any process may call this at any time."""

import logging
from datetime import datetime, timedelta

from django.db.models import F, Q, QuerySet

from games import playing
from games.models import Table
from games.tables import COMPUTER_PAUSE, writing
from groundwork import clock
from groundwork.prepared import prepared

logger = logging.getLogger(__name__)

# Nothing but the last round is ever put further off than this, unless the clock goes back.
FURTHEST_PAUSE = COMPUTER_PAUSE + timedelta(seconds=5)


def advance_due_tables() -> None:
    for table_id in _due_at(clock.now()):
        try:
            advance(table_id)
        except Exception:  # One table's trouble must not stop the others.
            logger.exception("Table %s could not advance", table_id)


def advance(table_id: int) -> None:
    with writing(table_id) as sitting:
        table, now = sitting.table, clock.now()
        if table_id not in _due_at(now):
            return  # Another process was first.
        sitting.changed = True
        table.turn_started_at = min(table.turn_started_at, now)
        if sitting.next_due() is None:
            return
        last_round_is_due = table.last_round_at is not None and table.last_round_at <= now
        if last_round_is_due and not sitting.rules.is_last_round(sitting.state):
            playing.call_last_round(sitting)
        elif sitting.on_turn is not None and sitting.is_computers(sitting.on_turn):
            playing.play_computer(sitting, sitting.on_turn)


def _due_at(now: datetime) -> list[int]:
    return _due_tables(now, now + FURTHEST_PAUSE)


@prepared
def _due_tables(now: datetime, soon: datetime) -> QuerySet[Table, int]:
    awaits_last_round = Q(due_at=F("last_round_at"), turn_started_at__lte=soon)
    is_due = Q(due_at__lte=now) | (Q(due_at__gt=soon) & ~awaits_last_round)
    return Table.objects.filter(is_due).values_list("pk", flat=True)
