"""The teacher gives a quiz, follows it and ends it."""

import secrets

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from classroom.access import AdultRequest, class_for, teacher_required
from classroom.codes import current_code, open_class
from groundwork.addresses import is_reachable_from_home
from quizzes.access import quiz_for
from quizzes.delivery import assigning, results
from quizzes.forms.assignments import NewQuizForm, QuizForm
from quizzes.models import Assignment
from quizzes.views.corrections import accept_answer
from quizzes.views.school_year import skills_named


@require_http_methods(["GET", "POST"])
@teacher_required
def new_quiz(request: AdultRequest, class_id: int) -> HttpResponse:
    school_class = class_for(request, class_id)
    chosen_set, skills = request.GET.get("question_set"), skills_named(request)
    source = "set" if chosen_set else "skills" if skills else "fitted"
    form = NewQuizForm(
        request.POST if request.method == "POST" else None,
        teacher=request.user,
        instance=Assignment(
            school_class=school_class, kind=Assignment.Kind.QUIZ, created_by=request.user
        ),
        initial={"source": source, "chosen_set": chosen_set, "chosen_skills": skills},
    )
    if form.is_valid():
        if request.POST.get("as") == "paper":
            return redirect(_worksheet_address(form))
        if request.POST.get("as") == "practice":
            form.instance.kind = Assignment.Kind.PRACTICE
        return redirect("quizzes:quiz_results", form.give().pk)
    context = {"school_class": school_class, "tab": "lessons", "form": form}
    return render(request, "quizzes/assignments/new.html", context)


def _worksheet_address(form: NewQuizForm) -> str:
    """The seed is in the address, so that a key printed later still fits."""
    chosen = form.cleaned_data
    if chosen["source"] == "set":
        return reverse("quizzes:set_worksheet", args=[chosen["chosen_set"].pk])
    query = {
        "skills": ",".join(form.skills_to_ask()),
        "count": chosen["most"] or assigning.USUAL_LENGTH,
        "title": chosen["title"],
        "seed": secrets.randbelow(10**6),
    }
    return reverse("quizzes:skills_worksheet", args=[form.instance.school_class_id], query=query)


@require_safe
@teacher_required
def quiz_results(request: AdultRequest, assignment_id: int) -> HttpResponse:
    quiz = quiz_for(request, assignment_id)
    context = _page(quiz) | {
        "results": results.results_of(quiz),
        "code": current_code(quiz.school_class),
        "reachable_from_home": is_reachable_from_home(),
    }
    return render(request, "quizzes/assignments/results.html", context)


@require_http_methods(["GET", "POST"])
@teacher_required
def quiz_settings(request: AdultRequest, assignment_id: int) -> HttpResponse:
    quiz = quiz_for(request, assignment_id)
    form = QuizForm(request.POST if request.method == "POST" else None, instance=quiz)
    if form.is_valid():
        fields = [name for name in form.changed_data if name != "pupils"]
        assigning.change_quiz(quiz, fields, form.cleaned_data["pupils"])
        messages.success(request, _("Saved."))
        return redirect("quizzes:quiz_results", quiz.pk)
    return render(request, "quizzes/assignments/settings.html", _page(quiz) | {"form": form})


@require_POST
@teacher_required
def show_code(request: AdultRequest, assignment_id: int) -> HttpResponse:
    school_class = quiz_for(request, assignment_id).school_class
    open_class(school_class)
    return redirect("games:projector", school_class.pk)


@require_POST
@teacher_required
def close_quiz(request: AdultRequest, assignment_id: int) -> HttpResponse:
    assigning.close_quiz(quiz_for(request, assignment_id))
    return redirect("quizzes:quiz_results", assignment_id)


@require_POST
@teacher_required
def reopen_quiz(request: AdultRequest, assignment_id: int) -> HttpResponse:
    assigning.reopen_quiz(quiz_for(request, assignment_id))
    return redirect("quizzes:quiz_results", assignment_id)


@require_POST
@teacher_required
def delete_quiz(request: AdultRequest, assignment_id: int) -> HttpResponse:
    quiz = quiz_for(request, assignment_id)
    assigning.delete_quiz(quiz)
    messages.success(request, _("The quiz has been deleted."))
    return redirect("class_home", quiz.school_class_id)


accept_quiz_answer = accept_answer


def _page(quiz: Assignment) -> dict[str, object]:
    return {"school_class": quiz.school_class, "tab": "lessons", "quiz": quiz}
