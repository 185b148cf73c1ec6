"""What every question can do, whether it was generated or a teacher wrote it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from django.utils.safestring import SafeString

Control = str  # A name in `controls.registry`.

# What a pupil sent: one string for most controls, one for each pick in multi, match and order.
Entry = Sequence[str]


@dataclass(frozen=True)
class Figure:
    """A drawing that is part of a question, or of an answer."""

    svg: SafeString
    description: str  # Enough for a blind pupil to work it out. It never states the result.
    size: tuple[float, float] = (340, 170)  # Of its view box.


@dataclass(frozen=True)
class Option:
    value: str  # What the form sends. It never tells whether the option is right.
    label: str
    spoken: str = ""
    picture_url: str = ""
    letter: str = ""  # Shown where another option speaks of it by its letter.
    figure: Figure | None = None


# A question or an answer as people read it: words, with the options and figures among them.
Wording = Sequence[str | Option | Figure]


def as_text(wording: Wording) -> str:
    words = (piece for piece in wording if not isinstance(piece, Figure))
    return "".join(each if isinstance(each, str) else each.label or each.spoken for each in words)


@dataclass(frozen=True)
class Prompt:
    """A question as a tablet may see it, in the active language. It holds no answer."""

    control: Control
    text: str  # The instruction or the story.
    spoken: str
    display: str = ""  # Shown large: `8 + 5 = ?`, `14`, `May`.
    options: tuple[Option, ...] = ()
    stems: tuple[Option, ...] = ()  # The left sides of a match.
    picture_url: str = ""
    signed_decimal: bool = False  # The keypad needs a minus and a decimal sign.
    covers_calendar: bool = False  # A board that shows the year would give the answer away.
    by_ear: bool = False  # A child who cannot read can answer only if the tablet speaks.
    figure: Figure | None = None
    setup: object = None  # What the control needs besides, in a class of the control's own.
    on_paper: str = ""  # The whole instruction for a pencil, where `text` speaks of a screen.


@dataclass(frozen=True)
class Marked:
    right: bool
    entry: tuple[str, ...]  # Tidied: ` 07 ` is stored as `7`.


@dataclass(frozen=True)
class Invalid:
    """Not an answer at all. It costs no turn and reaches no report."""

    reason: str


class Question(Protocol):
    """Immutable, and stored whole with its answer. Words come in the active language."""

    @property
    def skill(self) -> str:
        """A curriculum slug, or `own:` and the teacher's topic."""

    @property
    def lacks_a_picture(self) -> bool:
        """One of its files is gone, so it cannot fairly be asked."""

    def item(self, language: str) -> str:
        """What the learner model rates within the skill, such as `38+25`."""

    def prompt(self) -> Prompt: ...

    def grade(self, entry: Entry) -> Marked | Invalid: ...

    def right_entry(self) -> tuple[str, ...]:
        """What a pupil who knows the answer sends."""

    def summary(self) -> str:
        """The question on one line, for reports."""

    def solution(self) -> str:
        """The right answer, as a pupil would read it."""

    def describe(self, entry: Entry) -> str:
        """A stored entry, as a pupil would read it."""

    def summary_wording(self) -> Wording:
        """`summary`, with its picture or figure."""

    def why_picture(self) -> SafeString:
        """An inline SVG of why the right answer is right, or nothing."""

    def solution_wording(self) -> Wording:
        """`solution`, with its options' pictures."""

    def key_wording(self) -> Wording:
        """Every answer that is right, for the teacher."""

    def entry_wording(self, entry: Entry) -> Wording:
        """`describe`, with its options' pictures."""

    def to_json(self) -> dict[str, Any]:
        """`type` is `generated` or `authored`; `models.stored.load_question` reads it back."""
