"""The teacher's reports."""

from collections.abc import Sequence

from django.core.paginator import Paginator
from django.db.models import Exists, OuterRef
from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_GET

from classroom.access import AdultRequest, class_for, pupil_for, teacher_required
from classroom.models import Pupil, SchoolClass
from quizzes.access import assignment_for
from quizzes.curriculum.registry import skill_title
from quizzes.models import Answer, Assignment, CorrectedAnswer
from quizzes.reports import facts, lesson, one_pupil, whole_class
from quizzes.reports.filters import FilterForm, Filters, reported_pupils
from quizzes.reports.help_given import help_given

ANSWERS_PER_PAGE = 25
LATEST_LESSONS = 4


@teacher_required
@require_GET
def class_progress(request: AdultRequest, class_id: int) -> HttpResponse:
    school_class = class_for(request, class_id)
    form = _filter_form(request, school_class)
    pupils = reported_pupils(school_class)
    most = None if "groups" in request.GET else whole_class.GROUPS_AT_FIRST
    answered = school_class.assignments.filter(
        Exists(Answer.objects.filter(assignment=OuterRef("pk")))
    )
    context = {
        "school_class": school_class,
        "tab": "progress",
        "form": form,
        "one_tap": _one_tap(request, school_class),
        "lessons": answered.exclude(kind=Assignment.Kind.PRACTICE)[:LATEST_LESSONS],
        "report": whole_class.class_report(
            pupils, form.filters, request.GET.get("strand", ""), most_groups=most
        ),
        **_help(pupils, form.filters),
    }
    return render(request, "quizzes/reports/class.html", context)


@teacher_required
@require_GET
def class_facts(request: AdultRequest, class_id: int) -> HttpResponse:
    school_class = class_for(request, class_id)
    form = _filter_form(request, school_class)
    report = facts.facts_report(reported_pupils(school_class), form.filters)
    context = {"school_class": school_class, "tab": "progress", "form": form, "report": report}
    return render(request, "quizzes/reports/facts.html", context)


@teacher_required
@require_GET
def lesson_report(request: AdultRequest, assignment_id: int) -> HttpResponse:
    assignment = assignment_for(request, assignment_id)
    pupils = reported_pupils(assignment.school_class)
    context = {
        "school_class": assignment.school_class,
        "tab": "progress",
        "assignment": assignment,
        "one_tap": _one_tap(request, assignment.school_class),
        "report": lesson.lesson_report(assignment, pupils),
        **_help(pupils, Filters(assignment=assignment.pk)),
    }
    return render(request, "quizzes/reports/lesson.html", context)


@teacher_required
@require_GET
def pupil_progress(request: AdultRequest, pupil_id: int) -> HttpResponse:
    pupil = pupil_for(request, pupil_id)
    assignments = one_pupil.assignments_of(pupil)
    form = FilterForm(request.GET, assignments)
    report = one_pupil.pupil_report(pupil, form.filters, assignments)
    answers = form.filters.answers_of([pupil]).order_by("-pk")
    standing = CorrectedAnswer.objects.filter(answer=OuterRef("pk"), correction__undone_at=None)
    answers = answers.annotate(is_corrected=Exists(standing))
    skill = request.GET.get("skill")
    if skill is not None:
        if "\0" in skill:
            raise Http404
        answers = answers.filter(skill=skill)
    context = {
        "school_class": pupil.school_class,
        "tab": "progress",
        "pupil": pupil,
        "one_tap": None if pupil.archived_at else _one_tap(request, pupil.school_class),
        "form": form,
        "report": report,
        "strands": report.strands(request.GET.get("strand", "")),
        "skill_title": None if skill is None else skill_title(skill),
        "page": Paginator(answers, ANSWERS_PER_PAGE).get_page(request.GET.get("page")),
        **_help([pupil], form.filters),
    }
    return render(request, "quizzes/reports/pupil.html", context)


def _help(pupils: Sequence[Pupil], filters: Filters) -> dict[str, object]:
    return {"help_lines": help_given(pupils, filters), "help_is_recent": not filters}


def _filter_form(request: AdultRequest, school_class: SchoolClass) -> FilterForm:
    named = school_class.assignments.only("school_class", "kind", "title", "created_at")
    return FilterForm(request.GET, list(named))


def _one_tap(request: AdultRequest, school_class: SchoolClass) -> dict[str, str] | None:
    """Where assigning practice posts to, and returns to. An archived class is given none."""
    if school_class.archived_at:
        return None
    action = reverse("quizzes:assign_practice", args=[school_class.pk])
    return {"action": action, "next": request.get_full_path()}
