"""A zip read in memory, within limits. Nothing is ever unpacked to disk."""

import io
import zipfile
import zlib

from django.utils.translation import gettext as _

from groundwork.files.errors import FileError, damaged
from groundwork.files.limits import MAX_UNPACKED_BYTES, MAX_ZIP_MEMBERS, MEGABYTE, check_size

_BROKEN = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError)
_DIRECTORY_ENTRY = b"PK\x01\x02"
_ENCRYPTED = 0x1


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


class Archive:
    """Members are named in lower case, with forward slashes."""

    def __init__(self, data: bytes) -> None:
        check_size(len(data))
        if data.count(_DIRECTORY_ENTRY) > MAX_ZIP_MEMBERS:
            message = _("The zip holds more than %(limit)d files.")
            raise FileError(message % {"limit": MAX_ZIP_MEMBERS})
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except _BROKEN as error:
            raise damaged() from error
        self._members = {
            member.filename.replace("\\", "/").lower(): member
            for member in self._zip.infolist()
            if not member.filename.startswith("__MACOSX") and not member.filename.endswith("/")
        }
        self._allowance = MAX_UNPACKED_BYTES
        if sum(member.file_size for member in self._members.values()) > self._allowance:
            raise _unpacks_too_far()

    @property
    def names(self) -> list[str]:
        return list(self._members)

    def __contains__(self, name: str) -> bool:
        return name in self._members

    def read(self, name: str) -> bytes:
        member = self._members.get(name)
        if member is None:
            raise damaged()
        if member.flag_bits & _ENCRYPTED:
            raise locked()
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            # The other methods cannot be stopped part of the way through a bomb.
            raise FileError(_("The zip is packed in an unusual way. Make an ordinary zip."))
        self._allowance -= member.file_size  # A workbook can name one member many times.
        if self._allowance < 0:
            raise _unpacks_too_far()
        try:
            with self._zip.open(member) as file:
                return file.read(member.file_size + 1)
        except (*_BROKEN, OverflowError) as error:
            raise damaged() from error


def locked() -> FileError:
    return FileError(_("The file is protected by a password. Save a copy without one."))


def _unpacks_too_far() -> FileError:
    message = _("Unpacked, the file is larger than %(limit)d MB. Split it into smaller files.")
    return FileError(message % {"limit": MAX_UNPACKED_BYTES // MEGABYTE})
