"""A question that a teacher wrote or imported."""

import hashlib
import re
from dataclasses import dataclass, replace
from decimal import Decimal
from random import Random
from typing import Any, Literal

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from quizzes import marking
from quizzes.entries import LONGEST_ENTRY, MOST_DIGITS
from quizzes.question import Control, Entry, Invalid, Marked, Option, Prompt
from quizzes.uploads import picture_address

Kind = Literal["choice", "multi", "truefalse", "number", "text", "match", "order"]

GAP = "_____"
KIND_NAMES = {
    "choice": gettext_lazy("One right answer"),
    "multi": gettext_lazy("Several right answers"),
    "truefalse": gettext_lazy("True or false"),
    "number": pgettext_lazy("kind of question", "Number"),
    "text": gettext_lazy("Typed word"),
    "match": gettext_lazy("Matching pairs"),
    "order": gettext_lazy("Putting in order"),
}
TRUTH_NAMES = {"true": gettext_lazy("True"), "false": gettext_lazy("False")}
_ABOUT_THE_REST = re.compile(r"of the above|powyższ|\bzgoraj\b|naštet|naveden", re.IGNORECASE)
_CONTROLS: dict[Kind, Control] = {
    "choice": "choice",
    "multi": "multi",
    "truefalse": "choice",
    "number": "keypad",
    "text": "text",
    "match": "match",
    "order": "order",
}


def _digest(*texts: str, size: int) -> str:
    joined = "\0".join(texts).encode(errors="replace")
    return hashlib.blake2s(joined, digest_size=size).hexdigest()


@dataclass(frozen=True)
class Part:
    """One line of a question's key. What it means depends on the kind:

    choice, multi: an option, `right` or not. truefalse: the one part `true` or `false`.
    number: an accepted value with a decimal point, and its `tolerance`. text: an accepted answer,
    in which `*` is a wildcard. match: `stem` goes with `text`; with no stem it is a spare.
    order: an item, in its right place.
    """

    text: str
    right: bool = True
    stem: str = ""
    tolerance: str = "0"
    picture: str = ""  # A name in the uploaded pictures' store.

    @property
    def value(self) -> str:
        """What a tablet sends for it. Made from what the pupil sees, so it tells them no more."""
        return _digest(self.text, self.picture, size=5)


