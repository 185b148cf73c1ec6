"""Every country whose list of objectives Owlwood knows."""

from quizzes.curriculum.countries import england, poland, slovenia
from quizzes.curriculum.registry import SKILLS

COUNTRIES = {each.slug: each for each in (england.COUNTRY, poland.COUNTRY, slovenia.COUNTRY)}


def year_in(country: str, skill: str) -> int:
    """The school year of a skill. With no country, it goes by its age."""
    return COUNTRIES[country].year_of(skill) if country else SKILLS[skill].level
