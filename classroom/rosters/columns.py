"""Find a sheet's header, or guess its columns, and leave behind all that we do not need."""

import re
from collections import Counter
from collections.abc import Callable

from django.utils.translation import gettext as _

from classroom.rosters.headers import (
    NAMES,
    WHOLE_NAMES,
    Role,
    is_a_hint,
    is_also_a_surname,
    is_class_letter,
    is_class_year,
    is_enrolment,
    is_kind_of_user,
    is_preferred_name,
    is_private,
    may_be_a_class,
    may_be_a_name,
    role_of,
)
from classroom.rosters.listing import LIST_MARK, MAX_PUPILS, Column, Line, Listing, too_many_pupils
from classroom.rosters.names import leads_with_family_names
from groundwork.files.errors import Remark, row_place
from groundwork.files.sheets import Row, Sheet
from groundwork.files.text import fold

_HEADER_WITHIN = 100  # Rows.
_TITLES_WITHIN = 8
_SAMPLE_ROWS = 200
_MOST_COLUMNS = 6
_MOST_NAMED_ROWS = 3 * MAX_PUPILS  # Room for staff and repeats. Past it, no row is read closely.
_CLASS_LIKE = re.compile(
    r"(?:\d{1,2}|[IVX]{1,4}\b|[IVX]{1,4}(?=[a-hA-H]$))[. /-]{0,2}[^\W\d]{1,2}|(?:Y|Year )\d"
)
_YEAR = re.compile(r"(?:Y|Year )?(?:\d{1,2}|[IVX]{1,4})(?:\.|[.,]0)?")
_NOT_IN_A_NAME = re.compile(r"[@\d].*[@\d]|@")
_A_PUPIL = re.compile(r"student|pupil|learner|child|uczen|dziecko|ucen(?:ec|ka)|otrok")
_A_DUTY = re.compile(
    r"monitor|council|captain|prefect|ambassador|helper|przewodnicz|zastepc|skarbni|dyzurn"
    r"|gospod|samorzad|predsedni|namestni|blagajni|reditelj"
)
_AN_ADULT = re.compile(
    r"teacher|coach|admin|staff|parent|guardian|carer|assistant|instructor|faculty|observer|tutor"
    r"|manager|principal|volunteer|^aide$|^ta$|nauczyciel|wychowaw|rodzic|opiekun|trener|dyrektor|pracownik"
    r"|ucitelj|razredni[kc]|stars|skrbni|ravnatelj|vzgojitelj"
)


def find_header(sheet: Sheet) -> int | None:
    """A title such as `Class: | 3B` holds a header word too, so the fullest row nearby wins."""
    roles = [_roles_in(row, is_first=not at) for at, row in enumerate(sheet.rows[:_HEADER_WITHIN])]
    for first, found in enumerate(roles):
        if found.intersection(NAMES):
            nearby = range(first, min(first + _TITLES_WITHIN, len(roles)))
            return max(nearby, key=lambda at: (len(roles[at]), not _is_label(sheet.rows[at])))
    for index, (row, found) in enumerate(zip(sheet.rows, roles, strict=False)):
        if found and len(row.cells) > 1 and not any(map(str.isdigit, "".join(row.cells))):
            return index
    return None


def _roles_in(row: Row, *, is_first: bool) -> set[Role]:
    words = {role: cell for cell in row.cells if (role := role_of(cell))}
    is_pupil = len(words) == 1 and len(row.cells) > 1 and is_also_a_surname(*words.values())
    return set() if is_pupil and not is_first else set(words)


def _is_label(row: Row) -> bool:
    return any(cell.endswith(":") for cell in row.cells)


def list_sheet(sheet: Sheet, label: str = "") -> Listing:
    """`label` is the sheet's name, where a place needs it."""
    start = find_header(sheet)
    header = Row(0, ()) if start is None else sheet.rows[start]
    body = sheet.rows if start is None else sheet.rows[start + 1 :]
    roles = _roles_by_header(header)
    if sheet.separator == ",":
        body = _rejoin_names(body, header, roles)
    body, left_out = _drop_titles(body, header)
    body = _settle_class(body, header, roles)
    left_out += _repeated_names(header, roles)
    guessed = not set(roles.values()).intersection(NAMES)
    roles = {**_spare_columns(header, body, roles, guessed), **roles}
    if guessed:
        _guess_roles(roles, body)
    kept = sorted(roles)
    if len(body) > _MOST_NAMED_ROWS and any(map(body[_MOST_NAMED_ROWS].cell, kept)):
        raise too_many_pupils()
    body, others = _only_pupils(body, header)
    lines = [Line(row_place(row.number, label), [row.cell(at) for at in kept]) for row in body]
    columns = [Column(header.cell(at)[:80], roles[at]) for at in kept]
    skipped = [Remark(row_place(row.number, label), why) for row, why in left_out + others]
    return Listing(columns, _spread_classes(columns, lines), skipped, guessed)


