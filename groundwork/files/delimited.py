"""CSV and its relatives: cells parted by tabs, semicolons, commas or bars."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from groundwork.files.limits import MAX_CELLS, too_large_a_table
from groundwork.files.sheets import Book, Sheet

_SEPARATORS = "\t;,|"  # In a tie the first wins: commas are the likeliest inside a cell.
_ANNOUNCED = re.compile(r'"?sep=([\t;,|])"?[\t;,| ]*\n', re.IGNORECASE)
_SAMPLE_ROWS = 200
_SAMPLE_CHARACTERS = 100_000
_LONGEST_ROW = 100  # Lines. An open quote that runs further is a slip of the hand.


def read_delimited(text: str) -> Sheet:
    if announced := _ANNOUNCED.match(text):
        return _split(text[announced.end() :], announced[1])
    sheet = _split(text, _choose_separator(text))
    if all(len(row.cells) == 1 for row in sheet.rows):
        # Excel, expecting another separator, keeps each line whole in one cell and saves it so.
        inner = "\n".join(row.cells[0] for row in sheet.rows)
        unwrapped = _split(inner, _choose_separator(inner))
        if sum(len(row.cells) > 2 for row in unwrapped.rows) > len(sheet.rows) / 2:
            return unwrapped
    return sheet


def _split(text: str, separator: str) -> Sheet:
    if text.count(separator) > MAX_CELLS:
        raise too_large_a_table()
    book = Book()
    book.add_sheet("", separator=separator)
    for number, cells in enumerate(_records(text, separator), start=1):
        book.add_row(number, cells)
    return book.sheets[0]


def _choose_separator(text: str) -> str:
    sample = text[:_SAMPLE_CHARACTERS]

    def evidence(separator: str) -> tuple[int, int]:
        """How many rows it parts, and how many of them into the same number of cells."""
        records = (cells for cells in _records(sample, separator) if any(cells))
        widths = Counter(len(cells) for cells in islice(records, _SAMPLE_ROWS) if len(cells) > 1)
        if not widths:
            return 0, 0
        width, alike = widths.most_common(1)[0]
        return widths.total() + alike, width > 2

    return max((each for each in _SEPARATORS if each in sample), key=evidence, default="\t")


def _records(text: str, separator: str) -> Iterator[list[str]]:
    lines = text.split("\n")
    position = 0
    patience = len(lines) + 10 * _LONGEST_ROW  # Lines that may be read twice.
    while position < len(lines):
        line = lines[position]
        if '"' not in line:
            yield line.split(separator)
            position += 1
            continue
        end = min(len(lines), position + (_LONGEST_ROW if patience > 0 else 1))
        following = (lines[index] + "\n" for index in range(position, end))
        reader = csv.reader(following, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            yield next(reader)
            position += reader.line_num
        except csv.Error:
            patience -= reader.line_num
            yield _split_typed_line(line, separator)
            position += 1


def _split_typed_line(line: str, separator: str) -> list[str]:
    """A line whose quotes break the rules: only those around a whole cell are taken away."""
    mark = re.escape(separator)
    cell = re.compile(rf' *+"((?:[^"]|"")*+)" *+{mark}|([^{mark}]*+){mark}')
    return [plain or quoted.replace('""', '"') for quoted, plain in cell.findall(line + separator)]
