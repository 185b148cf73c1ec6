"""The page that the whole class sees. Nothing on it tells of anyone's mistakes."""

from django.db.models import Sum
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import translation
from django.views.decorators.http import require_http_methods

from classroom import codes
from classroom.access import AdultRequest, class_for, teacher_required
from classroom.tablets import sign_out_class
from games import lessons
from games.overview import overview_of
from games.stations.rounds import rota_of

ANSWERS_PER_PLANT = 14  # So that a full class's wood is still growing at the end of a lesson.
MOST_PLANTS = 72
WOOD = (
    *("deciduous-tree", "evergreen-tree", "mushroom", "deciduous-tree", "tulip", "hedgehog"),
    *("evergreen-tree", "deciduous-tree", "sunflower", "chipmunk", "evergreen-tree", "deer"),
)


@require_http_methods(["GET", "POST"])
@teacher_required
def projector(request: AdultRequest, class_id: int) -> HttpResponse:
    school_class = class_for(request, class_id)
    lesson = lessons.lesson_in_the_room(school_class)
    if request.method == "POST":
        if "close" in request.POST:
            codes.close_class(school_class)
            sign_out_class(school_class)
            return redirect("class_home", class_id)
        if lesson:
            lessons.announce_seating(lesson)
        elif school_class.archived_at is None:
            codes.open_class(school_class)
        return redirect("games:projector", class_id)
    grown = (lesson and lesson.tables.aggregate(sum=Sum("growth"))["sum"]) or 0
    plants = min(grown // ANSWERS_PER_PLANT, MOST_PLANTS)
    context = {
        "school_class": school_class,
        "lesson": lesson,
        "overview": lesson and overview_of(lesson),
        "rota": rota_of(lesson),
        "code": codes.current_code(school_class),
        "grown": grown,
        "wood": [*(WOOD[index % len(WOOD)] for index in range(plants)), "seedling"],
    }
    with translation.override(school_class.language):
        template = "_room.html" if request.htmx else "projector.html"
        return render(request, f"games/lesson/{template}", context)
