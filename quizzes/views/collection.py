"""A pupil's wood: looking round it, opening a gift, moving a thing, and the class's goal."""

from urllib.parse import urlencode

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from classroom.access import TabletRequest, pupil_on, tablet_required
from classroom.models import Pupil
from quizzes.family.woodland import gifts, meters
from quizzes.family.woodland.class_goal import goal_of
from quizzes.family.woodland.glades import Glade, glade_with, glades_of
from quizzes.family.woodland.kinds import KINDS, Kind

LONGEST_NUMBER = 9


@require_safe
@tablet_required
def collection(request: TabletRequest, pupil_id: int) -> HttpResponse:
    pupil = pupil_on(request.tablet, pupil_id)
    own, placed = gifts.keep_up(pupil), request.GET.get("placed", "")
    return _show(
        request,
        "wood",
        own,
        glade_with(own.layout, placed),
        pupil=pupil,
        placed=placed,
        effort=meters.effort_meter(own),
        animal=meters.animal_meter(own),
    )


@require_http_methods(["GET", "POST"])
@tablet_required
def open_gift(request: TabletRequest, pupil_id: int) -> HttpResponse:
    """Choosing only leads to the spots, so a child can change their mind until one is tapped."""
    pupil = pupil_on(request.tablet, pupil_id)
    if request.method == "POST":
        kind, spot = KINDS.get(request.POST.get("thing", "")), request.POST.get("spot", "")
        number = request.POST.get("number", "")
        if kind and number.isdecimal() and len(number) <= LONGEST_NUMBER:
            gifts.open_gift(pupil, int(number), kind, spot)
        return _to_wood(pupil, spot)
    own, kind = gifts.wood_of(pupil), KINDS.get(request.GET.get("thing", ""))
    if not (waiting := own.gifts):
        return _to_wood(pupil)
    gift = next((each for each in waiting if kind in each.choices), None)
    if kind is None or gift is None:
        return _show(request, "choose", own, None, pupil=pupil, gift=waiting[0])
    roomy = next(glade for glade in reversed(glades_of(own.layout)) if glade.room_for(kind))
    return _show(request, "place", own, roomy, kind, pupil=pupil, gift=gift)


@require_http_methods(["GET", "POST"])
@tablet_required
def move_thing(request: TabletRequest, pupil_id: int) -> HttpResponse:
    pupil = pupil_on(request.tablet, pupil_id)
    if request.method == "POST":
        kind, spot = KINDS.get(request.POST.get("thing", "")), request.POST.get("spot", "")
        if kind:
            gifts.move_thing(pupil, kind, request.POST.get("source", ""), spot)
        return _to_wood(pupil, spot)
    own, source = gifts.wood_of(pupil), request.GET.get("source", "")
    if source not in own.layout:
        return _show(request, "pick_up", own, None, pupil=pupil)
    glade, kind = glade_with(own.layout, source), KINDS[own.layout[source]]
    return _show(request, "place", own, glade, kind, pupil=pupil, source=source)


@require_safe
@tablet_required
def class_goal(request: TabletRequest) -> HttpResponse:
    current = goal_of(request.tablet.school_class)
    goals = [*current.earlier, current]
    asked = next((each for each in goals if str(each.number) == request.GET.get("goal")), None)
    goal = asked or current.on_show
    context = {"goal": goal, "goals": goals, "meter": meters.class_meter(goal)}
    return render(request, "quizzes/wood/class_goal.html", context)


def _show(
    request: TabletRequest,
    page: str,
    own: gifts.OwnWood,
    usual: Glade | None,
    in_hand: Kind | None = None,
    **context: object,
) -> HttpResponse:
    glades = glades_of(own.layout)
    glade = glade_with(own.layout, request.GET.get("glade", "")) or usual or glades[0]
    context |= {
        "own": own,
        "glade": glade,
        "before": glades[glade.number - 1] if glade.number else None,
        "beyond": glades[glade.number + 1] if glade.number + 1 < len(glades) else None,
        "in_hand": in_hand,
        "room": glade.room_for(in_hand) if in_hand else [],
    }
    return render(request, f"quizzes/wood/{page}.html", context)


def _to_wood(pupil: Pupil, placed: str = "") -> HttpResponse:
    path = reverse("quizzes:collection", args=[pupil.pk])
    return redirect(f"{path}?{urlencode({'placed': placed[:LONGEST_NUMBER]})}" if placed else path)
