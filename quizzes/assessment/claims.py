"""Which of a pupil's findings a short paragraph tells. Each claim becomes one sentence."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from enum import StrEnum, auto

from quizzes.assessment.findings import Finding
from quizzes.curriculum.registry import SKILLS, STRAND_OF
from quizzes.progress.status import ENOUGH_ANSWERS
from quizzes.progress.summary import curriculum_order

STRANDS_IN_FULL, STRANDS_NAMED, SKILLS_IN_A_SENTENCE = 3, 3, 2
MOST_GROWN, MOST_TO_WORK_ON, MOST_TOPICS = 2, 2, 2
# A harder skill that comes sooner than this was only Owlwood finding the pupil's level.
A_STEP_TAKES = timedelta(days=7)


class Kind(StrEnum):
    STRONG = (
        auto()
    )  # Sure of several skills of a strand, up to the class's year, with no need in it.
    CAN = auto()
    ALSO = auto()  # Sure of something in each of these other strands, with no need in them.
    TOPIC_KNOWN = auto()  # A teacher's own topic.
    NOW_CAN = auto()  # It has risen, and is sure.
    STEPPED_UP = auto()  # Sure of a skill that was begun after an easier one.
    RISING = auto()
    NEEDS_HELP = auto()
    NEEDS_PRACTICE = auto()
    TOPIC_TO_REVISE = auto()
    BEYOND = auto()  # Learning something of a later year, which is no weakness.
    READY = auto()  # Sure of all that comes before a skill.


@dataclass(frozen=True)
class Claim:
    kind: Kind
    skills: Sequence[str]  # What it speaks of.
    evidence: Sequence[Finding]


def claims_from(
    findings: Mapping[str, Finding], year: int, year_of: Callable[[str], int]
) -> list[Claim]:
    """What the pupil can do, what grew, and what to work on. `year` is the class's."""
    pupil = _Pupil({slug: each for slug, each in findings.items() if slug in SKILLS}, year, year_of)
    topics = [findings[slug] for slug in sorted(findings) if slug not in SKILLS]
    grown = _one_for_each_strand(pupil.growth(), MOST_GROWN)
    told = {slug for claim in grown for slug in claim.skills}
    needs = _one_for_each_strand(pupil.needs(told), MOST_TO_WORK_ON)
    return [
        *pupil.attainment(told),
        *_on_topics(Kind.TOPIC_KNOWN, [each for each in topics if each.is_sure]),
        *grown,
        *(needs or _one_for_each_strand(pupil.next_steps(told), 1)),
        *_on_topics(Kind.TOPIC_TO_REVISE, [each for each in topics if each.needs_practice]),
    ]


def _about(kind: Kind, findings: Sequence[Finding], *more: Finding) -> Claim:
    return Claim(kind, [each.skill for each in findings], [*findings, *more])


def _on_topics(kind: Kind, findings: Sequence[Finding]) -> list[Claim]:
    most_asked = sorted(findings, key=lambda each: -len(each.run))[:MOST_TOPICS]
    return [_about(kind, most_asked)] if most_asked else []


def _one_for_each_strand(claims: Iterable[Claim], most: int) -> list[Claim]:
    first: dict[str, Claim] = {}
    for claim in claims:
        first.setdefault(STRAND_OF[claim.skills[0]].slug, claim)
        if len(first) == most:
            break
    return list(first.values())


