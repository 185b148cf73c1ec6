"""Accept an answer that the key did not foresee.

For a teacher's own question it holds for the whole class, wherever the question is asked, until it
is undone. For a generated one it holds only for the answers already given in that assignment.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from django.db.models import QuerySet

from classroom.models import User
from groundwork.prepared import prepared
from quizzes.delivery import accepted_in_sets, corrections
from quizzes.models import Answer, Correction
from quizzes.models.answers import REJECTED
from quizzes.questions.authored import AuthoredQuestion
from quizzes.questions.marking import likeness
from quizzes.questions.question import Entry, Question


def accept(teacher: User, answer: Answer, *, add_to_sets: bool = False) -> int:
    """Mark it right for all who gave it. Return how many answers changed."""
    question, correction = answer.question, corrections.new_acceptance(teacher, answer)
    class_id = correction.school_class_id
    alike = Answer.objects.filter(pk__in=[each.pk for each in wrong_alike(answer)])
    with corrections.correcting(alike, answer.pupil_id):
        if isinstance(question, AuthoredQuestion):
            correction.item = _item(question)
            correction = acceptance_of(class_id, question, answer.entry) or correction
        count = corrections.mark_right(teacher, correction, alike)
        if add_to_sets and correction.pk:
            cards = accepted_in_sets.cards_lacking(teacher, class_id, question, answer.entry)
            accepted_in_sets.add(correction, cards)
    return count


def wrong_alike(answer: Answer) -> list[Answer]:
    """The wrong answers that accepting this one would change."""
    question, wrong = answer.question, Answer.objects.filter(REJECTED)
    if isinstance(question, AuthoredQuestion) and answer.assignment is not None:
        work = answer.assignment.school_class.assignments.all()
        wrong = wrong.filter(assignment__in=work, item__startswith=_item(question))
    else:
        wrong = wrong.filter(assignment=answer.assignment_id, item=answer.item)
    return [
        other
        for other in wrong.select_related("pupil", "assignment").order_by("pk")
        if likeness(other.entry) == likeness(answer.entry) and _is_same(other.question, question)
    ]


def grouped(answers: Iterable[Answer]) -> list[list[Answer]]:
    """Those who gave the same answer are together, the commonest first."""
    alike = defaultdict(list)
    for answer in answers:
        if answer.entry:  # What she marked herself has none, and she can change her mark.
            alike[likeness(answer.entry)].append(answer)
    return sorted(alike.values(), key=len, reverse=True)


def acceptance_of(class_id: int, question: Question, entry: Entry) -> Correction | None:
    if not isinstance(question, AuthoredQuestion):
        return None
    for correction in _standing(class_id, _item(question)):
        if likeness(correction.entry) == likeness(entry) and _is_same(
            correction.question, question
        ):
            return correction
    return None


def with_accepted(class_id: int, question: Question) -> Question:
    """The question with the answers that this class has had accepted."""
    if not isinstance(question, AuthoredQuestion):
        return question
    standing = _standing(class_id, _item(question))
    accepted = [tuple(each.entry) for each in standing if _is_same(each.question, question)]
    return replace(question, also_right=tuple(dict.fromkeys((*question.also_right, *accepted))))


def _item(question: AuthoredQuestion) -> str:
    return replace(question, twin=0).item("")


def _is_same(one: Question | None, other: Question) -> bool:
    if isinstance(one, AuthoredQuestion) and isinstance(other, AuthoredQuestion):
        return one.is_the_same_as(other)
    return one is not None and one.summary() == other.summary()


@prepared
def _standing(class_id: int, item: str) -> QuerySet[Correction]:
    return Correction.objects.filter(school_class=class_id, item=item, undone_at=None)
