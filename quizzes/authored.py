"""A question that a teacher wrote or imported."""

from dataclasses import asdict, dataclass
from typing import Any, Literal

Kind = Literal["choice", "multi", "truefalse", "number", "text", "match", "order"]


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


@dataclass(frozen=True)
class AuthoredQuestion:
    kind: Kind
    text: str  # Plain text. A gap is written `_____`.
    parts: tuple[Part, ...]
    explanation: str = ""
    picture: str = ""
    skill: str = ""

    def to_json(self) -> dict[str, Any]:
        return {"type": "authored", **asdict(self)}

    @classmethod
    def from_json(cls, content: dict[str, Any]) -> "AuthoredQuestion":
        fields = {name: value for name, value in content.items() if name != "type"}
        fields["parts"] = tuple(Part(**part) for part in content["parts"])
        return cls(**fields)
