"""A pupil's reply to a question, and the screen that follows it in a quiz or in practice."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from classroom.models import Pupil
from groundwork import one_row
from quizzes.delivery import accepting, asking, second_tries
from quizzes.models import Answer, Correction, Helped, OpenQuestion, Outcome
from quizzes.models.answers import first_key
from quizzes.questions.entries import Passing, Submitted, Typing
from quizzes.questions.question import Entry, Invalid

Stage = Literal["question", "hand_over", "finished", "waiting", "over", "needs_own_tablet"]


@dataclass(frozen=True)
class Sent:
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
    unheard: bool = False
    acceptance: Correction | None = None  # The teacher's word that made it right.


def judge(
    asked: OpenQuestion, reply: Sent, is_accepted: Callable[[Entry], bool] = lambda entry: False
) -> Judged | Unfinished:
    """What a reply amounts to, on a board as in a quiz. Only a call for help is stored."""
    question = asked.question
    if isinstance(reply.entry, Typing) and reply.entry.help:
        _give_help(asked, reply.entry.help)
    if reply.entry is not None and question.lacks_a_picture:
        return Judged(Outcome.SKIPPED)
    if isinstance(reply.entry, Passing):
        return Judged(Outcome.PASSED)
    if not isinstance(reply.entry, Submitted):
        return Unfinished(reply.entry.typed if reply.entry else "")
    marked = question.grade(reply.entry.entry)
    if isinstance(marked, Invalid):
        return Unfinished(reply.entry.typed, marked.reason)
    unheard = asked.pupil.is_read_to and not reply.heard and question.prompt().by_ear
    acceptance = accepting.acceptance_of(asked.pupil.school_class_id, question, marked.entry)
    is_right = marked.right or acceptance is not None or is_accepted(marked.entry)
    return Judged(Outcome.RIGHT if is_right else _miss(unheard), marked.entry, unheard, acceptance)


def store(
    asked: OpenQuestion, judged: Judged, *, shared_tablet: bool, action_id: int | None = None
) -> Answer:
    if asked.missed is not None:
        return second_tries.close(asked, judged.outcome, judged.entry, action_id)
    answer = asking.record(
        asked,
        judged.outcome,
        judged.entry,
        shared_tablet=shared_tablet,
        action_id=action_id,
        unheard=judged.unheard,
    )
    if judged.acceptance is not None:
        judged.acceptance.changes.create(answer=answer, old_outcome=_miss(judged.unheard))
    return answer


def settle(
    asked: OpenQuestion,
    reply: Sent,
    *,
    shared_tablet: bool,
    is_accepted: Callable[[Entry], bool] = lambda entry: False,
    second_try: bool = False,
) -> Answer | Unfinished:
    """Record the reply if it is an answer. The caller holds the pupil's lock.

    With `second_try`, a miss may come back with a `retry`, which is then the question to show.
    """
    judged = judge(asked, reply, is_accepted)
    if isinstance(judged, Unfinished):
        return judged
    again = second_tries.question_for(asked, judged.outcome) if second_try else None
    answer = store(asked, judged, shared_tablet=shared_tablet)
    if again is not None:
        second_tries.offer(asked, answer, again)
    return answer


def _give_help(asked: OpenQuestion, wanted: int) -> None:
    """The form names the step, so a double tap goes no further than one."""
    if wanted == asked.next_help:
        asked.helped = Helped(wanted)
        one_row.update(OpenQuestion, asked.pk, helped=wanted)


def _miss(unheard: bool) -> Outcome:
    """A miss is not held against a child who could neither read the question nor hear it."""
    return Outcome.UNGRADED if unheard else Outcome.WRONG


def earlier_answer(key: str, pupils: Sequence[Pupil]) -> Answer | None:
    """A reply that is sent again is told what became of the first, unless a second try is open."""
    answer = Answer.objects.filter(key=first_key(key), pupil__in=pupils).first() if key else None
    if answer is None or answer.awaits_second_try:
        return None
    answer.pupil = next(pupil for pupil in pupils if pupil.pk == answer.pupil_id)
    return answer.last_try()
