"""Questions in a spreadsheet, one to a row."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from groundwork.files.errors import FileError, Remark, row_place, sheet_place
from groundwork.files.sheets import Row, Sheet
from groundwork.files.text import fold
from quizzes.authored import Kind
from quizzes.formats.drafts import (
    FULL,
    Answer,
    Draft,
    Findings,
    Unusable,
    no_right_answer,
    unknown_type,
    within_limit,
)
from quizzes.formats.layouts import Layout, find_layout
from quizzes.formats.markup import Wording

_TYPES: dict[str, Kind] = {
    **dict.fromkeys(("", "multiplechoice", "mcq", "quiz", "truefalse", "trueorfalse"), "choice"),
    **dict.fromkeys(("checkbox", "checkboxes", "msq", "multiselect", "multipleselect"), "multi"),
    **dict.fromkeys(("fillintheblank", "fillintheblanks", "fib", "typing", "typeanswer"), "text"),
}
_INSTRUCTIONS = re.compile(r"text of the question\b", re.IGNORECASE)
_WHOLE = re.compile(r"([1-9])[.,]0+")
_KEY_PARTS = re.compile(r"\b(?:and|i|in|answer|option)\b|[\s,.;/&+|()\[\]]", re.IGNORECASE)
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
_SPREADSHEET_ERROR = re.compile(r"#(?:NAME\?|REF!|VALUE!|DIV/0!|N/A|ERROR!|NUM!)")


@dataclass(frozen=True)
class _Source:
    row: Row
    layout: Layout
    separator: str  # Empty in a workbook.
    usual_width: int


def read_spreadsheet(sheets: list[Sheet]) -> Findings | None:
    """None if no sheet is laid out as questions."""
    layouts = [(sheet, find_layout(sheet)) for sheet in sheets if sheet.rows or sheet.hidden]
    laid_out = [(sheet, layout) for sheet, layout in layouts if layout]
    if not laid_out:
        return None
    findings = Findings(laid_out[0][1].format)
    for sheet, layout in layouts:
        if layout is None:
            why = _("The sheet is hidden.") if sheet.hidden else _("No questions were found.")
            findings.warnings.append(Remark(sheet_place(sheet.name), why))
    if all(layout.key is None and layout.type is None for _sheet, layout in laid_out):
        raise FileError(_("No column is headed “Correct answer”."))
    for where, source in within_limit(_sources(laid_out, findings)):
        findings.add(where, _read_row, source, lambda each: each.row.cell(each.layout.question))
    return findings


def _sources(
    laid_out: list[tuple[Sheet, Layout]], findings: Findings
) -> Iterator[tuple[str, _Source]]:
    for sheet, layout in laid_out:
        label = sheet.name if len(laid_out) > 1 else ""
        widths = Counter(len(row.cells) for row in layout.body if row.cell(layout.question))
        width = min(widths, key=lambda each: (-widths[each], each), default=0)
        for index, row in enumerate(layout.body):
            question = row.cell(layout.question)
            if layout.header and row.cells == layout.header.cells:
                continue
            if index == 0 and _INSTRUCTIONS.match(question):
                continue
            if question or any(map(row.cell, layout.options.values())):
                yield row_place(row.number, label), _Source(row, layout, sheet.separator, width)
            elif any(map(str.isalpha, row.cells[0])) and layout.type != 0:
                why = _("“%(text)s” was taken for a heading and left out.")
                remark = Remark(row_place(row.number, label), why % {"text": row.cells[0][:80]})
                findings.warnings.append(remark)


def _read_row(source: _Source) -> Draft:
    row, layout = source.row, source.layout
    type_name = fold(row.cell(layout.type)[:80])
    kind = "text" if layout.is_typing(row) else _TYPES.get(type_name)
    if kind is None:
        raise unknown_type(type_name if type_name == "openended" else row.cell(layout.type))
    options = {number: row.cell(column) for number, column in sorted(layout.options.items())}
    for cell in (row.cell(layout.question), *options.values()):
        if _SPREADSHEET_ERROR.fullmatch(cell):
            raise Unusable(_("A cell shows the error %(error)s.") % {"error": cell})
    warnings = []
    if kind == "text":
        key = row.cell(layout.key)
        accepted = list(filter(None, options.values())) or [key]
        answers = [Answer(Wording(text.replace("*", "\\*"))) for text in accepted]
    else:
        keys = _read_key(row.cell(layout.key), options)
        if spilled := _spilled_keys(source, keys, options):
            keys |= spilled
            warnings.append(_("The right answers ran on into the next column. Check them."))
        elif _is_pushed_along(source):
            raise Unusable(_("The row has too many cells. Put quotes around text with a comma."))
        kind = "multi" if len(keys) > 1 else kind
        answers = [Answer(Wording(text), FULL * (at in keys)) for at, text in options.items()]
    if not source.separator and any(map(_DATE.fullmatch, options.values())):
        warnings.append(_("The spreadsheet holds an answer as a date. Check that it is one."))
    wording = Wording(row.cell(layout.question), (None,) if row.cell(layout.picture) else ())
    return Draft(kind, wording, answers, Wording(row.cell(layout.explanation)), warnings=warnings)


def _read_key(key: str, options: dict[int, str]) -> set[int]:
    if not key:
        raise no_right_answer()
    whole = _WHOLE.fullmatch(key)
    labels = [whole[1]] if whole else _KEY_PARTS.sub(" ", key[:200]).upper().split()
    spelt_out = {number for number, text in options.items() if text.lower() == key.lower()}
    if labels and all(re.fullmatch("0?[0-9]", label) for label in labels):
        keys = set(map(int, labels))
    elif len(spelt_out) == 1 and not key.isdigit():
        keys = spelt_out
    elif labels and all(re.fullmatch("[A-H]", label) for label in labels):
        keys = {ord(label) - ord("A") + 1 for label in labels}
    else:
        message = _("The right answer must be given by its number, such as 2, not as “%(key)s”.")
        raise Unusable(message % {"key": key[:40]})
    for number in sorted(keys):
        if not options.get(number):
            message = _("Answer %(number)d is marked as right, but it is empty.")
            raise Unusable(message % {"number": number})
    return keys


def _is_pushed_along(source: _Source) -> bool:
    """A comma without quotes moves every later cell, so that another number stands as the key."""
    header, cells = source.layout.header, source.row.cells
    width = max(len(header.cells) if header else 0, source.usual_width)
    return source.separator == "," and len(cells) > width and cells[-1].isdigit()


def _spilled_keys(source: _Source, keys: set[int], options: dict[int, str]) -> set[int]:
    """In a CSV file, `1,3` without quotes falls into two cells."""
    layout, spilled = source.layout, set[int]()
    if source.separator != "," or layout.key is None or len(keys) > 1:
        return spilled
    filled = {str(number): number for number, text in options.items() if text}
    for column in range(layout.key + 1, len(source.row.cells)):
        number = filled.get(source.row.cell(column))
        if number is None or number in keys or (layout.header and layout.header.cell(column)):
            break
        spilled.add(number)
    return spilled
