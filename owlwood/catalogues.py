"""Compiling translations with Babel, since a school's machine has no gettext tools."""

import os
from pathlib import Path

LOCALE_DIR = Path(__file__).resolve().parent / "locale"


def compile_stale(locale_dir: Path = LOCALE_DIR) -> None:
    for source in locale_dir.glob("*/LC_MESSAGES/*.po"):
        compiled = source.with_suffix(".mo")
        if not compiled.exists() or compiled.stat().st_mtime_ns < source.stat().st_mtime_ns:
            _compile(source, compiled)


def _compile(source: Path, compiled: Path) -> None:
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    with source.open("rb") as text:
        catalogue = read_po(text, abort_invalid=True)
    # Another process may be reading the old file.
    draft = compiled.with_suffix(f".{os.getpid()}.tmp")
    with draft.open("wb") as output:
        write_mo(output, catalogue)
    draft.replace(compiled)
