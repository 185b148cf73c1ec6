"""A child's progress, sorted into what a family wants to know. Skills are given by their slugs."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date, timedelta

from classroom.models import Pupil
from groundwork import clock
from quizzes.curriculum.registry import SKILLS
from quizzes.family.own_mistake import OwnMistake, own_mistake
from quizzes.models.answers import GRADED, Outcome
from quizzes.progress.status import SkillRecord, Status
from quizzes.progress.summary import SkillSummary, Summary, summary_of

UNDER_WAY = (Status.NEEDS_HELP, Status.PRACTISING)
LATELY = timedelta(weeks=4)
# A skill is getting better if the later half of its recent answers beats the earlier half so.
LEAST_HALF, LEAST_GAIN = 8, 0.25


@dataclass(frozen=True)
class ChildOutline:
    answers: int
    secure: list[str]  # The most advanced first.
    newly_secure: list[str]  # The latest first. One that a harder one holds goes without saying.
    rising: list[str]
    next_up: list[str]  # First comes the one that help at home suits best.
    nearly_secure: list[str] = field(default_factory=list)
    mistake: OwnMistake | None = None
    secured_on: list[date] = field(default_factory=list)  # A day for each that is secure now.


def standing_of(pupil: Pupil) -> ChildOutline:
    summary = summary_of(pupil)
    skills, since = summary.skills, (clock.now() - LATELY).date()
    named = [skill for skill in reversed(skills) if skill.slug]
    secure = [skill for skill in named if skill.status == Status.SECURE]
    secured = [(skill.secured_on, skill.slug) for skill in secure if skill.secured_on]
    newly_secure = [slug for day, slug in sorted(secured, reverse=True) if day > since]
    nearly_secure = [skill.slug for skill in skills if skill.status == Status.NEARLY_SECURE]
    goals = _goals(summary, [skill for skill in reversed(skills) if skill.last_on > since])
    passed = {*newly_secure, *(skill.slug for skill in skills if skill.status == Status.OUTGROWN)}
    held = {easier for slug in newly_secure if slug in SKILLS for easier in SKILLS[slug].holds}
    return ChildOutline(
        answers=sum(skill.answers for skill in skills),
        secure=[skill.slug for skill in sorted(secure, key=_usual_age, reverse=True)],
        newly_secure=[slug for slug in newly_secure if slug not in held],
        rising=[slug for slug in _rising(pupil) if slug not in passed],
        next_up=sorted(dict.fromkeys(goals), key=lambda slug: slug in nearly_secure),
        nearly_secure=nearly_secure,
        mistake=own_mistake(summary),
        secured_on=[skill.secured_on or skill.last_on for skill in secure],
    )


def _goals(summary: Summary, recent: list[SkillSummary]) -> list[str]:
    """What needs help, or else the hardest thing under way; then what lessons will work on."""
    recent = sorted(recent, key=lambda skill: skill.rights / max(skill.answers, 1))
    asked = summary.knowledge.skills
    troubles = [skill.slug for skill in recent if _is_trouble(skill, asked[skill.slug])]
    hardest = troubles or [skill.slug for skill in recent if skill.status in UNDER_WAY][:1]
    # Where the teacher's own questions are the work in hand, Owlwood's untried skills are no goal.
    is_on_own_topics = any(slug not in SKILLS for slug in troubles) or (
        bool(asked) and SKILLS.keys().isdisjoint(asked)
    )
    coming = [slug for slug in summary.next_skills if slug in asked or not is_on_own_topics]
    return [*hardest, *coming]


def _is_trouble(skill: SkillSummary, record: SkillRecord) -> bool:
    """A teacher's set may be too short ever to give a status, so mostly wrong is enough there."""
    if skill.slug not in SKILLS and skill.status == Status.TOO_FEW:
        return 2 * skill.rights < skill.answers if skill.answers else record.passing > 0
    return skill.status == Status.NEEDS_HELP


def _usual_age(skill: SkillSummary) -> int:
    return SKILLS[skill.slug].age if skill.slug in SKILLS else 0


def _rising(pupil: Pupil) -> list[str]:
    """The greatest gain first."""
    recent = pupil.answers.filter(outcome__in=GRADED, answered_at__gt=clock.now() - LATELY)
    marks = defaultdict(list)
    for slug, outcome in recent.exclude(skill="").order_by("pk").values_list("skill", "outcome"):
        marks[slug].append(outcome == Outcome.RIGHT)
    gains = {
        slug: (sum(rights[-half:]) - sum(rights[:half])) / half
        for slug, rights in marks.items()
        if (half := len(rights) // 2) >= LEAST_HALF
    }
    return sorted((slug for slug in gains if gains[slug] >= LEAST_GAIN), key=lambda s: -gains[s])
