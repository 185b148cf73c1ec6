"""The one shape that every kind of table is read into."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from groundwork.files.limits import (
    MAX_CELLS,
    MAX_COLUMNS,
    MAX_ROWS,
    MAX_SHEETS,
    MAX_UNPACKED_BYTES,
    too_large_a_table,
)
from groundwork.files.text import tidy


@dataclass(frozen=True)
class Row:
    number: int  # As a spreadsheet shows it, from 1.
    cells: tuple[str, ...]  # Tidied, without the empty ones at the end.

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


@dataclass(frozen=True)
class Sheet:
    name: str
    rows: list[Row] = field(default_factory=list)  # Empty rows are left out.
    hidden: bool = False
    separator: str = ""  # What parted the cells, if the sheet came from text.


class Book:
    """Collects sheets, and refuses as soon as they hold too much between them."""

    def __init__(self) -> None:
        self.sheets: list[Sheet] = []
        self._rows = self._cells = self._characters = 0

    def add_sheet(self, name: str, *, hidden: bool = False, separator: str = "") -> None:
        if len(self.sheets) >= MAX_SHEETS:
            raise too_large_a_table()
        self.sheets.append(Sheet(tidy(name)[:100], hidden=hidden, separator=separator))

    def add_row(self, number: int, values: Sequence[str]) -> None:
        self._cells += len(values)
        self._characters += sum(map(len, values))  # Many cells can share one long string.
        if self._cells > MAX_CELLS or self._characters > MAX_UNPACKED_BYTES:
            raise too_large_a_table()
        cells = [value and tidy(value) for value in values]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            self._rows += 1
            if self._rows > MAX_ROWS or len(cells) > MAX_COLUMNS:
                raise too_large_a_table()
            self.sheets[-1].rows.append(Row(number, tuple(cells)))

    def add_sparse_row(self, number: int, values: Mapping[int, str]) -> None:
        width = max(values, default=-1) + 1
        if width > MAX_COLUMNS:
            raise too_large_a_table()
        self.add_row(number, [values.get(column, "") for column in range(width)])
