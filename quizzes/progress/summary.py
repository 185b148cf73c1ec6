"""One pupil's skills and misconceptions as they stand, for teachers, parents and the pupil."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from classroom.models import Pupil
from quizzes.curriculum.skills import SKILLS, skill_title
from quizzes.progress.knowledge import Knowledge
from quizzes.progress.learners import knowledge_of
from quizzes.progress.model import SkillRating
from quizzes.progress.opening import open_skills
from quizzes.progress.outlook import Outlook
from quizzes.progress.plan import STARTING, best_for
from quizzes.progress.status import Status

NEXT_SKILLS = 2
_LADDERS = ("read", "add", "sub", "missing")
_PLACES = {slug: place for place, slug in enumerate(SKILLS)}


def curriculum_order(slug: str) -> tuple[int, str]:
    """A sort key. Teachers' own topics come last, by name."""
    return _PLACES.get(slug, len(_PLACES)), slug.casefold()


@dataclass(frozen=True)
class SkillSummary:
    slug: str  # Of the curriculum, `own:TOPIC`, or empty for a teacher's question with no topic.
    status: Status
    answers: int  # Graded ones.
    rights: int
    shared_only: bool
    last_on: date
    secured_on: date | None  # When it was first secure, even if it has slipped since.

    @property
    def title(self) -> str:
        return skill_title(self.slug)


@dataclass(frozen=True)
class Summary:
    pupil: Pupil
    knowledge: Knowledge

    @property
    def skills(self) -> list[SkillSummary]:
        """Every skill that has been asked, in the curriculum's order."""
        return [self.skill(slug) for slug in sorted(self.knowledge.skills, key=curriculum_order)]

    def skill(self, slug: str) -> SkillSummary:
        record = self.knowledge.skills[slug]
        rating = self.knowledge.ratings.skills.get(slug) or SkillRating()
        return SkillSummary(
            slug=slug,
            status=record.status,
            answers=rating.answers,
            rights=rating.rights,
            shared_only=record.shared_only,
            last_on=date.fromordinal(record.last_day),
            secured_on=date.fromordinal(record.secured_day) if record.secured_day else None,
        )

    @property
    def misconceptions(self) -> dict[str, list[int]]:
        """The slugs of the mistakes to report, each with the ids of the answers that show it."""
        rules = sorted(self.knowledge.rules.items())
        return {slug: window.answer_ids for slug, window in rules if window.is_reported}

    @property
    def open_skills(self) -> list[str]:
        return open_skills(self.knowledge, self.pupil.level, self.pupil.school_class.language)

    def has_outgrown(self, slug: str) -> bool:
        """The same kind of sum, or of reading, is secure with larger numbers."""
        ladder = slug.partition("-")[0]
        return ladder in _LADDERS and any(
            record.status == Status.SECURE
            and other.startswith(f"{ladder}-")
            and _PLACES[other] > _PLACES[slug]
            for other, record in self.knowledge.skills.items()
        )

    @property
    def next_skills(self) -> list[str]:
        """The open skills, not yet secure, that coming lessons are likeliest to work on."""
        records = self.knowledge.skills
        waiting = [
            slug
            for slug in self.open_skills
            if (slug not in records or records[slug].status != Status.SECURE)
            and not self.has_outgrown(slug)
        ]
        outlook = Outlook(self.knowledge, self.pupil.level, 0)
        chosen: list[str] = []
        while waiting and len(chosen) < NEXT_SKILLS:
            chosen.append(best_for(STARTING, waiting, outlook))
            waiting.remove(chosen[-1])
        return chosen


def summaries_of(pupils: Iterable[Pupil]) -> list[Summary]:
    """In one query, and in the order given."""
    listed = list(pupils)
    known = knowledge_of(listed)
    return [Summary(pupil, known[pupil.pk]) for pupil in listed]


def summary_of(pupil: Pupil) -> Summary:
    return summaries_of([pupil])[0]
