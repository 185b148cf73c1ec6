"""'Who is with you?': more pupils on a tablet that is signed in already."""

from contextlib import suppress

from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse

from classroom.access import TabletRequest, tablet_required
from classroom.models import ClassCode, Pupil, Tablet
from classroom.seating import LEFT_TABLET_COOKIE, SitsElsewhere, missing_partners, sharing
from classroom.tablets import add_to_tablet
from classroom.views.joining import sits_elsewhere, to_play
from classroom.views.keypads import ask_picture_password
from groundwork.numbers import whole_number


@tablet_required
def companion(request: TabletRequest) -> HttpResponse:
    """A POST takes all the partners at once, which only a class with no passwords is offered."""
    tablet = request.tablet
    if tablet.at_home:
        return to_play(request)
    partners = _partners(request, tablet.pupils)
    all_at_once = not tablet.school_class.picture_passwords
    if request.method == "POST" and all_at_once:
        for partner in partners:
            with suppress(SitsElsewhere):  # The teacher has just moved them.
                add_to_tablet(tablet, [partner])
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
    try:
        sharing.send(tablet.school_class, tablet=tablet, pupils=[pupil])
        if request.method != "POST":
            return render(request, "classroom/join/confirm.html", {"pupil": pupil, "back": back})
        if pupil not in tablet.pupils:
            if asking := ask_picture_password(request, pupil, back):
                return asking
            add_to_tablet(tablet, [pupil])
    except SitsElsewhere as refusal:
        return sits_elsewhere(request, refusal, back)
    return redirect(back) if _partners(request, [*tablet.pupils, pupil]) else to_play(request)


def _classmates(tablet: Tablet) -> QuerySet[Pupil]:
    """A card alone opens one pupil's work. It takes a lesson's code to reach the others."""
    return tablet.school_class.active_pupils() if tablet.class_code_id else Pupil.objects.none()


def _partners(request: TabletRequest, pupils: list[Pupil]) -> list[Pupil]:
    tablet = request.tablet
    if tablet.class_code_id is None:
        return []
    code = ClassCode.objects.filter(pk=tablet.class_code_id).first()
    left = whole_number(request.COOKIES.get(LEFT_TABLET_COOKIE))
    return missing_partners(code, pupils, left_tablet=left) if code else []
