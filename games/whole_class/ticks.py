"""With no tablets, the teacher may tick who missed a question. It counts once she confirms."""

from collections.abc import Collection
from dataclasses import dataclass

from classroom.models import Pupil
from games.models import BoardActivity, BoardQuestion
from games.whole_class.holding import Held
from quizzes.delivery import marked
from quizzes.models import Answer, Outcome, Source


@dataclass(frozen=True)
class TickList:
    asked: BoardQuestion
    rows: list[tuple[Pupil, bool]]  # Each with whether they missed it.

    @property
    def state(self) -> str:
        """Differs whenever the list should be drawn afresh."""
        return f"{self.asked.is_ticked} {[(pupil.pk, missed) for pupil, missed in self.rows]}"


def say_who_is_here(held: Held, pupil_ids: Collection[int]) -> None:
    activity = held.activity
    on_tablets = set(activity.members.values_list("pupil", flat=True))
    here = held.school_class.active_pupils().filter(pk__in={*pupil_ids, *on_tablets})
    activity.assignment.pupils.set(here)
    activity.knows_who_is_here = held.changed = True


def tick_list(activity: BoardActivity, asked: BoardQuestion) -> TickList | None:
    """None for what cannot be ticked: a team's question, the owl's, or one still open."""
    if not asked.is_revealed or asked.owls_entry or asked.team is not None:
        return None
    pupils = _with_slates(activity, asked)
    wrong = Answer.objects.filter(
        key__in=[asked.key_of(p.pk) for p in pupils], outcome=Outcome.WRONG
    )
    missed = set(wrong.values_list("key", flat=True))
    return TickList(asked, [(pupil, asked.key_of(pupil.pk) in missed) for pupil in pupils])


def confirm(
    held: Held, asked: BoardQuestion, shown: Collection[int], missed: Collection[int]
) -> None:
    """Of the pupils whom her list `shown`, the unticked were right. It replaces earlier ticks."""
    listed = tick_list(held.activity, asked)
    if listed is not None and held.activity.knows_who_is_here:
        pupils = [pupil for pupil, _missed in listed.rows if pupil.pk in shown]
        outcomes = {p: Outcome.WRONG if p.pk in missed else Outcome.RIGHT for p in pupils}
        _enter(held, asked, outcomes)


def take_back(held: Held, asked: BoardQuestion) -> None:
    _enter(held, asked, {})


def _enter(held: Held, asked: BoardQuestion, outcomes: dict[Pupil, Outcome]) -> None:
    """Everybody else's ticks are taken back, such as those of a child who was away after all."""
    results = [
        marked.Result(asked.key_of(pupil.pk), pupil, asked.question, outcomes.get(pupil))
        for pupil in held.school_class.pupils.all()
    ]
    marked.enter(held.activity.assignment, Source.TICKED, results)
    asked.is_ticked, held.changed = bool(outcomes), True
    asked.save(update_fields=["is_ticked"])


def _with_slates(activity: BoardActivity, asked: BoardQuestion) -> list[Pupil]:
    """A pupil on a tablet who gave no answer is not taken to have been right."""
    assignment = activity.assignment
    here = assignment.school_class.active_pupils().filter(assignments=assignment)
    ticked = set(assignment.answers.filter(source=Source.TICKED).values_list("key", flat=True))
    on_tablets = set(activity.members.values_list("pupil", flat=True))
    return [p for p in here if p.pk not in on_tablets or asked.key_of(p.pk) in ticked]
