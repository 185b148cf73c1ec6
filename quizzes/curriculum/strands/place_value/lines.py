"""Numbers on a line, and rounding them to its nearer end."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from django.utils.translation import gettext as _

from quizzes.curriculum.aloud import aloud
from quizzes.curriculum.by_hand import Dialling, Numbers
from quizzes.curriculum.figures import drawing as draw
from quizzes.curriculum.figures.drawing import Shapes
from quizzes.curriculum.figures.number_line import NUMBER_LINE, STEPS, x_of
from quizzes.curriculum.languages import language_for
from quizzes.curriculum.question import AnyGenerated, GeneratedQuestion
from quizzes.curriculum.strand import Order
from quizzes.questions.controls.dials import Dial, Dials
from quizzes.questions.question import Prompt


def _pointed_at(start: int, step: int, number: int) -> Shapes:
    steps = (number - start) / step
    yield from NUMBER_LINE.shapes(start, step, steps)
    yield draw.text(x_of(steps), 16, number, 24)


def _stepped_to(start: int, step: int, mark: int) -> Shapes:
    yield from _pointed_at(start, step, start + mark * step)
    yield draw.footing(_("Each step is %(step)d.") % {"step": step})


@dataclass(frozen=True)
class ReadLine(GeneratedQuestion[int]):
    form = "place-read-line"
    rules = {
        "place-every-mark-one": lambda question, language: [question.start + question.mark],
        "place-marks-not-steps": lambda question, language: [question.answer + question.step],
    }

    start: int
    step: int
    mark: int

    @property
    def answer(self) -> int:
        return self.start + self.mark * self.step

    def item(self, language: str) -> str:
        return f"{self.form}:{self.answer},{self.step}"

    def prompt(self) -> Prompt:
        text = _("Which number does the arrow point to?")
        return Prompt("keypad", text, text, figure=NUMBER_LINE(self.start, self.step, self.mark))

    def why(self) -> Shapes:
        return _stepped_to(self.start, self.step, self.mark)


class EstimateOnLine(ReadLine):
    form, rules = "place-estimate-line", {}

    def prompt(self) -> Prompt:
        text = _("About which number does the arrow point to?")
        figure = NUMBER_LINE(self.start, self.step, self.mark, marked=False)
        return aloud(Prompt("choice", text, text, options=self.options(), figure=figure))


@dataclass(frozen=True)
class SetOnLine(Dialling):
    form = "place-set-line"
    rules = {"place-marks-not-steps": lambda question, language: [(question.mark - 1,)]}

    start: int
    step: int
    mark: int

    @property
    def answer(self) -> Numbers:
        return (self.mark,)

    def item(self, language: str) -> str:
        return f"set:{self.solution()},{self.step}"

    def label(self, value: Numbers) -> str:
        return language_for().written(self.start + value[0] * self.step)

    def setup(self) -> Dials:
        drawn = partial(NUMBER_LINE, self.start, self.step)
        dial = Dial(_("Arrow"), range(STEPS + 1), 0, colour=draw.RED)
        return Dials([dial], drawn, drawn(None), _("Draw the arrow."))

    def prompt(self) -> Prompt:
        text, number = _("Move the arrow to this number."), self.solution()
        spoken, on_paper = f"{text} {number}", _("Draw an arrow at this number.")
        return aloud(Prompt("dials", text, spoken, number, setup=self.setup(), on_paper=on_paper))

    def why(self) -> Shapes:
        return _stepped_to(self.start, self.step, self.mark)


@dataclass(frozen=True)
class Round(GeneratedQuestion[int]):
    form = "place-round"
    rules = {
        "place-rounds-down": lambda question, language: [question.below],
        "place-rounds-up": lambda question, language: [question.below + question.unit],
    }

    number: int
    unit: int

    @property
    def below(self) -> int:
        return self.number - self.number % self.unit

    @property
    def answer(self) -> int:
        return self.below + self.unit * (2 * (self.number - self.below) >= self.unit)

    def item(self, language: str) -> str:
        return f"{self.number}~{self.unit}"

    def prompt(self) -> Prompt:
        text = {
            10: _("Round to the nearest ten."),
            100: _("Round to the nearest hundred."),
            1000: _("Round to the nearest thousand."),
        }[self.unit]
        return aloud(
            Prompt("keypad", text, f"{self.number}. {text}", str(self.number), by_ear=True)
        )

    def why(self) -> Shapes:
        yield draw.box(x_of(STEPS * (self.answer > self.below)) - 34, 101, 68, 30, draw.SUN)
        yield from _pointed_at(self.below, self.unit // STEPS, self.number)
        yield draw.text(x_of(STEPS / 2), 114, self.below + self.unit // 2, 17, draw.BLUE)
        yield draw.footing(f"{self.number} ≈ {self.answer}")


def on_a_line(limit: int, steps: Sequence[int], order: Order) -> AnyGenerated:
    rng = order.rng
    if limit >= 100 and rng.random() < 0.25:
        marks, step = rng.choice(((1, 4, 7), (2, 5, 8), (3, 6, 9))), limit // STEPS
        offered = tuple(mark * step for mark in marks)
        return EstimateOnLine(order.skill, 0, step, rng.choice(marks), offered=offered)
    step = rng.choice(steps)
    span = STEPS * step
    # The lowest stretches belong to an easier skill.
    start = rng.choice([n for n in range(0, limit, span) if n + span > limit // 5])
    line = (order.skill, start, step, rng.randrange(1, STEPS))
    return ReadLine(*line) if rng.random() < 0.5 else SetOnLine(*line)


def rounding(limit: int, units: Sequence[int], order: Order) -> Round:
    unit = order.rng.choice(units)
    number = order.rng.randrange(unit, limit, unit) + order.rng.randrange(1, unit)
    return Round(order.skill, number, unit)
