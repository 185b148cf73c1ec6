"""What a country provides."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from quizzes.curriculum.registry import SKILLS

OWN_IDEAS = _("It asks for a child’s own ideas, which a screen cannot mark.")
IN_THE_GAMES = _("The board games practise it, but moves are not graded.")


@dataclass(frozen=True)
class Objective:
    id: str
    year: int
    text: StrOrPromise
    skills: tuple[str, ...] = ()  # Together they ask every part of it that a screen can ask.
    why: StrOrPromise = ""  # Why it has none.


def practised_by(id: str, year: int, text: StrOrPromise, skills: str) -> Objective:
    return Objective(id, year, text, tuple(skills.split()))


def by_skill(skills_by_year: Mapping[int, str]) -> dict[str, int]:
    return {slug: year for year, slugs in skills_by_year.items() for slug in slugs.split()}


@dataclass(frozen=True)
class Country:
    slug: str
    objectives: Sequence[Objective]
    years: Mapping[str, int]  # By skill. A school year is numbered as a class's level is.
    sets_years: bool = True  # False where objectives are set only for the end of a stage.

    def year_of(self, skill: str) -> int:
        """A skill that the list does not know yet goes by its age."""
        return self.years.get(skill, SKILLS[skill].level)

    def objectives_of(self, year: int) -> list[Objective]:
        """With no years of their own, objectives are cut down to the skills usual in this one."""
        if self.sets_years:
            return [each for each in self.objectives if each.year == year]
        shares = (
            replace(each, skills=tuple(s for s in each.skills if self.year_of(s) == year))
            for each in self.objectives
        )
        return [each for each in shares if each.skills or (each.why and each.year == year)]
