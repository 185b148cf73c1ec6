"""What a pupil has earned, chosen and placed.

Answering writes nothing here. A wood catches up with the answers when somebody looks at it.
"""

from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass
from random import Random

from django.db import transaction
from django.db.models import Count, Max, Q

from classroom.models import Pupil
from quizzes.family import wood
from quizzes.family.woodland.glades import Layout, as_grown, has_room
from quizzes.family.woodland.kinds import FOR_EFFORT, FOR_SKILLS, KINDS, Kind
from quizzes.models import Collection, Outcome
from quizzes.progress.knowledge import Knowledge
from quizzes.progress.learners import knowledge_of, lock_learners

# "I don't know" counts too, once the question is then got right with help.
EFFORT = Q(outcome__in=(Outcome.RIGHT, Outcome.WRONG, Outcome.UNGRADED)) | Q(
    outcome=Outcome.PASSED, second_try__outcome=Outcome.RIGHT.value
)
FIRST_GIFTS_AT = (4, 16)  # Answers. A first walk and a second each end with one.
ANSWERS_FOR_GIFT = 24
CHOICES = 3
_HEAD_START = 30  # The larger this is, the less the first kinds of a list are favoured.


@dataclass(frozen=True)
class Gift:
    """One that waits to be opened."""

    is_animal: bool
    number: int  # How many of its sort came before it. A form that is sent twice opens it once.
    choices: list[Kind]


@dataclass(frozen=True)
class OwnWood:
    collection: Collection
    knowledge: Knowledge

    @property
    def layout(self) -> Layout:
        return self.collection.spots or {}

    @property
    def gifts(self) -> list[Gift]:
        """The next of each sort that has one waiting."""
        row = self.collection
        sorts = (
            (True, row.animals_chosen, len(row.secured)),
            (False, row.things_chosen, gifts_for_effort(row.answers)[0]),
        )
        return [
            self._gift(is_animal, chosen) for is_animal, chosen, earned in sorts if earned > chosen
        ]

    @property
    def stars(self) -> int:
        return _grown_by_itself(self.collection).stars

    def _gift(self, is_animal: bool, number: int) -> Gift:
        """Nothing is offered a second time until the pupil has nearly one of everything."""
        rng, owned = Random(f"{self.collection.pupil_id} {number}"), Counter(self.layout.values())
        ranks = {
            kind.key: (owned[kind.key], rng.random() * (index + _HEAD_START))
            for index, kind in enumerate(FOR_SKILLS if is_animal else FOR_EFFORT)
        }
        keys = sorted(ranks, key=ranks.__getitem__)[:CHOICES]
        return Gift(is_animal, number, [KINDS[key] for key in keys])


def gifts_for_effort(answers: int) -> tuple[int, float]:
    """How many, and what share of the way to the next."""
    earned = bisect_right(FIRST_GIFTS_AT, answers)
    if earned == len(FIRST_GIFTS_AT):
        more, rest = divmod(answers - FIRST_GIFTS_AT[-1], ANSWERS_FOR_GIFT)
        return earned + more, rest / ANSWERS_FOR_GIFT
    last = FIRST_GIFTS_AT[earned - 1] if earned else 0
    return earned, (answers - last) / (FIRST_GIFTS_AT[earned] - last)


def wood_of(pupil: Pupil) -> OwnWood:
    """As it is now. Nothing is stored."""
    row = Collection.objects.filter(pupil=pupil).first() or Collection(pupil=pupil)
    if row.spots is None:
        grown = _grown_by_itself(row)
        row.spots = as_grown([thing.key for shelf in grown.shelves for thing, _ in shelf.found])
        row.animals_chosen = len(grown.animals.found)
    since = pupil.answers.filter(EFFORT, pk__gt=row.counted_to)
    new = since.aggregate(count=Count("pk"), last=Max("pk"))
    row.answers, row.counted_to = row.answers + new["count"], new["last"] or row.counted_to
    knowledge = knowledge_of([pupil])[pupil.pk]
    secured = (slug for slug, record in knowledge.skills.items() if record.secured_day)
    row.secured = sorted({*row.secured, *secured})
    return OwnWood(row, knowledge)


@transaction.atomic
def keep_up(pupil: Pupil) -> OwnWood:
    """Store what has been earned, so that it outlives the answers that earned it."""
    lock_learners([pupil.pk])
    own = wood_of(pupil)
    own.collection.save()
    return own


@transaction.atomic
def open_gift(pupil: Pupil, number: int, kind: Kind, spot: str) -> bool:
    """False, with nothing placed, if the gift was opened already or the spot is taken."""
    own = keep_up(pupil)
    row = own.collection
    gift = next((each for each in own.gifts if kind in each.choices), None)
    if gift is None or gift.number != number or not has_room(own.layout, spot, kind):
        return False
    row.spots = own.layout | {spot: kind.key}
    row.animals_chosen += gift.is_animal
    row.things_chosen += not gift.is_animal
    row.save()
    return True


@transaction.atomic
def move_thing(pupil: Pupil, kind: Kind, source: str, spot: str) -> bool:
    """False, with nothing moved, if it is no longer at `source` or the spot is taken."""
    own = keep_up(pupil)
    if own.layout.get(source) != kind.key or not has_room(own.layout, spot, kind):
        return False
    others = {name: key for name, key in own.layout.items() if name != source}
    own.collection.spots = others | {spot: kind.key}
    own.collection.save()
    return True


def _grown_by_itself(row: Collection) -> wood.Wood:
    return wood.Wood(
        wood.Shelf(wood.PLANTS, row.plants, row.plants, 0),
        wood.Shelf(wood.ANIMALS, row.animals, row.animals, 0),
    )
