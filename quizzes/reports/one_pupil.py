"""A pupil's page: growth, mistakes, skills and games played."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classroom.models import Pupil
from quizzes.models import Assignment, Outcome, Source
from quizzes.models.answers import GRADED
from quizzes.progress.status import ENOUGH_ANSWERS
from quizzes.progress.summary import summary_of
from quizzes.reports import needs
from quizzes.reports.dates import as_text, day_of, written
from quizzes.reports.filters import Filters
from quizzes.reports.growth import Chart, Graded, growth_chart
from quizzes.reports.marks import Mark, TopicSkills, by_topic, marks_of, status_labels
from quizzes.reports.needs import Need
from quizzes.reports.strands import (
    SKILLS_AT_A_GLANCE,
    StrandMark,
    StrandSkills,
    by_strand,
    strand_mark,
)

EXAMPLES = 5
_IN_GAMES = (Source.GAME, Source.ALONG)


@dataclass(frozen=True)
class SkillLine:
    slug: str
    title: str
    mark: Mark
    label: str
    need: Need | None  # Help, or else a check alone.


@dataclass
class GamePlayed:
    assignment: Assignment | None  # None for games that the pupil started, counted by the day.
    day: date
    answers: int = 0
    rights: int = 0

    @property
    def caption(self) -> str:
        if self.answers < ENOUGH_ANSWERS:
            score = ngettext("%(count)s answer", "%(count)s answers", self.answers)
        else:
            score = _("%(rights)s of %(answers)s right")
        numbers = {"count": self.answers, "answers": self.answers, "rights": self.rights}
        return f"{written(self.day)} · {score % numbers}"


@dataclass(frozen=True)
class StrandLines:
    strand: StrandSkills
    mark: StrandMark | None
    topics: list[tuple[TopicSkills, list[SkillLine]]]
    is_open: bool


@dataclass(frozen=True)
class PupilReport:
    totals: list[tuple[str, str, int]]  # A status, its label, and how many skills have it.
    chart: Chart | None
    mistakes: list[Need]
    topics: list[tuple[TopicSkills, list[SkillLine]]]
    games: list[GamePlayed]
    labels: dict[str, str] = field(default_factory=dict)

    def strands(self, chosen: str) -> list[StrandLines]:
        """With many skills, only the chosen strand is shown in full."""
        marks = {line.slug: line.mark for _topic, lines in self.topics for line in lines}
        found = []
        for strand in by_strand(marks):
            mark = strand_mark(marks, strand)
            topics = [each for each in self.topics if each[1][0].slug in strand.skills]
            is_open = len(marks) <= SKILLS_AT_A_GLANCE or strand.slug == chosen
            found.append(StrandLines(strand, mark, topics, is_open))
        return found


def assignments_of(pupil: Pupil) -> list[Assignment]:
    """Those of earlier classes too: a pupil's history moves with them."""
    given = Assignment.pupils.through.objects.filter(pupil=pupil).values("assignment")
    answered = pupil.answers.values("assignment")
    return list(Assignment.objects.filter(Q(pk__in=given) | Q(pk__in=answered)))


def pupil_report(pupil: Pupil, filters: Filters, assignments: list[Assignment]) -> PupilReport:
    summary = summary_of(pupil)
    all_marks, labels = marks_of([summary], filters), status_labels(counted=bool(filters))
    marks = all_marks[pupil.pk]
    mistakes = needs.mistake_needs([summary], filters, EXAMPLES)
    offers = [*needs.check_needs([pupil], all_marks), *needs.skill_needs([pupil], all_marks, [])]
    needs.note_assigned([*mistakes, *offers], [pupil])
    offer_for = {need.skills[0]: need for need in offers}
    graded, games = _history(pupil, filters, {each.pk: each for each in assignments})
    statuses = Counter(str(mark.status) for mark in marks.values())

    def line(slug: str, title: str) -> SkillLine:
        return SkillLine(slug, title, marks[slug], labels[marks[slug].status], offer_for.get(slug))

    return PupilReport(
        totals=[(status, label, statuses[status]) for status, label in labels.items()],
        chart=growth_chart(graded, {s.slug: s.secured_on for s in summary.skills if s.secured_on}),
        mistakes=mistakes,
        topics=[(topic, [line(*each) for each in topic.skills]) for topic in by_topic(set(marks))],
        games=games,
        labels=labels,
    )


def _history(
    pupil: Pupil, filters: Filters, assignments: dict[int, Assignment]
) -> tuple[list[Graded], list[GamePlayed]]:
    rows = filters.answers_of([pupil]).filter(outcome__in=GRADED)
    zone = timezone.get_current_timezone()
    graded = []
    games: dict[int | date, GamePlayed] = {}
    for moment, skill, outcome, source, assignment_id in rows.values_list(
        as_text("answered_at"), "skill", "outcome", "source", "assignment"
    ):
        day, right = day_of(moment, zone), outcome == Outcome.RIGHT
        graded.append(Graded(day, skill, right))
        if source in _IN_GAMES:
            key = assignment_id or day
            game = games.get(key) or games.setdefault(
                key, GamePlayed(assignments.get(assignment_id), day)
            )
            game.day = min(game.day, day)
            game.answers += 1
            game.rights += right
    return graded, sorted(games.values(), key=_order_played, reverse=True)


def _order_played(game: GamePlayed) -> tuple[date, int]:
    return game.day, game.assignment.pk if game.assignment else 0
