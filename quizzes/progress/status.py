"""What a teacher is told about one pupil and one skill. A hint, never a grade."""

from dataclasses import dataclass
from functools import cache

from django.db import models
from django.utils.translation import get_language, gettext, ngettext
from django.utils.translation import gettext_lazy as _

ENOUGH_ANSWERS = 8
SECURE_RIGHTS = 7  # Of the last 8.
SCHOOL_ANSWERS, SCHOOL_RIGHTS = 4, 3  # Whoever has 7 of 8 has these too.
OPENING_CHANCE = 0.75
SECURE_CHANCE = 0.85
HELP_CHANCE = 0.5


class Status(models.TextChoices):
    """A record alone gives four of these. A pupil's `Summary` tells the other two apart."""

    TOO_FEW = "too-few", _("Not enough answers yet")
    NEEDS_HELP = "needs-help", _("Needs help")
    PRACTISING = "practising", _("Practising")
    NEARLY_SECURE = "nearly-secure", _("Nearly secure")
    OUTGROWN = "outgrown", _("Moved on")
    SECURE = "secure", _("Secure")


@dataclass(slots=True)
class SkillRecord:
    """One pupil's history on one skill. Days are ordinals of the school's dates; 0 is never."""

    chance: float = 0.5  # The skill's p, as it stood after the latest graded answer.
    latest: str = ""  # The last 8 graded answers, oldest first: `1` right, `0` wrong.
    shared_run: int = 0  # Graded answers since the last one given alone.
    passing: float = 0.0  # A fading share of passes.
    asked_at: int = 0  # The pupil's count of questions when this skill was last asked.
    last_day: int = 0
    first_right_day: int = 0
    right_on_two_days: bool = False
    opens_next: bool = False  # Once earned it stays, so that an open skill stays open.
    secured_day: int = 0
    # The last 4 graded answers at school. None while there has been none at home.
    at_school: str | None = None

    @property
    def status(self) -> Status:
        if len(self.latest) < ENOUGH_ANSWERS:
            return Status.TOO_FEW
        if self.is_secure:
            return Status.SECURE
        if self.chance < HELP_CHANCE and self.latest.count("1") <= 4:
            return Status.NEEDS_HELP
        return Status.PRACTISING

    @property
    def is_secure(self) -> bool:
        return self.goes_well and self.is_confirmed and len(self.latest) >= ENOUGH_ANSWERS

    @property
    def is_confirmed(self) -> bool:
        return self.right_on_two_days and not self.waits_for_school

    @property
    def waits_for_school(self) -> bool:
        """An adult may have helped at home, so the school's own answers must bear those out."""
        return self.at_school is not None and self.at_school.count("1") < SCHOOL_RIGHTS

    @property
    def goes_well(self) -> bool:
        return self.chance >= SECURE_CHANCE and self.latest.count("1") >= SECURE_RIGHTS

    @property
    def waits_for(self) -> str:
        """The first thing that keeps it from being secure, in the active language."""
        stands = (len(self.latest), self.latest.count("1"), self.chance >= SECURE_CHANCE)
        if self.waits_for_school and self.goes_well and len(self.latest) == ENOUGH_ANSWERS:
            return gettext("Goes well at home. Waits for 3 of the last 4 at school to be right")
        return _waits_for(*stands, self.right_on_two_days, get_language())

    @property
    def shared_only(self) -> bool:
        """Every answer that the status rests on was given on a shared tablet."""
        return self.shared_run >= ENOUGH_ANSWERS

    def add(
        self,
        right: bool,
        chance: float,
        day: int,
        *,
        shared_tablet: bool,
        is_ticked: bool = False,
        at_home: bool = False,
    ) -> None:
        """A tick can be the first of the two days, so ticks alone secure nothing."""
        self.chance = round(chance, 3)
        if at_home and self.at_school is None:
            self.at_school = self.latest[-SCHOOL_ANSWERS:]
        elif not at_home and self.at_school is not None:
            self.at_school = f"{self.at_school}{right:d}"[-SCHOOL_ANSWERS:]
        self.latest = f"{self.latest}{right:d}"[-ENOUGH_ANSWERS:]
        self.shared_run = self.shared_run + 1 if shared_tablet else 0
        if right:
            self.first_right_day = self.first_right_day or day
            self.right_on_two_days |= day != self.first_right_day and not is_ticked
        self.opens_next |= len(self.latest) == ENOUGH_ANSWERS and chance >= OPENING_CHANCE
        if not self.secured_day and self.status == Status.SECURE:
            self.secured_day = day


@cache
def _waits_for(answers: int, rights: int, is_likely: bool, on_two_days: bool, language: str) -> str:
    """A class's page asks thousands of times."""
    if count := ENOUGH_ANSWERS - answers:
        return ngettext(
            "Waits for %(count)d more answer", "Waits for %(count)d more answers", count
        ) % {"count": count}
    if rights < SECURE_RIGHTS:
        return gettext("Waits for 7 of the last 8 to be right (now %(rights)d)") % {
            "rights": rights
        }
    if not is_likely:
        return gettext("Waits for a longer run of right answers")
    return "" if on_two_days else gettext("Waits for a right answer on another day")
