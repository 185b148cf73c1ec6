"""What one pupil's answers on one skill show, between two dates."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import NamedTuple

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


class Attempt(NamedTuple):
    moment: str  # As `as_text` gives it: few of a year's are ever read as dates.
    is_right: bool  # At the first try, and with no help.

    @property
    def day(self) -> date:
        return day_of(self.moment, timezone.get_current_timezone())


def rights_in(attempts: Sequence[Attempt]) -> int:
    return sum(attempt.is_right for attempt in attempts)


@dataclass(frozen=True)
class Finding:
    skill: str
    attempts: Sequence[Attempt]  # Oldest first, and never fewer than `ENOUGH_ANSWERS`.

    @property
    def latest(self) -> Sequence[Attempt]:
        return self.attempts[-LATEST:]

    @property
    def halves(self) -> tuple[Sequence[Attempt], Sequence[Attempt]]:
        """As many from the start as from the end."""
        count = min(len(self.attempts) // 2, LATEST)
        return self.attempts[:count], self.attempts[-count:]

    @cached_property
    def share(self) -> float:
        return rights_in(self.latest) / len(self.latest)

    @cached_property
    def _last_rights(self) -> int:
        return rights_in(self.attempts[-ENOUGH_ANSWERS:])

    @cached_property
    def is_sure(self) -> bool:
        if self._last_rights < SECURE_RIGHTS or self.share < SURE_SHARE:
            return False
        rights = [attempt for attempt in self.attempts if attempt.is_right]
        return rights[0].day != rights[-1].day

    @property
    def needs_practice(self) -> bool:
        return self.share < PRACTISING_SHARE and self._last_rights < SECURE_RIGHTS

    @property
    def needs_help(self) -> bool:
        return max(self.share, self._last_rights / ENOUGH_ANSWERS) <= STRUGGLING_SHARE

    @cached_property
    def has_risen(self) -> bool:
        """With forty skills in a term, a plain gain in the share right would often be luck."""
        earlier, later = self.halves
        count = len(later)
        before, after = rights_in(earlier) / count, rights_in(later) / count
        if count < ENOUGH_ANSWERS or after < RISEN_TO or after <= before or self.needs_help:
            return False
        mean = (before + after) / 2
        is_clear = after - before >= BEYOND_CHANCE * math.sqrt(2 * mean * (1 - mean) / count)
        return is_clear and earlier[0].day != later[-1].day


def findings_on(pupils: Sequence[Pupil], since: date, until: date) -> dict[int, dict[str, Finding]]:
    """By pupil and skill, in one query. A skill with too few answers has none.

    Answers from home are left out, since an adult may have helped.
    """
    answers = Filters(since, until).answers_of(pupils).filter(at_home=False, unheard=False)
    tried = answers.filter(outcome__in=(Outcome.RIGHT, Outcome.WRONG, Outcome.PASSED))
    rows = tried.exclude(skill="").order_by("answered_at", "pk")
    attempts: defaultdict[tuple[int, str], list[Attempt]] = defaultdict(list)
    right = Outcome.RIGHT.value
    for pupil_id, skill, moment, outcome, helped in rows.values_list(
        "pupil", "skill", as_text("answered_at"), "outcome", "helped"
    ):
        attempts[pupil_id, skill].append(Attempt(moment, outcome == right and not helped))
    found: dict[int, dict[str, Finding]] = {pupil.pk: {} for pupil in pupils}
    for (pupil_id, skill), own in attempts.items():
        if len(own) >= ENOUGH_ANSWERS:
            found[pupil_id][skill] = Finding(skill, own)
    return found
