"""The results of sheets, as the teacher enters them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from django.db import transaction

from classroom.locks import Outdated, lock_classes
from quizzes.delivery import marked
from quizzes.models import Answer, Assignment, Outcome, Sheet, Source
from quizzes.models.stored import load_question
from quizzes.paper.sheets import sheets_of


@dataclass(frozen=True)
class MarkedSheet:
    sheet: Sheet
    answers: Sequence[Answer | None]  # One for each question.

    @property
    def outcomes(self) -> list[str]:
        return [answer.outcome if answer else "" for answer in self.answers]

    @property
    def reached(self) -> int:
        """The number of the last question that has a result."""
        return max((n for n, answer in enumerate(self.answers, 1) if answer), default=0)

    @property
    def right(self) -> int:
        return self.outcomes.count(Outcome.RIGHT)

    @property
    def counted(self) -> int:
        return self.right + self.outcomes.count(Outcome.WRONG)

    @property
    def is_corrected(self) -> bool:
        """Some of its answers were dropped, or given to another pupil."""
        return any(_is_corrected(answer, self.sheet) for answer in self.answers if answer)


def marked_sheets(paper: Assignment) -> list[MarkedSheet]:
    stored = paper.answers.only("key", "pupil", "outcome", "assignment")
    answers = {answer.key: answer for answer in stored}
    return [
        MarkedSheet(sheet, [answers.get(key) for key in sheet.answer_keys])
        for sheet in sheets_of(paper)
    ]


def next_unmarked(sheets: Sequence[MarkedSheet], after: Sheet | None = None) -> Sheet | None:
    """It never goes round again, or the absent would come up for ever."""
    start = [each.sheet for each in sheets].index(after) + 1 if after else 0
    return next((each.sheet for each in sheets[start:] if not each.reached), None)


def where_to_go_on(sheets: Sequence[MarkedSheet]) -> Sheet | None:
    """After the last that was entered, since any gaps before it were not handed in."""
    last = next((each.sheet for each in reversed(sheets) if each.reached), None)
    return next_unmarked(sheets, after=last) or next_unmarked(sheets)


@transaction.atomic
def mark(sheet: Sheet, missed: Collection[int], reached: int) -> None:
    """Questions count from 1. Those after `reached` get no result, and lose any that they had.

    What a correction has dropped or moved stays as it is, until that is undone.
    """
    paper, keys = sheet.assignment, sheet.answer_keys
    lock_classes(paper.school_class_id)
    if not Sheet.objects.filter(pk=sheet.pk, pupil__school_class=paper.school_class_id).exists():
        raise Outdated
    kept = {each.key for each in Answer.objects.filter(key__in=keys) if _is_corrected(each, sheet)}
    results = []
    for number, (key, content) in enumerate(zip(keys, sheet.questions, strict=True), 1):
        outcome = Outcome.WRONG if number in missed else Outcome.RIGHT
        if key not in kept:
            question = load_question(content)
            results.append(
                marked.Result(key, sheet.pupil, question, outcome if number <= reached else None)
            )
    marked.enter(paper, Source.PAPER, results)


def _is_corrected(answer: Answer, sheet: Sheet) -> bool:
    return answer.outcome == Outcome.VOIDED or answer.pupil_id != sheet.pupil_id
