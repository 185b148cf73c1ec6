"""Sign-in cards to print and cut out."""

from django.contrib import messages
from django.db.models import QuerySet
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from classroom import cards as card_service
from classroom.access import AdultRequest, class_for, pupil_for, teacher_required
from classroom.models import Pupil, SchoolClass


@teacher_required
@require_safe
def cards(request: AdultRequest, class_id: int) -> HttpResponse:
    school_class = class_for(request, class_id)
    pupils = pupils_to_print(request, school_class)
    card_service.issue_cards(list(pupils))
    context = {
        "school_class": school_class,
        "tab": "pupils",
        "pupils": pupils.select_related("card"),
    }
    return render(request, "classroom/print/cards.html", context)


@teacher_required
@require_POST
def revoke_card(request: AdultRequest, pupil_id: int) -> HttpResponse:
    card_service.revoke_card(request.user, pupil_for(request, pupil_id))
    messages.success(request, _("The old card no longer works. You can print a new one."))
    return redirect("classroom:pupil_settings", pupil_id)


def pupils_to_print(request: AdultRequest, school_class: SchoolClass) -> QuerySet[Pupil]:
    """The whole class, or the one pupil that `?pupil=` names."""
    pupils = school_class.active_pupils()
    if "pupil" not in request.GET:
        return pupils
    try:
        return pupils.filter(pk=int(request.GET["pupil"]))
    except ValueError:
        raise Http404 from None