def _roles_by_header(header: Row) -> dict[int, Role]:
    first: dict[Role, int] = {}
    for column, cell in enumerate(header.cells):
        if role := role_of(cell):
            first.setdefault(role, column)
    beside_family = Role.FAMILY in first and Role.GIVEN not in first
    if beside_family and fold(header.cell(first.get(Role.GIVEN_FIRST))) == "name":
        first[Role.GIVEN] = first.pop(Role.GIVEN_FIRST)
    preferred = [column for column, cell in enumerate(header.cells) if is_preferred_name(cell)]
    if preferred and set(first).intersection(NAMES) == {Role.FAMILY}:
        first[Role.GIVEN] = preferred[0]
    if Role.GIVEN in first and Role.FAMILY in first:
        first = {role: column for role, column in first.items() if role not in WHOLE_NAMES}
    return {column: role for role, column in first.items()}


def _rejoin_names(body: list[Row], header: Row, roles: dict[int, Role]) -> list[Row]:
    """`Family, Given` typed without quotes falls into two cells, and pushes the rest along."""
    if len(header.cells) == 1:
        return [Row(row.number, (", ".join(row.cells),)) for row in body]
    at = next((column for column, role in roles.items() if role in WHOLE_NAMES), None)
    if at is None:
        return body

    def rejoined(row: Row) -> Row:
        family, given = row.cell(at), row.cell(at + 1)
        if len(row.cells) != len(header.cells) + 1 or " " in family or not _is_name_like(given):
            return row
        return Row(row.number, (*row.cells[:at], f"{family}, {given}", *row.cells[at + 2 :]))

    return list(map(rejoined, body))


def _settle_class(body: list[Row], header: Row, roles: dict[int, Role]) -> list[Row]:
    """Of `Group | Class` one names the class, and of `poziom | symbol` both do: `2 | a`."""
    headed = [at for at, cell in enumerate(header.cells) if role_of(cell) is Role.CLASS]
    sample = body[:_SAMPLE_ROWS]

    def holding(fits: Callable[[str], bool], is_headed: Callable[[str], bool]) -> list[int]:
        others = [at for at, cell in enumerate(header.cells) if is_headed(cell)]
        return [at for at in headed + others if _mostly(sample, at, fits)]

    whole = holding(lambda cell: _is_class_like(cell) and not _is_year(cell), may_be_a_class)
    years = holding(_is_year, is_class_year)
    letters = [at for at in holding(_is_letter, is_class_letter) if at not in years[:1]]
    in_two = not whole and bool(years and letters)
    candidates = whole or (years if in_two else [at for at in years if at in headed] or headed)
    if not candidates:
        return body
    if headed:
        del roles[headed[0]]
    chosen = candidates[0]
    roles[chosen] = Role.CLASS
    lists_several = is_enrolment(header.cell(chosen))

    def settled(row: Row) -> Row:
        first = row.cell(chosen).removesuffix(".0").split(",")[0]
        name = first + row.cell(letters[0]) if in_two else first
        return Row(row.number, tuple(name if at == chosen else c for at, c in enumerate(row.cells)))

    return list(map(settled, body)) if in_two or lists_several else body


def _repeated_names(header: Row, roles: dict[int, Role]) -> list[tuple[Row, str]]:
    """They may be parents, or a second list printed beside the first."""
    read = {header.cell(at) for at, role in roles.items() if role in NAMES}
    again = [cell for at, cell in enumerate(header.cells) if cell in read and at not in roles]
    why = _("Only the first column headed “%(header)s” was read.")
    return [(header, why % {"header": cell}) for cell in dict.fromkeys(again)]


def _spare_columns(
    header: Row, body: list[Row], roles: dict[int, Role], guessed: bool
) -> dict[int, Role]:
    """Other columns that the teacher might say hold a name or the class."""
    sample = body[:_SAMPLE_ROWS]
    spare = {}
    lacks_a_name = not {Role.GIVEN, Role.FAMILY} <= set(roles.values())
    for column in range(max((len(row.cells) for row in sample), default=0)):
        title = header.cell(column)
        if column in roles or is_private(title):
            continue
        wanted = guessed or may_be_a_name(title) or (lacks_a_name and not title)
        if (
            role_of(title) is Role.CLASS
            or _mostly(sample, column, _is_class_like)
            or (wanted and _mostly(sample, column, _is_name_like))
        ):
            spare[column] = Role.UNUSED
    if guessed and not spare and all(len(row.cells) == 1 for row in sample):
        return {0: Role.UNUSED}
    return dict(list(spare.items())[:_MOST_COLUMNS])


