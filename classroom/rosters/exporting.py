"""A class's list as a table that imports again as the same pupils."""

from classroom.models import SchoolClass

# Not translated by catalogue, since each word must be one that `headers` knows.
_HEADERS = {
    "en": ("First name", "Last name", "Class"),
    "pl": ("Imię", "Nazwisko", "Klasa"),
    "sl": ("Ime", "Priimek", "Razred"),
}


def roster_rows(school_class: SchoolClass, language: str) -> list[tuple[str, str, str]]:
    pupils = school_class.active_pupils()
    rows = [(pupil.given_name, pupil.family_name, school_class.name) for pupil in pupils]
    return [_HEADERS.get(language[:2], _HEADERS["en"]), *rows]
