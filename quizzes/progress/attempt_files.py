"""Read a file of answers for `evaluate_model`: `pupil,skill,item,correct`, in time order."""

import codecs
import csv
import io
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from groundwork.files import limits
from groundwork.files.delimited import read_delimited
from groundwork.files.errors import FileError
from groundwork.files.tables import is_packed, read_sheets
from groundwork.files.text import fold
from quizzes.progress.evaluation import Attempt

MOST_BYTES = 500 * limits.MEGABYTE
MOST_TITLE_ROWS = 20
SHORT_LINES = limits.MAX_ROWS // 2
_HEADINGS = {
    "pupil": ("pupil", "pupilid", "student", "studentid", "user", "userid"),
    "skill": ("skill", "skillid"),
    "item": ("item", "itemid", "problemid"),
    "correct": ("correct",),
}
_VERDICTS = dict.fromkeys(("1", "1.0", "1,0", "true", "yes", "prawda"), True) | dict.fromkeys(
    ("0", "0.0", "0,0", "false", "no", "fałsz"), False
)

Numbered = tuple[int, Sequence[str]]


def read_attempts(path: Path) -> Iterator[Attempt]:
    """Raise FileError, naming the row. Rows that our export marks as not graded are left out."""
    rows = _rows(path)
    header = _header(rows)
    columns = [next(header.index(n) for n in names if n in header) for names in _HEADINGS.values()]
    for number, cells in rows:
        pupil, skill, item, correct = (
            cells[column].strip() if column < len(cells) else "" for column in columns
        )
        right = _VERDICTS.get(correct.lower())
        if right is not None and pupil:
            yield Attempt(pupil, skill, item, right)
        elif not any(map(str.strip, cells)) or (pupil and not correct and "outcome" in header):
            continue
        elif not pupil:
            raise FileError(f"Row {number} names no pupil.")
        elif list(map(fold, cells)) != header:  # Joined files repeat it.
            raise FileError(f"Row {number}: correct must be 1 or 0, not {correct[:20]!r}.")


def _header(rows: Iterator[Numbered]) -> list[str]:
    fewest = list(_HEADINGS)
    for _, cells in islice(rows, MOST_TITLE_ROWS):
        header = [fold(cell) for cell in cells]
        missing = [name for name, names in _HEADINGS.items() if not set(names) & set(header)]
        if not missing:
            if twice := [name for name in _HEADINGS if header.count(name) > 1]:
                raise FileError(f"The header has two columns named {twice[0]}.")
            return header
        fewest = min(fewest, missing, key=len)
    raise FileError(f"The header lacks {', '.join(fewest)}. It needs {','.join(_HEADINGS)}.")


def _rows(path: Path) -> Iterator[Numbered]:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise FileError(f"The file cannot be opened: {error.strerror}.") from error
    if len(data) > MOST_BYTES:
        raise FileError(f"The file is larger than {MOST_BYTES // limits.MEGABYTE} MB.")
    lines = max(data.count(b"\n"), data.count(b"\r"))
    if is_packed(data) or (lines < SHORT_LINES and len(data) < limits.MAX_CELLS):
        sheets = [sheet for sheet in read_sheets(data) if sheet.rows and not sheet.hidden]
        return ((row.number, row.cells) for sheet in sheets[:1] for row in sheet.rows)
    return _long_text(data)


def _long_text(data: bytes) -> Iterator[Numbered]:
    """A year of answers is more than an upload may hold, so it is read a row at a time.

    Cells are only told apart, never shown, so any 8-bit encoding may be read as escaped UTF-8.
    """
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    encoding, errors = ("utf-16", "replace") if is_wide else ("utf-8-sig", "surrogateescape")
    text = io.TextIOWrapper(io.BytesIO(data), encoding, errors)
    separator = read_delimited(text.read(10_000)).separator
    text.seek(0)
    reader = csv.reader(text, delimiter=separator, skipinitialspace=True)
    try:
        yield from enumerate(reader, start=1)
    except csv.Error as error:
        raise FileError(f"Line {reader.line_num} is not CSV: {error}.") from error
