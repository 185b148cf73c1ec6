"""Help with fractions and decimals, and what a child is told after each mistake."""

from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from quizzes.curriculum import number_help
from quizzes.curriculum.figures import aids, counters
from quizzes.curriculum.figures import drawing as draw
from quizzes.curriculum.figures.figure import figure_of
from quizzes.curriculum.figures.fractions import (
    CUT_SHAPE,
    hundred_square,
    mark_at,
    ruled_line,
    strip,
)
from quizzes.curriculum.help import Help, Hint, helps
from quizzes.curriculum.strands.fractions import amounts, as_numbers, shapes, stories, tenths
from quizzes.questions.question import Figure

_DECIMAL_PLACES = ("10", "1", "1/10", "1/100")


def _wall(*fractions: tuple[int, ...]) -> Figure:
    """A bar for each top and bottom. They are all one whole long."""
    bars = [
        each
        for row, (top, bottom) in enumerate(fractions)
        for each in strip(bottom, top, 4 + 46 * row, 40)
    ]
    words = " ".join(CUT_SHAPE.describe("bar", bottom, top) for top, bottom in fractions)
    return figure_of(bars, words, (340, 46 * len(fractions) + 2))


def _in_decimal_places(*hundredths: int, more: int = 0) -> Figure:
    rows = (f"{each:03}".rjust(4) for each in hundredths)
    return aids.place_chart(_DECIMAL_PLACES, *rows, *[""] * more)


def _equal_parts() -> str:
    return _("The number below the line says how many equal parts make the whole.")


def _counting_parts() -> Help:
    words = _("Count all the parts. That number goes below the line.")
    step = _("Now count only the parts that are marked. That goes above the line.")
    return Help(Hint(words), Hint(step))


@helps.register
def _of_number(question: amounts.OfNumber) -> Help:
    whole, bottom = question.whole, question.bottom
    step = _("Find a single part first. Then think how many parts you need.")
    tool = Hint(_equal_parts(), aids.whole_and_parts(whole, *["?"] * bottom))
    return Help(tool, Hint(step, working=f"{whole} : {bottom} = ?"), True)


@helps.register
def _of_things(question: amounts.OfThings) -> Help:
    step = _("Here they are shared into equal rows. Count the green part.")
    shared = counters.ARRAY(question.bottom, question.each, question.top)
    return Help(Hint(number_help.ring_them()), Hint(step, shared))


@helps.register
def _whole_from_part(question: amounts.WholeFromPart) -> Help:
    top, bottom = question.top, question.bottom
    step = _("Find a single part first. The whole is all the parts together.")
    known = [(top, question.part), *[(1, "?")] * (bottom - top)]
    tool = Hint(_equal_parts(), aids.bars([(bottom, "?")], known))
    return Help(tool, Hint(step, working=f"{question.part} : {top} = ?" * (top > 1)), True)


@helps.register
def _name_parts(question: amounts.NameRinged | shapes.NameShaded) -> Help:
    return _counting_parts()


@helps.register
def _on_a_line(question: as_numbers.ReadLine | as_numbers.PlaceOnLine) -> Help:
    words = _("Count the steps in a whole. That is the number below the line.")
    step = _("The number above the line counts hops from the start. Here is the first.")
    start, end = (mark_at(place, question.bottom * question.wholes) for place in (0, 1))
    hop = draw.arrow((start, 36), ((start + end) / 2, 12), (end, 36))
    return Help(Hint(words), Hint(step, over=[hop]))


@helps.register
def _equal(question: as_numbers.Equal) -> Help:
    top, bottom, other_top, other_bottom = question.terms
    words = _("The same amount can be cut into more parts, or into fewer.")
    step = _("Multiply or divide by the same number above and below the line.")
    one, other = (top, other_top) if question.gap else (bottom, other_bottom)
    bar = None if question.pictured else _wall((top, bottom))
    line = f"{one} {'*' if one < other else ':'} ? = {other}"
    return Help(Hint(words, aside=bar), Hint(step, working=line))


def _shaded_lengths() -> str:
    return _("Each bar is a whole. Look how far the shading goes.")


@helps.register
def _compare(question: as_numbers.Compare) -> Help:
    return number_help.comparing(
        Hint(_shaded_lengths(), aside=_wall(question.left, question.right))
    )


@helps.register
def _in_order(question: as_numbers.InOrder) -> Help:
    wall = _wall(*(divmod(each, 100) for each in question.choices))
    return number_help.ordering(Hint(_shaded_lengths(), wall))


@helps.register
def _add_like(question: as_numbers.AddLike) -> Help:
    first, change, bottom = question.first, question.change, question.bottom
    words = _("The bars show the first fraction. Add or cross out parts with your finger.")
    step = _("The parts stay the same size. Only the number above the line changes.")
    wholes = range(0, max(first, first + change), bottom)
    wall = _wall(*((max(0, min(bottom, first - start)), bottom) for start in wholes))
    line = f"{first} {'+' if change > 0 else '-'} {abs(change)} = ?"
    return Help(Hint(words, aside=wall), Hint(step, working=line))


@helps.register
def _shade(question: shapes.Shade) -> Help:
    words = _("This bar shows how much to shade.")
    step = _("Share the shape's pieces out fairly, as the bar is shared.")
    return Help(Hint(words, _wall((question.top, question.bottom))), Hint(step))