def _guess_roles(roles: dict[int, Role], body: list[Row]) -> None:
    sample = body[:_SAMPLE_ROWS]
    free = sorted(column for column, role in roles.items() if role is Role.UNUSED)
    classes = [column for column in free if _mostly(sample, column, _is_class_like)]
    names = [column for column in free if column not in classes]
    if classes and Role.CLASS not in roles.values():
        roles[classes[0]] = Role.CLASS
    if names:
        whole = [LIST_MARK.sub("", row.cell(names[0])).split() for row in sample]
        is_turned = leads_with_family_names((each[0], each[-1]) for each in whole if each[1:])
        roles[names[0]] = Role.FAMILY_FIRST if is_turned else Role.GIVEN_FIRST
    if len(names) > 1 and _mostly(sample, names[0], lambda cell: " " not in cell):
        given, family = names[:2]
        if leads_with_family_names((row.cell(given), row.cell(family)) for row in sample):
            given, family = family, given
        roles[given], roles[family] = Role.GIVEN, Role.FAMILY


def _mostly(rows: list[Row], column: int, fits: Callable[[str], bool]) -> bool:
    cells = [LIST_MARK.sub("", cell) for row in rows if (cell := row.cell(column))]
    return bool(cells) and sum(map(fits, cells)) >= len(cells) / 2


def _is_name_like(cell: str) -> bool:
    return len(cell) > 1 and cell[0].isalpha() and not _NOT_IN_A_NAME.search(cell[:200])


def _is_class_like(cell: str) -> bool:
    return bool(_CLASS_LIKE.fullmatch(cell))


def _is_year(cell: str) -> bool:
    return bool(_YEAR.fullmatch(cell))


def _is_letter(cell: str) -> bool:
    return cell.isalpha() and (len(cell) == 1 or (len(cell) == 2 and not _is_year(cell)))


def _drop_titles(body: list[Row], header: Row) -> tuple[list[Row], list[tuple[Row, str]]]:
    """Leave out a header that is repeated on each page, and the headings of a bare list."""
    titles: list[Row] = []
    if header.cells:
        rows: list[Row] = []
        roles = _roles_by_header(header)
        for row in body:
            if row.cells != header.cells:
                (titles if len(rows) < 2 and _explains(row, roles) else rows).append(row)
            elif rows and _filled(rows[-1]) == 1 < _filled(header):
                titles.append(rows.pop())
    else:
        usual = Counter(map(_shape, body)).most_common(1)[0][0] if body else None
        start = next((at for at, row in enumerate(body) if _shape(row) == usual), 0)
        if usual and not (usual[0] or usual[1] > 2):
            start = 0  # Nothing tells a heading from a pupil who has only one name.
        titles = [row for row in body[:start] if _shape(row) == (False, 1)]
        rows = [row for row in body[:start] if _shape(row) != (False, 1)] + body[start:]
    return rows, [(row, _("This looks like a heading.")) for row in titles]


def _explains(row: Row, roles: dict[int, Role]) -> bool:
    """The header again in another language, or a template's hints and example."""
    names = [(row.cell(at), role) for at, role in roles.items() if role in NAMES]
    if len(names) > 1 and all(role_of(cell) is role for cell, role in names):
        return True
    return bool(names) and all(is_a_hint(cell) for cell, _role in names)


def _filled(row: Row) -> int:
    return sum(map(bool, row.cells))


def _shape(row: Row) -> tuple[bool, int]:
    """Whether the row begins with a list number, and how many cells it fills."""
    return row.cells[0][:1].isdigit(), _filled(row)


def _only_pupils(body: list[Row], header: Row) -> tuple[list[Row], list[tuple[Row, str]]]:
    """A list of all the school's users says which of them are pupils."""
    others: dict[int, str] = {}
    for column in (at for at, cell in enumerate(header.cells) if is_kind_of_user(cell)):
        kinds = [(row, fold(row.cell(column)[:80])) for row in body]
        # A role may also be a duty in class, and a type or status a state: then only adults go.
        is_vague = fold(header.cell(column)) in ("status", "type", "typ", "tip", "vrsta")
        sorts_users = not is_vague and any(_A_PUPIL.match(kind) for _row, kind in kinds)
        for row, kind in kinds:
            if _AN_ADULT.search(kind):
                others[row.number] = _("This is not a pupil.")
            elif sorts_users and kind and not (_A_PUPIL.match(kind) or _A_DUTY.search(kind)):
                why = _("The role “%(role)s” was not taken for a pupil's.")
                others[row.number] = why % {"role": row.cell(column)[:80]}
    left_out = [(row, others[row.number]) for row in body if row.number in others]
    return [row for row in body if row.number not in others], left_out


def _spread_classes(columns: list[Column], lines: list[Line]) -> list[Line]:
    """A class written once, in a merged cell or at the head of its pupils, holds for them all."""
    at = next((index for index, each in enumerate(columns) if each.role is Role.CLASS), None)
    if at is None or not lines or not lines[0].cells[at]:
        return lines
    written = [line.cells[at] for line in lines if line.cells[at]]
    if len(set(written)) < len(written) or len(written) > len(lines) / 2:
        return lines
    spread, current = [], ""
    for line in lines:
        current = line.cells[at] or current
        spread.append(Line(line.where, [*line.cells[:at], current, *line.cells[at + 1 :]]))
    return spread
