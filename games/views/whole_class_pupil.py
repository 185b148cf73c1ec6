"""A tablet during an activity on the board."""

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRedirect

from classroom.access import TabletRequest, tablet_required
from games.whole_class import tablets
from games.whole_class.holding import activities
from games.whole_class.screens import TEAMS
from quizzes.delivery.answering import Sent
from quizzes.questions.entries import read_entry


@require_http_methods(["GET", "POST"])
@tablet_required
def take_part(request: TabletRequest, activity_id: int) -> HttpResponse:
    tablet, sent = request.tablet, request.POST
    own = activities().filter(assignment__school_class=tablet.school_class_id)
    activity = get_object_or_404(own.none() if tablet.at_home else own, pk=activity_id)
    reply = Sent(sent.get("question", ""), read_entry(sent), heard=sent.get("heard") == "1")
    screen = tablets.take_part(activity, tablet, reply, sent.get("ready", ""))
    if screen.stage == "over":
        home = reverse("pupil_home", query={"go": 1})
        return HttpResponseClientRedirect(home) if request.htmx else redirect(home)
    if sent and not request.htmx and screen.stage != "question":
        return redirect(request.path)
    context = {
        "activity": activity,
        "screen": screen,
        "team": screen.team is not None and TEAMS[screen.team],
        "is_redrawn": bool(sent),
    }
    template = "_tablet.html" if request.htmx else "tablet.html"
    return render(request, f"games/whole_class/{template}", context)
