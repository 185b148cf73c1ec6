"""'Who is with you?': more pupils on a tablet that is signed in already."""

from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse

from classroom.access import TabletRequest, tablet_required
from classroom.models import Pupil, Tablet
from classroom.seating import missing_partners
from classroom.tablets import add_to_tablet
from classroom.views.joining import to_play
from classroom.views.keypads import ask_picture_password


@tablet_required
def companion(request: TabletRequest) -> HttpResponse:
    """A POST takes all the partners at once, which only a class with no passwords is offered."""
    tablet = request.tablet
    partners = _partners(tablet, tablet.pupils)
    all_at_once = not tablet.school_class.picture_passwords
    if request.method == "POST" and all_at_once:
        add_to_tablet(tablet, partners)
        return to_play(request)
    others = _classmates(tablet).exclude(pk__in=[pupil.pk for pupil in tablet.pupils])
    context = {
        "tablet": tablet,
        "partners": [] if "others" in request.GET else partners,
        "all_at_once": all_at_once and len(partners) > 1,
        "pupils": others.values_list("pk", "display_name", "animal"),
    }
    return render(request, "classroom/join/companion.html", context)


@tablet_required
def add_companion(request: TabletRequest, pupil_id: int) -> HttpResponse:
    tablet, back = request.tablet, reverse("classroom:companion")
    pupil = get_object_or_404(_classmates(tablet), pk=pupil_id)
    if request.method != "POST":
        return render(request, "classroom/join/confirm.html", {"pupil": pupil, "back": back})
    if pupil not in tablet.pupils:
        if asking := ask_picture_password(request, pupil, back):
            return asking
        add_to_tablet(tablet, [pupil])
    return redirect(back) if _partners(tablet, [*tablet.pupils, pupil]) else to_play(request)


def _classmates(tablet: Tablet) -> QuerySet[Pupil]:
    """A card alone opens one pupil's work. It takes a lesson's code to reach the others."""
    return tablet.school_class.active_pupils() if tablet.class_code_id else Pupil.objects.none()


def _partners(tablet: Tablet, pupils: list[Pupil]) -> list[Pupil]:
    return missing_partners(tablet.class_code, pupils) if tablet.class_code else []
