"""Help with measures, and what a child is told after each mistake."""

from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from quizzes.curriculum import lettered_help, number_help
from quizzes.curriculum.figures import aids, counters
from quizzes.curriculum.figures import drawing as draw
from quizzes.curriculum.figures.figure import figure_of
from quizzes.curriculum.figures.squared_paper import SQUARE, corner_of
from quizzes.curriculum.help import Help, Hint, helps
from quizzes.curriculum.strands.measures import comparing, in_units, outlines, reading

_YARDSTICKS = {
    ("mm", "cm", "dm", "m", "km"): (
        ("raised-hand", "10 cm"),
        ("door", "2 m"),
        ("pedestrian", "1 km"),
    ),
    ("g", "dag", "kg", "t"): (("paperclip", "1 g"), ("pineapple", "1 kg"), ("automobile", "1 t")),
    ("ml", "dl", "l"): (("spoon", "10 ml"), ("glass-of-milk", "250 ml"), ("bucket", "10 l")),
}


@helps.register
def _pick_by_size(question: comparing.PickBySize) -> Help:
    words = _("They all start from the same line. Look where each ends.")
    if question.what == "bucket":
        words = _("Imagine filling each bucket with cups of water.")
    most = _("We want the one with more than all the others.")
    least = _("We want the one with less than all the others.")
    x = 260 if question.most else 80
    stairs = aids.overlaid(aids.stairs(), [aids.ring(x, 50 if question.most else 78, 32)])
    return Help(Hint(words), Hint(most if question.most else least, stairs))


def _seesaw() -> Hint:
    words = _("A balance is like a seesaw. The heavy side goes down.")
    shapes = [draw.line("M70 46L270 92M150 108l20 -38l20 38z", draw.BARK, 6)]
    shapes += [draw.picture("mouse", 84, 28, 44), draw.picture("elephant", 244, 52, 84)]
    return Hint(words, aside=figure_of(shapes, words, (340, 114)))


@helps.register
def _pick_by_weight(question: comparing.PickByWeight) -> Help:
    step = _("Do not go by size. Which pan is low, and which is high?")
    return Help(_seesaw(), Hint(step))


@helps.register
def _order_by_weight(question: comparing.OrderByWeight) -> Help:
    step = _("Which toy is on both balances? Think where it belongs first.")
    return Help(_seesaw(), Hint(step))


@helps.register
def _order_by_length(question: comparing.OrderByLength) -> Help:
    step = _("They all start from the same line. Look where each ends.")
    return number_help.ordering(Hint(step, over=[aids.guide("M42 0V170")]))


@helps.register
def _informally(question: comparing.MeasureInformally) -> Help:
    words = _("Here they are in rows. A full row is like the fingers of a hand.")
    return Help(Hint(number_help.count_them()), Hint(words, counters.frames(question.count)))


@helps.register
def _choose_unit(question: in_units.ChooseUnit) -> Help:
    unit = question.solution().split()[-1]
    known = next(each for group, each in _YARDSTICKS.items() if unit in group)
    others = (each for each in known if each[1] != question.solution())
    words = _("Compare it with things that you know.")
    step = _("Picture each answer for real. Which would be far too big or too small?")
    return Help(Hint(words, aside=aids.pictured(*others)), Hint(step))


@helps.register
def _compare(question: in_units.CompareMeasures) -> Help:
    if question.changed:
        return number_help.comparing(
            Hint(lettered_help.same_unit(), lettered_help.exchange_rate(question))
        )
    return number_help.comparing(lettered_help.comparing_numbers(question.left, question.right))


@helps.register
def _add(question: in_units.AddMeasures) -> Help:
    first, sign, second = question.first, "+" if question.second > 0 else "-", abs(question.second)
    if first % question.ratio:
        return replace(number_help.calculating(first, sign, second), is_picture=False)
    tool = Hint(lettered_help.same_unit(), lettered_help.exchange_rate(question))
    step = _("Now both are in the same unit.")
    return Help(tool, Hint(step, working=f"{first} {sign} {second} = ?"))


@helps.register
def _pour_out(question: in_units.PourOut) -> Help:
    words = _("Draw lines on the bottles, to cut the water into mugs.")
    step = _("A full litre fills this many mugs. Count on for each bottle.")
    mugs = aids.whole_and_parts("1 l", *["½ l" if question.parts == 2 else "¼ l"] * question.parts)
    return Help(Hint(words), Hint(step, aside=mugs))


def _all_the_way_round() -> str:
    return _("The perimeter is the way all round. Trace it with your finger.")


@helps.register
def _perimeter(question: outlines.PerimeterFromSides) -> Help:
    step = _("Add every side, and mark each as you go.")
    if len(question.numbers) == 2:
        step = _("A side with no number is as long as the side opposite.")
    return Help(Hint(_all_the_way_round()), Hint(step))


@helps.register
def _perimeter_on_squares(question: outlines.PerimeterOnSquares) -> Help:
    step = _("Start at the red edge. Count each edge of a square, all the way round.")
    x, y = corner_of(0, 0)
    return Help(
        Hint(_all_the_way_round()), Hint(step, over=[draw.line(f"M{x} {y}v{SQUARE}", draw.RED, 9)])
    )


def _area() -> str:
    return _("The area is the number of squares inside.")


@helps.register
def _area_on_squares(question: outlines.AreaOnSquares) -> Help:
    step = _("Go column by column. Mark each square as you count it.")
    return Help(Hint(_area()), Hint(step))


@helps.register
def _shade_area(question: outlines.ShadeArea) -> Help:
    step = _("Any shape will do. Count each square as you shade it.")
    return Help(Hint(_area()), Hint(step))


@helps.register
def _read_ruler(question: reading.ReadRuler) -> Help:
    words = _("Look where the pencil begins, and where it ends.")
    step = _("Count the spaces along the pencil. Here is the first.")
    if question.unit != "cm":
        step = _("Each long space is ten millimetres. Count those, then the small marks.")
    apart = 30 if question.unit == "cm" else 60
    first = draw.line(f"M{20 + apart * question.start / 10:g} 50h{apart}", draw.RED, 7)
    return Help(Hint(words), Hint(step, over=[first]))


@helps.register
def _on_a_scale(question: reading.ReadScale | reading.SetLevel) -> Help:
    words = _("Find two numbers on the scale. Count the steps between them.")
    step = _("This tells what each step is worth. Count on from the nearest number.")
    line = f"{question.step * question.numbered} : {question.numbered} = ?"
    return Help(Hint(words), Hint(step, working=line * (question.numbered > 1)))


MISTAKES = {
    "measure-opposite": gettext_lazy(
        "Listen to the question again. Does it ask for more, or for less?"
    ),
    "measure-reads-the-end": gettext_lazy("The pencil does not begin at the ruler's start."),
    "measure-counts-marks": gettext_lazy("Count the spaces between the marks."),
    "measure-marks-as-ones": gettext_lazy(
        "The steps on this scale are larger. What is each worth?"
    ),
    "measure-wrong-power": gettext_lazy("Check how many small units make the large one."),
    "measure-units-ignored": gettext_lazy("Look at the units as well as the numbers."),
    "measure-two-sides": gettext_lazy("The sides with no number count too."),
    "measure-area-for-perimeter": gettext_lazy(
        "Perimeter goes round the edge. Area fills the inside."
    ),
}
