"""Terms, and answers laid out by day, for tests of assessments."""

from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from random import Random

from quizzes.assessment import keeping
from quizzes.assessment.drafts import fingerprint, paragraphs_for
from quizzes.curriculum.registry import generate
from quizzes.models import Answer, Outcome, Source, Term

SINCE, UNTIL = date(2025, 9, 1), date(2026, 1, 31)
OUTCOMES = {"1": Outcome.RIGHT, "0": Outcome.WRONG, "p": Outcome.PASSED}
SURE, WEAK, GROWING = "1111 1111 11", "0010 0100 10", "0000 1000 1111 1111"


def make_term(school_class, since=SINCE, until=UNTIL):
    return keeping.open_term(
        Term(school_class=school_class, title="Autumn", since=since, until=until)
    )


@cache
def _content(skill):
    return generate("add-10" if skill.startswith("own:") else skill, Random(0)).to_json()


def answered(pupil, skill, marks, *, day=0, **fields):
    """A space in `marks` begins the next day. `day` counts from the term's first."""
    morning = datetime.combine(SINCE + timedelta(days=day), time(9), UTC)
    fields = {"source": Source.GAME, "content": _content(skill), "item": "any", **fields}
    return Answer.objects.bulk_create(
        Answer(
            pupil=pupil,
            skill=skill,
            outcome=OUTCOMES[mark],
            answered_at=morning + timedelta(days=days, minutes=minutes),
            **fields,
        )
        for days, of_a_day in enumerate(marks.split())
        for minutes, mark in enumerate(of_a_day)
    )


def paragraph_of(term, pupil):
    return paragraphs_for(term, [pupil])[0]


def write(teacher, term, pupil, text, *, shared=False):
    paragraph = paragraph_of(term, pupil)
    keeping.save_text(teacher, term, paragraph, text, paragraph.fingerprint)
    if shared:
        keeping.share(teacher, term, [paragraph], {pupil.pk: fingerprint(text)})
    return term.assessments.get(pupil=pupil)
