from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from django import template
from django.utils.html import format_html

from classroom.models import Pupil
from quizzes.curriculum import registry
from quizzes.models import Answer, Outcome
from quizzes.models.assessments import shared_with_parents
from quizzes.reports.strands import StrandMark
from quizzes.templatetags.answers import given as drawn_entry

register = template.Library()
register.filter("shared_assessments", shared_with_parents)


@register.filter
def skill_title(slug: str) -> str:
    return registry.skill_title(slug)


@register.filter
def built_in(slugs: Sequence[str]) -> list[str]:
    return [slug for slug in slugs if slug in registry.SKILLS]


@register.filter
def as_given(answer: Answer) -> str:
    """What the pupil entered, or what they did instead."""
    if answer.entry:
        return answer.question.describe(answer.entry)
    return str(Outcome(answer.outcome).label)


@register.filter
def by_entry(answers: Sequence[Answer]) -> list[tuple[str, list[Pupil]]]:
    """Answers to one question, with who gave each. The commonest comes first."""
    given: defaultdict[str, list[Pupil]] = defaultdict(list)
    for answer in answers:
        given[drawn_entry(answer)].append(answer.pupil)
    return sorted(given.items(), key=lambda pair: -len(pair[1]))


@register.simple_tag
def strand_mark(mark: StrandMark | None, labels: dict[str, str]) -> str:
    return "" if mark is None else _drawn_mark(mark, labels[mark.status])


@lru_cache(maxsize=1024)
def _drawn_mark(mark: StrandMark, label: str) -> str:
    pattern = '<i class="mark mark--{}" role="img" title="{}"></i> {}/{}'
    return format_html(pattern, mark.status, label, mark.secure, mark.asked)
