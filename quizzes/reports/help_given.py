"""Who was helped, with what, and how their second tries went."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

from classroom.models import Pupil
from groundwork import clock
from quizzes.curriculum.registry import skill_title
from quizzes.models import Answer, Assignment, Helped, OpenQuestion, Outcome
from quizzes.models.answers import AIDED
from quizzes.reports.filters import Filters

LATELY = timedelta(days=14)
LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)
JUST_NOW = timedelta(minutes=10)
MOST_ANSWERS = 3000  # The newest. It keeps a year's filter as quick as a fortnight.
SKILLS_NAMED = 2


@dataclass
class HelpLine:
    pupil: Pupil
    shown: int = 0  # Questions with "Show me".
    second_tries: int = 0
    second_rights: int = 0
    skills: Counter[str] = field(default_factory=Counter)
    together: Counter[str] = field(default_factory=Counter)

    @property
    def mostly(self) -> list[str]:
        return [skill_title(slug) for slug, _count in self.skills.most_common(SKILLS_NAMED)]

    @property
    def stuck_on(self) -> list[str]:
        return [skill_title(slug) for slug, _count in self.together.most_common(SKILLS_NAMED)]


def help_given(pupils: Sequence[Pupil], filters: Filters) -> list[HelpLine]:
    """Of the last fortnight, unless there are filters. Whoever is stuck comes first."""
    answers = filters.answers_of(pupils).filter(AIDED).exclude(outcome=Outcome.VOIDED)
    # Always with a date, or SQLite passes over the index of aided answers and reads them all.
    answers = answers.filter(answered_at__gte=LONG_AGO if filters else clock.now() - LATELY)
    lines = {pupil.pk: HelpLine(pupil) for pupil in pupils}
    rows = answers.order_by("-answered_at").values_list("pupil", "skill", "helped", "second_try")
    for pupil_id, skill, helped, second_try in rows[:MOST_ANSWERS]:
        line = lines[pupil_id]
        line.skills[skill] += 1
        line.shown += helped > 0
        if helped >= Helped.TOGETHER:
            line.together[skill] += 1
        if second_try and second_try["outcome"] != Outcome.SKIPPED:
            line.second_tries += 1
            line.second_rights += second_try["outcome"] == Outcome.RIGHT
    found = (line for line in lines.values() if line.shown or line.second_tries)
    return sorted(found, key=lambda line: (not line.together, -line.shown))


def working_together_in(assignment: Assignment) -> set[int]:
    """Pupils for whom nothing is easier, so that the owl is working questions through with them."""
    together = {"assignment": assignment, "helped__gte": Helped.TOGETHER}
    just_done = Answer.objects.filter(answered_at__gte=clock.now() - JUST_NOW, **together)
    open_now = OpenQuestion.objects.filter(**together)
    return set(just_done.values_list("pupil", flat=True).union(open_now.values_list("pupil")))
