"""The reports that a teacher reads and prints for parents."""

from django.conf import settings
from django.contrib import messages
from django.db.models import Prefetch
from django.http import HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from classroom import audit
from classroom.access import AdultRequest, class_for, pupil_for, teacher_required
from classroom.models import Guardianship, Pupil, User
from groundwork.files.export import download
from quizzes.family import batches, digest
from quizzes.family.evening import evening_for
from quizzes.family.report import report_on
from quizzes.models.family import Printout

PDF = "application/pdf"


@require_safe
@teacher_required
def parent_reports(request: AdultRequest, class_id: int) -> HttpResponse:
    school_class = class_for(request, class_id)
    batch = batches.batch_of(school_class)
    context = {"school_class": school_class, "batch": batch, "kinds": Printout.choices}
    if request.htmx:
        return render(request, "quizzes/family/_batch.html", context)
    parents = Prefetch("guardianships", Guardianship.objects.select_related("parent__subscription"))
    page = {
        "tab": "progress",
        "pupils": school_class.active_pupils().prefetch_related(parents),
        "can_send_mail": digest.can_send_mail(),
    }
    return render(request, "quizzes/family/parent_reports.html", context | page)


@require_POST
@teacher_required
def print_reports(request: AdultRequest, class_id: int) -> HttpResponse:
    school_class = class_for(request, class_id)
    if school_class.active_pupils().exists():
        batches.start_batch(school_class, printout_in(request.POST))
    return redirect("quizzes:parent_reports", class_id)


@require_safe
@teacher_required
def class_reports_pdf(request: AdultRequest, class_id: int) -> HttpResponse:
    school_class = class_for(request, class_id)
    batch = batches.current_batches(school_class).first()
    if batch is None or batch.pdf is None:
        return redirect("quizzes:parent_reports", class_id)
    audit.log(request.user, audit.Action.EXPORTED_REPORTS, school_class=school_class)
    return download(bytes(batch.pdf), _file_name(school_class.name, batch.kind), PDF)


@require_safe
@teacher_required
def pupil_report(request: AdultRequest, pupil_id: int) -> HttpResponse:
    pupil = pupil_for(request, pupil_id)
    context = {"school_class": pupil.school_class, "tab": "progress", "report": report_on(pupil)}
    return render(request, "quizzes/family/pupil_report.html", context)


@require_safe
@teacher_required
def pupil_report_pdf(request: AdultRequest, pupil_id: int) -> HttpResponse:
    pupil = pupil_for(request, pupil_id)
    return report_download(
        request.user, pupil, batches.home_language(pupil), printout_in(request.GET)
    )


@require_safe
@teacher_required
def pupil_evening(request: AdultRequest, pupil_id: int) -> HttpResponse:
    """What the page will hold, in the teacher's own language."""
    pupil = pupil_for(request, pupil_id)
    language = batches.home_language(pupil)
    classmates = list(pupil.school_class.active_pupils().values_list("pk", flat=True))
    later = classmates[classmates.index(pupil.pk) + 1 :] if pupil.pk in classmates else []
    context = {
        "school_class": pupil.school_class,
        "tab": "progress",
        "evening": evening_for(pupil),
        "printed_in": language != request.user.language and dict(settings.LANGUAGES)[language],
        "next_id": later and later[0],
    }
    return render(request, "quizzes/family/evening.html", context)


@require_POST
@teacher_required
def stop_digest(request: AdultRequest, pupil_id: int, parent_id: int) -> HttpResponse:
    """For a parent who asks, and cannot reach the server from home."""
    pupil = pupil_for(request, pupil_id)
    digest.set_wanted(get_object_or_404(pupil.guardianships, parent=parent_id).parent, False)
    messages.success(request, _("The weekly e-mail is off."))
    return redirect("quizzes:parent_reports", pupil.school_class_id)


def printout_in(sent: QueryDict) -> Printout:
    return Printout(kind) if (kind := sent.get("kind")) in Printout.values else Printout.REPORT


def report_download(
    reader: User, pupil: Pupil, language: str, kind: str = Printout.REPORT
) -> HttpResponse:
    from quizzes.family.printing import reports_pdf

    pdf = reports_pdf([(pupil, language)], kind)
    audit.log(reader, audit.Action.EXPORTED_REPORTS, pupil)
    return download(pdf, _file_name(pupil.display_name.rstrip("."), kind), PDF)


def _file_name(whose: str, kind: str) -> str:
    occasion = " - " + _("Parents’ evening") if kind == Printout.EVENING else ""
    return f"Owlwood {whose}{occasion}.pdf"
