"""Files as people, Windows and spreadsheets save them."""

import csv
import io
import json
import zipfile
from html import escape
from pathlib import Path

import openpyxl
import xlwt
from django.core.management import call_command

SAMPLES = Path(__file__).resolve().parents[3] / "shared" / "samples"


def run_json(command, *arguments):
    output = io.StringIO()
    call_command(command, *map(str, arguments), "--json", stdout=output)
    return json.loads(output.getvalue())


def as_csv(rows, separator=",", quoting=csv.QUOTE_MINIMAL):
    output = io.StringIO()
    csv.writer(output, delimiter=separator, quoting=quoting, lineterminator="\n").writerows(rows)
    return output.getvalue()


def as_xlsx(rows, **other_sheets):
    book = openpyxl.Workbook()
    sheets = [(book.active, rows), *((book.create_sheet(n), r) for n, r in other_sheets.items())]
    for sheet, its_rows in sheets:
        for row in its_rows:
            sheet.append(row)
    return saved(book)


def as_xls(rows):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Sheet1")
    for number, row in enumerate(rows):
        for column, value in enumerate(row):
            sheet.write(number, column, value)
    return saved(book)


def saved(book):
    output = io.BytesIO()
    book.save(output)
    return output.getvalue()


def as_ods(rows, repeats=1):
    """Each row ends, as in LibreOffice's own files, with a long run of empty cells."""
    cell = "<table:table-cell><text:p>{}</text:p></table:table-cell>"
    body = "".join(
        f'<table:table-row table:number-rows-repeated="{repeats}">'
        + "".join(cell.format(escape(str(value))) for value in row)
        + '<table:table-cell table:number-columns-repeated="16000"/></table:table-row>'
        for row in rows
    )
    content = (
        '<office:document-content xmlns:office="o" xmlns:table="t" xmlns:text="x"><office:body>'
        f'<office:spreadsheet><table:table table:name="Sheet1">{body}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    return as_zip({"content.xml": content})


def as_zip(members):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return output.getvalue()


TEXT_SAVINGS = {
    "utf-8": lambda text: text.encode(),
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-be"),
    "windows-1250": lambda text: text.replace("\n", "\r\n").encode("cp1250"),
    "old mac line ends": lambda text: text.replace("\n", "\r").encode(),
    "trailing spaces": lambda text: text.replace("\n", " \t\n").encode(),
    "blank lines around": lambda text: f"\n\n{text}\n\n".encode(),
    "no last line end": lambda text: text.rstrip().encode(),
    "accents apart": lambda text: text.replace("ó", "o\u0301").encode(),
}

TABLE_SAVINGS = {
    "commas": lambda rows: as_csv(rows).encode(),
    "semicolons in windows-1250": lambda rows: as_csv(rows, ";").encode("cp1250"),
    "tabs in utf-16": lambda rows: as_csv(rows, "\t").encode("utf-16"),
    "all quoted": lambda rows: as_csv(rows, quoting=csv.QUOTE_ALL).encode("utf-8-sig"),
    "separator announced": lambda rows: f"sep=;\n{as_csv(rows, ';')}".encode(),
    "title rows": lambda rows: as_csv([["Oakwood, autumn"], [], *rows], ";").encode(),
    "empty rows": lambda rows: as_csv([r for row in rows for r in (row, [""] * 3)]).encode(),
    "stray spaces": lambda rows: as_csv([[f" {c}\xa0" for c in row] for row in rows]).encode(),
    "empty first column": lambda rows: as_xlsx([[None, *row] for row in rows]),
    "extra column": lambda rows: as_csv([["Notes", *row] for row in rows]).encode(),
    "columns reversed": lambda rows: as_csv([row[::-1] for row in rows]).encode(),
    "header in capitals": lambda rows: as_xlsx([[c.upper() for c in rows[0]], *rows[1:]]),
    "header on each page": lambda rows: as_csv([*rows[:2], rows[0], *rows[2:]]).encode(),
    "lines whole in one cell": lambda rows: as_csv(
        [[line] for line in as_csv(rows).splitlines()], ";", csv.QUOTE_ALL
    ).encode(),
    "xlsx": as_xlsx,
    "xls": as_xls,
    "ods": as_ods,
}
