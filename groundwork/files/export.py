"""Tables to download, in which people's text stays text: `=1+1` is never a formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from django.http import HttpResponse
from django.utils.formats import get_format
from django.utils.http import content_disposition_header

from groundwork.progress import counted

Value = str | int | float | None
Rows = Iterable[Sequence[Value]]

XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
# Text that already begins with an apostrophe gains another, so that one can always be taken off.
_FORMULA = re.compile(r"'*(?:\s*[=+\-@＝＋－＠]|[\t\r])")
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_NOT_IN_NAMES = re.compile(r'[\x00-\x1f\x7f\\/:*?"<>|\[\]]+')


def fit_for_xml(text: str) -> str:
    return _NOT_IN_XML.sub("", text)


def guard(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) else text


def unguard(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def csv_bytes(rows: Rows, *, separator: str = ",") -> bytes:
    """UTF-8 with the mark that Excel needs in order to see that it is."""
    output = io.StringIO()
    # Quoted text stays one cell even in a spreadsheet that also splits at another separator.
    plain = csv.writer(output, delimiter=separator)
    quoting = csv.writer(output, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    for row in counted(rows):
        cells = [guard(value) if isinstance(value, str) else value for value in row]
        risky = any(isinstance(cell, str) and re.search("[,;\t]", cell) for cell in cells)
        (quoting if risky else plain).writerow(cells)
    return output.getvalue().encode("utf-8-sig", "replace")


def xlsx_bytes(rows: Rows, *, title: str = "") -> bytes:
    """One sheet whose first row is its header."""
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    workbook = Workbook()
    sheet = workbook.worksheets[0]
    sheet.title = _sheet_name(title)
    widths: dict[int, int] = {}
    for number, row in enumerate(counted(rows), start=1):
        for column, value in enumerate(row, start=1):
            cell = sheet.cell(number, column)
            if isinstance(value, str):
                cell.value = fit_for_xml(value)
                cell.data_type = "s"
                cell.number_format = "@"  # It stays text when someone edits it, too.
            else:
                cell.value = value
            if number == 1:
                cell.font = Font(bold=True)
            widths[column] = max(widths.get(column, 8), len(str(value)))
    for column, width in widths.items():
        sheet.column_dimensions[get_column_letter(column)].width = min(width + 2, 50)
    sheet.freeze_panes = "A2"
    output = io.BytesIO()
    workbook.save(output)
    return output.getvalue()


def _sheet_name(title: str) -> str:
    """Excel allows 31 UTF-16 units, no apostrophe at either end, and keeps one name for itself."""
    letters = _NOT_IN_XML.sub("", _NOT_IN_NAMES.sub(" ", title))
    name = letters.encode("utf-16-le")[: 2 * 31].decode("utf-16-le", "ignore").strip(" '")
    return "Sheet1" if name.lower() in ("", "history") else name


def local_separator() -> str:
    """What Excel expects in the active language: a semicolon where the comma is decimal."""
    return ";" if get_format("DECIMAL_SEPARATOR") == "," else ","


def download(content: bytes, filename: str, content_type: str) -> HttpResponse:
    safe_name = _NOT_IN_XML.sub("", _NOT_IN_NAMES.sub("-", filename)).lstrip(". ")[-120:]
    disposition = content_disposition_header(True, safe_name) or "attachment"
    headers = {"Content-Disposition": disposition, "Cache-Control": "no-store"}
    return HttpResponse(content, content_type=content_type, headers=headers)


def csv_response(name: str, rows: Rows, *, separator: str = ",") -> HttpResponse:
    """`name` has no extension. The first row is the header."""
    return download(csv_bytes(rows, separator=separator), f"{name}.csv", "text/csv; charset=utf-8")


def xlsx_response(name: str, rows: Rows) -> HttpResponse:
    return download(xlsx_bytes(rows, title=name), f"{name}.xlsx", XLSX_TYPE)
