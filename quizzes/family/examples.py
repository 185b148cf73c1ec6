"""Which of a child's real answers may go home on paper, and the few that say the most."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from django.db.models import Max, Q, QuerySet

from classroom.models import Pupil
from groundwork import clock
from quizzes.curriculum.registry import SKILLS, STRAND_OF
from quizzes.delivery.assigning import QUIZ_KINDS
from quizzes.family.answers import answers_to_show
from quizzes.family.standing import ChildOutline
from quizzes.models import Answer, Assignment, Outcome, QuizQuestion
from quizzes.questions.question import Figure, as_text

MOST_EXAMPLES = 3
LOOKED_AT = 30  # Answers, in each search for one that can be printed.
SKILLS_LOOKED_AT = 12
LONGEST_TEXT, MOST_OPTIONS = 420, 8  # What a third of a page's width can hold.
# English possessives need none; these are the cases of Polish and Slovenian names.
_ENDINGS = "(?:[aeiouyąę]|ie|j[aue]|[eo]m|owi|in[aeio]?|[oe]v[aeio]?)?"


class Printable:
    """Leaves out dropped answers, the questions of a quiz that is not over (wherever the child met
    them), those too long to print, and any in which a classmate's name occurs."""

    def __init__(self, pupil: Pupil) -> None:
        self.pupil = pupil

    @cached_property
    def answers(self) -> QuerySet[Answer]:
        """The latest first."""
        is_due_later = Q(due_at=None) | Q(due_at__gt=clock.now())
        unfinished = Assignment.objects.filter(is_due_later, kind__in=QUIZ_KINDS, closed_at=None)
        still_asked = QuizQuestion.objects.filter(
            assignment__in=unfinished.filter(school_class=self.pupil.school_class_id)
        )
        shown = answers_to_show(self.pupil).exclude(assignment__in=unfinished)
        return shown.exclude(item__in=still_asked.values("item"))

    def among(self, *conditions: Q, **fields: Any) -> Iterator[Answer]:
        return filter(self._suits, self.answers.filter(*conditions, **fields)[:LOOKED_AT])

    def first(self, *conditions: Q, **fields: Any) -> Answer | None:
        return next(self.among(*conditions, **fields), None)

    def _suits(self, answer: Answer) -> bool:
        question = answer.question
        if question.lacks_a_picture or answer.awaits_second_try:
            return False
        prompt = question.prompt()
        options = (*prompt.options, *prompt.stems)
        given = question.describe(answer.entry) if answer.entry else ""
        parts = (prompt.text, prompt.display, given, as_text(question.key_wording()))
        text = " ".join((*parts, *(each.label for each in options)))
        is_short = len(text) <= LONGEST_TEXT and len(prompt.options) <= MOST_OPTIONS
        return is_short and not self._classmates.search(text)

    @cached_property
    def _classmates(self) -> re.Pattern[str]:
        fields = ("given_name", "nickname", "family_name")
        others = self.pupil.school_class.pupils.exclude(pk=self.pupil.pk).values_list(*fields)
        names = {name for row in others for name in row if len(name) > 1}
        names -= {getattr(self.pupil, field) for field in fields}
        stems = (name[:-1] if name[-1] in "aeo" and len(name) > 2 else name for name in names)
        either = "|".join(map(re.escape, stems)) or "(?!)"
        return re.compile(rf"\b(?:{either}){_ENDINGS}\b", re.IGNORECASE)


def examples_for(pupil: Pupil, standing: ChildOutline) -> list[Answer]:
    """Successes, and then at most one miss. With no success to show, no miss is shown either."""
    printable = Printable(pupil)
    successes = _successes(printable, standing)
    miss = _miss(printable, standing) if successes else None
    return [*successes[: MOST_EXAMPLES - 1], miss] if miss else successes[:MOST_EXAMPLES]


def _successes(printable: Printable, standing: ChildOutline) -> list[Answer]:
    """The child's own work: from different strands, secure skills and pictures first."""
    own = Q(outcome=Outcome.RIGHT, helped=0, at_home=False)
    latest = printable.answers.filter(own).order_by().values_list("skill").annotate(Max("pk"))
    proud_of = [*standing.newly_secure, *standing.secure]
    ranked = sorted(latest, key=lambda row: (row[0] not in proud_of, -_age(row[0]), -row[1]))
    found = (printable.first(own, skill=skill) for skill, _pk in ranked[:SKILLS_LOOKED_AT])
    best = sorted(filter(None, found), key=lambda a: (a.skill not in proud_of, not _is_pictured(a)))
    by_strand: dict[str, Answer] = {}
    for answer in best:
        strand = STRAND_OF[answer.skill].slug if answer.skill in SKILLS else answer.skill
        by_strand.setdefault(strand, answer)
    chosen = [*by_strand.values(), *best]
    if len(best) < MOST_EXAMPLES:
        chosen += printable.among(own)
    different: dict[tuple[str, str], Answer] = {}
    for answer in chosen:
        different.setdefault((answer.skill, answer.item), answer)
    return list(different.values())


def _miss(printable: Printable, standing: ChildOutline) -> Answer | None:
    """One that shows the mistake which the page speaks of, or else one on the first goal."""
    if standing.mistake:
        return printable.first(pk__in=standing.mistake.answer_ids)
    wrong = printable.among(outcome=Outcome.WRONG, at_home=False, skill__in=standing.next_up[:1])
    return next((answer for answer in wrong if answer.entry), None)


def _age(skill: str) -> int:
    return SKILLS[skill].age if skill in SKILLS else 0


def _is_pictured(answer: Answer) -> bool:
    wording = (*answer.question.summary_wording(), *answer.question.key_wording())
    return any(isinstance(piece, Figure) for piece in wording)
