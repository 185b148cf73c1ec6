"""Help with place value, and what a child is told after each mistake."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from quizzes.curriculum import number_help
from quizzes.curriculum.figures import aids, counters
from quizzes.curriculum.figures import drawing as draw
from quizzes.curriculum.figures.base_ten import PLACE_CHART
from quizzes.curriculum.figures.figure import figure_of
from quizzes.curriculum.figures.number_line import STEPS, x_of
from quizzes.curriculum.help import Help, Hint, helps
from quizzes.curriculum.languages import language_for
from quizzes.curriculum.strands.place_value import (
    comparing,
    digits,
    lines,
    numerals,
    other_numerals,
    problems,
)
from quizzes.questions.question import Figure

_ROMAN_KEY = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100}


def _worths() -> str:
    return _("Each column has its own worth. It is written at the top.")


def _from_the_left() -> str:
    return _("Start on the left. Find the first column where they differ.")


def _largest_first() -> str:
    return _("Start with what is worth the most, and count on from there.")


def _shown(number: int) -> Figure:
    if number <= number_help.MOST_COUNTERS:
        return counters.frames(number)
    counts = digits.digits_of(number)
    return figure_of([aids.scale(PLACE_CHART.shapes(counts))], PLACE_CHART.describe(counts))


@helps.register
def _read_numeral(question: numerals.ReadNumeral) -> Help:
    words = _("The picture shows this number. Count it aloud.")
    step = _("Tap the loudspeakers. Which word did you just say?")
    return Help(Hint(words, _shown(question.a)), Hint(step), question.a <= 20)


@helps.register
def _write_numeral(question: numerals.WriteNumeral) -> Help:
    if question.a <= number_help.MOST_COUNTERS:
        words = _("Count along the line until you say the number. How is it written?")
        step = _("Here are that many counters. Count them, and then count along the keys.")
        line = aids.hopping_line(0 if question.a <= 10 else 10, 1)
        if question.a > 10:
            step = _("A full frame gives the first digit. The other counters give the last.")
        return Help(Hint(words, line), Hint(step, _shown(question.a)))
    step = _("Write a digit for each column, from the left. An empty column needs a digit too.")
    tool = Hint(_worths(), aids.in_places("", digits=len(str(question.a))))
    return Help(tool, Hint(step, _shown(question.a)))


@helps.register
def _pick_sign(question: comparing.PickSign) -> Help:
    if max(question.left, question.right) <= number_help.MOST_COUNTERS:
        words = _("Pair the counters off. Does a box have any left over?")
        return number_help.comparing(Hint(words, counters.rows_of((question.left, question.right))))
    chart = aids.in_places(question.left, question.right)
    return number_help.comparing(Hint(_from_the_left(), chart))


@helps.register
def _put_in_order(question: comparing.PutInOrder) -> Help:
    step = Hint(_from_the_left(), aids.in_places(*question.choices))
    return number_help.ordering(step, falling=bool(question.falling))


@helps.register
def _digit_cards(question: comparing.DigitCards) -> Help:
    count = len(question.digits)
    step = _("The green column is worth the most. Which card should go there?")
    return Help(
        Hint(_worths(), aside=aids.in_places("", digits=count)),
        Hint(step, aside=aids.in_places("", digits=count, marked=10 ** (count - 1))),
    )


@helps.register
def _read_blocks(question: digits.ReadBlocks) -> Help:
    words = _("Count each sort by itself, and write it in its column.")
    chart = None if question.in_chart else aids.in_places("", digits=len(question.counts))
    return Help(Hint(words, aside=chart), Hint(_largest_first()))


@helps.register
def _build_number(question: digits.BuildNumber) -> Help:
    number = question.number
    step = _("The green digit says how many of the largest blocks to take.")
    marked = aids.in_places(number, marked=10 ** (len(str(number)) - 1))
    return Help(Hint(_worths(), aids.in_places(number)), Hint(step, marked))


@helps.register
def _digit_worth(question: digits.DigitWorth) -> Help:
    step = _("Count in steps of the green column's worth, as often as its digit says.")
    marked = aids.in_places(question.number, marked=question.worth)
    return Help(Hint(_worths(), aids.in_places(question.number)), Hint(step, marked))


def _along_the_line(step: int) -> Help:
    words = _("Look at both ends of the line. What lies in the middle?")
    first = _("Each step is this big. Count on from the left end.")
    hop = aids.scale([draw.text(x_of(0.5), 56, f"+{step}", 17, draw.BLUE)])
    arrow = draw.arrow((x_of(0), 76), (x_of(0.5), 62), (x_of(1), 76))
    middle = aids.guide(f"M{x_of(STEPS / 2)} 70v44")
    return Help(Hint(words, over=[middle]), Hint(first, over=[middle, hop, arrow]))


@helps.register
def _read_line(question: lines.ReadLine) -> Help:
    return _along_the_line(question.step)


@helps.register
def _set_on_line(question: lines.SetOnLine) -> Help:
    found = _along_the_line(question.step)
    line = aids.first_jump(question.start, question.step)
    return Help(Hint(found.tool.words), Hint(found.step.words, line))


@helps.register
def _round(question: lines.Round) -> Help:
    below, unit = question.below, question.unit
    words = _("Find the round numbers on both sides of it.")
    step = _("Has it reached the middle? From the middle on, round up.")
    stops = (draw.text(x_of(5 * n), 100, below + n * unit // 2, 24) for n in range(3))
    ticks = "".join(f"M{x_of(n)} {62 - 6 * (n % 5 == 0)}V76" for n in range(STEPS + 1))
    shapes = [draw.line(f"M{x_of(0)} 70H{x_of(STEPS)}{ticks}"), aids.scale(stops)]
    x = x_of(STEPS * (question.number - below) / unit)
    placed = [*shapes, draw.text(x, 22, question.number, 24, draw.BLUE), draw.counter(x, 70, 7)]
    tool = Hint(words, figure_of(shapes, words, (340, 120)))
    return Help(tool, Hint(step, figure_of(placed, step, (340, 120))))


@helps.register
def _large(question: other_numerals.WriteLarge) -> Help:
    words = _("A large number comes in groups of three digits.")
    step = _("Take the left group first. Then fill every place of the next.")
    shown = str(question.number) if question.offered else ""
    width = 7 if question.number >= other_numerals.MILLION else 6
    heads = [language_for().written(10**power) for power in reversed(range(width))]
    chart = aids.place_chart(heads, shown, marked=width - 4)
    return Help(Hint(words, chart), Hint(step))


@helps.register
def _roman(question: other_numerals.ReadRoman) -> Help:
    key = [f"{letter} = {worth}" for letter, worth in _ROMAN_KEY.items()]
    if question.number in _ROMAN_KEY.values():  # The key would be the answer.
        letter = next(each for each in _ROMAN_KEY if _ROMAN_KEY[each] == question.number)
        key = [f"{letter}I = {question.number + 1}", f"{letter}II = {question.number + 2}"]
    words = _("Use these cards to help you.")
    step = _("Add the letters. A smaller letter before a larger is taken away.")
    return Help(Hint(words, aids.cards(*key)), Hint(step))


@helps.register
def _more_or_less(question: problems.MoreOrLess) -> Help:
    number, size = question.number, abs(question.change)
    worth = 10 ** (len(str(size)) - 1)
    step = _("Start in the green column. Does its digit go up or down?")
    tool = Hint(_worths(), aids.in_places(number, size))
    return Help(tool, Hint(step, aids.in_places(number, size, marked=worth)))


@helps.register
def _fill_bags(question: problems.FillBags) -> Help:
    step = _("Cover the digits to the right of the green column. They fill no bag.")
    marked = aids.in_places(question.number, marked=question.size)
    return Help(Hint(_worths(), aids.in_places(question.number)), Hint(step, marked))


MISTAKES = {
    "digits-reversed": gettext_lazy(
        "The order of the digits matters. Which of them counts the rods?"
    ),
    "teen-for-ty": gettext_lazy("These words sound alike. Listen to how the word ends."),
    "written-as-heard": gettext_lazy(
        "Each place takes a single digit. The parts lie on top of each other."
    ),
    "zero-dropped": gettext_lazy("An empty place still needs its digit."),
    "place-counts-pieces": gettext_lazy(
        "The pieces are not all worth the same. Count their worth."
    ),
    "place-digit-alone": gettext_lazy("A digit's worth depends on where it stands."),
    "place-sign-reversed": gettext_lazy("The sign is a hungry mouth. It opens towards more."),
    "place-last-digits": gettext_lazy(
        "The digits on the left are worth the most. Compare them first."
    ),
    "place-every-mark-one": gettext_lazy("The steps on this line are longer. Look at its ends."),
    "place-marks-not-steps": gettext_lazy(
        "Count the hops between the marks. The first mark is no hop."
    ),
    "place-rounds-down": gettext_lazy("Rounding can go up too. Which end is nearer?"),
    "place-rounds-up": gettext_lazy("Rounding can go down too. Which end is nearer?"),
    "place-wrong-digit": gettext_lazy("Check which column changes."),
    "place-zeros-miscounted": gettext_lazy("Count the zeros again, in groups."),
}
