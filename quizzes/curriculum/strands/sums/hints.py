"""Help with adding and subtracting, and what a child is told after each mistake."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from quizzes.curriculum import number_help
from quizzes.curriculum.figures import aids, counters
from quizzes.curriculum.help import Help, Hint, helps
from quizzes.curriculum.strands.sums import larger, questions, statements


@helps.register
def _addition(question: questions.Addition) -> Help:
    return number_help.adding(question.a, question.b)


@helps.register
def _subtraction(question: questions.Subtraction) -> Help:
    return number_help.subtracting(question.a, question.b)


@helps.register
def _missing(question: questions.MissingFirst | questions.MissingSecond) -> Help:
    return number_help.completing(question.a, question.b)


@helps.register
def _estimate(question: larger.Estimate) -> Help:
    words = _("The green digits tell whether to round up or down.")
    step = _("Calculate with the round numbers.")
    left, sign, _right, _result = question.rounded(question.unit // 2)
    chart = aids.in_places(question.a, question.b, marked=question.unit // 10)
    return Help(Hint(words, chart), Hint(step, working=f"{left} {sign} …"))


@helps.register
def _three_addends(question: statements.ThreeAddends) -> Help:
    parts = question.given
    last = next((each for each in parts if question.answer - each == 10), parts[-1])
    parts.remove(last)
    words = _("Add the easiest pair first. Then add the number that is left.")
    step = Hint(words, working=f"{parts[0]} + {parts[1]} = {sum(parts)}")
    return Help(Hint(number_help.count_them(), counters.rows_of(question.given)), step, True)


@helps.register
def _balance(question: statements.Balance) -> Help:
    a, b, c, d = question.values
    right = [(1, "?"), (1, d)] if question.asked == "c" else [(1, c), (1, "?")]
    words = _("Both sides must come to the same.")
    step = _("Work out the full side first. Then make the other side match it.")
    tool = Hint(words, aids.bars([(1.1, a), (0.9, b)], right))
    return Help(tool, Hint(step, working=f"{a} + {b} = {a + b}"))


@helps.register
def _write_sum(question: statements.WriteSum) -> Help:
    adding = _("The first box is for the round counters, and the next for the square ones.")
    taking = _("The first box is for all the counters, even those crossed out.")
    step = adding if question.pattern == statements.ADDING else taking
    return Help(Hint(number_help.count_them()), Hint(step))


@helps.register
def _which_sign(question: statements.WhichSign) -> Help:
    words = _("Try each sign in turn. You can write here with your finger.")
    step = _("Is the result larger or smaller than the first number? By much?")
    return Help(Hint(words, aids.pad()), Hint(step))


@helps.register
def _either_order(question: statements.AddEitherOrder) -> Help:
    step = _("Parts can be added in any order. Taking away starts from the whole.")
    return Help(Hint(number_help.the_whole(), aids.whole_and_parts(*question.values)), Hint(step))


@helps.register
def _check_by_inverse(question: statements.CheckByInverse) -> Help:
    step = _("Start from the result, and undo what was done.")
    return Help(Hint(number_help.the_whole(), aids.whole_and_parts(*question.values)), Hint(step))


MISTAKES = {
    "count-on-from-start": gettext_lazy(
        "The number that you start on is not a hop. Count only the hops."
    ),
    "count-back-from-start": gettext_lazy("Hop back first, and only then start counting."),
    "added-instead": gettext_lazy("Look at the sign. This time we take away."),
    "subtracted-instead": gettext_lazy("Look at the sign. This time we add."),
    "carry-dropped": gettext_lazy(
        "A full column makes something to carry. Remember to add it next door."
    ),
    "carry-written-out": gettext_lazy("Only a single digit fits in a column. Carry the rest."),
    "carry-swapped": gettext_lazy("Write the ones, and carry the tens."),
    "place-misaligned": gettext_lazy("Put ones under ones, and tens under tens."),
    "all-digits-added": gettext_lazy("The digits are not all ones. Some of them count tens."),
    "smaller-from-larger": gettext_lazy(
        "Do not turn the digits round. If there are too few, exchange first."
    ),
    "borrow-not-paid": gettext_lazy("When you change a ten into ones, that ten is gone."),
    "zero-for-borrow": gettext_lazy("Too few in a column? Exchange from the column next door."),
    "borrow-across-zero": gettext_lazy(
        "There are no tens to change. Change a hundred first, and then it is gone."
    ),
    "borrow-not-needed": gettext_lazy("There are enough ones here. Nothing needs exchanging."),
    "missing-addend-summed": gettext_lazy(
        "The whole is there already. We are looking for a part of it."
    ),
    "missing-addend-total": gettext_lazy("That is the whole. How much is still missing from it?"),
    "sums-start-subtracted": gettext_lazy(
        "We want the number from before. Put back what was taken."
    ),
    "sums-stops-early": gettext_lazy("That was a good start. There is another step to do."),
    "sums-equals-as-answer": gettext_lazy("The equals sign means that both sides are the same."),
    "sums-subtracts-either-way": gettext_lazy("In taking away, the order matters."),
    "sums-wrong-place": gettext_lazy("Is it ones, tens or hundreds that change?"),
}
