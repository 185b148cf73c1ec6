"""What the teacher must do where the rule of `games.room` needs a tablet that is not there."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from classroom.models import Pupil
from games.models import Lesson
from games.room import Parted, Room
from games.stations.models import CHANGING_PLACES, Rotation
from games.tables import Sitting
from groundwork import clock


def for_table(lesson: Lesson, room: Room, sitting: Sitting) -> str:
    """Nothing, if the table can go on."""
    tablets, mover = room.tablets_at(sitting), sitting.on_turn
    if sitting.table.finished_at or not sitting.pupils:
        return ""
    if not tablets:
        all_in_use = sum(len(room.tablets_at(one)) for one in room.sittings) >= lesson.tablets
        has_died = any(pupil.pk in room.tablets for pupil in sitting.pupils)
        if not (all_in_use or has_died or (sitting.table.step and not _is_changing(lesson))):
            text = _("Still to sign in, on any free tablet: %(names)s.")
            return text % {"names": _names(sitting.pupils)}
        text = _("No working tablet. Sign in on a free one: %(names)s.")
        text %= {"names": _names(sitting.pupils)}
        return f"{text} {_how_to_free_a_tablet(room)}" if all_in_use or has_died else text
    if mover is None or mover.pupil is None or mover.tablet_id in tablets:
        return ""
    return _(
        "%(name)s is on turn and has no working tablet. They can sign in on a free one, or join "
        "one of this table's through “Who is with you?”. "
        "Or tap the name, and let the computer play."
    ) % {"name": mover.pupil.display_name}


def for_latecomer(room: Room, pupil: Pupil) -> str:
    """Nothing, if they can be given a seat."""
    if room.seat_of(pupil) or room.can_seat(pupil):
        return ""
    text = _(
        "No table with a tablet has a free seat. %(name)s must sign in on a free tablet; "
        "then tap “Give a seat”."
    ) % {"name": pupil.display_name}
    return f"{text} {_how_to_free_a_tablet(room)}"


def for_parted(parted: Parted) -> str:
    if parted.hosts:
        text = _("%(name)s now plays at table %(number)d, on one tablet with: %(names)s.")
    else:
        text = _(
            "%(name)s has left a shared tablet and must sign in again at the new table: "
            "on a free tablet, or through “Who is with you?”."
        )
    names = {"name": parted.pupil.display_name, "names": _names(parted.hosts)}
    return text % (names | {"number": parted.table_number})


def _is_changing(lesson: Lesson) -> bool:
    """A group that comes back to its games needs a moment to sign in again."""
    since = clock.now() - CHANGING_PLACES
    return Rotation.objects.filter(lesson=lesson, changed_at__gt=since).exists()


def _how_to_free_a_tablet(room: Room) -> str:
    for sitting in room.sittings:
        if len(groups := sorted(room.tablets_at(sitting).values(), key=len)) > 1:
            return _(
                "To free one, go to table %(number)d and the tablet of: %(hosts)s. "
                "Tap “Who is with you?” there, and add: %(guests)s."
            ) % {
                "number": sitting.table.number,
                "hosts": _names(groups[1]),
                "guests": _names(groups[0]),
            }
    return _("If there is none, tap the pupil's name to let them take a classmate's seat.")


def _names(pupils: Iterable[Pupil]) -> str:
    return ", ".join(pupil.display_name for pupil in pupils)
