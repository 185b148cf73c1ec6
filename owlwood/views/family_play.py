"""A parent hands their phone to their child."""

from django.db import transaction
from django.http import Http404, HttpResponse, HttpResponseRedirect, QueryDict
from django.urls import reverse
from django.views.decorators.http import require_POST

from classroom import browsers
from classroom.access import AdultRequest, adult_required, child_for
from classroom.models import Tablet
from classroom.phones import may_play_at_home
from games.family_games import family_table
from games.registry import GAMES
from quizzes.delivery.assigning import work_on


@require_POST
@adult_required
def play_with(request: AdultRequest, pupil_id: int) -> HttpResponse:
    child = child_for(request, pupil_id)
    if not may_play_at_home(child):
        raise Http404
    response = HttpResponseRedirect("")
    with transaction.atomic():
        phone = browsers.hand_to_child(request, response, request.user, child)
        response["Location"] = _first_page(phone, request.POST)
    return response


def _first_page(phone: Tablet, chosen: QueryDict) -> str:
    """Homework that has closed since the parent's page was drawn leads to the child's home."""
    if game := GAMES.get(chosen.get("new_game") or chosen.get("game", "")):
        table = family_table(phone, game, afresh="new_game" in chosen)
        return reverse("games:table", args=[table.pk])
    if "practice" in chosen:
        return reverse("quizzes:choose_walk", args=[phone.pupils[0].pk])
    for work in work_on(phone):
        if str(work.assignment.pk) == chosen.get("homework"):
            return reverse("quizzes:take", args=[work.assignment.pk])
    return reverse("pupil_home")
