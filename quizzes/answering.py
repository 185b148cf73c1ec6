"""A pupil's reply to a question, and the screen that follows it in a quiz or in practice."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from classroom.models import Pupil
from quizzes import asking
from quizzes.entries import Passing, Submitted, Typing
from quizzes.models import Answer, OpenQuestion, Outcome
from quizzes.question import Entry, Invalid

Stage = Literal["question", "hand_over", "finished", "waiting", "over", "needs_own_tablet"]


@dataclass(frozen=True)
class Reply:
    key: str = ""  # The question that it is for.
    entry: Typing | Passing | Submitted | None = None  # None only asks what became of `key`.
    heard: bool = False  # The tablet can speak.


@dataclass
class Screen:
    stage: Stage
    pupil: Pupil | None = None
    done: int = 0
    length: int = 0
    asked: OpenQuestion | None = None
    typed: str = ""
    notice: str = ""
    answer: Answer | None = None  # The one just given.
    others: Sequence[Pupil] = ()  # Who else may take the tablet at a hand-over.

    @property
    def percent(self) -> int:
        return 100 * self.done // max(self.length, 1)


@dataclass(frozen=True)
class Unfinished:
    typed: str = ""
    notice: str = ""


@dataclass(frozen=True)
class Judged:
    outcome: Outcome
    entry: Entry = ()


def judge(
    asked: OpenQuestion, reply: Reply, is_accepted: Callable[[Entry], bool] = lambda entry: False
) -> Judged | Unfinished:
    """What a reply amounts to, on a board as in a quiz. Nothing is stored."""
    if isinstance(reply.entry, Passing):
        return Judged(Outcome.PASSED)
    if not isinstance(reply.entry, Submitted):
        return Unfinished(reply.entry.typed if reply.entry else "")
    marked = asked.question.grade(reply.entry.entry)
    if isinstance(marked, Invalid):
        return Unfinished(reply.entry.typed, marked.reason)
    if asked.pupil.pre_reader and not reply.heard and asked.question.prompt().by_ear:
        return Judged(Outcome.UNGRADED, marked.entry)
    is_right = marked.right or is_accepted(marked.entry)
    return Judged(Outcome.RIGHT if is_right else Outcome.WRONG, marked.entry)


def settle(
    asked: OpenQuestion,
    reply: Reply,
    *,
    shared_tablet: bool,
    is_accepted: Callable[[Entry], bool] = lambda entry: False,
) -> Answer | Unfinished:
    """Record the reply if it is an answer. The caller holds the pupil's lock."""
    judged = judge(asked, reply, is_accepted)
    if isinstance(judged, Unfinished):
        return judged
    return asking.record(asked, judged.outcome, judged.entry, shared_tablet=shared_tablet)


def earlier_answer(key: str, pupils: Sequence[Pupil]) -> Answer | None:
    """A reply that is sent again is told what became of the first."""
    answer = Answer.objects.filter(key=key, pupil__in=pupils).first() if key else None
    if answer is not None:
        answer.pupil = next(pupil for pupil in pupils if pupil.pk == answer.pupil_id)
    return answer
