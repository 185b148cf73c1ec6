"""Read, lock, update and rebuild each pupil's learner row and shelves."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from django.db import transaction
from django.db.models import QuerySet

from classroom.models import Pupil, School
from groundwork import clock, one_row
from groundwork.prepared import prepared
from quizzes.curriculum.registry import load_generated
from quizzes.models import Answer, Learner, Shelves, Source
from quizzes.models.answers import is_rated
from quizzes.progress import shared_ratings
from quizzes.progress.knowledge import FORMAT, STUCK_AFTER, Answered, Knowledge, Packed
from quizzes.progress.model import FIRST_WEIGHTS, Hurdle

STUCK_LAPSES = timedelta(hours=1)


@dataclass
class LearnerState:
    """A learner row in memory, with the school's date on which it was read."""

    knowledge: Knowledge
    plan: dict[str, Any]
    day: int


def school_day(moment: datetime, zone: ZoneInfo) -> int:
    return moment.astimezone(zone).toordinal()


def lock_learners(pupil_ids: Iterable[int]) -> None:
    """Lock in a fixed order, so that two transactions on the same pupils cannot deadlock."""
    if not transaction.get_connection().features.has_select_for_update:
        return  # SQLite's write transaction already holds the whole database.
    wanted = sorted(set(pupil_ids))
    rows = Learner.objects.filter(pk__in=wanted).order_by("pk").values_list("pk", flat=True)
    if len(rows.select_for_update()) < len(wanted):
        Learner.objects.bulk_create([Learner(pk=pk) for pk in wanted], ignore_conflicts=True)
        list(rows.select_for_update())


def read_learner(pupil: Pupil, *, lock: bool = False) -> LearnerState:
    read = _locked_row if lock else _row
    found = read(pupil.pk)
    if not found:
        Learner.objects.bulk_create([Learner(pk=pupil.pk)], ignore_conflicts=True)
        found = read(pupil.pk)
    stored, plan = found[0]
    day = school_day(clock.now(), School.current().zone)
    if stored.get("format") == FORMAT:
        return LearnerState(Knowledge.from_json(stored, _ShelvesOf(pupil)), plan, day)
    return LearnerState(_replayed(pupil), plan, day)


@dataclass
class _ShelvesOf:
    """Reads them once, if at all. Without the row's lock they may be a little newer than it."""

    pupil: Pupil
    packed: Packed | None = None

    def __call__(self) -> Packed:
        if self.packed is None:
            found = _shelves(self.pupil.pk)
            self.packed = Packed(*found[0]) if found else _replayed(self.pupil).packed()
        return self.packed


def save_knowledge(pupil: Pupil, knowledge: Knowledge, **fields: Any) -> None:
    row, packed = knowledge.to_row()
    one_row.update(Learner, pupil.pk, knowledge=row, setbacks=knowledge.setbacks, **fields)
    if packed is not None:
        Shelves(pk=pupil.pk, **packed._asdict()).save()


def knowledge_of(pupils: Iterable[Pupil]) -> dict[int, Knowledge]:
    """Of any number of pupils, in one query. Someone who has never answered knows nothing yet."""
    by_id = {pupil.pk: pupil for pupil in pupils}
    known = {pk: Knowledge() for pk in by_id}
    shelved = (f"pupil__shelves__{name}" for name in Packed._fields)
    rows = Learner.objects.filter(pk__in=by_id).values_list("pk", "knowledge", *shelved)
    for pk, stored, *shelves in rows:
        if stored.get("format") == FORMAT:
            packed = Packed(*shelves) if any(shelves) else None
            known[pk] = Knowledge.from_json(stored, _ShelvesOf(by_id[pk], packed))
        elif stored:
            known[pk] = rebuild(by_id[pk])
    return known


def stuck_pupils(pupil_ids: Iterable[int]) -> set[int]:
    """Those whose last three questions were wrong or passed, the last of them within the hour."""
    stuck = Learner.objects.filter(
        pk__in=list(pupil_ids),
        setbacks__gte=STUCK_AFTER,
        answered_at__gte=clock.now() - STUCK_LAPSES,
    )
    return set(stuck.values_list("pk", flat=True))


def rebuild(pupil: Pupil) -> Knowledge:
    """Make the pupil's row again from their answers.

    The long replay takes no lock, so outside a transaction it holds up nobody. Only what the pupil
    answered meanwhile is replayed under the lock.
    """
    Learner.objects.bulk_create([Learner(pk=pupil.pk)], ignore_conflicts=True)
    correction = Learner.objects.filter(pk=pupil.pk).values_list("correction", flat=True)
    while True:
        seen = correction.first()
        knowledge = Knowledge()
        last_id = _replay(pupil, knowledge)
        with transaction.atomic():
            if correction.select_for_update().first() == seen:
                _replay(pupil, knowledge, after_id=last_id)
                in_class = pupil.answers.filter(at_home=False).order_by("pk")
                latest = in_class.values_list("answered_at", flat=True).last()
                Shelves.objects.filter(pk=pupil.pk).delete()
                save_knowledge(pupil, knowledge, answered_at=latest, correction=None)
                return knowledge


def _replayed(pupil: Pupil) -> Knowledge:
    knowledge = Knowledge()
    _replay(pupil, knowledge)
    return knowledge


def _replay(pupil: Pupil, knowledge: Knowledge, after_id: int = 0) -> int:
    """Absorb the pupil's answers after this one, and return the id of the last."""
    rows = list(
        Answer.objects.filter(pupil=pupil, pk__gt=after_id)
        .order_by("pk")
        .values_list(
            *("pk", "skill", "item", "content", "entry", "outcome"),
            *("shared_tablet", "unheard", "helped", "source", "language", "answered_at", "hurdle"),
            "at_home",
            named=True,
        )
    )
    if not rows:
        return after_id
    zone = School.current().zone
    for row in rows:
        is_generated = row.content["type"] == "generated"
        rated = is_rated(row.outcome, unheard=row.unheard, helped=row.helped)
        knowledge.absorb(
            Answered(
                answer_id=row.pk,
                skill=row.skill,
                item=row.item,
                content=row.content,
                question=load_generated(row.content) if is_generated else None,
                entry=row.entry,
                outcome=row.outcome,
                shared_tablet=row.shared_tablet,
                day=school_day(row.answered_at, zone),
                language=row.language or pupil.school_class.language,
                hurdle=_hurdle(row.hurdle, row.skill, row.item) if rated else None,
                is_ticked=row.source == Source.TICKED,
                at_home=row.at_home,
            )
        )
    return int(rows[-1].pk)


def _hurdle(stored: list[Any] | None, skill: str, item: str) -> Hurdle:
    """The one that the answer was judged against, or today's if it holds none that fits."""
    if stored and len(stored[2]) == len(FIRST_WEIGHTS):
        return Hurdle(*stored)
    return shared_ratings.hurdles(skill).of(item)


@prepared
def _row(pupil_id: int) -> QuerySet[Learner, Any]:
    return Learner.objects.filter(pk=pupil_id).values_list("knowledge", "plan")


@prepared
def _locked_row(pupil_id: int) -> QuerySet[Learner, Any]:
    return Learner.objects.filter(pk=pupil_id).values_list("knowledge", "plan").select_for_update()


@prepared
def _shelves(pupil_id: int) -> QuerySet[Shelves, Any]:
    return Shelves.objects.filter(pk=pupil_id).values_list(*Packed._fields)
