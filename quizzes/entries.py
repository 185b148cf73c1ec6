"""Read what the question widget posted.

With scripts off every key and tile posts the form, so each is applied here. `question.js` does the
same on the tablet.
"""

from dataclasses import dataclass

from django.http import QueryDict

MOST_DIGITS = 6
MOST_DIGITS_WITH_SIGNS = 12
LONGEST_ENTRY = 200
MOST_PICKS = 40
CURSOR = "?"  # Marks the slot of a match or an order that the next tile goes into.


@dataclass(frozen=True)
class Typing:
    """Not finished: show the same question again with `typed`."""

    typed: str


@dataclass(frozen=True)
class Passing:
    """The pupil tapped "I don't know"."""


@dataclass(frozen=True)
class Submitted:
    entry: tuple[str, ...]

    @property
    def typed(self) -> str:
        """What to show again if the entry turns out to be no answer."""
        return ",".join(self.entry)


def read_entry(posted: QueryDict) -> Typing | Passing | Submitted:
    if "pass" in posted:
        return Passing()
    # One character past the limit is kept, so that grading can say that it is too long.
    entry = [
        value.replace("\0", "")[: LONGEST_ENTRY + 1]
        for value in posted.getlist("entry")[:MOST_PICKS]
    ]
    if "key" in posted:
        return Typing(_press("".join(entry), posted.get("key", ""), signed="signed" in posted))
    if "tile" in posted:
        return Typing(_place(entry, posted.get("tile", "")[:20]))
    if "slot" in posted:
        return Typing(_vacate(entry, posted.get("slot", "")))
    return Submitted(tuple("" if value == CURSOR and len(entry) > 1 else value for value in entry))


def _press(typed: str, key: str, *, signed: bool) -> str:
    if key == "erase":
        return typed[:-1]
    if signed and key == "-":
        return typed[1:] if typed.startswith("-") else f"-{typed}"
    if signed and key in (".", ","):
        return typed if "." in typed or "," in typed else typed + key
    room = MOST_DIGITS_WITH_SIGNS if signed else MOST_DIGITS
    if key in tuple("0123456789") and sum(sign.isdigit() for sign in typed) < room:
        return typed + key
    return typed


def _place(slots: list[str], tile: str) -> str:
    for free in (CURSOR, ""):
        if free in slots:
            slots[slots.index(free)] = tile
            break
    return ",".join(slots)


def _vacate(slots: list[str], chosen: str) -> str:
    return ",".join(
        CURSOR if str(index) == chosen else value.replace(CURSOR, "")
        for index, value in enumerate(slots)
    )
