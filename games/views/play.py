"""A table, as its tablets see and play it."""

import re

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import urlencode
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from classroom.access import TabletRequest, tablet_required
from games import adults, playing, rematches, screen, tours
from games.access import table_for, writing_as
from games.playing import Reply
from games.registry import GAMES
from games.rules.core import Action
from games.tables import Sitting
from groundwork.numbers import whole_number
from quizzes.delivery.answering import earlier_answer
from quizzes.questions.entries import read_entry

ACTION = re.compile(r"([0-9]):([a-z_]{1,20}):?([\w-]{0,40})", re.ASCII)
QUESTION_KEY = re.compile(r"[0-9a-f]{24}")


@require_safe
@tablet_required
def show_table(request: TabletRequest, table_id: int) -> HttpResponse:
    """A table that has played again leads on to its next game, unless asked to `stay`."""
    sitting = table_for(request.tablet, table_id)
    if sitting.table.rematch_id is not None and "stay" not in request.GET:
        address = reverse("games:table", args=[sitting.table.rematch_id])
        return HttpResponseClientRedirect(address) if request.htmx else redirect(address)
    if request.htmx and whole_number(request.GET.get("since")) == sitting.table.revision:
        return HttpResponse(status=204)
    # With scripts off, the last form's result arrives in the address.
    key = _question_key(request.GET.get("answer"))
    refusal = next((name for name in screen.NOTICES if name == request.GET.get("refusal")), None)
    answer = adults.answer_to(sitting, key) or earlier_answer(key, request.tablet.pupils)
    return _show(request, sitting, Reply(refusal, answer))


@require_POST
@tablet_required
def make_move(request: TabletRequest, table_id: int) -> HttpResponse:
    sent = ACTION.fullmatch(request.POST.get("action", ""))
    step = whole_number(request.POST.get("step"))
    with writing_as(request.tablet, table_id) as sitting:
        if sent is None or step is None:
            reply = Reply("not_allowed")
        else:
            action = Action(int(sent[1]), sent[2], sent[3])
            reply = playing.act(sitting, request.tablet, step, action)
    return _after_post(request, sitting, reply)


@require_POST
@tablet_required
def give_answer(request: TabletRequest, table_id: int) -> HttpResponse:
    key, heard = _question_key(request.POST.get("question")), request.POST.get("heard") == "1"
    with writing_as(request.tablet, table_id) as sitting:
        reply = playing.answer(sitting, request.tablet, key, read_entry(request.POST), heard=heard)
    return _after_post(request, sitting, reply)


@require_POST
@tablet_required
def play_again(request: TabletRequest, table_id: int) -> HttpResponse:
    with writing_as(request.tablet, table_id) as sitting:
        if rematches.is_offered(sitting.table):
            rematches.start_rematch(sitting)
    return redirect("games:table", table_id)


@require_POST
@tablet_required
def play_alone(request: TabletRequest) -> HttpResponse:
    game = GAMES.get(request.POST.get("game", ""))
    if game is None:
        return redirect("pupil_home")
    return redirect("games:table", rematches.own_table(request.tablet, game).pk)


def _after_post(request: TabletRequest, sitting: Sitting, reply: Reply) -> HttpResponse:
    if request.htmx or reply.question_key:
        return _show(request, sitting, reply)
    result = {"answer": reply.answer and reply.answer.key, "refusal": reply.refusal}
    query = urlencode({name: value for name, value in result.items() if value})
    return redirect(reverse("games:table", args=[sitting.table.pk]) + (query and f"?{query}"))


def _show(request: TabletRequest, sitting: Sitting, reply: Reply) -> HttpResponse:
    table = sitting.table
    context = screen.tablet_context(sitting, request.tablet, reply)
    context["rematch_offered"] = table.rematch_id is not None or rematches.is_offered(table)
    if request.htmx:
        return render(request, screen.UPDATE, context)
    context["touring"] = tours.is_wanted(request, sitting)
    response = render(request, "games/play/page.html", context)
    tours.remember(response, sitting)
    return response


def _question_key(text: str | None) -> str:
    return text if text and QUESTION_KEY.fullmatch(text) else ""
