"""A teacher lets parents in, and shuts them out."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom import accounts, invitations
from classroom.access import (
    AdultRequest,
    class_for,
    may_reset_password,
    parent_for,
    pupil_for,
    teacher_required,
)
from classroom.models import School
from classroom.models.pupils import by_name
from classroom.views.cards import pupils_to_print


@teacher_required
def letters(request: AdultRequest, class_id: int) -> HttpResponse:
    """The letters that are waiting to be used. A POST makes one for each child with no parent."""
    school_class = class_for(request, class_id)
    pupils = pupils_to_print(request, school_class)
    without_parent = pupils.filter(guardianships=None)
    if request.method == "POST":
        invitations.invite_families(request.user, list(without_parent))
        return redirect(request.get_full_path())
    waiting = invitations.open_invitations().filter(pupil__in=pupils)
    context = {
        "school": School.current(),
        "school_class": school_class,
        "tab": "pupils",
        "invitations": waiting.order_by(*by_name("pupil__"), "pk"),
        "uninvited": without_parent.exclude(pk__in=waiting.values("pupil")).count(),
    }
    return render(request, "classroom/print/letters.html", context)


@teacher_required
@require_POST
def invite_parent(request: AdultRequest, pupil_id: int) -> HttpResponse:
    invitations.invite_parent(request.user, pupil_for(request, pupil_id))
    messages.success(request, _("The invitation is ready. Send its link, or print its letter."))
    return redirect("classroom:pupil_settings", pupil_id)


@teacher_required
@require_POST
def cancel_invitations(request: AdultRequest, pupil_id: int) -> HttpResponse:
    pupil_for(request, pupil_id).invitations.all().delete()
    messages.success(request, _("The invitation no longer works."))
    return redirect("classroom:pupil_settings", pupil_id)


@teacher_required
@require_POST
def revoke_parent(request: AdultRequest, pupil_id: int, parent_id: int) -> HttpResponse:
    pupil = pupil_for(request, pupil_id)
    accounts.revoke_parent(request.user, pupil, parent_for(pupil, parent_id))
    messages.success(request, _("This parent can no longer see the child's progress."))
    return redirect("classroom:pupil_settings", pupil_id)


@teacher_required
@require_POST
def password_link(request: AdultRequest, pupil_id: int, parent_id: int) -> HttpResponse:
    parent = parent_for(pupil_for(request, pupil_id), parent_id)
    if not may_reset_password(request.user, parent):
        raise PermissionDenied
    context = {"invitation": invitations.offer_new_password(request.user, parent)}
    return render(request, "classroom/accounts/password_link.html", context)
