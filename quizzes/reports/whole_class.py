"""The class's page: who needs what, and every pupil by every skill."""

from collections.abc import Sequence
from dataclasses import dataclass

from classroom.models import Pupil
from quizzes.progress.status import Status
from quizzes.progress.summary import summaries_of
from quizzes.reports import needs
from quizzes.reports.filters import Filters
from quizzes.reports.marks import Matrix, marks_of, matrix, status_labels
from quizzes.reports.needs import Need

GROUPS_IN_FULL = 3


@dataclass(frozen=True)
class ClassReport:
    groups: list[Need]
    more_groups: list[Need]
    checks: list[Need]
    matrix: Matrix
    labels: dict[str, str]
    is_too_early: bool  # Nobody has answered enough on any skill to have a status.


def class_report(pupils: Sequence[Pupil], filters: Filters) -> ClassReport:
    summaries = summaries_of(pupils)
    marks, labels = marks_of(summaries, filters), status_labels(counted=bool(filters))
    mistakes = needs.mistake_needs(summaries, filters)
    groups = needs.largest_first([*mistakes, *needs.skill_needs(pupils, marks, mistakes)])
    checks = needs.check_needs(pupils, marks)
    needs.note_assigned([*groups, *checks], pupils)
    return ClassReport(
        groups[:GROUPS_IN_FULL],
        groups[GROUPS_IN_FULL:],
        checks,
        matrix(pupils, marks, labels),
        labels,
        all(mark.status == Status.TOO_FEW for own in marks.values() for mark in own.values()),
    )
