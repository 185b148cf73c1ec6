"""What one pupil's answers on one skill show, between two dates."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import groupby
from operator import itemgetter

from django.utils import timezone

from classroom.models import Pupil
from quizzes.models import Outcome
from quizzes.progress.status import ENOUGH_ANSWERS, SECURE_RIGHTS
from quizzes.reports.dates import as_text, day_of
from quizzes.reports.filters import Filters

LATEST = 2 * ENOUGH_ANSWERS
SURE_SHARE, PRACTISING_SHARE, STRUGGLING_SHARE = 0.8, 0.75, 0.5
RISEN_TO = 0.6
BEYOND_CHANCE = 2  # Standard errors.


@dataclass(frozen=True)
class Run:
    """Answers on one skill, oldest first."""

    marks: Sequence[bool]  # Right at the first try, and with no help.
    moments: Sequence[str]  # As `as_text` gives them: few of a year's are ever read as dates.

    def __len__(self) -> int:
        return len(self.marks)

    def __getitem__(self, part: slice) -> "Run":
        return Run(self.marks[part], self.moments[part])

    @property
    def rights(self) -> int:
        return sum(self.marks)

    def day(self, index: int) -> date:
        return day_of(self.moments[index], timezone.get_current_timezone())


class Finding:
    """Of a run that is never shorter than `ENOUGH_ANSWERS`."""

    def __init__(self, skill: str, run: Run) -> None:
        self.skill, self.run = skill, run
        self.share = sum(run.marks[-LATEST:]) / min(len(run), LATEST)
        self._last_rights = sum(run.marks[-ENOUGH_ANSWERS:])

    @property
    def latest(self) -> Run:
        return self.run[-LATEST:]

    @property
    def halves(self) -> tuple[Run, Run]:
        """As many from the start as from the end."""
        count = min(len(self.run) // 2, LATEST)
        return self.run[:count], self.run[-count:]

    @cached_property
    def is_sure(self) -> bool:
        if self._last_rights < SECURE_RIGHTS or self.share < SURE_SHARE:
            return False
        rights = [index for index, is_right in enumerate(self.run.marks) if is_right]
        return self.run.day(rights[0]) != self.run.day(rights[-1])

    @property
    def needs_practice(self) -> bool:
        return self.share < PRACTISING_SHARE and self._last_rights < SECURE_RIGHTS

    @property
    def needs_help(self) -> bool:
        return max(self.share, self._last_rights / ENOUGH_ANSWERS) <= STRUGGLING_SHARE

    @property
    def has_risen(self) -> bool:
        """With forty skills in a term, a plain gain in the share right would often be luck."""
        earlier, later = self.halves
        count = len(later)
        before, after = earlier.rights / count, later.rights / count
        if count < ENOUGH_ANSWERS or after < RISEN_TO or after <= before or self.needs_help:
            return False
        mean = (before + after) / 2
        is_clear = after - before >= BEYOND_CHANCE * math.sqrt(2 * mean * (1 - mean) / count)
        return is_clear and self.run.day(0) != self.run.day(-1)


def findings_on(pupils: Sequence[Pupil], since: date, until: date) -> dict[int, dict[str, Finding]]:
    """By pupil and skill, in one query. A skill with too few answers has none.

    Answers from home are left out, since an adult may have helped.
    """
    answers = Filters(since, until).answers_of(pupils).filter(at_home=False, unheard=False)
    tried = answers.filter(outcome__in=(Outcome.RIGHT, Outcome.WRONG, Outcome.PASSED))
    rows = (
        tried.exclude(skill="")
        .order_by("pupil", "skill", "answered_at", "pk")
        .values_list("pupil", "skill", as_text("answered_at"), "outcome", "helped")
    )
    found: dict[int, dict[str, Finding]] = {pupil.pk: {} for pupil in pupils}
    right = Outcome.RIGHT.value
    for (pupil_id, skill), group in groupby(rows, itemgetter(0, 1)):
        if len(own := list(group)) >= ENOUGH_ANSWERS:
            marks = [outcome == right and not helped for _, _, _, outcome, helped in own]
            found[pupil_id][skill] = Finding(skill, Run(marks, [row[2] for row in own]))
    return found
