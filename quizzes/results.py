"""A quiz's results, by pupil and by question. A question not reached is never counted as wrong."""

from collections import defaultdict
from dataclasses import dataclass, field

from django.db import transaction

from classroom.models import Pupil, User
from classroom.models.pupils import by_name
from quizzes import corrections
from quizzes.assigning import counted_answers
from quizzes.marking import comparable
from quizzes.models import Answer, Assignment, Outcome, QuizQuestion
from quizzes.question import Entry, Question
from quizzes.stored import load_question

MOST_MISSED_SHOWN = 20


@dataclass
class Tally:
    answers: list[Answer] = field(default_factory=list)

    def having(self, *outcomes: Outcome) -> list[Answer]:
        return [answer for answer in self.answers if answer.outcome in outcomes]

    @property
    def right(self) -> int:
        return len(self.having(Outcome.RIGHT))

    @property
    def passed(self) -> list[Answer]:
        return self.having(Outcome.PASSED)

    @property
    def ungraded(self) -> list[Answer]:
        return self.having(Outcome.UNGRADED)

    @property
    def missed(self) -> list[Answer]:
        return self.having(Outcome.WRONG, Outcome.PASSED)

    @property
    def counted(self) -> int:
        return self.right + len(self.missed)

    @property
    def percent(self) -> int:
        return 100 * self.right // max(self.counted, 1)


@dataclass(kw_only=True)
class PupilResult(Tally):
    pupil: Pupil

    @property
    def shared_tablet(self) -> bool:
        return any(answer.shared_tablet for answer in self.answers)


@dataclass(kw_only=True)
class QuestionResult(Tally):
    question: Question

    @property
    def wrong_answers(self) -> list[list[Answer]]:
        """Those who gave the same wrong answer are together, the commonest first."""
        alike = defaultdict(list)
        for answer in self.having(Outcome.WRONG):
            alike[_likeness(answer.entry)].append(answer)
        return sorted(alike.values(), key=len, reverse=True)


@dataclass(frozen=True)
class Results:
    pupils: list[PupilResult]
    questions: list[QuestionResult]
    finished: int


def results_of(quiz: Assignment) -> Results:
    pupils = {pupil.pk: PupilResult(pupil=pupil) for pupil in quiz.pupils.order_by(*by_name())}
    fixed = {
        row.item: QuestionResult(question=load_question(row.content))
        for row in quiz.questions.all()
    }
    made: dict[str, QuestionResult] = {}
    for answer in counted_answers().filter(assignment=quiz).select_related("pupil").order_by("pk"):
        pupils.setdefault(answer.pupil_id, PupilResult(pupil=answer.pupil)).answers.append(answer)
        result = fixed.get(answer.item) or made.setdefault(
            answer.question.summary(), QuestionResult(question=answer.question)
        )
        result.answers.append(answer)
    # Generated questions differ from pupil to pupil, so only the most missed are worth a look.
    missed = sorted(made.values(), key=lambda result: len(result.missed), reverse=True)
    return Results(
        list(pupils.values()),
        [*fixed.values(), *(result for result in missed[:MOST_MISSED_SHOWN] if result.missed)],
        sum(len(result.answers) >= quiz.length for result in pupils.values()),
    )


def accept(teacher: User, quiz: Assignment, answer: Answer) -> None:
    """Mark this answer right for everybody in the quiz who gave it, or who gives it later."""
    likeness, asked = _likeness(answer.entry), answer.question.summary()
    with transaction.atomic():
        for row in quiz.questions.select_for_update().filter(item=answer.item):
            row.accepted = sorted({*row.accepted, likeness})
            row.save(update_fields=["accepted"])
    alike = [
        other
        for other in quiz.answers.filter(item=answer.item, outcome=Outcome.WRONG)
        if _likeness(other.entry) == likeness and other.question.summary() == asked
    ]
    corrections.accept_answer(teacher, *alike)


def is_accepted(quiz: Assignment, question: Question, entry: Entry) -> bool:
    if not quiz.has_fixed_questions:
        return False
    copies = QuizQuestion.objects.filter(
        assignment=quiz.pk, item=question.item(quiz.school_class.language)
    )
    return any(
        _likeness(entry) in accepted for accepted in copies.values_list("accepted", flat=True)
    )


def _likeness(entry: Entry) -> str:
    return "\n".join(map(comparable, entry))
