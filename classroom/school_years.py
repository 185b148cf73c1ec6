"""What each country calls a school year. A class's level is the number of its year."""

from datetime import date

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

LEVELS = [
    (0, _("Level 0 (age 5)")),
    (1, _("Level 1 (age 6)")),
    (2, _("Level 2 (age 7)")),
    (3, _("Level 3 (age 8)")),
    (4, _("Level 4 (age 9–10)")),
]
COUNTRIES = {"england": _("England"), "poland": _("Poland"), "slovenia": _("Slovenia")}
COUNTRY_SPEAKING = {"en": "england", "pl": "poland", "sl": "slovenia"}
# Proper names, which stay in their own language.
_YEARS = {
    "england": ("Reception", "Year 1", "Year 2", "Year 3", "Year 4"),
    "poland": ("zerówka", "klasa 1", "klasa 2", "klasa 3", "klasa 4"),
    "slovenia": ("vrtec", "1. razred", "2. razred", "3. razred", "4. razred"),
}


def levels_in(country: str) -> list[tuple[int, StrOrPromise]]:
    """With no country, levels go by age."""
    return list(enumerate(_YEARS[country]) if country else LEVELS)


def year_name(country: str, level: int) -> StrOrPromise:
    return dict(levels_in(country)).get(level, _("later"))


def first_day_of_year(day: date) -> date:
    """The school year begins in September in all three countries."""
    return date(day.year - (day.month < 9), 9, 1)
