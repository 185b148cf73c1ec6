"""Help with counting, and what a child is told after each mistake."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from quizzes.curriculum import number_help
from quizzes.curriculum.figures import aids, counters
from quizzes.curriculum.figures import drawing as draw
from quizzes.curriculum.figures.figure import figure_of
from quizzes.curriculum.figures.jumps import signed
from quizzes.curriculum.help import Help, Hint, helps
from quizzes.curriculum.languages import language_for
from quizzes.curriculum.strands.counting import bonds, rows, steps, things


@helps.register
def _how_many(question: things.HowMany) -> Help:
    words = _("Here they are in rows. A full row is like the fingers of a hand.")
    return Help(Hint(number_help.count_them()), Hint(words, counters.frames(question.count)))


@helps.register
def _fill_frame(question: things.FillFrame) -> Help:
    words = _("Tap an empty square, and a counter appears. Count as you tap.")
    step = _("Say the next number for each counter. Stop when you say yours.")
    return Help(Hint(words), Hint(step))


@helps.register
def _estimate(question: things.Estimate) -> Help:
    words = _("Draw rings in the big box, each as large as the small heap.")
    step = _("Here is the first ring. Count in tens, once for each ring.")
    return Help(Hint(words), Hint(step, over=[aids.ring(46, 120, 38), aids.ring(228, 120, 33)]))


@helps.register
def _compare_rows(question: rows.CompareRows) -> Help:
    words = _("Count each row. Things that lie far apart can fool you.")
    step = _("Here the rows are lined up, each thing under a partner.")
    lined_up = [
        draw.picture(question.picture, 20 + 33 * n, 22 + 42 * row, 36)
        for row, count in enumerate(question.counts)
        for n in range(count)
    ]
    figure = figure_of(lined_up, step, (340, 42 * len(question.counts) + 4))
    return Help(Hint(words), Hint(step, figure))


@helps.register
def _place_in_line(question: rows.PlaceInLine) -> Help:
    words = _("Put your finger on the flag, and follow the path.")
    step = _("Do not count the flag. Count each animal that you come to.")
    return Help(Hint(words, over=[aids.ring(36, 34, 32)]), Hint(step))


def _one_hop(start: int, way: int) -> Hint:
    on = _("Hop on to the next number.")
    back = _("Hop back to the number before.")
    return Hint(on if way > 0 else back, aids.hopping_line(start, way, 4))


@helps.register
def _one_more(question: steps.OneMore) -> Help:
    step = _one_hop(question.start, question.step)
    if question.start > number_help.MOST_COUNTERS:
        words = _("Picture a cube more, or a cube fewer.")
        return Help(Hint(words, counters.blocks(question.start)), step, True)
    another = _("Draw another with your finger. Then count them all.")
    fewer = _("Cross a thing out with your finger. Then count the rest.")
    return Help(Hint(another if question.step > 0 else fewer), step)


@helps.register
def _neighbour(question: steps.Neighbour) -> Help:
    words = _("Count aloud past this number. Listen for its neighbours.")
    return Help(Hint(words), _one_hop(question.start, question.step))


@helps.register
def _count_on(question: steps.CountOn) -> Help:
    words = _("Say the numbers aloud. How big is each step?")
    step = _("Every step is the same. Take the step that leads to the gap.")
    start, by = question.start, question.step
    if not question.gap:
        start, by = question.answer + by, -by
    line = aids.open_line(language_for().written(start), signed(by), back=by < 0)
    return Help(Hint(words), Hint(step, aside=line))


@helps.register
def _bond(question: bonds.Bond) -> Help:
    return number_help.completing(question.part, question.whole)


@helps.register
def _bond_backwards(question: bonds.BondBackwards) -> Help:
    return number_help.subtracting(question.whole, question.part)


@helps.register
def _double_or_half(question: bonds.DoubleOrHalf) -> Help:
    half = question.half
    if question.halving:
        words = _("Draw a line, so that both sides have as many.")
        step = _("Here they are in equal rows. Count just the top row.")
        return Help(Hint(words), Hint(step, counters.ARRAY(2, half, 1)))
    words = _("Double means as many again. Count both rows.")
    step = _("Add the number to itself.")
    tool = Hint(words, counters.rows_of((half, half)))
    return Help(tool, Hint(step, working=f"{half} + {half} = ?"))


@helps.register
def _odd_or_even(question: bonds.OddOrEven) -> Help:
    words = _("An even number makes pairs. An odd number leaves somebody alone.")
    step = _("Only the last digit matters. Does it make pairs?")
    dots = [
        draw.counter(x + 34 * (n // 2), 24 + 34 * (n % 2), 14, second=n == 6)
        for x, count in ((36, 6), (200, 7))
        for n in range(count)
    ]
    return Help(Hint(words, figure_of(dots, words, (340, 82))), Hint(step))


MISTAKES = {
    "count-one-too-many": gettext_lazy(
        "Count each thing only once. Mark it when you have counted it."
    ),
    "count-one-too-few": gettext_lazy("Is anything hiding? Make sure that you count them all."),
    "count-longer-row": gettext_lazy("A long row does not always have more. Count to be sure."),
    "count-from-wrong-end": gettext_lazy("The line begins at the flag. Count from there."),
    "count-more-less-swapped": gettext_lazy("Listen again: are we going on, or going back?"),
    "count-wrong-ten": gettext_lazy("Count in tens first, to see which ten is next door."),
    "count-steps-of-one": gettext_lazy(
        "These steps are longer. Look how far it is between the cards."
    ),
    "count-minus-dropped": gettext_lazy("Numbers on the cold side of the line need a minus sign."),
    "count-double-half-swapped": gettext_lazy("Doubling makes more. Halving makes fewer."),
    "count-odd-by-first-digit": gettext_lazy(
        "Look at the end of the number, not at its beginning."
    ),
}
