"""After a lesson: the three things most worth teaching again, and to whom."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from classroom.models import Pupil
from quizzes.curriculum.registry import SKILLS, skill_title
from quizzes.delivery.follow_up import topic_title
from quizzes.models import Assignment, Outcome
from quizzes.progress.status import ENOUGH_ANSWERS, Status
from quizzes.progress.summary import Summary, summaries_of
from quizzes.reports import needs
from quizzes.reports.filters import Filters
from quizzes.reports.marks import Mark, Marks, marks_on
from quizzes.reports.needs import Need

THINGS = 3
# What each pupil adds to a thing's rank. A named mistake is the easiest to teach to.
MISTAKE_WORTH, SKILL_WORTH, SHARED_MISS_WORTH = 3.0, 2.0, 1.0
_COUNTED = (Outcome.RIGHT, Outcome.WRONG, Outcome.PASSED)


class _Row(NamedTuple):
    pk: int
    pupil_id: int
    skill: str
    item: str
    outcome: str


@dataclass(frozen=True)
class PupilLine:
    pupil: Pupil
    answers: int
    rights: int
    passes: int
    skills: list[str]  # Titles of those asked most.
    marks: Sequence[Mark | None] = ()  # How the pupil stands on each of them today.

    @property
    def worked_on(self) -> list[tuple[str, Mark | None]]:
        return list(zip_longest(self.skills, self.marks))

    @property
    def is_too_few(self) -> bool:
        return self.answers < ENOUGH_ANSWERS


@dataclass(frozen=True)
class Count:
    """The answers of several pupils, who are not named."""

    pupils: int = 0
    answers: int = 0
    rights: int = 0
    passes: int = 0


@dataclass(frozen=True)
class LessonReport:
    things: list[Need]
    lines: list[PupilLine]
    without_answers: list[Pupil]
    former: Count = Count()  # Of those who have since moved or left.
    total: Count = Count()

    @property
    def questions(self) -> int:
        return self.total.answers + self.total.passes


def lesson_report(assignment: Assignment, pupils: Sequence[Pupil]) -> LessonReport:
    stored = assignment.answers.filter(outcome__in=_COUNTED).order_by("pk")
    rows = [_Row._make(row) for row in stored.values_list(*_Row._fields)]
    own: dict[int, list[_Row]] = {pupil.pk: [] for pupil in pupils}
    former: list[_Row] = []
    for row in rows:
        own.get(row.pupil_id, former).append(row)
    given = set(assignment.pupils.values_list("pk", flat=True))
    present = [pupil for pupil in pupils if own[pupil.pk] or pupil.pk in given]
    summaries = summaries_of(present)
    marks = marks_on(summaries, {pk: {row.skill for row in each} for pk, each in own.items()})
    things = _things(assignment, summaries, marks, [row for each in own.values() for row in each])
    needs.note_assigned(things, present, assignment)
    return LessonReport(
        things,
        [_line(assignment, p, own[p.pk], marks[p.pk]) for p in present if own[p.pk]],
        [pupil for pupil in present if not own[pupil.pk]],
        _count(former),
        _count(rows),
    )


def _things(
    assignment: Assignment, summaries: Sequence[Summary], all_marks: Marks, rows: list[_Row]
) -> list[Need]:
    pupils = [summary.pupil for summary in summaries]
    asked = {(row.pupil_id, row.skill) for row in rows}
    # A slip in a secure skill is nothing to teach. Each of a teacher's own questions may be.
    settled = {
        (summary.pupil.pk, slug)
        for summary in summaries
        for slug, mark in all_marks[summary.pupil.pk].items()
        if (summary.pupil.pk, slug) in asked and slug in SKILLS
        if mark.status == Status.SECURE or summary.has_left_behind(slug)
    }
    missed = [
        r for r in rows if r.outcome != Outcome.RIGHT and (r.pupil_id, r.skill) not in settled
    ]
    troubled = {(row.pupil_id, row.skill) for row in missed}
    marks = {
        pupil_id: {slug: mark for slug, mark in own.items() if (pupil_id, slug) in troubled}
        for pupil_id, own in all_marks.items()
    }
    mistakes = needs.mistake_needs(summaries, Filters(assignment=assignment.pk), illustrated=THINGS)
    skills = needs.skill_needs(pupils, marks, mistakes)
    ranked: list[tuple[float, Need, list[_Row]]] = []
    for need in mistakes:
        ranked.append((MISTAKE_WORTH * len(need.pupils), need, []))
    for need in skills:
        ids = {pupil.pk for pupil in need.pupils}
        theirs = [row for row in missed if row.skill in need.skills and row.pupil_id in ids]
        ranked.append((SKILL_WORTH * len(need.pupils), need, theirs))
    named = {(p.pk, slug) for _, need, _ in ranked for p in need.pupils for slug in need.skills}
    rest = [row for row in missed if (row.pupil_id, row.skill) not in named]
    ranked += _most_missed(rest, rows, pupils)
    best = sorted(ranked, key=lambda entry: -entry[0])[:THINGS]
    examples = [_by_question(misses)[: needs.EXAMPLES] for _, _, misses in best]
    ids_shown = (row.pk for thing in examples for question in thing for row in question)
    answers = needs.load_answers(ids_shown, summaries)
    for (_, need, _), questions in zip(best, examples, strict=True):
        if need.kind != "mistake":
            need.title = topic_title(need.skills[0], assignment)
        need.examples += [[answers[row.pk] for row in q if row.pk in answers] for q in questions]
    return [need for _, need, _ in best]


def _most_missed(
    missed: list[_Row], rows: list[_Row], pupils: Sequence[Pupil]
) -> Iterable[tuple[float, Need, list[_Row]]]:
    """Pupils get different sums, so these are grouped by skill. A teacher's question stands alone.

    Every pupil is meant to miss some, so misses outrank a single pupil's need only where at least
    half of those who were asked one question missed it.
    """
    groups = defaultdict(list)
    for row in missed:
        groups[row.skill, "" if row.skill in SKILLS else row.item].append(row)
    asked = Counter((skill, item) for _, skill, item in {row[1:4] for row in rows})
    for (skill, _item), misses in groups.items():
        questions = _by_question(misses)
        shared = max(
            (len(q) for q in questions if 2 * len(q) >= asked[q[0].skill, q[0].item]), default=0
        )
        rank = SHARED_MISS_WORTH * (shared if shared > 1 else 0) + len(misses) / (len(missed) + 1)
        counts = Counter(row.pupil_id for row in misses)
        shown = {row.pupil_id for question in questions[: needs.EXAMPLES] for row in question}
        whom = [pupil for pupil in pupils if pupil.pk in shown or counts[pupil.pk] > 1]
        yield rank, Need("questions", skill_title(skill), [skill], whom), misses


def _by_question(misses: list[_Row]) -> list[list[_Row]]:
    """Each pupil's last miss of each question; the question that most pupils missed comes first."""
    questions: defaultdict[str, dict[int, _Row]] = defaultdict(dict)
    for row in misses:
        questions[row.item][row.pupil_id] = row
    return sorted((list(each.values()) for each in questions.values()), key=len, reverse=True)


def _count(rows: list[_Row]) -> Count:
    outcomes = Counter(row.outcome for row in rows)
    return Count(
        pupils=len({row.pupil_id for row in rows}),
        answers=outcomes[Outcome.RIGHT] + outcomes[Outcome.WRONG],
        rights=outcomes[Outcome.RIGHT],
        passes=outcomes[Outcome.PASSED],
    )


def _line(
    assignment: Assignment, pupil: Pupil, rows: list[_Row], marks: dict[str, Mark]
) -> PupilLine:
    count = _count(rows)
    skills = [slug for slug, _ in Counter(row.skill for row in rows).most_common(2)]
    return PupilLine(
        pupil,
        answers=count.answers,
        rights=count.rights,
        passes=count.passes,
        skills=[topic_title(slug, assignment) for slug in skills],
        marks=[marks.get(slug) for slug in skills],
    )
