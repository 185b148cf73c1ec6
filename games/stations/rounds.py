"""A rotation as it stands: whose round it is, who is next, and who is not here."""

from collections.abc import Collection
from dataclasses import dataclass

from classroom.models import Pupil
from games.models import Lesson
from games.stations.models import Rotation, Round, RoundMember


@dataclass(frozen=True)
class Rota:
    rotation: Rotation
    rounds: dict[Round, list[Pupil]]  # In order, each with those who are here.
    absent: list[Pupil]
    round_ids: dict[int, int]  # By pupil, also of the absent.

    def numbered(self, number: int | None) -> Round | None:
        return next((one for one in self.rounds if one.number == number), None)

    @property
    def current(self) -> Round:
        return next(one for one in self.rounds if one.number == self.rotation.current)

    @property
    def previous(self) -> Round | None:
        return self.numbered(self.rotation.previous)

    @property
    def to_come(self) -> list[Round]:
        """A group that was passed over comes after the others."""
        waiting = [one for one, pupils in self.rounds.items() if pupils and not one.has_had_turn]
        return sorted(waiting, key=lambda one: one.number < self.rotation.current)

    @property
    def next(self) -> Round | None:
        return self.to_come[0] if self.to_come else None

    @property
    def next_pupils(self) -> list[Pupil]:
        return self.rounds[self.next] if self.next else []

    def round_of(self, pupil: Pupil) -> Round | None:
        return next((one for one in self.rounds if one.pk == self.round_ids.get(pupil.pk)), None)


def rota_of(lesson: Lesson | None) -> Rota | None:
    """None for a lesson in which the whole class plays at once."""
    if lesson is None or (rotation := Rotation.objects.filter(lesson=lesson).first()) is None:
        return None
    members = RoundMember.objects.filter(round__rotation=rotation)
    rows = list(members.values_list("pupil", "round", "is_here"))
    here = {pupil_id: round_id for pupil_id, round_id, is_here in rows if is_here}
    pupils = list(lesson.assignment.school_class.active_pupils())
    return Rota(
        rotation,
        {one: [p for p in pupils if here.get(p.pk) == one.pk] for one in rotation.rounds.all()},
        [pupil for pupil in pupils if pupil.pk not in here],
        {pupil_id: round_id for pupil_id, round_id, _is_here in rows},
    )


def playing_instead(lesson: Lesson | None, pupils: Collection[Pupil]) -> Round | None:
    """The group that has the tablets, if these pupils are all in other groups."""
    if (rota := rota_of(lesson)) is None:
        return None
    waiting = {pupil for one, own in rota.rounds.items() if one != rota.current for pupil in own}
    return rota.current if waiting.issuperset(pupils) else None
