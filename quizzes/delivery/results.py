"""A quiz's results, by pupil and by question. A question not reached is never counted as wrong."""

from dataclasses import dataclass, field

from django.db.models import QuerySet

from classroom.models import Pupil, User
from classroom.models.pupils import by_name
from quizzes.delivery import accepting
from quizzes.delivery.assigning import counted_answers
from quizzes.models import Answer, Assignment, CorrectedAnswer, Correction, Outcome
from quizzes.models.stored import load_question
from quizzes.questions.authored import AuthoredQuestion
from quizzes.questions.question import Entry, Question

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
    def helped(self) -> int:
        return sum(answer.helped > 0 for answer in self.answers)

    @property
    def passed(self) -> list[Answer]:
        return self.having(Outcome.PASSED)

    @property
    def ungraded(self) -> list[Answer]:
        return self.having(Outcome.UNGRADED)

    @property
    def skipped(self) -> list[Answer]:
        return self.having(Outcome.SKIPPED)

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

    @property
    def at_home(self) -> bool:
        return any(answer.at_home for answer in self.answers)


@dataclass(kw_only=True)
class QuestionResult(Tally):
    question: Question
    accepted: dict[Correction, list[Answer]] = field(default_factory=dict)

    @property
    def wrong_answers(self) -> list[list[Answer]]:
        """Those who gave the same wrong answer are together, the commonest first."""
        return accepting.grouped(self.having(Outcome.WRONG))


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
    for answer in _answers_in(quiz):
        pupils.setdefault(answer.pupil_id, PupilResult(pupil=answer.pupil)).answers.append(answer)
        result = fixed.get(answer.item) or made.setdefault(
            answer.question.summary(), QuestionResult(question=answer.question)
        )
        result.answers.append(answer)
    _note_accepted(quiz, [*fixed.values(), *made.values()])
    # Generated questions differ from pupil to pupil, so only the most missed are worth a look.
    missed = sorted(made.values(), key=lambda result: len(result.missed), reverse=True)
    return Results(
        list(pupils.values()),
        [
            *fixed.values(),
            *(result for result in missed[:MOST_MISSED_SHOWN] if result.missed or result.accepted),
        ],
        sum(len(result.answers) >= quiz.length for result in pupils.values()),
    )


def own_questions_missed(assignment: Assignment) -> list[QuestionResult]:
    """A teacher's questions that got a wrong or an accepted answer, in a deck as in a quiz."""
    found: dict[object, QuestionResult] = {}
    for answer in _answers_in(assignment):
        if isinstance(question := answer.question, AuthoredQuestion):
            key = (answer.item, question.parts)
            found.setdefault(key, QuestionResult(question=question)).answers.append(answer)
    _note_accepted(assignment, list(found.values()))
    missed = [each for each in found.values() if each.accepted or each.having(Outcome.WRONG)]
    return sorted(missed, key=lambda result: len(result.missed), reverse=True)


def _answers_in(assignment: Assignment) -> QuerySet[Answer]:
    return counted_answers().filter(assignment=assignment).select_related("pupil").order_by("pk")


def _note_accepted(assignment: Assignment, results: list[QuestionResult]) -> None:
    changes = CorrectedAnswer.objects.filter(
        answer__assignment=assignment,
        correction__kind=Correction.Kind.ACCEPTED,
        correction__undone_at=None,
    )
    by_answer = {each.answer_id: each.correction for each in changes.select_related("correction")}
    for result in results:
        for answer in result.answers:
            if answer.pk in by_answer:
                result.accepted.setdefault(by_answer[answer.pk], []).append(answer)


def accept(teacher: User, quiz: Assignment, answer: Answer) -> None:
    accepting.accept(teacher, answer)


def is_accepted(quiz: Assignment, question: Question, entry: Entry) -> bool:
    return accepting.acceptance_of(quiz.school_class_id, question, entry) is not None
