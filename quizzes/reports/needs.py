"""Groups of pupils who need the same thing, with the answers that show it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Literal

from classroom.models import Pupil
from groundwork import clock
from quizzes.curriculum.registry import MISTAKES, skill_title
from quizzes.delivery import follow_up
from quizzes.models import Answer, Assignment
from quizzes.progress.status import Status
from quizzes.progress.summary import Summary, curriculum_order
from quizzes.reports.filters import Filters
from quizzes.reports.marks import Marks

EXAMPLES = 3
SKILLS_TO_PRACTISE = 2
LATELY = timedelta(days=3)


@dataclass
class Need:
    kind: Literal["mistake", "skill", "questions", "check"]
    title: str
    skills: list[str]  # What practice, or a check alone, would be on.
    pupils: list[Pupil]
    tip: str = ""
    # Each example is a list of answers to one question.
    examples: list[list[Answer]] = field(default_factory=list)
    is_assigned: bool = False
    rule: str = ""  # A mistake's slug.

    @property
    def names(self) -> str:
        return ", ".join(pupil.display_name for pupil in self.pupils)

    @property
    def pupil_ids(self) -> str:
        return " ".join(str(pupil.pk) for pupil in self.pupils)


def mistake_needs(
    summaries: Sequence[Summary],
    filters: Filters,
    examples: int = EXAMPLES,
    *,
    illustrated: int | None = None,
) -> list[Need]:
    """Misconceptions as they stand now. Only the first `illustrated` have examples.

    Filters keep those shown by at least one such answer, and put those answers first.
    """
    shown = [(s, rule, ids) for s in summaries for rule, ids in s.misconceptions.items()]
    evidence = Answer.objects.filter(pk__in=[pk for _, _, ids in shown for pk in ids])
    skills = dict(evidence.values_list("pk", "skill"))
    wanted = set(filters.narrow(evidence).values_list("pk", flat=True)) if filters else set(skills)
    groups: defaultdict[str, list[tuple[Pupil, list[int]]]] = defaultdict(list)
    for summary, rule, ids in shown:
        is_past = all(summary.has_left_behind(skills[pk]) for pk in ids if pk in skills)
        if rule in MISTAKES and wanted.intersection(ids) and not is_past:
            newest_first = [pk for pk in reversed(ids) if pk in skills]
            wanted_first = sorted(newest_first, key=lambda pk: pk not in wanted)
            groups[rule].append((summary.pupil, wanted_first))
    found = []
    for rule, group in groups.items():
        commonest = Counter(skills[pk] for _, ids in group for pk in ids)
        need = Need(
            "mistake",
            str(MISTAKES[rule].title),
            [slug for slug, _ in commonest.most_common(SKILLS_TO_PRACTISE)],
            [pupil for pupil, _ in group],
            str(MISTAKES[rule].tip),
            rule=rule,
        )
        found.append((need, _in_turns([ids for _, ids in group])[: 2 * examples]))
    found.sort(key=lambda pair: _rank(pair[0]))
    answers = load_answers((pk for _, ids in found[:illustrated] for pk in ids), summaries)
    for need, ids in found[:illustrated]:
        picked = (answers[pk] for pk in ids if pk in answers)
        different = {(answer.pupil_id, answer.item): [answer] for answer in picked}
        need.examples = list(different.values())[:examples]
    return [need for need, _ in found]


def _in_turns(lists: list[list[int]]) -> list[int]:
    """The first of each list, then the second of each: examples come from different pupils."""
    placed = [(place, pk) for ids in lists for place, pk in enumerate(ids)]
    return [pk for _, pk in sorted(placed, key=lambda pair: pair[0])]


def load_answers(ids: Iterable[int], summaries: Sequence[Summary]) -> dict[int, Answer]:
    pupils = {summary.pupil.pk: summary.pupil for summary in summaries}
    found = Answer.objects.filter(pk__in=list(ids)).defer("hurdle", "standing")
    # An answer may have been moved to someone else since the progress was read.
    answers = {answer.pk: answer for answer in found if answer.pupil_id in pupils}
    for answer in answers.values():
        answer.pupil = pupils[answer.pupil_id]
    return answers


def skill_needs(pupils: Sequence[Pupil], marks: Marks, explained: Sequence[Need]) -> list[Need]:
    """Who needs help with each skill, apart from those whose mistake in it is already named."""
    named = {(p.pk, slug) for need in explained for p in need.pupils for slug in need.skills}
    groups, needs_help = defaultdict(list), Status.NEEDS_HELP
    for pupil in pupils:
        for slug, mark in marks[pupil.pk].items():
            if mark.status == needs_help and not mark.is_past and (pupil.pk, slug) not in named:
                groups[slug].append(pupil)
    return largest_first(Need("skill", skill_title(s), [s], group) for s, group in groups.items())


def check_needs(pupils: Sequence[Pupil], marks: Marks) -> list[Need]:
    """Whose status on each skill rests only on shared tablets."""
    groups = defaultdict(list)
    for pupil in pupils:
        for slug, mark in marks[pupil.pk].items():
            if mark.shared_only and not mark.is_past:
                groups[slug].append(pupil)
    return largest_first(Need("check", skill_title(s), [s], group) for s, group in groups.items())


def largest_first(needs: Iterable[Need]) -> list[Need]:
    return sorted(needs, key=_rank)


def _rank(need: Need) -> tuple[int, bool, tuple[int, str]]:
    return -len(need.pupils), need.kind != "mistake", curriculum_order(need.skills[0])


def note_assigned(
    needs: Sequence[Need], pupils: Sequence[Pupil], after: Assignment | None = None
) -> None:
    """Mark the needs for which every pupil has practice, or a check, to do or lately done."""
    given = follow_up.Given(pupils, after, done_since=clock.now() - LATELY)
    for need in needs:
        need.is_assigned = all(
            given.covering(pupil, need.skills, check_alone=need.kind == "check")
            for pupil in need.pupils
        )
