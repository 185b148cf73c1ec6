"""Free practice: short walks at the pupil's own level, in a strand that they chose or in any."""

import re
from dataclasses import dataclass, field
from random import randrange

from django.db import transaction

from classroom.models import Pupil
from quizzes.curriculum.registry import STRAND_PREFIX, STRANDS
from quizzes.delivery import asking, second_tries
from quizzes.delivery.answering import Screen, Sent, Unfinished, earlier_answer, settle
from quizzes.models import Answer, OpenQuestion, Outcome, Source
from quizzes.progress.choosing import Wanted
from quizzes.progress.learners import lock_learners

ROUND_LENGTH = 8
# The open question's place, `practice:DONE:STRAND:SEED`, is all the record that a walk needs.
_PREFIX, _HOME_PREFIX = "practice:", "home:"  # A walk at home leaves the one at school alone.
_CODE = re.compile(r"([a-z-]*):([0-9]{1,4})")


@dataclass(frozen=True)
class Walk:
    strand: str = ""  # Empty for any.
    seed: int = field(default_factory=lambda: randrange(10_000))  # Decides what is met on it.

    @property
    def code(self) -> str:
        return f"{self.strand}:{self.seed}"

    @classmethod
    def of(cls, code: str) -> "Walk":
        found = _CODE.fullmatch(code)
        if found is None:
            return cls(seed=0)
        return cls(found[1] if found[1] in STRANDS else "", int(found[2]))


@dataclass
class WalkScreen(Screen):
    walk: Walk | None = None  # None when the end of a walk is asked for again.


@transaction.atomic
def practise(pupil: Pupil, reply: Sent, *, shared_tablet: bool) -> WalkScreen:
    """Record the reply, once, and say what comes next. With no reply, a walk starts or goes on."""
    lock_learners([pupil.pk])
    asked = _open_question(pupil)
    if asked is None:
        answer = earlier_answer(reply.key, [pupil])
        return _ended(pupil, None, answer) if answer else _showing(_ask(pupil, Walk(), 0))
    screen = _showing(asked)
    if asked.key != reply.key:
        screen.answer = earlier_answer(reply.key, [pupil])
        return screen
    settled = settle(asked, reply, shared_tablet=shared_tablet, second_try=True)
    if isinstance(settled, Unfinished):
        screen.typed, screen.notice = settled.typed, settled.notice
        return screen
    if settled.retry is not None:
        return _showing(settled.retry)
    walk, done = _position(asked)
    if done + 1 == ROUND_LENGTH:
        return _ended(pupil, walk, settled)
    screen = _showing(_ask(pupil, walk, done + 1, settled))
    screen.answer = settled
    return screen


@transaction.atomic
def set_off(pupil: Pupil, strand: str) -> None:
    """Start a walk. One that is under way in the same strand goes on instead."""
    lock_learners([pupil.pk])
    if (asked := _open_question(pupil)) is not None:
        if _position(asked)[0].strand == strand:
            return
        if asked.missed is None:
            asked.delete()
        else:
            second_tries.close(asked, Outcome.SKIPPED, (), None)
    _ask(pupil, Walk(strand), 0)


def under_way(pupil: Pupil) -> tuple[Walk, int] | None:
    """The walk that was left before its end, and how many of its questions are done."""
    asked = _open_question(pupil)
    return None if asked is None else _position(asked)


def skills_walked(pupil: Pupil) -> list[str]:
    """Those of the latest walk."""
    answers = pupil.answers.filter(source=Source.PRACTICE, assignment=None).order_by("-pk")
    answers = answers.filter(at_home=pupil.at_home)
    return list(dict.fromkeys(answers.values_list("skill", flat=True)[:ROUND_LENGTH]))


def _prefix(pupil: Pupil) -> str:
    return _HOME_PREFIX if pupil.at_home else _PREFIX


def _open_question(pupil: Pupil) -> OpenQuestion | None:
    asked = OpenQuestion.objects.filter(place__startswith=_prefix(pupil), pupil=pupil).first()
    if asked is not None:
        asked.pupil = pupil
    return asked


def _position(asked: OpenQuestion) -> tuple[Walk, int]:
    done, _, code = asked.place.partition(":")[2].partition(":")
    return Walk.of(code), int(done)


def _ask(pupil: Pupil, walk: Walk, done: int, after: Answer | None = None) -> OpenQuestion:
    wanted = Wanted(subject=walk.strand and STRAND_PREFIX + walk.strand)
    place = f"{_prefix(pupil)}{done}:{walk.code}"
    return asking.ask_next(pupil, None, wanted, place=place, source=Source.PRACTICE, after=after)


def _showing(asked: OpenQuestion) -> WalkScreen:
    walk, done = _position(asked)
    return WalkScreen("question", asked.pupil, done, ROUND_LENGTH, asked, walk=walk)


def _ended(pupil: Pupil, walk: Walk | None, answer: Answer) -> WalkScreen:
    return WalkScreen("finished", pupil, ROUND_LENGTH, ROUND_LENGTH, answer=answer, walk=walk)
