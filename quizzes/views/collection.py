from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from classroom.access import TabletRequest, pupil_on, tablet_required
from quizzes.family.wood import visit_wood


@require_safe
@tablet_required
def collection(request: TabletRequest, pupil_id: int) -> HttpResponse:
    pupil = pupil_on(request.tablet, pupil_id)
    return render(request, "quizzes/family/wood.html", {"pupil": pupil, "wood": visit_wood(pupil)})
