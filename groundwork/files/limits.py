"""How much any file may hold. Each limit is checked before the work that it bounds."""

from pathlib import Path
from typing import IO

from django.utils.translation import gettext as _

from groundwork.files.errors import FileError

MEGABYTE = 1024 * 1024
MAX_FILE_BYTES = 20 * MEGABYTE
MAX_UNPACKED_BYTES = 50 * MEGABYTE
MAX_ZIP_MEMBERS = 1_000
MAX_LINES = 500_000
MAX_ROWS = 50_000
MAX_WORKBOOK_ROWS = 10_000  # In an XLSX sheet or an ODS file, which are slower to read.
MAX_COLUMNS = 256
MAX_CELLS = 1_000_000
MAX_SHEETS = 100
MAX_XML_ELEMENTS = 500_000
MAX_XML_DEPTH = 50


def check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        message = _("The file is larger than %(limit)d MB. Split it into smaller files.")
        raise FileError(message % {"limit": MAX_FILE_BYTES // MEGABYTE})


def read_upload(file: IO[bytes]) -> bytes:
    """The bytes of an open or uploaded file, without reading far past the limit."""
    data = file.read(MAX_FILE_BYTES + 1)
    check_size(len(data))
    return data


def read_path(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return read_upload(file)
    except OSError as error:
        message = _("The file cannot be opened: %(reason)s.")
        raise FileError(message % {"reason": error.strerror}) from error


def check_rows(xml: bytes, row_end: bytes, *value_signs: bytes) -> bytes:
    """The same XML, if not too many of its rows hold a value. Counting is quicker than parsing."""
    if xml.count(row_end) > MAX_WORKBOOK_ROWS:
        rows = xml.split(row_end, MAX_LINES)
        if sum(any(sign in row for sign in value_signs) for row in rows) > MAX_WORKBOOK_ROWS:
            raise too_large_a_table(MAX_WORKBOOK_ROWS)
    return xml


def too_large_a_table(rows: int = MAX_ROWS) -> FileError:
    message = _(
        "The table is too large. The most is %(rows)d rows, %(columns)d columns, "
        "%(cells)d cells and %(sheets)d sheets. Copy the part that you need into a new file."
    )
    limits = {"rows": rows, "columns": MAX_COLUMNS, "cells": MAX_CELLS, "sheets": MAX_SHEETS}
    return FileError(message % limits)
