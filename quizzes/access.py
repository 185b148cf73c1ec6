"""Who may see which sets, assignments and pictures. An outsider gets 404."""

from typing import Any

from django.db.models import Q, QuerySet, TextField
from django.db.models.functions import Cast
from django.http import Http404
from django.shortcuts import get_object_or_404

from classroom.access import AdultRequest
from classroom.models import Pupil, Tablet, User
from groundwork.addresses import is_reachable_from_home
from groundwork.prepared import prepared
from quizzes.authoring.sets import sets_of
from quizzes.models import Answer, Assessment, Assignment, OpenQuestion, QuestionSet, Term


def may_edit(teacher: User, question_set: QuestionSet) -> bool:
    return question_set.owner_id in (teacher.pk, None)


def set_for(request: AdultRequest, set_id: int) -> QuestionSet:
    return get_object_or_404(sets_of(request.user), pk=set_id)


def editable_set_for(request: AdultRequest, set_id: int) -> QuestionSet:
    editable = QuestionSet.objects.filter(Q(owner=request.user) | Q(owner=None))
    return get_object_or_404(editable, pk=set_id)


def assignment_for(request: AdultRequest, assignment_id: int) -> Assignment:
    taught = Assignment.objects.filter(school_class__teachers=request.user)
    return get_object_or_404(taught.select_related("school_class"), pk=assignment_id)


def term_for(request: AdultRequest, term_id: int) -> Term:
    taught = Term.objects.filter(school_class__teachers=request.user)
    return get_object_or_404(taught.select_related("school_class"), pk=term_id)


def assessment_for(request: AdultRequest, assessment_id: int) -> Assessment:
    """Of a pupil whom she teaches now, whoever wrote it."""
    taught = Assessment.objects.filter(pupil__school_class__teachers=request.user)
    return get_object_or_404(taught.select_related("pupil", "term"), pk=assessment_id)


def quiz_for(request: AdultRequest, assignment_id: int) -> Assignment:
    """A quiz or practice, and never a lesson of games."""
    assignment = assignment_for(request, assignment_id)
    if not assignment.is_quiz:
        raise Http404
    return assignment


def quiz_on(tablet: Tablet, assignment_id: int) -> tuple[Assignment, list[Pupil]]:
    """A quiz or practice, and the pupils on this tablet who were given it."""
    rows = _given_to(assignment_id, [pupil.pk for pupil in tablet.pupils])
    given = {row.pupil_id: row.assignment for row in rows}
    quiz = next(iter(given.values()), None)
    if not quiz or not quiz.is_quiz or quiz.school_class_id != tablet.school_class_id:
        raise Http404
    if tablet.at_home and not quiz.homework:
        raise Http404
    quiz.school_class = tablet.school_class
    # Only the class's code shows that homework is being done in the classroom.
    if quiz.homework and tablet.class_code_id is None and is_reachable_from_home():
        for pupil in tablet.pupils:
            pupil.at_home = True
    return quiz, [pupil for pupil in tablet.pupils if pupil.pk in given]


@prepared
def _given_to(assignment_id: int, pupil_ids: list[int]) -> QuerySet[Any]:
    rows = Assignment.pupils.through.objects.select_related("assignment")
    return rows.filter(assignment__id=assignment_id, pupil__in=pupil_ids)


def tablet_may_see_picture(tablet: Tablet, name: str) -> bool:
    """Only a picture in a question now open in the class, or in one that its pupils answered."""
    asked = (
        OpenQuestion.objects.filter(pupil__school_class=tablet.school_class_id),
        Answer.objects.filter(pupil__in=tablet.pupils),
    )
    return any(_show_picture(rows, name) for rows in asked)


def parent_may_see_picture(parent: User, name: str) -> bool:
    """Only a picture in a question that their child answered."""
    return _show_picture(Answer.objects.filter(pupil__guardianships__parent=parent), name)


def _show_picture(rows: QuerySet[Any], name: str) -> bool:
    showing: QuerySet[Any] = rows.alias(text=Cast("content", TextField()))
    return showing.filter(text__contains=name).exists()
