"""Read what the question widget posted.

With scripts off every key and tile posts the form, and its control says what is then typed.
"""

from dataclasses import dataclass

from django.http import QueryDict

from groundwork.numbers import whole_number
from quizzes.questions.controls.registry import CONTROLS
from quizzes.questions.controls.slots import CURSOR

LONGEST_ENTRY = 200
MOST_PICKS = 40
MOST_INPUTS = 100  # A grid has more squares than a teacher's question has answers.


@dataclass(frozen=True)
class Typing:
    """Not finished: show the same question again with `typed`."""

    typed: str
    help: int = 0  # The step of "Show me" that was asked for.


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
        for value in posted.getlist("entry")[:MOST_INPUTS]
    ]
    if "help" in posted:
        return Typing(",".join(entry), whole_number(posted.get("help")) or 0)
    for control in CONTROLS.values():
        if (typed := control.edit(entry, posted)) is not None:
            return Typing(typed)
    return Submitted(tuple("" if value == CURSOR and len(entry) > 1 else value for value in entry))
