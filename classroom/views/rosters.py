"""Importing and exporting a class list."""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _

from classroom import audit
from classroom.access import AdultRequest, class_for, teacher_required
from classroom.forms.rosters import RosterForm
from classroom.models import SchoolClass
from classroom.rosters.exporting import roster_rows
from classroom.rosters.importing import Undecided
from classroom.rosters.listing import MAX_PUPILS
from classroom.rosters.preview import EVERYONE, ROLE_NAMES, Preview, unseal
from classroom.views import posted
from groundwork.files import export
from groundwork.files.errors import FileError
from groundwork.files.limits import MAX_FILE_BYTES, MEGABYTE


@teacher_required
def import_roster(request: AdultRequest, class_id: int) -> HttpResponse:
    school_class = class_for(request, class_id)
    if "list" in request.POST:
        return _review(request, school_class)
    form = RosterForm(posted(request), request.FILES or None)
    if form.is_valid():
        return show_preview(
            request, school_class, Preview(request.user, school_class, form.result, QueryDict())
        )
    limits = {"megabytes": MAX_FILE_BYTES // MEGABYTE, "most_pupils": MAX_PUPILS}
    return _render(request, school_class, "choose", {"form": form, **limits})


def show_preview(
    request: AdultRequest, school_class: SchoolClass, preview: Preview
) -> HttpResponse:
    context = {"preview": preview, "roles": ROLE_NAMES.items(), "everyone": EVERYONE}
    return _render(request, school_class, "preview", context)


@teacher_required
def export_roster(request: AdultRequest, class_id: int) -> HttpResponse:
    school_class = class_for(request, class_id)
    rows = roster_rows(school_class, get_language())
    audit.log(
        request.user, audit.Action.EXPORTED_ROSTER, school_class=school_class, count=len(rows) - 1
    )
    if request.GET.get("format") == "xlsx":
        return export.xlsx_response(school_class.name, rows)
    return export.csv_response(school_class.name, rows, separator=export.local_separator())


def _review(request: AdultRequest, school_class: SchoolClass) -> HttpResponse:
    try:
        preview = Preview(request.user, school_class, unseal(request.POST["list"]), request.POST)
    except FileError as error:
        messages.error(request, str(error))
        return redirect("classroom:import_roster", school_class.pk)
    if "confirm" not in request.POST or preview.error:
        return show_preview(request, school_class, preview)
    try:
        added = preview.confirm()
    except Undecided:
        messages.warning(request, _("The list has changed. Check it again, then add the pupils."))
        return show_preview(request, school_class, preview)
    told = ngettext("%(count)d pupil was added.", "%(count)d pupils were added.", added)
    messages.success(request, told % {"count": added} if added else _("The class is up to date."))
    is_first_list = added and added == school_class.pupils.count()
    return redirect("games:new_lesson" if is_first_list else "classroom:pupils", school_class.pk)


def _render(
    request: AdultRequest, school_class: SchoolClass, page: str, context: dict[str, Any]
) -> HttpResponse:
    context |= {"school_class": school_class, "tab": "pupils"}
    return render(request, f"classroom/rosters/{page}.html", context)
