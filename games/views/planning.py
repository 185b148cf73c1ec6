"""Starting a lesson, and carrying on with one on another day."""

from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from classroom.access import AdultRequest, class_for, teacher_required
from classroom.models import SchoolClass
from games import lessons, planning, seating
from games.access import lesson_for
from games.forms import AttendanceForm, usual_data
from games.registry import GAMES
from games.stations import rotating
from games.stations.forms import RoomForm
from games.stations.instead import put_on_paper, put_on_the_board
from games.stations.rounds import rota_of


@require_http_methods(["GET", "POST"])
@teacher_required
def new_lesson(request: AdultRequest, class_id: int) -> HttpResponse:
    school_class = class_for(request, class_id)
    if school_class.archived_at:
        return redirect("class_home", class_id)
    form = RoomForm(request.user, school_class, request.POST or _as_usual(request, school_class))
    if form.can_start and "start" in request.POST:
        return redirect("games:lesson", form.start().pk)
    instead = request.POST.get("instead")
    if form.plan and instead in ("teams", "warm_up"):
        return redirect("games:board", put_on_the_board(form, in_teams=instead == "teams").pk)
    if form.plan and instead == "paper":
        if paper := put_on_paper(form):
            return redirect("quizzes:paper", paper.pk)
        return redirect("quizzes:new_paper", class_id)
    context = {
        "school_class": school_class,
        "tab": "lessons",
        "form": form,
        "games": GAMES.values(),
        "running": lessons.lesson_in_the_room(school_class),
        "tablets_used": sum(len(table.tablets) for table in form.proposal),
        "too_long": not all(table.fits for table in form.proposal),
        "ends_early": any(table.ends_early for table in form.proposal),
    }
    return render(request, "games/lesson/new.html", context)


@require_http_methods(["GET", "POST"])
@teacher_required
def continue_lesson(request: AdultRequest, lesson_id: int) -> HttpResponse:
    lesson = lesson_for(request, lesson_id)
    school_class = lesson.assignment.school_class
    if school_class.archived_at:
        return redirect("class_home", school_class.pk)
    form = AttendanceForm(school_class, request.POST or None, initial={"minutes": lesson.minutes})
    running = lessons.lesson_in_the_room(school_class)
    other = running if running != lesson else None
    # The page says which lesson it would end. One that began after it was drawn is shown first.
    is_warned = other is None or request.POST.get("ends", str(other.pk)) == str(other.pk)
    if form.is_valid() and is_warned:
        data = form.cleaned_data
        go_on = rotating.continue_rotation if rota_of(lesson) else seating.continue_lesson
        go_on(lesson, data["present"], data["minutes"], carry_on=data["carry_on"])
        return redirect("games:lesson", lesson.pk)
    context = {"school_class": school_class, "tab": "lessons", "form": form, "lesson": lesson}
    return render(request, "games/lesson/continue.html", context | {"running": other})


def _as_usual(request: AdultRequest, school_class: SchoolClass) -> QueryDict:
    """The room has the tablets that it had last time, however many pupils that seats."""
    last = lessons.lessons_of(school_class).first()
    data = usual_data(school_class, last, request.GET, teacher=request.user)
    if last:
        data["tablets"] = str(last.tablets)
    is_by_choice = last and last.tablets >= planning.tablets_needed(len(data.getlist("present")))
    if "stations" in request.GET or (is_by_choice and rota_of(last)):
        data["stations"] = "on"
    return data
