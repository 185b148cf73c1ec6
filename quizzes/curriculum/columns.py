"""A base for calculations that are written in columns, and filled in from the right."""

from dataclasses import dataclass
from typing import ClassVar

from django.utils.translation import gettext as _

from quizzes.curriculum.figures import aids
from quizzes.curriculum.figures.drawing import Shapes
from quizzes.curriculum.figures.written_method import worked
from quizzes.curriculum.lettered import working
from quizzes.curriculum.question import GeneratedQuestion
from quizzes.curriculum.statements import KnownByFields, said, written
from quizzes.questions.controls.boxes import Box, Boxes
from quizzes.questions.question import Entry, Figure, Invalid, Prompt


@dataclass(frozen=True)
class InColumns(KnownByFields, GeneratedQuestion[int]):
    """An entry is the result's digits from the ones up, then the carries, which are not marked."""

    sign: ClassVar[str]

    a: int
    b: int

    @property
    def answer(self) -> int:
        return working(f"a {self.sign} b", (self.a, self.b))[0][-1]

    @property
    def width(self) -> int:
        return len(str(self.answer))

    def _rows(self) -> list[list[str]]:
        """The two numbers, with the sign in a column of its own."""
        lines = (f" {self.a:>{self.width}}", f"{written(self.sign)}{self.b:>{self.width}}")
        return [[cell.strip() for cell in line] for line in lines]

    def setup(self) -> Boxes:
        result = _("Result, column %(number)d from the right")
        note = _("Carry, column %(number)d from the right")
        columns, exchanges = range(self.width)[::-1], self.sign == "-"
        digits = [Box(column, result % {"number": column + 1}, 1) for column in columns]
        first = 0 if exchanges else 1  # Nothing is carried into the ones.
        carries = [
            Box(
                self.width + column - first,
                note % {"number": column + 1},
                1 + exchanges,
                optional=True,
            )
            if column >= first
            else ""
            for column in columns
        ]
        return Boxes([["", *carries], *self._rows(), ["", *digits]], ruled_above=3)

    def tidy(self, entry: Entry) -> tuple[str, ...] | Invalid:
        return self.setup().read(entry)

    def comes_to(self, entry: Entry) -> tuple[str, ...]:
        return (str(int("".join(reversed(entry[: self.width])))),)

    def entry_for(self, number: int) -> tuple[str, ...]:
        carries = self.width - (self.sign != "-")
        return (*reversed(f"{number:0{self.width}}"), *[""] * carries)

    def could_be_given(self, value: int) -> bool:
        return value >= 0 and len(str(value)) <= self.width

    def slips(self, within: int = 10) -> list[int]:
        return list(filter(self.could_be_given, super().slips(within)))

    def prompt(self) -> Prompt:
        text, line = (
            _("Work it out in columns. Start with the ones."),
            f"{self.a} {self.sign} {self.b}",
        )
        return Prompt("boxes", text, f"{said(line)}. {text}", written(line), setup=self.setup())

    def written_out(self, value: int, *, is_marked: bool = False) -> Figure | None:
        right = self.answer if is_marked else None
        return aids.in_columns(self.a, written(self.sign), self.b, value, right)

    def why(self) -> Shapes:
        return worked(self.a, self.sign, self.b, self.answer)
