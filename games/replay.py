"""Play a table again from its seed and its log."""

from typing import Any

from games.models import Table
from games.registry import GAMES
from games.rules.core import Action, Refused
from games.tables import PICK_FIRST


def replay(table: Table) -> dict[str, Any]:
    """The state that the logged actions lead to, in the form in which it is stored."""
    rules = GAMES[table.game].rules
    state = rules.start(table.seats.count(), table.options, table.seed, table.first_seat or 0)
    for stored in table.actions.exclude(kind=PICK_FIRST).order_by("pk"):
        result = rules.apply(state, Action(stored.seat, stored.kind, stored.value))
        if isinstance(result, Refused):
            raise ValueError(f"Action {stored.pk} of table {table.pk} is refused: {result.reason}")
        state = result.state
    return rules.dump(state)
