"""Who may see which sets, assignments and pictures. An outsider gets 404."""

from django.db.models import Q, QuerySet, TextField
from django.db.models.functions import Cast
from django.shortcuts import get_object_or_404

from classroom.access import AdultRequest
from classroom.models import Tablet, User
from quizzes.models import Answer, Assignment, OpenQuestion, QuestionSet


def sets_of(teacher: User) -> QuerySet[QuestionSet]:
    """The sets that she may use: her own, those shared by colleagues, and the school's."""
    return QuestionSet.objects.filter(Q(owner=teacher) | Q(owner=None) | Q(shared=True))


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


def tablet_may_see_picture(tablet: Tablet, name: str) -> bool:
    """Only a picture in a question now open in the class, or in one that its pupils answered."""
    asked = (
        OpenQuestion.objects.filter(pupil__school_class=tablet.school_class_id),
        Answer.objects.filter(pupil__in=tablet.pupils),
    )
    return any(
        rows.alias(text=Cast("content", TextField())).filter(text__contains=name).exists()
        for rows in asked
    )
