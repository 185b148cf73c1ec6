"""The teacher's live page, and what she does to the whole lesson or to one table from it."""

from datetime import datetime, time

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from classroom.access import AdultRequest, teacher_required
from classroom.tablets import sign_out_class
from games import lessons, playing, rematches
from games.access import lesson_for
from games.models import Lesson
from games.overview import overview_of
from games.registry import GAMES
from games.stations.rounds import rota_of
from games.tables import writing
from groundwork import clock
from groundwork.numbers import whole_number

# Orders that a slip of the thumb must not give: each one's name, and what follows from it.
ASKED_FIRST = {
    "last_round": (
        gettext_lazy("Last round"),
        gettext_lazy("Every table finishes its round, and its game ends. This cannot be undone."),
    ),
    "sign_out": (
        gettext_lazy("Sign every tablet out"),
        gettext_lazy("Every pupil will have to sign in again."),
    ),
    "end": (
        gettext_lazy("End the lesson"),
        gettext_lazy("Every tablet is signed out. You can continue unfinished games later."),
    ),
}


@require_safe
@teacher_required
def show_lesson(request: AdultRequest, lesson_id: int) -> HttpResponse:
    lesson = lesson_for(request, lesson_id)
    school_class = lesson.assignment.school_class
    context = {
        "lesson": lesson,
        "game": GAMES[lesson.game],
        "school_class": school_class,
        "overview": overview_of(lesson),
        "rota": rota_of(lesson),
        "is_running": lesson.assignment.closed_at is None,
        "last_round_called": lesson.last_round_at and lesson.last_round_at <= clock.now(),
        "tab": "lessons",
    }
    if not request.htmx:
        context["code"] = lessons.seating_codes().filter(school_class=school_class).first()
        return render(request, "games/lesson/live.html", context)
    if lesson.assignment.closed_at:
        return HttpResponseClientRefresh()
    return render(request, "games/lesson/_tables.html", context)


@require_http_methods(["GET", "POST"])
@teacher_required
def control_lesson(request: AdultRequest, lesson_id: int) -> HttpResponse:
    lesson = lesson_for(request, lesson_id)
    if request.method == "GET":
        return _ask_first(request, lesson)
    order = request.POST.get("do")
    if order == "end":
        lessons.end_lesson(lesson)
        return redirect("quizzes:lesson_report", lesson.pk)
    if lesson.assignment.closed_at:
        messages.info(request, _("This lesson has ended."))
    elif order in ("pause", "resume"):
        lessons.set_paused(lesson, order == "pause")
    elif order == "last_round":
        lessons.set_last_round(lesson, clock.now())
    elif order == "set_time":
        try:
            lessons.set_last_round(lesson, _later_today(request.POST.get("time", "")))
        except ValueError:
            messages.error(request, _("Give a time later today, such as 10:45."))
    elif order == "sign_out":
        sign_out_class(lesson.assignment.school_class)
        messages.success(request, _("Every tablet is signed out."))
    return redirect("games:lesson", lesson.pk)


@require_POST
@teacher_required
def control_table(request: AdultRequest, lesson_id: int, table_id: int) -> HttpResponse:
    lesson = lesson_for(request, lesson_id)
    if lesson.assignment.closed_at:
        raise Http404
    table = get_object_or_404(lesson.tables, pk=table_id)
    with writing(table.pk) as sitting:
        if "rematch" in request.POST:
            rematches.start_rematch(sitting)
        elif (step := whole_number(request.POST.get("skip"))) is None or not playing.skip_turn(
            sitting, step
        ):
            messages.info(request, _("That table has moved on, so nothing was skipped."))
            return redirect("games:lesson", lesson.pk)
    # On a phone the table is several screens down.
    return redirect(reverse("games:lesson", args=[lesson.pk], fragment=f"table-{table.number}"))


def _ask_first(request: AdultRequest, lesson: Lesson) -> HttpResponse:
    words = ASKED_FIRST.get(request.GET.get("do", ""))
    if words is None or lesson.assignment.closed_at:
        return redirect("games:lesson", lesson.pk)
    order, consequence = words
    context = {
        "lesson": lesson,
        "school_class": lesson.assignment.school_class,
        "tab": "lessons",
        "order": order,
        "consequence": consequence,
    }
    return render(request, "games/lesson/ask_first.html", context)


def _later_today(text: str) -> datetime | None:
    """In the school's time zone. An empty time means no last round."""
    if not text.strip():
        return None
    now = timezone.localtime(clock.now())
    moment = datetime.combine(now.date(), time.fromisoformat(text.strip().zfill(5)), now.tzinfo)
    if moment <= now:
        raise ValueError(text)
    return moment
