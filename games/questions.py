"""The questions at a table: the one that the turn waits on, and those answered along."""

from django.db.models import QuerySet

from games import adults
from games.models import Seat
from games.rules.core import Due
from games.tables import Sitting
from groundwork.prepared import prepared
from quizzes.delivery import asking
from quizzes.models import Assignment, OpenQuestion, Outcome, Source
from quizzes.progress.choosing import Wanted
from quizzes.progress.learners import lock_learners


def turn_place(table_id: int) -> str:
    return f"table:{table_id}"


def along_place(table_id: int) -> str:
    return f"along:{table_id}"


def find_question(sitting: Sitting, key: str) -> tuple[Seat, OpenQuestion] | None:
    places = (turn_place(sitting.table.pk), along_place(sitting.table.pk))
    asked = next(iter(_with_key(key)), None)
    if asked is not None and asked.place in places:
        for seat in sitting.seats:
            if seat.pupil is not None and seat.pupil_id == asked.pupil_id:
                asked.pupil = seat.pupil
                return seat, asked
    return None


def question_of(seat: Seat, place: str) -> OpenQuestion | None:
    if seat.pupil is None:
        return None
    asked = next(iter(_open_for(place, seat.pupil.pk)), None)
    if asked is not None:
        asked.pupil = seat.pupil
    return asked


def open_questions(sitting: Sitting) -> None:
    """After a step: ask the question that is now due, and one along on each other tablet."""
    table, mover = sitting.table, sitting.on_turn
    # A question along leaves the screen when the turn comes to its tablet. It stays stored, so
    # an answer that is already on its way still counts, and it is the next one shown.
    table.along_open = [
        number
        for number in table.along_open
        if mover is not None and not _same_tablet(sitting.seats[number], mover)
    ]
    due = sitting.rules.due(sitting.state)
    if mover is None or due is None:
        return
    along = _next_along(sitting, mover) if table.options.get("along") else []
    lock_learners([seat.pupil_id for seat in (mover, *along) if seat.pupil_id])
    ask_mover(sitting)
    if along:
        place = along_place(table.pk)
        kept = set(_pupils_asked_in(place))
        for seat in along:
            if seat.pupil_id not in kept:
                _ask(sitting, seat, Due("topic"), place, Source.ALONG)
            table.along_open.append(seat.number)
            table.along_rota.remove(seat.number)
            table.along_rota.append(seat.number)


def ask_mover(sitting: Sitting) -> None:
    due = sitting.rules.due(sitting.state)
    if sitting.on_turn is None or due is None:
        return
    if sitting.is_adults(sitting.on_turn):
        adults.ask(sitting, due)
    else:
        _ask(sitting, sitting.on_turn, due, turn_place(sitting.table.pk), Source.GAME)


def ask_another(sitting: Sitting, seat: Seat, asked: OpenQuestion) -> None:
    """Take this question back, leaving no record, and put another in its place."""
    lock_learners([asked.pupil_id])
    asked.delete()
    if asked.source == Source.GAME:
        ask_mover(sitting)
    else:
        _ask(sitting, seat, Due("topic"), asked.place, Source.ALONG)


def record_forgotten(sitting: Sitting, seat: Seat, action_id: int) -> None:
    """A turn that was ended without announcing is recorded, and is not a wrong answer."""
    for event in sitting.events:
        if event["kind"] == "forgot":
            due = Due(event["due"], event["value"])
            if asked := _ask(sitting, seat, due, turn_place(sitting.table.pk), Source.GAME):
                asking.record(asked, Outcome.FORGOT, action_id=action_id)


def withdraw_questions(sitting: Sitting, seat: Seat) -> None:
    """Take back what this seat's pupil has not answered. It leaves no record."""
    table = sitting.table
    places = (turn_place(table.pk), along_place(table.pk))
    if seat.pupil is not None:
        seat.pupil.open_questions.filter(place__in=places).delete()
    table.along_open = [number for number in table.along_open if number != seat.number]


def _same_tablet(seat: Seat, other: Seat) -> bool:
    return seat is other or (seat.tablet_id is not None and seat.tablet_id == other.tablet_id)


def _next_along(sitting: Sitting, mover: Seat) -> list[Seat]:
    """For each waiting tablet with no question yet, the pupil who was asked longest ago."""
    table = sitting.table
    busy = {None, mover.tablet_id, *(sitting.seats[n].tablet_id for n in table.along_open)}
    chosen = []
    for seat in (sitting.seats[number] for number in table.along_rota):
        if seat.tablet_id not in busy:
            busy.add(seat.tablet_id)
            chosen.append(seat)
    return chosen


def _ask(sitting: Sitting, seat: Seat, due: Due, place: str, source: Source) -> OpenQuestion | None:
    if seat.pupil is None:
        return None
    sitting.changed = True  # A question is on the tablets, though not in the table's row.
    assignment: Assignment | None = sitting.assignment
    wanted = Wanted(due.kind, due.value, due.stretch)
    return asking.ask_next(seat.pupil, assignment, wanted, place=place, source=source)


@prepared
def _with_key(key: str) -> QuerySet[OpenQuestion]:
    return OpenQuestion.objects.filter(key=key)


@prepared
def _open_for(place: str, pupil_id: int) -> QuerySet[OpenQuestion]:
    return OpenQuestion.objects.filter(place=place, pupil=pupil_id)


@prepared
def _pupils_asked_in(place: str) -> QuerySet[OpenQuestion, int]:
    return OpenQuestion.objects.filter(place=place).values_list("pupil_id", flat=True)
