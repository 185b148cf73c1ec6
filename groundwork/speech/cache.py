"""Recordings on disk. Any of them can be made again, so the least used are thrown away."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from django.conf import settings

LARGEST_CACHE = 200 * 1024 * 1024


def folder() -> Path:
    return Path(settings.DATA_DIR) / "speech"


def path_for(text: str, voice: str) -> Path:
    digest = hashlib.sha256(f"{voice}\n{text}".encode()).hexdigest()
    return folder() / f"{digest}.wav"


def mark_used(path: Path) -> bool:
    """False if there is no such recording."""
    try:
        os.utime(path)
    except OSError:
        return False
    return True


def trim() -> None:
    recordings = []
    for path in folder().glob("*"):
        with suppress(OSError):  # Another process may be trimming too.
            found = path.stat()
            recordings.append((found.st_mtime, found.st_size, path))
    size = 0
    for _, length, path in sorted(recordings, reverse=True):
        size += length
        if size > LARGEST_CACHE:
            _remove(path)


def clear_speech_cache() -> None:
    """A recording may say a pupil's name, so erasing a pupil calls this."""
    for path in folder().glob("*"):
        _remove(path)


def _remove(path: Path) -> None:
    with suppress(FileNotFoundError, PermissionError):  # Windows keeps a file that is being read.
        path.unlink()
