"""A year's report writes hundreds of dates, and Django takes a while over each."""

from datetime import date
from functools import lru_cache

from django.utils.formats import date_format
from django.utils.translation import get_language


def written(day: date) -> str:
    return _written(day, get_language())


@lru_cache(maxsize=2048)
def _written(day: date, _language: str) -> str:
    return date_format(day)
