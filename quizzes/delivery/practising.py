"""Free practice: short rounds at the pupil's own level."""

from django.db import transaction

from classroom.models import Pupil
from quizzes.delivery import asking
from quizzes.delivery.answering import Screen, Sent, Unfinished, earlier_answer, settle
from quizzes.models import Answer, OpenQuestion, Source
from quizzes.progress.learners import lock_learners

ROUND_LENGTH = 8
# The open question's place is all the record that a round needs.
_PLACES = [f"practice:{done}" for done in range(ROUND_LENGTH)]


@transaction.atomic
def practise(pupil: Pupil, reply: Sent, *, shared_tablet: bool) -> Screen:
    """Record the reply, once, and say what comes next. With no reply, a round starts or goes on."""
    lock_learners([pupil.pk])
    asked = OpenQuestion.objects.filter(place__in=_PLACES, pupil=pupil).first()
    if asked is None:
        answer = earlier_answer(reply.key, [pupil])
        return Screen("finished", answer=answer) if answer else _showing(_ask(pupil, 0))
    asked.pupil = pupil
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
    done = screen.done + 1
    screen = _showing(_ask(pupil, done, settled)) if done < ROUND_LENGTH else Screen("finished")
    screen.answer = settled
    return screen


def _ask(pupil: Pupil, done: int, after: Answer | None = None) -> OpenQuestion:
    return asking.ask_next(pupil, None, place=_PLACES[done], source=Source.PRACTICE, after=after)


def _showing(asked: OpenQuestion) -> Screen:
    return Screen("question", asked.pupil, _PLACES.index(asked.place), ROUND_LENGTH, asked)
