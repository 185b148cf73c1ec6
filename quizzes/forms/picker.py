"""The one way to choose skills: by strand, or by the objectives of the class's country."""

from collections.abc import Collection, Hashable
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import NamedTuple

from django import forms
from django.utils import translation
from django_stubs_ext import StrOrPromise

from classroom.models import SchoolClass
from classroom.school_years import LEVELS, year_name
from quizzes.curriculum.countries.country import Objective
from quizzes.curriculum.countries.registry import COUNTRIES
from quizzes.curriculum.registry import SKILLS, STRAND_OF, STRANDS, TOPICS
from quizzes.curriculum.sampling import sample
from quizzes.curriculum.strand import Strand


class SkillChoice(NamedTuple):
    slug: str
    title: StrOrPromise
    example: str
    year: StrOrPromise  # Empty for the class's own.
    is_ticked: bool
    is_taught: bool
    topic: StrOrPromise


class StrandChoices(NamedTuple):
    title: StrOrPromise
    picture: str
    skills: list[SkillChoice]
    ticked: int


@dataclass(frozen=True)
class ObjectiveChoice:
    value: str
    objective: Objective
    is_ticked: bool

    def titles(self) -> str:
        return "; ".join(str(SKILLS[slug].title) for slug in self.objective.skills)

    def strand(self) -> StrOrPromise:
        return STRAND_OF[self.objective.skills[0]].title


class YearChoices(NamedTuple):
    name: StrOrPromise
    objectives: list[ObjectiveChoice]
    is_open: bool


@dataclass(frozen=True)
class Picker:
    school_class: SchoolClass
    skills: Collection[str]
    objectives: Collection[str] = ()

    def key(self) -> Hashable:
        """All that it is drawn from."""
        own = self.school_class
        ticked = frozenset(self.skills), frozenset(self.objectives)
        return own.pk, own.country, own.level, own.taught, ticked

    def strands(self) -> list[StrandChoices]:
        return [self._choices_in(strand) for strand in STRANDS.values()]

    def years(self) -> list[YearChoices]:
        country, years = self.school_class.country, []
        for year in sorted(dict(LEVELS), key=self._nearness) if country else ():
            rows = [
                ObjectiveChoice(value, each, value in self.objectives)
                for value, each in _objectives_in(country, year).items()
            ]
            if rows:
                years.append(
                    YearChoices(year_name(country, year), rows, any(row.is_ticked for row in rows))
                )
        return years

    def _choices_in(self, strand: Strand) -> StrandChoices:
        country, taught = self.school_class.country, self.school_class.taught.split()
        years = {
            skill.slug: COUNTRIES[country].year_of(skill.slug) if country else skill.level
            for skill in strand.skills
        }
        choices = [
            SkillChoice(
                slug,
                SKILLS[slug].title,
                _example(slug, translation.get_language(), country),
                "" if years[slug] == self.school_class.level else year_name(country, years[slug]),
                slug in self.skills,
                slug in taught,
                TOPICS[SKILLS[slug].topic].title,
            )
            for slug in sorted(years, key=lambda slug: self._nearness(years[slug]))
        ]
        ticked = sum(choice.is_ticked for choice in choices)
        return StrandChoices(strand.title, strand.topics[0].picture, choices, ticked)

    def _nearness(self, year: int) -> tuple[bool, int]:
        """This year first, then the years before it, then those to come."""
        return year > self.school_class.level, abs(year - self.school_class.level)


@cache
def _example(skill: str, language: str, country: str) -> str:
    prompt = sample(skill, 1, Random(skill), language, country)[0].prompt()
    return f"{prompt.text} {prompt.display}".strip()


@cache
def _objectives_in(country: str, year: int) -> dict[str, Objective]:
    """By a value that names the year too, since one objective may stretch over several."""
    of_year = COUNTRIES[country].objectives_of(year)
    return {f"{each.id}/{year}": each for each in of_year if each.skills}


@cache
def _all_objectives() -> dict[str, Objective]:
    years = (_objectives_in(country, year) for country in COUNTRIES for year, _name in LEVELS)
    return {value: each for year in years for value, each in year.items()}


class PickerFields(forms.Form):
    chosen_skills = forms.MultipleChoiceField(
        choices=[(slug, slug) for slug in SKILLS], required=False
    )
    chosen_objectives = forms.MultipleChoiceField(
        choices=lambda: [(value, value) for value in _all_objectives()], required=False
    )

    def picker_for(self, school_class: SchoolClass) -> Picker:
        return Picker(
            school_class, self._ticked("chosen_skills"), self._ticked("chosen_objectives")
        )

    def picked_skills(self) -> list[str]:
        """Those ticked and those of the ticked objectives, in the curriculum's order."""
        picked = self._ticked("chosen_skills")
        for value in self._ticked("chosen_objectives") & _all_objectives().keys():
            picked.update(_all_objectives()[value].skills)
        return [slug for slug in SKILLS if slug in picked]

    def picked_titles(self) -> list[StrOrPromise]:
        return [SKILLS[slug].title for slug in self.picked_skills()]

    def _ticked(self, name: str) -> set[str]:
        return set(self[name].value() or ())
