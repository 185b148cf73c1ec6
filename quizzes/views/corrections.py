"""The teacher puts a mark or a name right, sees what she has changed, and undoes it."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count, Q, QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from classroom.access import AdultRequest, class_for, teacher_required
from classroom.models import Pupil, SchoolClass
from classroom.models.pupils import by_name
from groundwork.numbers import whole_number
from quizzes.access import assignment_for
from quizzes.delivery import accepted_in_sets, accepting, corrections, results, sign_ins
from quizzes.models import Assignment, Correction, Outcome

CORRECTIONS_PER_PAGE = 30


@require_safe
@teacher_required
def class_corrections(request: AdultRequest, class_id: int) -> HttpResponse:
    school_class = class_for(request, class_id)
    pages = Paginator(_listed(school_class.corrections.all()), CORRECTIONS_PER_PAGE)
    context = _page(school_class) | {"corrections": pages.get_page(request.GET.get("page"))}
    return render(request, "quizzes/corrections/class.html", context)


@require_safe
@teacher_required
def assignment_corrections(request: AdultRequest, assignment_id: int) -> HttpResponse:
    assignment = assignment_for(request, assignment_id)
    school_class = assignment.school_class
    own = school_class.corrections.filter(
        Q(assignment=assignment) | Q(changes__answer__assignment=assignment)
    )
    counted = assignment.answers.exclude(outcome=Outcome.VOIDED)
    pupils = school_class.pupils.filter(answers__in=counted).annotate(count=Count("answers"))
    context = _page(school_class) | {
        "assignment": assignment,
        "corrections": _listed(Correction.objects.filter(pk__in=own.values("pk"))),
        "questions": results.own_questions_missed(assignment),
        "pupils": pupils.order_by(*by_name()),
    }
    return render(request, "quizzes/corrections/assignment.html", context)


@require_http_methods(["GET", "POST"])
@teacher_required
def accept_answer(request: AdultRequest, assignment_id: int, answer_id: int) -> HttpResponse:
    assignment = assignment_for(request, assignment_id)
    answer = get_object_or_404(assignment.answers, pk=answer_id)
    back = f"{_home_of(assignment)}#by-question"
    if request.method == "POST":
        if accepting.accept(request.user, answer, add_to_sets="add_to_sets" in request.POST):
            messages.success(request, _("That answer now counts as right."))
        return redirect(back)
    class_id = assignment.school_class_id
    cards = accepted_in_sets.cards_lacking(request.user, class_id, answer.question, answer.entry)
    alike = accepting.wrong_alike(answer)
    if not alike and not (
        cards and accepting.acceptance_of(class_id, answer.question, answer.entry)
    ):
        messages.info(request, _("That answer is no longer marked wrong."))
        return redirect(back)
    context = _page(assignment.school_class) | {
        "answer": answer,
        "alike": alike,
        "sets": list(dict.fromkeys(card.question_set for card in cards)),
        "back": back,
    }
    return render(request, "quizzes/corrections/accept.html", context)


@require_http_methods(["GET", "POST"])
@teacher_required
def correct_name(request: AdultRequest, assignment_id: int, pupil_id: int) -> HttpResponse:
    assignment = assignment_for(request, assignment_id)
    school_class = assignment.school_class
    pupil = get_object_or_404(school_class.pupils, pk=pupil_id)
    classmates = school_class.active_pupils().exclude(pk=pupil.pk)
    other = classmates.filter(pk=whole_number(request.POST.get("to")) or 0).first()
    ticked = {number for each in request.POST.getlist("answers") if (number := whole_number(each))}
    stretches, order = sign_ins.stretches_of(assignment, pupil), request.POST.get("do")
    context = _page(school_class) | {"assignment": assignment, "pupil": pupil, "other": other}
    if request.method == "GET":
        ticked = {answer.pk for latest in stretches[:1] for answer in latest.answers}
    elif not ticked:
        messages.error(request, _("Tick the answers that someone else gave."))
    elif order != "drop" and other is None:
        messages.error(request, _("Choose who really gave the answers."))
    elif order != "ask_swap":
        try:
            _change_names(request, assignment, pupil, other, ticked)
        except corrections.CannotCorrect as refusal:
            messages.error(request, str(refusal))
        else:
            return redirect("quizzes:corrections", assignment.pk)
    if order in ("ask_swap", "swap") and other is not None:
        theirs = sign_ins.stretches_of(assignment, other)
        context |= {"is_swap": True, "others_stretches": theirs}
        chosen = [each for stretch in stretches for each in stretch.answers if each.pk in ticked]
        ticked |= sign_ins.given_meanwhile(theirs, chosen)
    context |= {"stretches": stretches, "ticked": ticked, "classmates": classmates}
    return render(request, "quizzes/corrections/name.html", context)


@require_POST
@teacher_required
def undo_correction(request: AdultRequest, class_id: int, correction_id: int) -> HttpResponse:
    school_class = class_for(request, class_id)
    correction = get_object_or_404(school_class.corrections, pk=correction_id)
    try:
        corrections.undo(request.user, correction)
    except corrections.CannotUndo as refusal:
        messages.error(request, str(refusal))
    else:
        messages.success(request, _("Undone. The answers are as they were."))
    came_from = school_class.assignments.filter(pk=whole_number(request.POST.get("from")) or 0)
    if assignment := came_from.first():
        is_results = "results" in request.POST
        return redirect(
            _home_of(assignment)
            if is_results
            else reverse("quizzes:corrections", args=[assignment.pk])
        )
    return redirect("quizzes:class_corrections", school_class.pk)


def _change_names(
    request: AdultRequest,
    assignment: Assignment,
    pupil: Pupil,
    other: Pupil | None,
    ticked: set[int],
) -> None:
    order = request.POST.get("do")
    if other is None or order == "drop":
        count = corrections.drop_answers(request.user, assignment, pupil, only=ticked)
        messages.success(request, _("Answers dropped: %(count)d.") % {"count": count})
    else:
        change = corrections.swap_answers if order == "swap" else corrections.move_answers
        count = change(request.user, assignment, pupil, other, only=ticked)
        messages.success(request, _("Answers moved: %(count)d.") % {"count": count})
    sign_ins_of_ticked = assignment.answers.filter(pk__in=ticked).values("signed_in_at")
    for each in assignment.school_class.pupils.filter(sign_in__created_at__in=sign_ins_of_ticked):
        if each in (pupil, other) and assignment.is_open:
            warning = _("That tablet is still signed in as %(name)s. Have the child sign in again.")
            messages.warning(request, warning % {"name": each.display_name})


def _home_of(assignment: Assignment) -> str:
    """Where its wrong answers are listed."""
    route = "quizzes:quiz_results" if assignment.is_quiz else "quizzes:corrections"
    return reverse(route, args=[assignment.pk])


def _listed(found: QuerySet[Correction]) -> QuerySet[Correction]:
    listed = found.select_related("assignment", "teacher", "pupil", "other")
    return listed.annotate(count=Count("changes")).order_by("-pk")


def _page(school_class: SchoolClass) -> dict[str, object]:
    return {"school_class": school_class, "tab": "progress"}
