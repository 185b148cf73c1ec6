"""A game's picture tour opens by itself once, for a tablet with someone who is new to the game."""

from django.conf import settings
from django.http import HttpResponse

from classroom.access import TabletRequest
from games.models import Seat, Table
from games.tables import Sitting
from quizzes.models import Answer

TOUR_COOKIE = "toured"  # The table that this browser last opened.


def is_wanted(request: TabletRequest, sitting: Sitting) -> bool:
    table = sitting.table
    if "tour" in request.GET:
        return True
    if request.COOKIES.get(TOUR_COOKIE) == str(table.pk) or table.finished_at:
        return False
    if sitting.adult is not None:  # The child may know the game, and the parent not.
        together = Table.objects.filter(guardianship=table.guardianship_id, game=table.game)
        return not together.filter(adults_seat__isnull=False, step__gt=1).exists()
    pupils = {seat.pupil_id for seat in sitting.seats_on(request.tablet)}
    played = Seat.objects.filter(pupil__in=pupils, table__game=table.game, table__step__gt=1)
    pupils -= set(played.exclude(table=table).values_list("pupil_id", flat=True))
    if pupils and table.lesson_id:  # One who changed tables has left no seat behind.
        answered = Answer.objects.filter(assignment=table.lesson_id, pupil__in=pupils)
        pupils -= set(answered.values_list("pupil_id", flat=True))
    return bool(pupils)


def remember(response: HttpResponse, sitting: Sitting) -> None:
    response.set_cookie(
        TOUR_COOKIE,
        str(sitting.table.pk),
        path="/tables/",
        secure=settings.IS_HTTPS,
        httponly=True,
        samesite="Lax",
    )
