"""How each pupil stands on each skill: their status now, or a count of the filtered answers."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from html import escape
from typing import Any, NamedTuple

from django.db.models import Count, Q
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from classroom.models import Pupil
from quizzes.curriculum.registry import SKILLS, TOPICS, skill_title
from quizzes.models import Outcome
from quizzes.models.answers import GRADED
from quizzes.progress.status import ENOUGH_ANSWERS, HELP_CHANCE, SECURE_CHANCE, Status
from quizzes.progress.summary import Summary, curriculum_order
from quizzes.reports.filters import Filters


class Mark(NamedTuple):
    status: Status
    answers: int
    rights: int
    shared_only: bool
    reason: str = ""  # What a status waits for or rests on.
    is_past: bool = False  # A count of answers on a skill that the pupil has since left behind.


Marks = dict[int, dict[str, Mark]]  # By pupil, then skill.


def marks_of(summaries: Sequence[Summary], filters: Filters, *, in_brief: bool = False) -> Marks:
    """A brief mark is enough to sum up and to find needs by. `in_full` completes those on show."""
    if filters:
        marks = _counted(summaries, filters)
    else:
        marks = {summary.pupil.pk: _statuses(summary) for summary in summaries}
    if in_brief:
        return marks
    return in_full(summaries, filters, marks, sorted(skills_in(marks), key=curriculum_order))


def skills_in(marks: Marks) -> set[str]:
    return {slug for own in marks.values() for slug in own}


def in_full(
    summaries: Sequence[Summary], filters: Filters, marks: Marks, skills: Collection[str]
) -> Marks:
    """The marks on these skills, with their counts and reasons."""
    return {
        summary.pupil.pk: {
            slug: _dated(summary, slug, own[slug]) if filters else _mark(summary, slug)
            for slug in skills
            if slug in own
        }
        for summary in summaries
        for own in [marks[summary.pupil.pk]]
    }


def marks_on(summaries: Sequence[Summary], asked: Mapping[int, Iterable[str]]) -> Marks:
    """Of some skills of each pupil."""
    return {
        summary.pupil.pk: {
            slug: _mark(summary, slug)
            for slug in asked[summary.pupil.pk]
            if slug in summary.knowledge.skills
        }
        for summary in summaries
    }


def _mark(summary: Summary, slug: str) -> Mark:
    each = summary.skill(slug)
    return Mark(each.status, each.answers, each.rights, each.shared_only, each.reason)


def _dated(summary: Summary, slug: str, counted: Mark) -> Mark:
    if not summary.has_left_behind(slug):
        return counted
    return counted._replace(reason=summary.skill(slug).reason, is_past=True)


def _statuses(summary: Summary) -> dict[str, Mark]:
    return {
        slug: _brief(summary.status_of(slug), record.shared_only)
        for slug, record in summary.knowledge.skills.items()
    }


@cache
def _brief(status: Status, shared_only: bool) -> Mark:
    return Mark(status, 0, 0, shared_only and status != Status.OUTGROWN)


def _counted(summaries: Sequence[Summary], filters: Filters) -> Marks:
    marks: Marks = {summary.pupil.pk: {} for summary in summaries}
    counted = (
        filters.answers_of(summary.pupil for summary in summaries)
        .filter(outcome__in=GRADED)
        .values_list("pupil", "skill")
        .annotate(
            answers=_Count("*"),
            rights=_Count("pupil", filter=Q(outcome=Outcome.RIGHT)),
            alone=_Count("pupil", filter=Q(shared_tablet=False)),
        )
    )
    by_pupil, needs_help = {summary.pupil.pk: summary for summary in summaries}, Status.NEEDS_HELP
    for pupil_id, slug, answers, rights, alone in counted:
        mark = _count_mark(answers, rights, not alone)
        if mark.status == needs_help:  # Unless it is past, it is a need.
            mark = _dated(by_pupil[pupil_id], slug, mark)
        marks[pupil_id][slug] = mark
    return marks


class _Count(Count):
    """Django would pass each of a class's 25,000 counts through `int`."""

    def get_db_converters(self, connection: Any) -> list[Any]:
        return []


@lru_cache(maxsize=2048)
def _count_mark(answers: int, rights: int, all_shared: bool) -> Mark:
    if answers < ENOUGH_ANSWERS:
        return Mark(Status.TOO_FEW, answers, rights, False)
    return Mark(status_by_share(rights / answers), answers, rights, all_shared)


def status_by_share(share: float) -> Status:
    if share >= SECURE_CHANCE:
        return Status.SECURE
    return Status.NEEDS_HELP if share < HELP_CHANCE else Status.PRACTISING


def status_labels(*, counted: bool) -> dict[str, str]:
    """A count of some answers is not a status, so it is given other words."""
    labels = {status.value: str(status.label) for status in reversed(Status)}
    if counted:
        del labels[Status.OUTGROWN], labels[Status.NEARLY_SECURE]
        labels[Status.SECURE] = _("Nearly all right")
        labels[Status.PRACTISING] = _("Some wrong")
        labels[Status.NEEDS_HELP] = _("Mostly wrong")
    return labels


@dataclass(frozen=True)
class TopicSkills:
    title: str
    picture: str
    skills: list[tuple[str, str]]  # Slug and title.


def by_topic(slugs: set[str]) -> list[TopicSkills]:
    topics: dict[str, TopicSkills] = {}
    for slug in sorted(slugs, key=curriculum_order):
        key = SKILLS[slug].topic if slug in SKILLS else ""
        if key not in topics:
            topic = TOPICS.get(key)
            title, picture = (topic.title, topic.picture) if topic else (_("Own topics"), "memo")
            topics[key] = TopicSkills(str(title), picture, [])
        topics[key].skills.append((slug, skill_title(slug)))
    return list(topics.values())


@dataclass(frozen=True)
class Matrix:
    topics: list[TopicSkills]
    rows: list[tuple[Pupil, SafeString]]  # A template is slow to write two thousand cells.


def matrix(pupils: Sequence[Pupil], marks: Marks, labels: dict[str, str]) -> Matrix:
    topics = by_topic(skills_in(marks))
    slugs = [slug for topic in topics for slug, _title in topic.skills]
    counts, shared = _("%(rights)s of %(answers)s right"), _("Only on shared tablets")

    def cell(mark: Mark | None) -> str:
        if mark is None:
            return "<td></td>"
        css, label = f"mark--{mark.status}", labels[mark.status]
        if mark.status != Status.TOO_FEW:
            label += f", {counts % {'rights': mark.rights, 'answers': mark.answers}}"
        if mark.reason:
            label += f". {mark.reason}"
        if mark.shared_only:
            css, label = f"{css} mark--shared", f"{label}. {shared}"
        return f'<td><i class="mark {css}" role="img" title="{escape(label)}"></i></td>'

    rows = [
        (pupil, SafeString("".join(cell(marks[pupil.pk].get(slug)) for slug in slugs)))
        for pupil in pupils
    ]
    return Matrix(topics, rows)
