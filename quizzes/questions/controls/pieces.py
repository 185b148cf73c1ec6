"""Pieces that are gathered in a tray: coins for a purse, blocks for a number."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

from django.http import QueryDict
from django.utils.translation import gettext as _

from quizzes.questions.controls.control import Control
from quizzes.questions.controls.dials import read_dials, set_one
from quizzes.questions.question import Entry, Figure, Invalid, Prompt


@dataclass(frozen=True)
class Piece:
    name: str
    figure: Figure
    worth: int
    most: int = 9


@dataclass(frozen=True)
class Pieces:
    """A prompt's `setup`: up to six kinds, the largest first. Its entry is how many of each."""

    pieces: Sequence[Piece]
    tray: str = "basket"  # A picture.
    are_drawn: bool = False  # On paper the pupil draws them, and does not count them out.

    def read(self, entry: Entry) -> tuple[int, ...] | Invalid:
        counts = read_dials(entry, [range(piece.most + 1) for piece in self.pieces])
        if isinstance(counts, Invalid) or not any(counts):
            return Invalid(_("Tap what you need first."))
        return counts


class Gatherer(Control):
    template = "quizzes/controls/pieces.html"
    assets = ("owlwood/js/controls/pieces.js", "owlwood/css/controls/pieces.css")

    def how_on_paper(self, prompt: Prompt) -> str:
        are_drawn = cast(Pieces, prompt.setup).are_drawn
        return "" if are_drawn else _("Write how many of each you need.")

    def state(self, prompt: Prompt, typed: str) -> list[dict[str, object]]:
        setup = cast(Pieces, prompt.setup)
        read = setup.read(typed.split(","))
        counts = [0] * len(setup.pieces) if isinstance(read, Invalid) else read
        return [
            {
                "piece": piece,
                "count": count,
                "copies": range(count),
                "more": min(count + 1, piece.most),
            }
            for piece, count in zip(setup.pieces, counts, strict=True)
        ]

    def edit(self, entry: list[str], posted: QueryDict) -> str | None:
        return set_one(entry, posted.get("piece"))
