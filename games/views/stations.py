"""Changing groups at stations: the teacher's order, and what a tablet shows meanwhile."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from classroom import browsers
from classroom.access import AdultRequest, public, teacher_required
from games import lessons
from games.access import lesson_for
from games.stations import rotating
from games.stations.rounds import rota_of
from groundwork.numbers import whole_number


@require_POST
@teacher_required
def change_group(request: AdultRequest, lesson_id: int) -> HttpResponse:
    """`next` is the round that her page showed; `call` is that and the one wanted, as `1:3`."""
    lesson = lesson_for(request, lesson_id)
    if rota_of(lesson) is None:
        return redirect("games:lesson", lesson.pk)
    if "next" in request.POST:
        is_done = rotating.call_next(lesson, instead_of=whole_number(request.POST.get("next")))
    else:
        shown, _colon, wanted = request.POST.get("call", "").partition(":")
        is_done = rotating.call_round(lesson, whole_number(wanted), instead_of=whole_number(shown))
    if "projector" in request.GET:
        return redirect("games:projector", lesson.assignment.school_class_id)
    if lesson.is_running and not is_done:
        messages.info(request, _("The groups have just changed, so they were not changed again."))
    return redirect("games:lesson", lesson.pk)


@public
@require_safe
def changeover(request: HttpRequest) -> HttpResponse:
    """A signed-out tablet thanks one group and shows the next its faces, with no code to scan.

    `calls.js` asks with `seen`, and is sent here afresh once another group has been called.
    """
    code = browsers.last_code(request)
    rota = rota_of(lessons.lesson_in_the_room(code.school_class)) if code else None
    if "seen" in request.GET:
        is_same = rota and request.GET["seen"] == str(rota.current.pk)
        return HttpResponse() if is_same else HttpResponseClientRedirect("/")
    if code is None or rota is None or browsers.tablet_of(request):
        return redirect("classroom:join")
    translation.activate(code.school_class.language)
    context = {
        "sign": rota.current.sign,
        "pupils": [(one.pk, one.display_name, one.animal) for one in rota.rounds[rota.current]],
        "code": code,
        "asks": reverse("games:changeover", query={"seen": rota.current.pk}),
    }
    page = "faces" if "faces" in request.GET or rota.previous is None else "changeover"
    return render(request, f"games/stations/{page}.html", context)


def is_at_stations(request: HttpRequest) -> bool:
    """Whether this browser was last signed in to a rotation that is still under way."""
    code = browsers.last_code(request)
    return bool(code and rota_of(lessons.lesson_in_the_room(code.school_class)))
