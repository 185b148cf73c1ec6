"""The administrator's pages. They show staff and classes, and no pupil's answers."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count, Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from classroom import accounts, audit, classes, invitations
from classroom.access import AdultRequest, administrator_required, teachers
from classroom.forms.classes import TeachersForm
from classroom.forms.school import FindAccountForm, InviteTeacherForm, SchoolForm
from classroom.models import AuditEntry, Invitation, School, SchoolClass
from classroom.views import posted

ENTRIES_PER_PAGE = 100


@administrator_required
def school(request: AdultRequest) -> HttpResponse:
    form = SchoolForm(posted(request), instance=School.current())
    if not form.is_valid():
        return _school_page(request, form=form)
    # Only the form's fields: the retention period may have changed meanwhile.
    School.objects.update_or_create(pk=form.instance.pk, defaults=form.cleaned_data)
    return _saved(request)


@administrator_required
@require_POST
def invite_teacher(request: AdultRequest) -> HttpResponse:
    form = InviteTeacherForm(request.POST)
    if not form.is_valid():
        return _school_page(request, invite_form=form)
    invitations.invite_teacher(request.user, form.cleaned_data["teacher_name"])
    messages.success(request, _("The invitation is ready. Give its link to the teacher."))
    return redirect("classroom:school")


@administrator_required
@require_POST
def cancel(request: AdultRequest, invitation_id: int) -> HttpResponse:
    Invitation.objects.filter(kind=Invitation.Kind.TEACHER, pk=invitation_id).delete()
    messages.success(request, _("The invitation no longer works."))
    return redirect("classroom:school")


@administrator_required
def teacher(request: AdultRequest, teacher_id: int) -> HttpResponse:
    colleague = get_object_or_404(teachers(), pk=teacher_id)
    change = request.POST.get("change")
    try:
        if change == "remove":
            accounts.remove_teacher(request.user, colleague)
        elif change in ("promote", "demote"):
            promote = change == "promote"
            accounts.set_administrator(request.user, colleague, is_administrator=promote)
        elif change in ("give-overview", "take-overview"):
            give = change == "give-overview"
            accounts.set_head_teacher(request.user, colleague, is_head_teacher=give)
        else:
            return render(request, "classroom/school/teacher.html", {"teacher": colleague})
    except accounts.LastAdministrator:
        messages.error(request, _("The school needs an administrator. Make another one first."))
        return redirect("classroom:teacher", teacher_id)
    return redirect("front_page") if colleague == request.user else _saved(request)


@administrator_required
def hand_out_class(request: AdultRequest, class_id: int) -> HttpResponse:
    school_class = get_object_or_404(SchoolClass, pk=class_id)
    form = TeachersForm(posted(request), school_class=school_class)
    if not form.is_valid():
        context = {"school_class": school_class, "form": form}
        return render(request, "classroom/school/hand_out.html", context)
    classes.set_teachers(request.user, school_class, form.cleaned_data["teachers"])
    return _saved(request)


@administrator_required
@require_POST
def password_link(request: AdultRequest) -> HttpResponse:
    form = FindAccountForm(request.POST)
    if not form.is_valid():
        return _school_page(request, account_form=form)
    context = {"invitation": invitations.offer_new_password(request.user, form.account)}
    return render(request, "classroom/accounts/password_link.html", context)


@administrator_required
@require_safe
def audit_log(request: AdultRequest) -> HttpResponse:
    entries = AuditEntry.objects.select_related("pupil", "school_class", "adult")
    page = Paginator(entries, ENTRIES_PER_PAGE).get_page(request.GET.get("page"))
    labels = dict(audit.Action.choices)
    rows = [(entry, labels.get(entry.action, entry.action)) for entry in page]
    return render(request, "classroom/school/log.html", {"page": page, "rows": rows})


def _saved(request: AdultRequest) -> HttpResponse:
    messages.success(request, _("Saved."))
    return redirect("classroom:school")


def _school_page(request: AdultRequest, **forms: object) -> HttpResponse:
    pupil_count = Count("pupils", filter=Q(pupils__archived_at=None))
    context = {
        "form": SchoolForm(instance=School.current()),
        "invite_form": InviteTeacherForm(),
        "account_form": FindAccountForm(),
        "teachers": teachers(),
        "invitations": invitations.open_invitations().filter(kind=Invitation.Kind.TEACHER),
        "classes": SchoolClass.objects.annotate(pupil_count=pupil_count)
        .order_by("name", "pk")
        .prefetch_related("teachers"),
    }
    return render(request, "classroom/school/school.html", context | forms)
