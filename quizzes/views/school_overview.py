"""The head teacher's view."""

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from classroom import audit
from classroom.access import AdultRequest, head_teacher_required
from groundwork.files import export
from quizzes.reports.school import overview

TABLES = {
    "use": (_("Use by class"), overview.use_rows),
    "objectives": (_("Objectives practised"), overview.objective_rows),
    "strands": (_("Secure by strand"), overview.strand_rows),
}


@require_safe
@head_teacher_required
def school_overview(request: AdultRequest) -> HttpResponse:
    tables = [(name, title) for name, (title, _rows) in TABLES.items()]
    context = {"overview": overview.school_overview(), "tables": tables}
    return render(request, "quizzes/school/overview.html", context)


@require_safe
@head_teacher_required
def export_overview(request: AdultRequest) -> HttpResponse:
    table, file_type = request.GET.get("table", "strands"), request.GET.get("format", "csv")
    if table not in TABLES or file_type not in ("csv", "xlsx"):
        raise Http404
    title, rows_of = TABLES[table]
    rows = list(rows_of(overview.school_overview()))
    audit.log(request.user, audit.Action.EXPORTED_OVERVIEW)
    if file_type == "xlsx":
        return export.xlsx_response(str(title), rows)
    return export.csv_response(str(title), rows, separator=export.local_separator())
