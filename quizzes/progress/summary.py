"""One pupil's skills and misconceptions as they stand, for teachers, parents and the pupil."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from django.utils.translation import gettext as _

from classroom.models import Pupil
from quizzes.curriculum.registry import SKILLS, skill_title
from quizzes.progress.knowledge import Knowledge
from quizzes.progress.learners import knowledge_of
from quizzes.progress.model import SkillRating
from quizzes.progress.plan import STARTING, best_for
from quizzes.progress.skill_chances import Outlook
from quizzes.progress.status import HELP_CHANCE, Status
from quizzes.progress.syllabus import open_to

NEXT_SKILLS = 2
_PLACES = {slug: place for place, slug in enumerate(SKILLS)}


_HARDEST_FIRST = {
    slug: [each for each in reversed(SKILLS) if slug in SKILLS[each].holds] for slug in SKILLS
}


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
    reason: str = ""  # What the status waits for or rests on, in the active language.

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

    def status_of(self, slug: str) -> Status:
        record = self.knowledge.skills[slug]
        status = record.status
        if status != Status.SECURE and _HARDEST_FIRST.get(slug) and self.has_outgrown(slug):
            return Status.OUTGROWN
        return Status.NEARLY_SECURE if status == Status.PRACTISING and record.goes_well else status

    def skill(self, slug: str) -> SkillSummary:
        record = self.knowledge.skills[slug]
        rating = self.knowledge.ratings.skills.get(slug) or SkillRating()
        status, reason = self.status_of(slug), record.waits_for
        if status == Status.OUTGROWN and (harder := self._outgrown_by(slug)):
            reason = _("Secure in a harder skill: %(skill)s") % {"skill": skill_title(harder)}
        return SkillSummary(
            slug=slug,
            status=status,
            reason=reason,
            answers=rating.answers,
            rights=rating.rights,
            shared_only=record.shared_only and status != Status.OUTGROWN,
            last_on=date.fromordinal(record.last_day),
            secured_on=date.fromordinal(record.secured_day) if record.secured_day else None,
        )

    @property
    def misconceptions(self) -> dict[str, list[int]]:
        """The slugs of the mistakes to report, each with the ids of the answers that show it."""
        rules = sorted(each for each in self.knowledge.rules.items() if each[1].matches)
        return {slug: window.answer_ids for slug, window in rules if window.is_reported}

    @property
    def open_skills(self) -> list[str]:
        return open_to(self.pupil, self.knowledge)

    def has_outgrown(self, slug: str) -> bool:
        """A harder skill that holds this one is secure. Fresh trouble with this one still shows."""
        return self._outgrown_by(slug) is not None

    def has_left_behind(self, slug: str) -> bool:
        """Outgrown, and not asked since: its wrong answers no longer say what to teach."""
        if not _HARDEST_FIRST.get(slug) or slug not in self.knowledge.skills:
            return False
        return any(self._is_later(harder, slug) for harder in self._secure_above(slug))

    def _outgrown_by(self, slug: str) -> str | None:
        record = self.knowledge.skills.get(slug)
        goes_badly = record is not None and record.chance < HELP_CHANCE
        above = self._secure_above(slug)
        return next((each for each in above if not goes_badly or self._is_later(each, slug)), None)

    def _secure_above(self, slug: str) -> list[str]:
        records = self.knowledge.skills
        return [
            each
            for each in _HARDEST_FIRST.get(slug, ())
            if (record := records.get(each)) and record.is_secure
        ]

    def _is_later(self, harder: str, slug: str) -> bool:
        records = self.knowledge.skills
        return records[harder].last_day > records[slug].last_day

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
