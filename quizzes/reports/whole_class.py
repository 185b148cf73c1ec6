"""The class's page: who needs what, and every pupil by every skill."""

from collections.abc import Sequence
from dataclasses import dataclass

from classroom.models import Pupil
from quizzes.progress.status import Status
from quizzes.progress.summary import summaries_of
from quizzes.reports import needs
from quizzes.reports.filters import Filters
from quizzes.reports.marks import Matrix, in_full, marks_of, matrix, skills_in, status_labels
from quizzes.reports.needs import Need
from quizzes.reports.strands import (
    SKILLS_AT_A_GLANCE,
    StrandMark,
    StrandSkills,
    by_strand,
    overview,
)

GROUPS_IN_FULL = 3
GROUPS_AT_FIRST = 15  # The rest are left out until she asks for them.


@dataclass(frozen=True)
class ClassReport:
    groups: list[Need]
    more_groups: list[Need]
    checks: list[Need]
    matrix: Matrix
    labels: dict[str, str]
    is_too_early: bool  # Nobody has answered enough on any skill to have a status.
    strands: Sequence[StrandSkills] = ()  # None while all the skills fit at a glance.
    strand: str = ""  # The one whose skills the matrix shows. With none, the overview is shown.
    overview: Sequence[tuple[Pupil, list[StrandMark | None]]] = ()
    groups_left_out: int = 0


def class_report(
    pupils: Sequence[Pupil], filters: Filters, strand: str = "", *, most_groups: int | None = None
) -> ClassReport:
    summaries = summaries_of(pupils)
    labels = status_labels(counted=bool(filters))
    marks = marks_of(summaries, filters, in_brief=True)
    asked = skills_in(marks)
    strands = by_strand(asked) if len(asked) > SKILLS_AT_A_GLANCE else []
    chosen = next((each for each in strands if each.slug == strand), None)
    mistakes = needs.mistake_needs(summaries, filters, illustrated=GROUPS_IN_FULL)
    groups = needs.largest_first([*mistakes, *needs.skill_needs(pupils, marks, mistakes)])
    groups, left_out = groups[:most_groups], len(groups) - len(groups[:most_groups])
    in_view = chosen.skills if chosen else () if strands else asked
    shown = in_full(summaries, filters, marks, in_view)
    checks = needs.check_needs(pupils, shown)
    needs.note_assigned([*groups, *checks], pupils)
    return ClassReport(
        groups[:GROUPS_IN_FULL],
        groups[GROUPS_IN_FULL:],
        checks,
        matrix(pupils, shown, labels),
        labels,
        all(mark.status == Status.TOO_FEW for own in marks.values() for mark in own.values()),
        strands,
        chosen.slug if chosen else "",
        [] if chosen or not strands else overview(pupils, marks, strands),
        left_out,
    )
