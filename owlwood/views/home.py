"""Where each kind of visitor starts."""

from django.core.paginator import Paginator
from django.db.models import Exists, OuterRef, Prefetch
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from classroom.access import (
    AdultRequest,
    TabletRequest,
    class_for,
    classes_of,
    public,
    tablet_required,
    teacher_required,
)
from classroom.browsers import who_handed_over
from classroom.models import Pupil, User
from classroom.models.pupils import by_name
from classroom.tablets import TABLET_COOKIE, find_tablet
from games import lessons, seating
from games.family_games import games_on
from games.models import Table
from games.registry import GAMES
from games.stations.models import Round
from games.stations.rounds import playing_instead
from games.views.stations import is_at_stations
from games.whole_class.holding import passing_ones
from games.whole_class.tablets import activity_for
from owlwood.calls import call_for
from owlwood.today import today_in
from quizzes.delivery.assigning import work_on
from quizzes.family.woodland.class_goal import goal_of

ASSIGNMENTS_PER_PAGE = 15


@require_safe
@public
def front_page(request: HttpRequest) -> HttpResponse:
    if find_tablet(request.COOKIES.get(TABLET_COOKIE, "")):
        return redirect("pupil_home")
    if not isinstance(request.user, User):
        if who_handed_over(request):
            return redirect("classroom:grown_ups")
        return redirect("games:changeover" if is_at_stations(request) else "classroom:join")
    if request.user.is_head_teacher and not request.user.class_ids:
        return redirect("quizzes:school_overview")
    return redirect("teacher_home" if request.user.is_teacher else "quizzes:family")


@require_safe
@teacher_required
def teacher_home(request: AdultRequest) -> HttpResponse:
    running = lessons.lessons_in_rooms().filter(assignment__school_class=OuterRef("pk"))
    classes = classes_of(request.user).annotate(running_id=running.values("pk")[:1])
    roll = Pupil.objects.filter(archived_at=None).order_by(*by_name())
    pupils = Prefetch("pupils", roll, to_attr="roll")
    ordered = list(classes.prefetch_related(pupils).order_by("name", "pk"))
    context = {
        "classes": [one for one in ordered if one.archived_at is None],
        "archived": [one for one in ordered if one.archived_at is not None],
    }
    return render(request, "owlwood/teacher_home.html", context)


@require_safe
@teacher_required
def class_home(request: AdultRequest, class_id: int) -> HttpResponse:
    school_class = class_for(request, class_id)
    unfinished = Table.objects.filter(lesson_id=OuterRef("pk"), finished_at=None)
    to_come = Round.objects.filter(
        rotation=OuterRef("pk"), has_had_turn=False, members__is_here=True
    )
    passing = passing_ones().filter(assignment__school_class=school_class)
    assignments = (
        school_class.assignments.exclude(pk__in=passing.values("pk"))
        .select_related("lesson", "question_set", "on_board__table")
        .annotate(
            can_continue=Exists(unfinished) | Exists(to_come),
            has_stations=Exists(Round.objects.filter(rotation=OuterRef("pk"))),
        )
    )
    context = {
        "school_class": school_class,
        "tab": "lessons",
        "running": lessons.lesson_in_the_room(school_class),
        "page": Paginator(assignments, ASSIGNMENTS_PER_PAGE).get_page(request.GET.get("page")),
        "games": GAMES.values(),
        "goal": goal_of(school_class),
        "today": today_in(school_class),
    }
    return render(request, "owlwood/class_home.html", context)


@require_safe
@tablet_required
def pupil_home(request: TabletRequest) -> HttpResponse:
    """With `go`, as after signing in, pupils whose game is waiting are taken straight to it."""
    tablet = request.tablet
    lesson, tables = seating.lesson_around(tablet)
    if "go" in request.GET and len(tables) == 1:
        return redirect("games:table", tables[0].table.pk)
    on_board = None if tables else activity_for(tablet)
    if "go" in request.GET and on_board and tablet.class_code_id:
        return redirect("games:board_tablet", on_board.pk)
    # Games of their own would play on through the teacher's pause.
    in_lesson = tablet.class_code_id and lesson
    family_games = games_on(tablet)
    games = [game for slug, game in GAMES.items() if slug not in family_games]
    without_seat = in_lesson and not tables and not on_board
    context = {
        "tablet": tablet,
        "tables": tables or list(family_games.values()),
        "on_board": on_board,
        "without_seat": without_seat,
        "other_group": without_seat and playing_instead(lesson, tablet.pupils),
        "work": work_on(tablet),
        "games": () if in_lesson else games,
        "speaks": tablet.speaks,
    }
    if request.htmx:
        return render(request, "owlwood/_home_update.html", context)
    context["goal"] = goal_of(tablet.school_class).on_show
    return render(request, "owlwood/pupil_home.html", context)


@require_safe
@tablet_required
def pupil_called(request: TabletRequest) -> HttpResponse:
    """What a tablet that is away from its table must heed. Empty if there is nothing."""
    call = call_for(request.tablet, patient="patient" in request.GET)
    if call is None:
        return HttpResponse()
    context = {"call": call, "speaks": request.tablet.speaks}
    response = render(request, "owlwood/_call_region.html", context)
    if call.address:
        response["HX-Redirect"] = call.address
    return response
