"""Ways to part a class into groups. Nothing here is stored."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from random import Random

from classroom.models import Pupil
from games import planning
from games.own_topics import PICKED, Topic
from games.stations.signs import Sign
from quizzes.curriculum.registry import SKILLS
from quizzes.reports.filters import Filters
from quizzes.reports.whole_class import class_report

SHORTEST_ROUND = 5  # Minutes.
SHARERS = 2  # To a tablet, where the minutes allow.
MOST_NEEDS = 3
SMALLEST_GROUP = 2  # A group of one would point at a child.


@dataclass
class Draft:
    sign: Sign
    pupils: list[Pupil] = field(default_factory=list)
    name: str = ""
    topic: Topic = field(default_factory=Topic)
    absent: list[Pupil] = field(default_factory=list)


def fitting_count(pupils: int, tablets: int, minutes: int) -> int:
    """Pairs at the tablets; or more to a tablet, where pairs would make the rounds too short."""
    in_pairs = max(_parts(pupils, SHARERS * tablets), 2)
    fewest = _parts(pupils, planning.LARGEST_TABLE * tablets)
    return max(min(in_pairs, minutes // SHORTEST_ROUND, pupils // SMALLEST_GROUP), fewest, 1)


def mixed(pupils: Sequence[Pupil], groups: int, rng: Random) -> list[Draft]:
    dealt = planning.share_tablets(rng.sample(pupils, len(pupils)), groups)
    return [Draft(Sign(number), members) for number, members in enumerate(dealt)]


def by_need(pupils: Sequence[Pupil], rng: Random) -> list[Draft]:
    """The largest needs of the class's report, and everybody else. Empty if no two share one.

    Signs, and so the order of play, are drawn by lot.
    """
    report = class_report(pupils, Filters())
    needs = [need for need in (*report.groups, *report.more_groups) if SKILLS.keys() & need.skills]
    drafts: list[Draft] = []
    left = list(pupils)
    while needs and len(drafts) < MOST_NEEDS:
        need = max(needs, key=lambda need: len(set(need.pupils).intersection(left)))
        members = [pupil for pupil in left if pupil in need.pupils]
        if len(members) < SMALLEST_GROUP:
            break
        topic = Topic(PICKED, tuple(slug for slug in need.skills if slug in SKILLS))
        name = need.title if need.kind == "mistake" else ""  # A skill's title is the topic's.
        drafts.append(Draft(Sign(0), members, name, topic))
        left = [pupil for pupil in left if pupil not in members]
    if not drafts:
        return []
    size = max(_parts(len(pupils), MOST_NEEDS), *(len(draft.pupils) for draft in drafts))
    drafts += mixed(left, _parts(len(left), size), rng)
    rng.shuffle(drafts)
    return [replace(draft, sign=Sign(number)) for number, draft in enumerate(drafts)]


def fit_to_room(
    drafts: Sequence[Draft], present: Collection[Pupil], tablets: int, minutes: int, rng: Random
) -> list[Draft]:
    """Groups that the tablets can seat, with everybody who is here in one of them.

    A few who have no group join the smallest; more make groups of their own.
    """
    spare_signs = (Sign(n) for n in count() if all(one.sign.number != n for one in drafts))
    groups = [
        replace(
            draft,
            pupils=[pupil for pupil in draft.pupils if pupil in present],
            absent=[pupil for pupil in draft.pupils if pupil not in present],
        )
        for draft in drafts
        if any(pupil in present for pupil in draft.pupils)
    ]
    loose = [pupil for pupil in present if all(pupil not in group.pupils for group in groups)]
    if len(loose) > len(groups):
        share = round(fitting_count(len(present), tablets, minutes) * len(loose) / len(present))
        groups += [replace(one, sign=next(spare_signs)) for one in mixed(loose, share or 1, rng)]
    else:
        for pupil in loose:
            min(groups, key=lambda group: len(group.pupils)).pupils.append(pupil)
    fitted = []
    for group in groups:
        parts = _parts(len(group.pupils), planning.LARGEST_TABLE * tablets)
        first, *others = planning.share_tablets(group.pupils, parts)
        fitted.append(replace(group, pupils=first))
        fitted += [Draft(next(spare_signs), part, group.name, group.topic) for part in others]
    return fitted


def _parts(whole: int, largest: int) -> int:
    return -(-whole // largest)
