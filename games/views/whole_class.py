"""The teacher's side of the board: starting, the projector, and her phone."""

from django.contrib import messages
from django.http import HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from classroom import codes
from classroom.access import AdultRequest, class_for, teacher_required
from games.models import BoardActivity
from games.registry import GAMES
from games.rules.core import Action
from games.views.play import ACTION
from games.whole_class import choosing, driving, screens, teams, ticks
from games.whole_class.forms import MOST_MINUTES, TeamGameForm, WarmUpForm
from games.whole_class.holding import Held, activities, holding
from groundwork.numbers import whole_number
from quizzes.curriculum.registry import MISTAKES
from quizzes.delivery.answering import Unfinished
from quizzes.questions.entries import read_entry

ORDERS = {
    "forward": driving.forward,
    "back": driving.back,
    "help": driving.show_help,
    "stop": driving.stop,
}


def activity_for(request: AdultRequest, activity_id: int) -> BoardActivity:
    taught = activities().filter(assignment__school_class__teachers=request.user)
    return get_object_or_404(taught, pk=activity_id)


@require_http_methods(["GET", "POST"])
@teacher_required
def new_warm_up(request: AdultRequest, class_id: int) -> HttpResponse:
    return _start(request, class_id, WarmUpForm, "new_warm_up.html")


@require_http_methods(["GET", "POST"])
@teacher_required
def new_team_game(request: AdultRequest, class_id: int) -> HttpResponse:
    return _start(request, class_id, TeamGameForm, "new_team_game.html")


def _start(
    request: AdultRequest, class_id: int, kind: type[WarmUpForm | TeamGameForm], template: str
) -> HttpResponse:
    school_class = class_for(request, class_id)
    data = request.POST if request.method == "POST" else None
    form = kind(data, teacher=request.user, school_class=school_class)
    if form.is_valid():
        return redirect("games:board", driving.start(request.user, school_class, form.plan()).pk)
    context = {
        "school_class": school_class,
        "tab": "lessons",
        "form": form,
        "games": GAMES.values(),
    }
    return render(request, f"games/whole_class/{template}", context)


@require_POST
@teacher_required
def show_mistake(request: AdultRequest, class_id: int) -> HttpResponse:
    school_class, rule = class_for(request, class_id), request.POST.get("rule", "")
    skills = choosing.skills_showing(rule, request.POST.getlist("skill")[:4])
    if rule not in MISTAKES or not skills:
        messages.error(request, _("Owlwood has no question of its own that shows this mistake."))
        return redirect("quizzes:class_progress", class_id)
    plan = driving.Plan(skills=skills, rule=rule, length=driving.MISTAKE_LENGTH)
    return redirect("games:board", driving.start(request.user, school_class, plan).pk)


@require_http_methods(["GET", "POST"])
@teacher_required
def board(request: AdultRequest, activity_id: int) -> HttpResponse:
    activity = activity_for(request, activity_id)
    with translation.override(activity.assignment.school_class.language):
        unfinished = _drive(request, activity) if request.method == "POST" else None
        if request.method == "POST" and not request.htmx and unfinished is None:
            return redirect("games:board", activity_id)
        context = screens.projector_context(activity_for(request, activity_id))
        context |= {**context.pop("game_context", {}), "unfinished": unfinished}
        context["opens_door"] = request.POST.get("do") == "tablets"
        template = "_board.html" if request.htmx else "board.html"
        return render(request, f"games/whole_class/{template}", context)


@require_http_methods(["GET", "POST"])
@teacher_required
def remote(request: AdultRequest, activity_id: int) -> HttpResponse:
    activity = activity_for(request, activity_id)
    if request.method == "POST":
        _drive(request, activity)
        _take_ticks(request, activity)
        if not request.htmx:
            return redirect("games:board_remote", activity_id)
        activity = activity_for(request, activity_id)
    context = screens.remote_context(activity, whole_number(request.GET.get("question")))
    template = "_remote.html" if request.htmx else "remote.html"
    return render(request, f"games/whole_class/{template}", context)


def _drive(request: AdultRequest, activity: BoardActivity) -> Unfinished | None:
    """An order counts only for the step that it was given at, so two remotes cannot skip one."""
    sent, order = request.POST, request.POST.get("do", "")
    if order == "go_on":
        minutes = min(whole_number(sent.get("minutes")) or 0, MOST_MINUTES)
        driving.go_on(activity, minutes)
        return None
    with holding(activity, with_class=order == "tablets") as held:
        if not held.activity.is_running:
            return None
        if order == "tablets":
            codes.open_class(held.school_class)
            held.changed = True
        elif order == "stop" or whole_number(sent.get("step")) == held.activity.step:
            if held.activity.purpose == BoardActivity.Purpose.TEAMS:
                if held.activity.table is None:  # It was erased with the school's old data.
                    order = "stop"
                elif order not in ORDERS:
                    return _play(held, sent)
            if order in ORDERS:
                ORDERS[order](held)
    return None


def _play(held: Held, sent: QueryDict) -> Unfinished | None:
    if sent.get("do") == "last_round":
        teams.call_last_round(held)
    elif move := ACTION.fullmatch(sent.get("action", "")):
        teams.act(held, Action(int(move[1]), move[2], move[3]))
    elif "tie" in sent:
        teams.break_tie(held, whole_number(sent.get("tie")))
    elif "question" in sent:
        return teams.answer(held, read_entry(sent))
    return None


def _take_ticks(request: AdultRequest, activity: BoardActivity) -> None:
    sent, order = request.POST, request.POST.get("do")
    if order not in ("here", "confirm", "take_back"):
        return
    with holding(activity, with_class=True) as held:
        asked = held.activity.questions.filter(number=whole_number(sent.get("number")) or 0).first()
        if order == "here":
            ticks.say_who_is_here(held, _numbers(sent, "here"))
        elif asked is not None and order == "confirm":
            ticks.confirm(held, asked, _numbers(sent, "shown"), _numbers(sent, "missed"))
        elif asked is not None:
            ticks.take_back(held, asked)


def _numbers(sent: QueryDict, name: str) -> set[int]:
    return {number for text in sent.getlist(name) if (number := whole_number(text)) is not None}
