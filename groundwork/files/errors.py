"""What a reader says when it cannot use a file, or a part of one."""

from dataclasses import dataclass

from django.utils.translation import gettext as _


class FileError(Exception):
    """The file is refused. `str(error)` names the cause, in the active language."""


@dataclass(frozen=True)
class Remark:
    """Something left out or doubtful, and its place in the file."""

    where: str
    why: str


def damaged() -> FileError:
    return FileError(_("The file is damaged or incomplete. Save it again and try once more."))


def line_place(number: int) -> str:
    return _("line %(number)d") % {"number": number}


def row_place(number: int, sheet: str = "") -> str:
    if sheet:
        return _("sheet “%(sheet)s”, row %(number)d") % {"sheet": sheet, "number": number}
    return _("row %(number)d") % {"number": number}


def sheet_place(sheet: str) -> str:
    return _("sheet “%(sheet)s”") % {"sheet": sheet}