@helps.register
def _pick_shape(question: shapes.PickShape) -> Help:
    words = _("Fair shares are all the same size, like these.")
    step = _("Count the parts of each shape. Are they all the same size?")
    fair = aids.pictured(*[("cookie", "")] * question.bottom)
    return Help(Hint(words, replace(fair, description=words)), Hint(step))


@helps.register
def _in_wholes(question: shapes.InWholes) -> Help:
    words = _("Cut the pancakes with your finger.")
    step = _("A whole pancake is cut like this. Count the pieces of them all.")
    return Help(Hint(words), Hint(step, aside=CUT_SHAPE("circle", question.bottom, 0)))


def _from_the_right() -> str:
    return _("Start in the last column, as with whole numbers. Keep the decimal sign in its place.")


def _tenths_and_hundredths() -> str:
    return _("After the decimal sign come the tenths, and then the hundredths.")


@helps.register
def _decimal_story(question: stories.DecimalStory) -> Help:
    chart = _in_decimal_places(question.first, abs(question.change), more=1)
    return Help(Hint(_tenths_and_hundredths(), chart), Hint(_from_the_right()))


@helps.register
def _part_of_measure(question: stories.PartOfMeasure) -> Help:
    bottom = question.bottom
    step = _("Change the whole into hundredths, and share those out.")
    tool = Hint(_equal_parts(), aids.whole_and_parts(f"{question.kilograms} kg", *["?"] * bottom))
    return Help(tool, Hint(step, working=f"{100 * question.kilograms} : {bottom} = ?"), True)


@helps.register
def _count_on(question: tenths.CountOn) -> Help:
    words = _("The parts stay the same size. Look only above the lines.")
    step = _("Every step is the same. Take the step that leads to the gap.")
    line = aids.first_jump(question.answer - question.step, question.step)
    return Help(Hint(words), Hint(step, aside=line))


def _square(shaded: int) -> Figure:
    words = _("A whole, cut into a hundred small squares.")
    return figure_of(hundred_square(shaded, 95, 3, 150), words, (340, 156))


def _columns_and_squares() -> str:
    return _("A column is a tenth. A small square is a hundredth.")


@helps.register
def _tenths_gap(question: tenths.TenthsGap) -> Help:
    step = _("This much is shaded. Count it in the parts that the fraction asks for.")
    shaded = _square(min(100, 100 * question.top // question.bottom))
    return Help(Hint(_columns_and_squares(), aside=_square(0)), Hint(step, aside=shaded))


@helps.register
def _as_decimal(question: tenths.AsDecimal) -> Help:
    tool = Hint(_columns_and_squares(), aside=_square(min(question.answer, 100)))
    return Help(tool, Hint(_tenths_and_hundredths(), aside=_in_decimal_places(more=1)))


@helps.register
def _divide_to_decimal(question: tenths.DivideToDecimal) -> Help:
    step = _("Move every digit to the right, a place for each zero.")
    chart = aids.place_chart(_DECIMAL_PLACES, f"{question.top}  ", "")
    return Help(Hint(_tenths_and_hundredths(), chart), Hint(step))


@helps.register
def _round_decimal(question: tenths.RoundDecimal) -> Help:
    whole, rest = divmod(question.tenths, 10)
    words = _("Find the round numbers on both sides of it.")
    step = _("Has it reached the middle? From the middle on, round up.")
    named = {0: str(whole), 5: tenths.decimal(100 * whole + 50), 10: str(whole + 1)}
    labels = [named.get(place, "") for place in range(11)]
    bare, pointed = ([aids.scale(ruled_line(labels, 46, at))] for at in (None, rest))
    return Help(
        Hint(words, figure_of(bare, words, (340, 96))),
        Hint(step, figure_of(pointed, step, (340, 96))),
    )


@helps.register
def _compare_decimals(question: tenths.CompareDecimals) -> Help:
    words = _("Start on the left. Find the first column where they differ.")
    return number_help.comparing(Hint(words, _in_decimal_places(question.left, question.right)))


MISTAKES = {
    "fraction-unequal-parts": gettext_lazy("The parts must all be the same size."),
    "fraction-part-to-part": gettext_lazy("Below the line go all the parts, the marked ones too."),
    "fraction-upside-down": gettext_lazy(
        "Your numbers are good, but each is in the other's place."
    ),
    "fraction-one-part-only": gettext_lazy("That is a single part. How many parts do we need?"),
    "fraction-bottom-as-amount": gettext_lazy(
        "That number counts the groups. How many are in a group?"
    ),
    "fraction-part-for-whole": gettext_lazy("We know only a part. The whole must be larger."),
    "fraction-counts-marks": gettext_lazy("Count the spaces between the marks."),
    "fraction-larger-bottom-more": gettext_lazy(
        "The more parts you cut, the smaller each part is."
    ),
    "fraction-adds-bottoms": gettext_lazy(
        "The size of the parts does not change. Keep the number below the line."
    ),
    "fraction-adds-to-both": gettext_lazy("Adding changes a fraction. Multiply or divide instead."),
    "fraction-longer-decimal-more": gettext_lazy(
        "More digits do not make it larger. Compare the tenths first."
    ),
    "fraction-tenths-hundredths-mixed": gettext_lazy(
        "Tenths and hundredths each have their own column."
    ),
    "fraction-line-as-point": gettext_lazy(
        "A fraction's line is not a decimal sign. How much of the whole is it?"
    ),
}
