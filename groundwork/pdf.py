"""An A4 document in the product's typeface. Import this lazily: fpdf2 is large."""

import io
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont
from fpdf import FPDF

from groundwork.fonts import FONT_PATH

WEIGHTS = {"": 500, "B": 800}
_SHAPING_TABLES = ("GDEF", "GPOS", "GSUB", "HVAR", "MVAR", "STAT")


@contextmanager
def new_document() -> Iterator[FPDF]:
    document = FPDF(format="A4")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        for style, weight in WEIGHTS.items():
            path = Path(folder) / f"nunito-{weight}.ttf"  # fpdf2 takes fonts only as files.
            path.write_bytes(_fixed_weight(weight))
            document.add_font("Nunito", style, path)
        document.set_font("Nunito")
        yield document


def printable(text: str) -> str:
    """A letter that the font lacks becomes `?`; fpdf2 would drop it, and name it in the log."""
    letters = _letters()
    return "".join(sign if ord(sign) in letters else "?" for sign in " ".join(text.split()))


@cache
def _letters() -> frozenset[int]:
    with TTFont(FONT_PATH) as font:
        return frozenset(font.getBestCmap())


@cache
def _fixed_weight(weight: int) -> bytes:
    """fpdf2 can do this too, but for each document anew, and with tables that it does not use."""
    saved = io.BytesIO()
    with TTFont(FONT_PATH) as font:
        for table in _SHAPING_TABLES:
            if table in font:
                del font[table]
        instantiateVariableFont(font, {"wght": weight}, inplace=True, optimize=False)
        for name_id in (4, 6):  # Some PDF readers take two fonts of one name for one font.
            font["name"].setName(f"Nunito-{weight}", name_id, 3, 1, 0x409)
        font.save(saved)
    return saved.getvalue()