@dataclass(frozen=True)
class AuthoredQuestion:
    kind: Kind
    text: str  # Plain text. A gap is written `_____`.
    parts: tuple[Part, ...]
    explanation: str = ""
    picture: str = ""
    skill: str = ""
    shown: tuple[int, ...] = ()  # The order of the parts on one pupil's screen.

    def to_json(self) -> dict[str, Any]:
        parts = [dict(vars(part)) for part in self.parts]
        return {"type": "authored", **vars(self), "parts": parts, "shown": list(self.shown)}

    @classmethod
    def from_json(cls, content: dict[str, Any]) -> "AuthoredQuestion":
        fields = {name: value for name, value in content.items() if name != "type"}
        fields["parts"] = tuple(Part(**part) for part in content["parts"])
        fields["shown"] = tuple(content.get("shown", ()))
        return cls(**fields)

    def problems(self) -> list[str]:
        """Why it cannot be saved, in the active language. Empty if it can."""
        from quizzes.validation import find_problems  # It needs this module's types.

        return find_problems(self)

    def as_asked(self, rng: Random) -> "AuthoredQuestion":
        """Shuffled for one pupil."""
        shown = list(range(len(self.parts)))
        rng.shuffle(shown)
        # With two items, "never as shown" would itself be the answer.
        if self.kind in ("match", "order") and len(shown) > 2:
            while shown == sorted(shown):
                rng.shuffle(shown)
        if self.kind in ("choice", "multi"):  # "All of the above" makes sense only below them.
            shown.sort(key=lambda index: bool(_ABOUT_THE_REST.search(self.parts[index].text)))
        return replace(self, shown=tuple(shown))

    def item(self, language: str) -> str:
        key = (f"{part.stem}\0{part.value}\0{part.right}" for part in self.parts)
        return _digest(self.kind, self.text, self.picture, *key, size=8)

    def prompt(self) -> Prompt:
        stems = (part.stem for part in self.parts if part.stem and self.kind == "match")
        return Prompt(
            control=_CONTROLS[self.kind],
            text=self.text,
            spoken=self.text.replace(GAP, "…"),
            options=self._options(),
            stems=tuple(Option(str(index), stem, stem) for index, stem in enumerate(stems)),
            picture_url=picture_address(self.picture),
            signed_decimal=self.kind == "number" and not all(map(_is_small_count, self.parts)),
            by_ear=bool(self.text),
        )

    def grade(self, entry: Entry) -> Marked | Invalid:
        match self.kind:
            case "number":
                return self._grade_number("".join(entry[:1]))
            case "text":
                return self._grade_text("".join(entry[:1]))
            case "match" | "order":
                return self._grade_slots(tuple(entry))
            case _:
                return self._grade_picks(set(entry))

    def right_entry(self) -> tuple[str, ...]:
        """What a pupil who knows the answer sends."""
        right = [part for part in self.parts if part.right]
        match self.kind:
            case "truefalse" | "number":
                return (right[0].text,)
            case "text":
                return (min((part.text for part in right), key=lambda text: "*" in text),)
            case "choice":
                return (right[0].value,)
            case "multi":
                return tuple(sorted({part.value for part in right}))
            case _:
                return tuple(part.value for part in self.parts if part.stem or self.kind == "order")

    def summary(self) -> str:
        return " ".join(self.text.split()) or _("(picture)")

    def solution(self) -> str:
        described = self.describe(self.right_entry())
        return marking.readable_pattern(described) if self.kind == "text" else described

    def solution_pictures(self) -> list[str]:
        """Addresses of the right options' pictures, for options that words do not describe."""
        if self.kind not in ("choice", "multi"):
            return []
        return [picture_address(part.picture) for part in self.parts if part.right and part.picture]

    def describe(self, entry: Entry) -> str:
        match self.kind:
            case "number":
                return marking.local_number("".join(entry))
            case "text":
                return "".join(entry)
            case "truefalse":
                return str(TRUTH_NAMES.get("".join(entry), ""))
        labels = {
            part.value: part.text or _("Picture %(number)d") % {"number": number}
            for number, part in enumerate(self.parts, 1)
        }
        if self.kind == "multi":
            return ", ".join(label for value, label in labels.items() if value in entry)
        picked = [labels.get(value, "") for value in entry]
        if self.kind == "match":
            stems = (part.stem for part in self.parts if part.stem)
            return "; ".join(f"{a} – {b}" for a, b in zip(stems, picked, strict=False))
        return ", ".join(picked)

    def _options(self) -> tuple[Option, ...]:
        if self.kind == "truefalse":
            return tuple(Option(value, str(name), str(name)) for value, name in TRUTH_NAMES.items())
        if self.kind in ("number", "text"):
            return ()
        parts = [self.parts[index] for index in self.shown] or sorted(
            self.parts, key=lambda part: part.value
        )
        options = [
            Option(part.value, part.text, part.text, picture_address(part.picture))
            for part in parts
        ]
        # Only an order needs twins, such as the letters of a word.
        return tuple(options if self.kind == "order" else dict.fromkeys(options))

    def _grade_number(self, typed: str) -> Marked | Invalid:
        number = marking.read_number(typed)
        if number is None:
            return Invalid(_("Type a number first."))
        right = any(
            abs(number - Decimal(part.text)) <= Decimal(part.tolerance)
            for part in self.parts
            if part.right
        )
        return Marked(right, (marking.plain_number(number),))

    def _grade_text(self, typed: str) -> Marked | Invalid:
        text = marking.tidy_text(typed)
        if not text:
            return Invalid(_("Type your answer first."))
        if len(text) > LONGEST_ENTRY:
            return Invalid(_("That is too long."))
        right = any(marking.text_matches(part.text, text) for part in self.parts if part.right)
        return Marked(right, (text,))

    def _grade_picks(self, picks: set[str]) -> Marked | Invalid:
        offered = {option.value for option in self._options()}
        if not picks or not picks <= offered or (self.kind != "multi" and len(picks) > 1):
            return Invalid(_("Tap an answer first."))
        if self.kind == "choice":
            right = any(part.right and part.value in picks for part in self.parts)
        else:
            right = picks == set(self.right_entry())
        return Marked(right, tuple(sorted(picks)))

    def _grade_slots(self, slots: tuple[str, ...]) -> Marked | Invalid:
        key = self.right_entry()
        if len(slots) != len(key) or not set(slots) <= {part.value for part in self.parts}:
            return Invalid(_("Fill every box first."))
        return Marked(slots == key, slots)


def _is_small_count(part: Part) -> bool:
    number = Decimal(part.text)
    return number == number.to_integral_value() and 0 <= number < 10**MOST_DIGITS
