"""Games that pupils start themselves: the same again, or one against the computer."""

from datetime import timedelta

from django.db import transaction

from classroom.locks import lock_classes
from classroom.models import Tablet
from games import planning
from games.lessons import fitted_options
from games.models import Table
from games.registry import Game
from games.tables import Sitting, new_table, read_sittings
from groundwork import clock

# With less of the lesson left, a table that has finished is offered practice instead.
SHORTEST_REMATCH = timedelta(minutes=3)


def is_offered(table: Table) -> bool:
    if table.finished_at is None or table.paused:
        return False
    return table.last_round_at is None or table.last_round_at - clock.now() >= SHORTEST_REMATCH


def start_rematch(sitting: Sitting) -> None:
    """The same seats play again. The old table's tablets keep the result until they are called."""
    table = sitting.table
    if table.finished_at is None or table.rematch_id is not None or table.set_aside_for:
        return
    lesson = table.lesson
    # A rematch that the teacher starts after the last round runs until she calls another.
    ends_at = table.last_round_at
    if ends_at is not None and ends_at <= clock.now():
        ends_at = None
    members = set(table.school_class.active_pupils())  # A finished game keeps a leaver's seat.
    table.rematch = new_table(
        table.school_class,
        sitting.game,
        fitted_options(lesson, len(sitting.seats)) if lesson else table.options,
        [
            (seat.pupil if seat.pupil in members else None, seat.tablet_group)
            for seat in sitting.seats
        ],
        lesson=lesson,
        number=table.number,
        paused=table.paused,
        last_round_at=ends_at,
        guardianship_id=table.guardianship_id,
        adults_seat=table.adults_seat,
    )
    for seat in sitting.seats:
        if seat.kept_for_id:
            table.rematch.seats.filter(number=seat.number).update(kept_for=seat.kept_for_id)


@transaction.atomic
def own_table(tablet: Tablet, game: Game) -> Table:
    """The unfinished game that these pupils started by themselves, or else a new one."""
    lock_classes(tablet.school_class_id)  # A double tap makes one table.
    pupils = tablet.pupils[: planning.LARGEST_TABLE]
    unfinished = Table.objects.filter(
        school_class=tablet.school_class,
        lesson=None,
        guardianship=tablet.guardianship_id,
        adults_seat=None,
        game=game.slug,
        finished_at=None,
        seats__pupil=pupils[0],
    )
    for sitting in read_sittings(unfinished):
        if set(sitting.pupils) == set(pupils):
            return sitting.table
    players = [*pupils, None] if len(pupils) < planning.SMALLEST_TABLE else [*pupils]
    options = game.rules.preset_options("lesson")
    seats = [(pupil, 0) for pupil in players]
    home = tablet.guardianship_id
    return new_table(tablet.school_class, game, options, seats, guardianship_id=home)
