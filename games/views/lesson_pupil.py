"""What the teacher does for one pupil during a lesson."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from classroom import picture_passwords
from classroom.access import AdultRequest, teacher_required
from classroom.models import Pupil
from classroom.models.pupils import LEVELS
from classroom.pupils import save_pupil
from classroom.school_years import levels_in
from classroom.tablets import sign_out_pupils
from games import advice, lessons, seating
from games.access import lesson_for
from games.models import Lesson
from games.own_topics import OwnTopicForm
from games.stations import rotating
from games.stations.rounds import rota_of
from groundwork.numbers import whole_number
from quizzes.delivery import corrections
from quizzes.models import Outcome


@require_http_methods(["GET", "POST"])
@teacher_required
def lesson_pupil(request: AdultRequest, lesson_id: int, pupil_id: int) -> HttpResponse:
    lesson = lesson_for(request, lesson_id)
    school_class = lesson.assignment.school_class
    pupil = school_class.pupils.filter(pk=pupil_id).first()
    if pupil is None:
        get_object_or_404(lesson.assignment.pupils, pk=pupil_id)
        if request.method == "POST":
            lessons.settle(lesson)
        messages.info(request, _("That pupil has left the class. The computer plays their seat."))
        return redirect("games:lesson", lesson.pk)
    is_topic = request.POST.get("do") == "topic" and lesson.is_running
    topic_form = OwnTopicForm(request.POST if is_topic else None, lesson=lesson, pupil=pupil)
    if topic_form.is_valid():
        topic_form.save()
        messages.success(request, _("The new topic applies from the next question."))
        return redirect("games:lesson", lesson.pk)
    if request.method == "POST" and not is_topic:
        _correct_answers(request, lesson, pupil)
        if lesson.assignment.closed_at is None:
            _help(request, lesson, pupil)
        return redirect("games:lesson", lesson.pk)
    seats = seating.seats_of(lesson)
    answers = lesson.assignment.answers.filter(pupil=pupil).exclude(outcome=Outcome.VOIDED)
    context = {
        "lesson": lesson,
        "school_class": school_class,
        "tab": "lessons",
        "pupil": pupil,
        "rota": rota_of(lesson),
        "topic_form": topic_form,
        "levels": levels_in(pupil.school_class.country),
        "own_seat": next((seat for seat in seats if seat.pupil_id == pupil.pk), None),
        "other_seats": [
            seat for seat in seats if seat.pupil_id != pupil.pk and not seat.table.finished_at
        ],
        "answer_count": answers.count(),
        "latest_answers": answers.order_by("-pk")[:5],
        "locked_out": picture_passwords.WRONG_PICTURES.used_up([pupil.pk]),
    }
    return render(request, "games/lesson/pupil.html", context)


def _help(request: AdultRequest, lesson: Lesson, pupil: Pupil) -> None:
    order = request.POST.get("do")
    if order == "seat" and pupil.archived_at is None:
        room = seating.give_seat(lesson, pupil, whole_number(request.POST.get("seat")))
        for text in (advice.for_latecomer(room, pupil), *map(advice.for_parted, room.parted)):
            messages.warning(request, text)
    elif order == "computer":
        seating.hand_to_computer(lesson, pupil)
    elif "round" in request.POST and rota_of(lesson):
        if joined := rotating.add_pupil(lesson, pupil, whole_number(request.POST.get("round"))):
            names = {"name": pupil.display_name, "group": joined.sign.title}
            messages.success(request, _("%(name)s is in this group: %(group)s.") % names)
    elif order == "unlock":
        picture_passwords.unlock(pupil)
    elif order == "sign_out":
        sign_out_pupils([pupil])
    elif (level := whole_number(request.POST.get("level"))) in dict(LEVELS):
        pupil.own_level = None if level == pupil.school_class.level else level
        save_pupil(pupil, ["own_level"])
        messages.success(request, _("The new level applies from the next question."))
    if order in ("seat", "computer") and rota_of(lesson):
        rotating.follow_seat(lesson, pupil)


def _correct_answers(request: AdultRequest, lesson: Lesson, pupil: Pupil) -> None:
    """All of them at once, for scripts. The pages send a choice to `quizzes:correct_name`."""
    order, assignment = request.POST.get("do"), lesson.assignment
    if order == "drop":
        count = corrections.drop_answers(request.user, assignment, pupil)
        messages.success(request, _("Answers dropped: %(count)d.") % {"count": count})
    elif order == "move":
        classmates = assignment.school_class.active_pupils()
        giver = classmates.filter(pk=whole_number(request.POST.get("to")) or 0).first()
        if giver is None:
            messages.error(request, _("Choose who really gave the answers."))
            return
        count = corrections.move_answers(request.user, assignment, pupil, giver)
        messages.success(request, _("Answers moved: %(count)d.") % {"count": count})
