"""Parting a whole name into the given names and the family name."""

import re
from collections.abc import Iterable

# These begin a family name however they are written; the others only in small letters.
_PARTICLES = {
    *("van", "von", "de", "der", "den", "da", "das", "dos", "du", "di", "del", "della", "degli"),
    *("la", "le", "ter", "ten", "st", "st.", "mc", "mac", "ó", "ní", "nic", "al", "el", "bin"),
    *("o'", "o’", "d'", "d’", "abu", "lo", "dal", "dalla", "binti", "vom"),
}
_SMALL_PARTICLES = {"do", "ben", "ap", "af", "av", "zu", "op", "in", "'t", "’t", "los", "las", "te"}
_SUFFIXES = {"jr", "jr.", "sr", "sr.", "junior", "ii", "iii", "iv", "ml.", "mlajši"}
_JOINS = ("-", "–", "—", "vel", "y")
_WORD = re.compile(r"\S+")
# Common in Polish, Ukrainian and Slovenian family names, and rare in given names.
_FAMILY_ENDINGS = (
    *("ski", "ska", "cki", "cka", "dzki", "dzka", "wicz", "czyk", "czak", "czuk", "iak", "wak"),
    *("enko", "ič", "ić", "šek", "vak", "čnik", "šnik"),
)


def leads_with_family_names(pairs: Iterable[tuple[str, str]]) -> bool:
    """Whether a list's names, each given as its first and last word, are in a register's order."""
    first = last = 0
    for leading, ending in pairs:
        first += leading.lower().endswith(_FAMILY_ENDINGS)
        last += ending.lower().endswith(_FAMILY_ENDINGS)
    return first > 2 * last + 1


def split_name(whole: str, *, family_first: bool) -> tuple[str, str]:
    """Without a comma, the family name is one word with whatever belongs to it."""
    before, comma, after = (part.strip() for part in whole.strip(",; ").partition(","))
    if comma and before and after.lower() not in _SUFFIXES:
        return after, before
    words = _words(whole.strip(",; ")) or [whole]
    if len(words) == 1:
        return words[0], ""
    if family_first:
        end = _in_capitals(words) or _family_end(words)
        return " ".join(words[end:]), " ".join(words[:end])
    start = -_in_capitals(words[::-1]) or _family_start(words)
    return " ".join(words[:start]), " ".join(words[start:])


def _words(name: str) -> list[str]:
    """`Żurek - Wilk` and `King Jr` are one word each."""
    words: list[str] = []
    joining = False
    for word in _WORD.findall(name):
        is_suffix = word.lower() in _SUFFIXES and len(words) > 1
        if words and (joining or is_suffix or word in _JOINS or word[0] in "-–—"):
            words[-1] += f" {word}"
        else:
            words.append(word)
        joining = word in _JOINS or word[-1] in "-–—"
    return words


def _is_particle(word: str) -> bool:
    return word.lower() in _PARTICLES or word in _SMALL_PARTICLES


def _family_start(words: list[str]) -> int:
    return next((at for at in range(1, len(words) - 1) if _is_particle(words[at])), -1)


def _family_end(words: list[str]) -> int:
    particles = [at for at in range(len(words) - 2) if _is_particle(words[at])]
    return particles[-1] + 2 if particles else 1


def _in_capitals(words: list[str]) -> int:
    """How many words lead in capitals, as offices mark a family name of two: `NOVAK KOS Ana`."""
    count = next((at for at, word in enumerate(words) if not word.isupper() or len(word) < 3), 0)
    return count if count > 1 else 0
