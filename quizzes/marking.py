"""Compare typed numbers and words with a teacher's key."""

import re
import unicodedata
from decimal import Decimal

from django.utils.formats import get_format

_NUMBER = re.compile(r"[-+]?([0-9]{1,20}(\.[0-9]{0,20})?|\.[0-9]{1,20})")
_WILDCARD = re.compile(r"(?<!\\)\*")
# Tablets swap these in as a child types.
_PLAIN_PUNCTUATION = str.maketrans("‘’‚“”„–—", "'''\"\"\"--")


def read_number(typed: str) -> Decimal | None:
    """`07`, ` 7 ` and `7,0` are all 7."""
    plain = "".join(typed.split()).replace(",", ".").replace("−", "-")
    return Decimal(plain) if _NUMBER.fullmatch(plain) else None


def plain_number(number: Decimal) -> str:
    """With a decimal point and no idle zeros, as numbers are stored."""
    digits = f"{number:f}"
    if "." in digits:
        digits = digits.rstrip("0").rstrip(".")
    return "0" if digits == "-0" else digits


def local_number(stored: str) -> str:
    return stored.replace(".", get_format("DECIMAL_SEPARATOR"))


def tidy_text(typed: str) -> str:
    return " ".join(unicodedata.normalize("NFC", typed).split())


def comparable(text: str) -> str:
    """Case and spacing make no difference. Diacritics do: they are spelling."""
    return tidy_text(text).translate(_PLAIN_PUNCTUATION).lower()


def text_matches(pattern: str, typed: str) -> bool:
    """`*` stands for anything and `\\*` for a star. One pass, with no backtracking."""
    text = comparable(typed)
    first, *rest = (piece.replace("\\*", "*") for piece in _WILDCARD.split(comparable(pattern)))
    if not rest:
        return text == first
    if not text.startswith(first):
        return False
    reached = len(first)
    for piece in rest[:-1]:
        found = text.find(piece, reached)
        if found < 0:
            return False
        reached = found + len(piece)
    return text[reached:].endswith(rest[-1])


def readable_pattern(pattern: str) -> str:
    return _WILDCARD.sub("…", pattern).replace("\\*", "*")
