"""A child's progress, sorted into what a family wants to know. Skills are given by their slugs."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import timedelta

from classroom.models import Pupil
from groundwork import clock
from quizzes.curriculum.skills import SKILLS
from quizzes.models.answers import GRADED, Outcome
from quizzes.progress.status import Status
from quizzes.progress.summary import SkillSummary, summary_of

UNDER_WAY = (Status.NEEDS_HELP, Status.PRACTISING)
LATELY = timedelta(weeks=4)
# A skill is getting better if the later half of its recent answers beats the earlier half so.
LEAST_HALF, LEAST_GAIN = 8, 0.25


@dataclass(frozen=True)
class Standing:
    answers: int
    secure: list[str]  # The most advanced first.
    newly_secure: list[str]  # The latest first.
    rising: list[str]
    next_up: list[str]  # All of the curriculum; first comes the one that help at home suits best.


def standing_of(pupil: Pupil) -> Standing:
    summary = summary_of(pupil)
    skills, since = summary.skills, (clock.now() - LATELY).date()
    named = [skill for skill in reversed(skills) if skill.slug]
    secure = [skill for skill in named if skill.status == Status.SECURE]
    secured = [(skill.secured_on, skill.slug) for skill in secure if skill.secured_on]
    newly_secure = [slug for day, slug in sorted(secured, reverse=True) if day > since]
    hardest_first = [
        skill.slug
        for skill in sorted(named, key=lambda skill: skill.rights / max(skill.answers, 1))
        if skill.status in UNDER_WAY and skill.slug in SKILLS and skill.last_on > since
        if skill.status == Status.NEEDS_HELP or not summary.has_outgrown(skill.slug)
    ]
    return Standing(
        answers=sum(skill.answers for skill in skills),
        secure=[skill.slug for skill in sorted(secure, key=_usual_age, reverse=True)],
        newly_secure=newly_secure,
        rising=[slug for slug in _rising(pupil) if slug not in newly_secure],
        next_up=list(dict.fromkeys([*hardest_first[:1], *summary.next_skills])),
    )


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
