"""Questions and answers as they are read afterwards: with their pictures, and whose they were."""

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from classroom.models import Pupil, User
from quizzes.authoring.sets import questions_in
from quizzes.models import Answer, Outcome, QuestionSet
from quizzes.questions.question import Figure, Option, Question, Wording

register = template.Library()
SHORT = 16  # Letters.


@register.filter
def asked(question: Question, longest: int = 300) -> SafeString:
    pieces = question.summary_wording()
    return _drawn([_cut(each, longest) if isinstance(each, str) else each for each in pieces])


def _cut(text: str, longest: int) -> str:
    return Truncator(text).chars(longest) if len(text) > longest else text


@register.filter
def solution(question: Question) -> SafeString:
    return _drawn(question.solution_wording())


@register.filter
def spoken_solution(question: Question) -> str:
    """Empty where only a picture can show it."""
    pieces = question.solution_wording()
    is_wordless = any(isinstance(piece, Option) and not piece.label for piece in pieces)
    return "" if is_wordless else question.solution()


@register.filter
def key(question: Question) -> SafeString:
    return _drawn(question.key_wording())


@register.filter
def given(answer: Answer) -> SafeString:
    """What the pupil entered, or what they did instead."""
    if not answer.entry:
        return _drawn([str(Outcome(answer.outcome).label)])
    return entry_to(answer.entry, answer.question)


@register.filter
def entry_to(entry: list[str], question: Question) -> SafeString:
    return _drawn(question.entry_wording(entry))


@register.filter
def short_entry_to(entry: list[str], question: Question) -> SafeString:
    """Pictures stand alone where their names would be long."""
    wording = question.entry_wording(entry)
    figures = [piece for piece in wording if isinstance(piece, Figure)]
    letters = sum(len(piece) for piece in wording if isinstance(piece, str))
    return _drawn(figures if len(figures) > 1 or (figures and letters > SHORT) else wording)


@register.filter
def is_taught_by(pupil: Pupil, teacher: User) -> bool:
    return pupil.school_class_id in teacher.class_ids


@register.filter
def name_for(pupil: Pupil, teacher: User) -> str:
    return pupil.display_name if is_taught_by(pupil, teacher) else _("A pupil who has left")


@register.filter
def lacking_pictures(question_set: QuestionSet | None) -> int:
    return sum(each.lacks_a_picture for each in questions_in(question_set)) if question_set else 0


def _drawn(wording: Wording) -> SafeString:
    return format_html_join("", "{}", ((_piece(piece),) for piece in wording))


@register.filter(name="piece")
def _piece(piece: str | Option | Figure) -> str:
    if isinstance(piece, str):
        return piece
    if isinstance(piece, Figure):
        return format_html(' <span class="answer-figure">{}</span>', piece.svg)
    if not piece.picture_url:
        return piece.label
    image = '<img class="answer-picture" src="{}" alt="{}">{}'
    return format_html(image, piece.picture_url, "" if piece.label else piece.spoken, piece.label)
