"""Any table, told from its content and never from its name."""

from django.utils.translation import gettext as _

from groundwork.files import ods, xls, xlsx
from groundwork.files.delimited import read_delimited
from groundwork.files.errors import FileError
from groundwork.files.limits import check_size
from groundwork.files.sheets import Sheet
from groundwork.files.text import decode
from groundwork.files.zips import Archive, is_zip


def is_packed(data: bytes) -> bool:
    """A workbook or a zip, as opposed to text."""
    return is_zip(data) or data.startswith(xls.SIGNATURE)


def is_workbook(archive: Archive) -> bool:
    """Or an office document of another kind, which `read_sheets` refuses by name."""
    return "[content_types].xml" in archive or ods.CONTENT in archive or xlsx.WORKBOOK in archive


def read_sheets(data: bytes) -> list[Sheet]:
    """The sheets of an XLSX, XLS or ODS workbook, or the one sheet of a CSV file."""
    check_size(len(data))
    if data.startswith(xls.SIGNATURE):
        return xls.read_xls(data)
    if not is_zip(data):
        return [read_delimited(decode(data))]
    archive = Archive(data)
    if xlsx.WORKBOOK in archive:
        return xlsx.read_xlsx(archive)
    if ods.CONTENT in archive and (sheets := ods.read_ods(archive)):
        return sheets
    if "xl/workbook.bin" in archive or "index/document.iwa" in archive:
        raise FileError(_("This kind of workbook cannot be read. Save it as XLSX."))
    if is_workbook(archive):
        raise FileError(_("This is a document, not a spreadsheet. Paste its text instead."))
    raise FileError(_("This is a zip of other files. Unpack it and choose one of them."))
