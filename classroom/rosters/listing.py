"""A class list cut down to the columns that may matter, and the pupils that it names."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from classroom.rosters.headers import WHOLE_NAMES, Role
from groundwork.files.errors import FileError, Remark
from groundwork.files.export import unguard
from groundwork.files.text import fold, tidy

MAX_PUPILS = 5_000
MAX_NAME_LENGTH = 60
MAX_ID_LENGTH = 100

LIST_MARK = re.compile(r"^(?:\(?\d{1,4} ?[.):\-–]+ ?|\d{1,4} |[-–—•·*▪●◦] |[•·▪●◦])(?=\D)")
# What an office types after a name on the same line: a date, an id or a phone, an e-mail address.
_AFTER_A_NAME = re.compile(
    r" [(+]?(?:\d{1,4}[./-] ?\d{1,2}[./-] ?\d|\d(?: ?\d){5}|[^\s@]{1,64}@\w)"
)
_CLASS_AFTER_A_NAME = re.compile(r" (?:\((\d{1,2}\.? ?[^\W\d])\)|[-–] (\d{1,2}\.? ?[^\W\d]))$")
_MOST_WORDS = 7
_NOT_A_NAME = re.compile(
    r"^(?:#|//)|:(?: |$)|^(?:totals?|razem|suma|ogółem|skupaj)\b[\W\d]*(?:\d.*)?$"
    r"|^(?:class|klasa|razred|oddelek|oddział|group|year|page|strona|stran) \d"
    r"|^\d+\.? ?\w? (?:pupils|students|rows|records|uczniów|učencev|razred)\b"
    r"|^(?:class list|list of|lista |seznam |exported |generated |printed )"
    r"|\b(?:19|20)\d\d\b|\b(?:school|szkoła|šola|oš|razred)\b|^klasa [IVX]+ ?[a-f]?\b",
    re.IGNORECASE,
)
# Lines under a list, whose words may fall into the columns of both names.
_FOOTER = re.compile(
    r"(?:totals?|boys|girls|razem|suma|ogółem|chłopcy|dziewczęta|skupaj|dečki|deklice):? \d+$"
    r"|(?:class teacher|number of|liczba|podpis|wychowawc(?:a|zyni)|razredni(?:k|čarka)|število)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Listed:
    """A pupil as the file names them."""

    given: str
    family: str = ""
    class_name: str = ""
    external_id: str = ""
    where: str = ""

    @property
    def full_name(self) -> str:
        return f"{self.given} {self.family}".strip()


@dataclass(frozen=True)
class Roster:
    pupils: list[Listed]
    skipped: list[Remark]
    guessed: bool = False  # No header said which name is which.


@dataclass(frozen=True)
class Column:
    header: str
    role: Role


@dataclass(frozen=True)
class Line:
    where: str
    cells: Sequence[str]  # One for each column.


@dataclass(frozen=True)
class Listing:
    columns: list[Column]
    lines: list[Line]
    skipped: list[Remark] = field(default_factory=list)
    guessed: bool = False

    def class_names(self) -> list[str]:
        """Each class once, as it is first spelt."""
        names: dict[str, str] = {}
        for line in self.lines:
            cells = self._cells(line)
            if (name := cells.get(Role.CLASS)) and any(_names(cells)):
                names.setdefault(class_key(name), name)
        return list(names.values())

    def roster(self, only_class: str | None = None) -> Roster:
        pupils: list[Listed] = []
        skipped = list(self.skipped)
        seen_ids: set[tuple[str, str, str]] = set()
        for line in self.lines:
            cells = self._cells(line)
            class_name, external_id = cells.get(Role.CLASS, ""), cells.get(Role.ID, "")
            if only_class is not None and class_key(class_name) != class_key(only_class):
                continue
            pupil = Listed(*_names(cells), class_name, external_id, line.where)
            identity = (external_id, pupil.given, pupil.family)
            if not pupil.full_name or (external_id and identity in seen_ids):
                continue
            seen_ids.add(identity)
            if why := _fault(pupil, cells):
                skipped.append(Remark(line.where, why))
            else:
                pupils.append(pupil)
            if len(pupils) > MAX_PUPILS:
                raise too_many_pupils()
        return Roster(pupils, skipped, self.guessed)

    def _cells(self, line: Line) -> dict[Role, str]:
        cells = {
            column.role: unguard(cell)
            for column, cell in zip(self.columns, line.cells, strict=True)
            if cell
        }
        for role in WHOLE_NAMES:
            if named := _CLASS_AFTER_A_NAME.search(cells.get(role, "")):
                cells[role] = cells[role][: named.start()]
                cells.setdefault(Role.CLASS, named[1] or named[2])
        return cells


def name_key(full_name: str) -> str:
    return hashlib.blake2s(tidy(full_name).encode(), digest_size=8).hexdigest()


def class_key(name: str) -> str:
    """`3. a` and `3A` are one class, but `1.11` and `11.1` are two."""
    return " ".join(re.findall(r"\d+|[^\W\d_]+", name.casefold())) or name


def too_many_pupils() -> FileError:
    message = _("The list has more than %(limit)d pupils. Split it into smaller files.")
    return FileError(message % {"limit": MAX_PUPILS})


def _names(cells: dict[Role, str]) -> tuple[str, str]:
    given, family = cells.get(Role.GIVEN, ""), cells.get(Role.FAMILY, "")
    family_first = Role.FAMILY_FIRST in cells
    whole = LIST_MARK.sub("", cells.get(Role.FAMILY_FIRST) or cells.get(Role.GIVEN_FIRST, ""))
    if more := _AFTER_A_NAME.search(whole[: 4 * MAX_NAME_LENGTH]):
        whole = whole[: more.start()].rstrip(" ,;-–")
    if not whole or (given and family):
        return given, family
    if known := given or family:
        rest = f" {whole.replace(',', ' ')} ".replace(f" {known} ", " ", 1)
        rest = " ".join(rest.split())
        return (given, rest) if given else (rest, family)
    before, comma, after = (part.strip() for part in whole.strip(",; ").partition(","))
    if comma and before:
        return after, before
    words = (before or after).split() or [whole]
    if len(words) == 1:
        return words[0], ""
    if family_first:
        return " ".join(words[1:]), words[0]
    return " ".join(words[:-1]), words[-1]


def _fault(pupil: Listed, cells: dict[Role, str]) -> str:
    if max(len(pupil.given), len(pupil.family), len(pupil.class_name)) > MAX_NAME_LENGTH:
        return _("A name is longer than %(limit)d characters.") % {"limit": MAX_NAME_LENGTH}
    if len(pupil.external_id) > MAX_ID_LENGTH:
        return _("The id is longer than %(limit)d characters.") % {"limit": MAX_ID_LENGTH}
    name = {"name": pupil.full_name}
    formula = pupil.full_name.startswith(("=", "+", "@"))  # Odd, but only ever meant as a name.
    no_letters = not formula and not any(map(str.isalpha, fold(pupil.full_name)))
    # Beside another filled cell, a word such as Razem is somebody's name.
    alone = not (Role.GIVEN in cells and Role.FAMILY in cells and pupil.family[:1].isalpha())
    prose = pupil.full_name.count(" ") >= _MOST_WORDS or _NOT_A_NAME.search(pupil.full_name)
    footer = _FOOTER.match(pupil.full_name) or _FOOTER.match(f"{pupil.family} {pupil.given}")
    if no_letters or footer or pupil.given.startswith("#") or (alone and prose):
        return _("“%(name)s” does not look like a name.") % name
    if not pupil.given:
        return _("“%(name)s” has no given name.") % name
    return ""