class _Pupil:
    def __init__(self, findings: Mapping[str, Finding], year: int, year_of: Callable[[str], int]):
        self.findings, self.year, self.year_of = findings, year, year_of
        self.hardest_first = sorted(findings.values(), key=self._hardness, reverse=True)
        sure = [each for each in self.hardest_first if each.is_sure]
        self.held = {slug for each in sure for slug in SKILLS[each.skill].holds}
        # An easier skill goes without saying, and trouble with it is past.
        self.current = [each for each in self.hardest_first if each.skill not in self.held]
        self.sure = [each for each in self.current if each.is_sure]
        self.lacking = [
            each for each in self.current if each.needs_practice and year_of(each.skill) <= year
        ]

    def _hardness(self, finding: Finding) -> tuple[int, tuple[int, str]]:
        return self.year_of(finding.skill), curriculum_order(finding.skill)

    def attainment(self, told: set[str]) -> list[Claim]:
        by_strand = defaultdict(list)
        for each in self.sure:
            if each.skill not in told:
                by_strand[STRAND_OF[each.skill].slug].append(each)
        grown = {STRAND_OF[slug].slug for slug in told}
        # A strand that has grown has its sentence already, and gets another only to fill a gap.
        ranked = sorted(by_strand.values(), key=self._weight, reverse=True)
        fresh = [own for own in ranked if STRAND_OF[own[0].skill].slug not in grown]
        in_full = fresh[:STRANDS_IN_FULL] or ranked[:1]
        # A strand that is only named is praised as a whole, so nothing in it may be lacking.
        rest = [own[0] for own in fresh[STRANDS_IN_FULL:]]
        others = [each for each in rest if not self._has_a_need_beside(each)][:STRANDS_NAMED]
        in_full.sort(key=lambda own: curriculum_order(own[0].skill))
        return [*map(self._can_do, in_full), *([_about(Kind.ALSO, others)] if others else [])]

    def _weight(self, sure: Sequence[Finding]) -> tuple[bool, int]:
        """This year's work comes first, and then whatever was practised most."""
        return self.year_of(sure[0].skill) >= self.year, sum(len(each.run) for each in sure)

    def _can_do(self, sure: Sequence[Finding]) -> Claim:
        shown = sorted(_examples(sure), key=lambda each: curriculum_order(each.skill))
        has_a_need = self._has_a_need_beside(sure[0])
        is_strong = len(sure) > 1 and self.year_of(sure[0].skill) >= self.year and not has_a_need
        return _about(Kind.STRONG if is_strong else Kind.CAN, shown)

    def _has_a_need_beside(self, finding: Finding) -> bool:
        strand = STRAND_OF[finding.skill]
        return any(STRAND_OF[each.skill] is strand for each in self.lacking)

    def growth(self) -> Iterator[Claim]:
        risen = [each for each in self.current if each.has_risen]
        yield from (_about(Kind.NOW_CAN, [each]) for each in risen if each.is_sure)
        yield from (_about(Kind.RISING, [each]) for each in risen if not each.is_sure)
        for each in self.sure:
            if easier := self._step_before(each):
                yield _about(Kind.STEPPED_UP, [each], easier)

    def _step_before(self, harder: Finding) -> Finding | None:
        skill, begun = SKILLS[harder.skill], harder.run
        for slug in (*reversed(skill.holds), *skill.after):
            easier = self.findings.get(slug)
            if (
                easier
                and STRAND_OF[slug] is STRAND_OF[skill.slug]
                and easier.run.moments[ENOUGH_ANSWERS - 1] < begun.moments[0]
                and easier.run.day(0) + A_STEP_TAKES <= begun.day(0)
            ):
                return easier
        return None

    def needs(self, told: set[str]) -> Iterator[Claim]:
        """What the others are built on comes first."""
        lacking = [each for each in self.lacking if each.skill not in told]
        lacking.sort(key=lambda each: (not each.needs_help, self.year_of(each.skill), each.share))
        for each in lacking:
            yield _about(Kind.NEEDS_HELP if each.needs_help else Kind.NEEDS_PRACTICE, [each])

    def next_steps(self, told: set[str]) -> Iterator[Claim]:
        """For a pupil who lacks nothing of this year."""
        for each in reversed(self.current):
            is_later = self.year_of(each.skill) > self.year
            if is_later and each.needs_practice and each.skill not in told:
                yield _about(Kind.BEYOND, [each])
        sure = {each.skill: each for each in self.hardest_first if each.is_sure}
        for slug in sorted(SKILLS.keys() - self.findings.keys() - self.held, key=curriculum_order):
            skill = SKILLS[slug]
            is_near = self.year_of(slug) - self.year in (0, 1) and not skill.waits_for_teacher
            if is_near and skill.after and all(before in sure for before in skill.after):
                yield Claim(Kind.READY, [slug], [sure[before] for before in skill.after])


def table_family(slug: str) -> str:
    """`times` for `times-3`: the tables are told together, as "2, 5 and 10"."""
    family, _, number = slug.rpartition("-")
    return family if family in ("times", "divide") and number.isdigit() else ""


def _examples(sure: Sequence[Finding]) -> list[Finding]:
    """The hardest skills, from different topics where there are several."""
    together = defaultdict(list)
    for each in sure:
        together[table_family(each.skill) or each.skill].append(each)
    first, *rest = together.values()
    rest.sort(key=lambda own: SKILLS[own[0].skill].topic == SKILLS[first[0].skill].topic)
    return [each for own in [first, *rest][:SKILLS_IN_A_SENTENCE] for each in own]
