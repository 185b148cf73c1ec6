"""Calculations of several steps."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from quizzes.curriculum.by_hand import Filling, Numbers
from quizzes.curriculum.columns import InColumns
from quizzes.curriculum.figures import drawing as draw
from quizzes.curriculum.figures.drawing import Shapes
from quizzes.curriculum.lettered import Step, drawn_steps, filled, working
from quizzes.curriculum.question import GeneratedQuestion
from quizzes.curriculum.statements import KnownByFields, said, written
from quizzes.curriculum.strand import Order
from quizzes.curriculum.strands.times import faulty_products as faulty
from quizzes.curriculum.two_numbers import on_numbers
from quizzes.curriculum.units_aloud import in_words
from quizzes.questions.controls.boxes import Box, Boxes
from quizzes.questions.question import Prompt

# By pattern: its steps, and those of a child who takes them in the other order.
_ORDERS = {
    "a + b * c": ("b * c, a + r", "a + b, r * c"),
    "a - b * c": ("b * c, a - r", "a - b, r * c"),
    "a + b : c": ("b : c, a + r", "a + b, r : c"),
    "a - b : c": ("b : c, a - r", "a - b, r : c"),
    "b * c + a": ("b * c, r + a", "b * c, r + a"),
    "( a + b ) * c": ("a + b, r * c", "b * c, a + r"),
    "c * ( a - b )": ("a - b, c * r", "c * a, r - b"),
    "( a + b ) : c": ("a + b, r : c", "b : c, a + r"),
    "a - ( b + c )": ("b + c, a - r", "a - b, r + c"),
}


def _in_other_order(question: "TwoOperations", language: str) -> list[int]:
    return [working(_ORDERS[question.pattern][1], question.values)[-1][-1]]


@dataclass(frozen=True)
class TwoOperations(KnownByFields, GeneratedQuestion[int]):
    form, rules = "multiply-two-operations", {"times-left-to-right": _in_other_order}

    pattern: str
    values: Numbers

    @property
    def steps(self) -> Sequence[Step]:
        return working(_ORDERS[self.pattern][0], self.values)

    @property
    def answer(self) -> int:
        return self.steps[-1][-1]

    def prompt(self) -> Prompt:
        line = f"{filled(self.pattern, self.values)} = ?"
        return Prompt("keypad", _("Work it out."), f"{said(line)}?", written(line))

    def why(self) -> Shapes:
        return drawn_steps(self.steps)


class WithBrackets(TwoOperations):
    form, rules = "multiply-with-brackets", {"times-brackets-ignored": _in_other_order}


def _carries_dropped(a: int, b: int) -> list[int]:
    """In columns, the leading digit's product is still written whole."""
    first, *others = (int(digit) * b for digit in str(a))
    return [
        int(str(first) + "".join(str(each % 10) for each in others)),
        *faulty.times_carry_dropped(a, b),
    ]


class MultiplyInColumns(InColumns):
    form, sign = "multiply-columns", "*"
    rules = {"times-carry-dropped": on_numbers(_carries_dropped)}


@dataclass(frozen=True)
class LongDividing(KnownByFields, Filling):
    form = "multiply-long-dividing"

    total: int
    by: int

    @property
    def answer(self) -> Numbers:
        return divmod(self.total, self.by)

    def label(self, value: Numbers) -> str:
        return f"{value[0]}, {_('remainder')} {value[1]}"

    def setup(self) -> Boxes:
        rest = _("remainder")
        return Boxes([[Box(0, _("The result"), 3), rest, Box(1, rest, 1)]])

    def prompt(self) -> Prompt:
        text, line = (
            _("Divide, on paper if you like. If nothing is left over, the remainder is 0."),
            f"{self.total} : {self.by}",
        )
        return Prompt(
            "boxes", text, f"{said(line)}. {in_words(text)}", written(line), setup=self.setup()
        )

    def why(self) -> Shapes:
        """The total is cut into pieces that are easy to divide."""
        result, rest = self.answer
        shares = [share for place in (100, 10, 1) if (share := result // place % 10 * place)]
        pieces = [(share * self.by, share) for share in shares] + [(rest, 0)] * (rest > 0)
        yield draw.heading(f"{written(f'{self.total} : {self.by}')} = {self.solution()}")
        for place, (piece, share) in enumerate(pieces):
            x = draw.MIDDLE + 82 * (place - (len(pieces) - 1) / 2)
            yield draw.box(x - 38, 42, 76, 40, draw.SKY if share else draw.WHITE)
            yield draw.text(x, 62, piece, 24)
            if share:
                yield draw.arrow((x - 14, 88), (x - 14, 104), (x - 14, 120))
                yield draw.text(x + 14, 103, written(f": {self.by}"), 18, draw.BLUE)
                yield draw.box(x - 38, 126, 76, 40, draw.SUN) + draw.text(x, 146, share, 24)


def two_operations(brackets: bool, order: Order) -> TwoOperations:
    rng = order.rng
    pattern = rng.choice([each for each in _ORDERS if ("(" in each) == brackets])
    a, b, c = rng.randint(2, 9), rng.randint(2, 9), rng.randint(2, 6)
    if ":" in pattern:  # It comes out even in either order.
        a, b = c * (a + b * ("-" in pattern)), c * b
    elif "-" in pattern:
        a += {"a - b * c": b * c, "c * ( a - b )": b}.get(pattern, b + c + 10)
    return (WithBrackets if brackets else TwoOperations)(order.skill, pattern, (a, b, c))


def in_columns(order: Order) -> MultiplyInColumns:
    rng = order.rng
    return MultiplyInColumns(
        order.skill, rng.randint(*rng.choice(((13, 99), (102, 999)))), rng.randint(2, 9)
    )


def long_dividing(order: Order) -> LongDividing:
    rng, by = order.rng, order.rng.randint(2, 9)
    return LongDividing(order.skill, rng.randint(11 * by, rng.choice((99, 999))), by)
