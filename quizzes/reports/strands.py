"""Skills summed up by strand, for when there are too many to take in at once."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from classroom.models import Pupil
from quizzes.curriculum.registry import STRAND_OF
from quizzes.progress.status import Status
from quizzes.progress.summary import curriculum_order
from quizzes.reports.marks import Mark, Marks

SKILLS_AT_A_GLANCE = 24
OWN = "own"  # Stands for the strand of teachers' own topics.


@dataclass(frozen=True)
class StrandSkills:
    slug: str
    title: str
    picture: str
    skills: list[str]


@dataclass(frozen=True)
class StrandMark:
    asked: int
    secure: int
    status: Status


def by_strand(slugs: Iterable[str]) -> list[StrandSkills]:
    grouped = defaultdict(list)
    for slug in sorted(slugs, key=curriculum_order):
        grouped[STRAND_OF[slug].slug if slug in STRAND_OF else OWN].append(slug)
    return [
        StrandSkills(key, str(strand.title), strand.topics[0].picture, skills)
        if (strand := STRAND_OF.get(skills[0]))
        else StrandSkills(key, _("Own topics"), "memo", skills)
        for key, skills in grouped.items()
    ]


def strand_mark(marks: dict[str, Mark], strand: StrandSkills) -> StrandMark | None:
    """One skill that needs help is enough to show."""
    statuses = [marks[slug].status for slug in strand.skills if slug in marks]
    if not statuses:
        return None
    secure = statuses.count(Status.SECURE) + statuses.count(Status.OUTGROWN)
    judged = set(statuses) - {Status.TOO_FEW}
    if Status.NEEDS_HELP in judged:
        status = Status.NEEDS_HELP
    elif secure == len(statuses):
        status = Status.SECURE
    else:
        status = Status.PRACTISING if judged else Status.TOO_FEW
    return StrandMark(len(statuses), secure, status)


def overview(
    pupils: Sequence[Pupil], marks: Marks, strands: Sequence[StrandSkills]
) -> list[tuple[Pupil, list[StrandMark | None]]]:
    return [(pupil, [strand_mark(marks[pupil.pk], each) for each in strands]) for pupil in pupils]
