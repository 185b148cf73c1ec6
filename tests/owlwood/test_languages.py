from datetime import UTC, datetime

import pytest
from django import forms
from django.utils import translation
from django.utils.formats import date_format

MAY = datetime(2026, 5, 3, 9, 5, tzinfo=UTC)


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("DATE_FORMAT", ["3 May 2026", "3 maja 2026", "3. maj 2026"]),
        ("SHORT_DATE_FORMAT", ["03/05/2026", "3.05.2026", "3. 5. 2026"]),
        ("SHORT_MONTH_DAY_FORMAT", ["3 May", "3 maj", "3. 5."]),
        ("DATETIME_FORMAT", ["3 May 2026, 09:05", "3 maja 2026, 09:05", "3. maj 2026, 09:05"]),
        ("SHORT_DATETIME_FORMAT", ["03/05/2026 09:05", "3.05.2026, 09:05", "3. 5. 2026, 09:05"]),
    ],
)
def test_dates_are_written_as_each_country_writes_them(name, written):
    for language, expected in zip(["en", "pl", "sl"], written, strict=True):
        with translation.override(language):
            assert date_format(MAY, name) == expected


@pytest.mark.parametrize(
    ("language", "counted"),
    [
        ("pl", "0 pytań, 1 pytanie, 2 pytania, 5 pytań, 12 pytań, 22 pytania, 101 pytań"),
        ("sl", "1 vprašanje, 2 vprašanji, 3 vprašanja, 5 vprašanj, 22 vprašanj, 102 vprašanji"),
    ],
)
def test_a_noun_agrees_with_its_number(language, counted):
    with translation.override(language):
        for expected in counted.split(", "):
            count = int(expected.split()[0])
            words = translation.ngettext("%(count)s question", "%(count)s questions", count)
            assert words % {"count": count} == expected


@pytest.mark.parametrize(("language", "words"), [("pl", "5 znaków"), ("sl", "5 znakov")])
def test_djangos_own_form_errors_are_translated_with_their_own_plurals(language, words):
    with translation.override(language):
        with pytest.raises(forms.ValidationError) as refusal:
            forms.CharField(max_length=5).clean("too long")
        assert words in refusal.value.messages[0]
