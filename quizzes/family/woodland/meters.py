"""How near the next gift, the next animal and the class's goal are."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext
from django_stubs_ext import StrOrPromise

from quizzes.curriculum.registry import skill_title
from quizzes.family.wood import STEPS
from quizzes.family.woodland.class_goal import Goal
from quizzes.family.woodland.gifts import OwnWood, gifts_for_effort
from quizzes.progress.status import ENOUGH_ANSWERS

_GROWING = ("seedling", "four-leaf-clover", "tulip", "sunflower", "evergreen-tree")
_TRACKS, _STARS = ("paw-prints",) * STEPS, ("glowing-star",) * STEPS


@dataclass(frozen=True)
class Meter:
    way: Sequence[str]  # The pictures of its steps, and of where they lead.
    goal: str
    share: float
    hint: StrOrPromise
    skill: str = ""

    @property
    def steps(self) -> list[tuple[str, int]]:
        """Each with how full it is, in percent, so that even one answer shows."""
        filled = self.share * len(self.way)
        return [
            (picture, round(100 * min(max(filled - step, 0), 1)))
            for step, picture in enumerate(self.way)
        ]


def effort_meter(own: OwnWood) -> Meter:
    if any(not gift.is_animal for gift in own.gifts):
        return Meter(_GROWING, "wrapped-present", 1, gettext("A gift is waiting for you!"))
    hint = gettext("Keep answering, and a gift will come.")
    return Meter(_GROWING, "wrapped-present", gifts_for_effort(own.collection.answers)[1], hint)


def animal_meter(own: OwnWood, among: Sequence[str] = ()) -> Meter:
    """By the skill that is nearest to secure, of those `among` if any of them is still to be."""
    hint = gettext("Learn something well, and an animal will come.")
    if any(gift.is_animal for gift in own.gifts):
        return Meter(_TRACKS, "hedgehog", 1, gettext("An animal is waiting for you!"))
    rights = {
        slug: record.latest.count("1")
        for slug, record in own.knowledge.skills.items()
        if slug not in own.collection.secured
    }
    nearest = max(rights, key=lambda slug: (slug in among, rights[slug]), default=None)
    if nearest is None:
        return Meter(_TRACKS, "hedgehog", 0, hint)
    # Right answers alone never fill it: the last step is the animal's coming.
    share = rights[nearest] / (ENOUGH_ANSWERS + 1)
    return Meter(_TRACKS, "hedgehog", share, hint, skill_title(nearest) if among else "")


def class_meter(goal: Goal) -> Meter:
    hint = gettext("Our class is making: %(goal)s") % {"goal": goal.scene.name}
    if goal.is_reached:
        hint = gettext("We did it, all together!")
    return Meter(_STARS, goal.picture, goal.share, hint)
