"""The invented children open their gifts."""

from random import Random

from classroom.models import Pupil
from quizzes.family.woodland import gifts
from quizzes.family.woodland.glades import glades_of


def plant_wood(pupil: Pupil, rng: Random, most: int = 1000) -> None:
    """The last gift for effort is always left for a visitor to open."""
    for _opened in range(most):
        if not (own := gifts.wood_of(pupil)).gifts:
            return
        gift = own.gifts[0]
        earned, _ = gifts.gifts_for_effort(own.collection.answers)
        if not gift.is_animal and gift.number == earned - 1:
            return
        kind = rng.choice(gift.choices)
        room = [spot for glade in glades_of(own.layout) for spot in glade.room_for(kind)]
        gifts.open_gift(pupil, gift.number, kind, rng.choice(room).name)
