"""Games for a child and a parent, on the parent's phone."""

from collections.abc import Iterable

from django.db import transaction

from classroom.locks import lock_classes
from classroom.models import Guardianship, Tablet
from games import planning
from games.models import Table
from games.registry import Game
from games.tables import Sitting, new_table, read_sitting

ADULTS_SEAT = 1  # The child starts.
MINUTES = 15


def games_under_way(links: Iterable[Guardianship | int]) -> dict[str, Table]:
    """The latest of each game, if unfinished. A move to another class empties the child's seat."""
    tables = Table.objects.filter(guardianship__in=links, adults_seat__isnull=False)
    latest_ids = dict(tables.order_by("pk").values_list("game", "pk")).values()
    unfinished = tables.filter(pk__in=latest_ids, finished_at=None, seats__pupil__isnull=False)
    return {table.game: table for table in unfinished.select_related("school_class")}


def games_on(tablet: Tablet) -> dict[str, Sitting]:
    if tablet.guardianship_id is None:
        return {}
    tables = games_under_way([tablet.guardianship_id])
    return {slug: read_sitting(table) for slug, table in tables.items()}


@transaction.atomic
def family_table(phone: Tablet, game: Game, *, afresh: bool = False) -> Table:
    """The game that these two left unfinished, or else a new one."""
    lock_classes(phone.school_class_id)
    if not afresh and (sitting := games_on(phone).get(game.slug)):
        return sitting.table
    turns = planning.turns_in(MINUTES, planning.SECONDS_PER_TURN)
    return new_table(
        phone.school_class,
        game,
        planning.options_for(game.rules, "lesson", {}, 2, turns),
        [(phone.pupils[0], 0), (None, 0)],
        guardianship_id=phone.guardianship_id,
        adults_seat=ADULTS_SEAT,
    )
