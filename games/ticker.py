"""What happens at a table because its time has come. Any process may call this at any time."""

import logging

from games import playing
from games.models import Table
from games.tables import writing
from groundwork import clock

logger = logging.getLogger(__name__)


def advance_due_tables() -> None:
    for table_id in Table.objects.filter(due_at__lte=clock.now()).values_list("pk", flat=True):
        try:
            advance(table_id)
        except Exception:  # One table's trouble must not stop the others.
            logger.exception("Table %s could not advance", table_id)


def advance(table_id: int) -> None:
    with writing(table_id) as sitting:
        table, now = sitting.table, clock.now()
        if table.due_at is None or table.due_at > now:
            return  # Another process was first.
        sitting.changed = True
        if sitting.next_due() is None:
            return
        last_round_is_due = table.last_round_at is not None and table.last_round_at <= now
        if last_round_is_due and not sitting.rules.is_last_round(sitting.state):
            playing.call_last_round(sitting)
        elif sitting.on_turn is not None and sitting.on_turn.pupil is None:
            playing.play_computer(sitting, sitting.on_turn)
