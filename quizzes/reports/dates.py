"""A year's report reads and writes thousands of dates, and Django takes a while over each."""

from datetime import date, datetime, tzinfo
from functools import lru_cache

from django.db.models import TextField
from django.db.models.functions import Cast
from django.utils.formats import date_format
from django.utils.translation import get_language


def written(day: date) -> str:
    return _written(day, get_language())


@lru_cache(maxsize=2048)
def _written(day: date, _language: str) -> str:
    return date_format(day)


def as_text(column: str) -> Cast:
    """A moment for `day_of`. Both databases write it in UTC, beginning `2025-09-01 08:30`."""
    return Cast(column, TextField())


def day_of(moment: str, zone: tzinfo) -> date:
    return datetime.fromisoformat(f"{moment[:16]}Z").astimezone(zone).date()
