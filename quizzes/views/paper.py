"""The teacher prints named worksheets, and enters their results."""

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from classroom.access import AdultRequest, class_for, teacher_required
from groundwork.files.export import download
from quizzes.access import assignment_for
from quizzes.delivery import assigning
from quizzes.forms.paper import MarksForm, PaperForm
from quizzes.models import Assignment, Sheet
from quizzes.paper import batches, marking
from quizzes.paper.sheets import tasks_on
from quizzes.views.school_year import skills_named


@require_http_methods(["GET", "POST"])
@teacher_required
def new_paper(request: AdultRequest, class_id: int) -> HttpResponse:
    school_class = class_for(request, class_id)
    chosen_set, skills = request.GET.get("question_set"), skills_named(request)
    source = "set" if chosen_set else "skills" if skills else "fitted"
    form = PaperForm(
        request.POST if request.method == "POST" else None,
        teacher=request.user,
        school_class=school_class,
        initial={"source": source, "chosen_set": chosen_set, "chosen_skills": skills},
    )
    if form.is_valid():
        given = form.give()
        batches.start_batch(given)
        return redirect("quizzes:paper", given.pk)
    context = {"school_class": school_class, "tab": "lessons", "form": form}
    return render(request, "quizzes/paper/new.html", context)


@require_safe
@teacher_required
def paper_page(request: AdultRequest, assignment_id: int) -> HttpResponse:
    paper = _paper_for(request, assignment_id)
    context = _page(paper) | {"batch": batches.batch_of(paper)}
    if request.htmx:
        return render(request, "quizzes/paper/_batch.html", context)
    sheets = marking.marked_sheets(paper)
    context |= {
        "sheets": sheets,
        "entered": sum(each.reached > 0 for each in sheets),
        "next_sheet": marking.where_to_go_on(sheets),
    }
    return render(request, "quizzes/paper/paper.html", context)


@require_POST
@teacher_required
def print_paper(request: AdultRequest, assignment_id: int) -> HttpResponse:
    batches.start_batch(_paper_for(request, assignment_id))
    return redirect("quizzes:paper", assignment_id)


@require_safe
@teacher_required
def paper_pdf(request: AdultRequest, assignment_id: int) -> HttpResponse:
    paper = _paper_for(request, assignment_id)
    batch = batches.current_batches(paper).first()
    if batch is None or batch.pdf is None:
        return redirect("quizzes:paper", paper.pk)
    name = f"{paper.school_class.name} {paper.title[:60]}.pdf"
    return download(bytes(batch.pdf), name, "application/pdf")


@require_http_methods(["GET", "POST"])
@teacher_required
def mark_sheet(request: AdultRequest, assignment_id: int, pupil_id: int) -> HttpResponse:
    paper = _paper_for(request, assignment_id)
    sheets = marking.marked_sheets(paper)
    if (marked := next((each for each in sheets if each.sheet.pupil_id == pupil_id), None)) is None:
        raise Http404
    sheet = marked.sheet
    form = MarksForm(
        request.POST if request.method == "POST" else None,
        sheet=sheet,
        initial={"reached": marked.reached or len(sheet.questions)},
    )
    if form.is_valid():
        reached = 0 if "absent" in request.POST else form.cleaned_data["reached"]
        marking.mark(sheet, form.cleaned_data["missed"], reached)
        return redirect(_onwards(paper, marking.next_unmarked(sheets, after=sheet)))
    with translation.override(paper.school_class.language):
        tasks = list(zip(tasks_on(sheet), marked.outcomes, strict=True))
    context = {"sheets": sheets, "marked": marked, "tasks": tasks, "form": form}
    return render(request, "quizzes/paper/mark.html", _page(paper) | context)


@require_POST
@teacher_required
def delete_paper(request: AdultRequest, assignment_id: int) -> HttpResponse:
    paper = _paper_for(request, assignment_id)
    assigning.delete_quiz(paper)
    messages.success(request, _("The worksheets have been deleted."))
    return redirect("class_home", paper.school_class_id)


def _onwards(paper: Assignment, sheet: Sheet | None) -> str:
    if sheet is None:
        return reverse("quizzes:paper", args=[paper.pk], fragment="results")
    return reverse("quizzes:mark_sheet", args=[paper.pk, sheet.pupil_id])


def _paper_for(request: AdultRequest, assignment_id: int) -> Assignment:
    assignment = assignment_for(request, assignment_id)
    if assignment.kind != Assignment.Kind.PAPER:
        raise Http404
    return assignment


def _page(paper: Assignment) -> dict[str, object]:
    return {"school_class": paper.school_class, "tab": "lessons", "paper": paper}
