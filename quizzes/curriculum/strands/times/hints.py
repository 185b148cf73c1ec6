"""Help with multiplying and dividing, and what a child is told after each mistake."""

from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from quizzes.curriculum import lettered_help, number_help
from quizzes.curriculum.figures import aids, counters
from quizzes.curriculum.figures import drawing as draw
from quizzes.curriculum.figures.arrays import food_for
from quizzes.curriculum.help import Help, Hint, helps
from quizzes.curriculum.statements import written
from quizzes.curriculum.strands.times import facts, longer, pictured, questions


@helps.register
def _multiplication(question: questions.Multiplication) -> Help:
    return number_help.multiplying(question.a, question.b)


@helps.register
def _division(question: questions.Division) -> Help:
    return number_help.dividing(question.a, question.b)


@helps.register
def _remainder(question: questions.Remainder) -> Help:
    found = number_help.dividing(question.a, question.b)
    words = _("Make all the full groups that you can. Count what stays outside them.")
    return replace(found, step=replace(found.step, words=words, working=""))


@helps.register
def _by_tens(question: facts.ByTens) -> Help:
    words = _("Write the digits in their new places.")
    step = _("Each zero moves them a place: left to multiply, right to divide.")
    number = next((each for each in question.given if each not in (10, 100)), question.given[0])
    return Help(Hint(words, aids.in_places(number, "", digits=4)), Hint(step))


@helps.register
def _three_factors(question: facts.ThreeFactors) -> Help:
    one, other, _last = question.given
    tool = Hint(number_help.count_rows(), counters.ARRAY(one, other))
    step = Hint(lettered_help.one_step_done(), working=f"{one} * {other} = {one * other}")
    return Help(tool, step)


@helps.register
def _split_factor(question: facts.SplitFactor) -> Help:
    _number, whole, first, _second = question.values
    words = _("One factor has been split in two. Which factor is on both sides?")
    found = number_help.dividing(whole, first)
    return Help(replace(found.tool, words=words), found.step)


@helps.register
def _factor_pairs(question: facts.FactorPairs) -> Help:
    step = _("Multiply each pair. More than a single pair may fit.")
    return Help(Hint(number_help.write_here(), aids.pad()), Hint(step))


@helps.register
def _two_operations(question: longer.TwoOperations) -> Help:
    left, sign, right, result = question.steps[0]
    words = _("Brackets go first. Then multiply or divide. Add or subtract last.")
    order = aids.cards("( )", written("* :"), written("+ -"))
    step = Hint(lettered_help.one_step_done(), working=f"{left} {sign} {right} = {result}")
    return Help(Hint(words, order), step)


@helps.register
def _long_dividing(question: longer.LongDividing) -> Help:
    result = str(question.answer[0])
    share = int(result[0]) * 10 ** (len(result) - 1)
    words = _("Take away a big piece that is easy to divide. Then divide what is left.")
    step = Hint(words, working=f"{share * question.by} : {question.by} = ?")
    return Help(Hint(number_help.write_here(), aids.pad()), step)


@helps.register
def _in_groups(question: pictured.InGroups) -> Help:
    words = _("Count the first group. Then count on that many for each of the others.")
    added = " + ".join([str(question.each)] * question.groups)
    return Help(Hint(number_help.count_them()), Hint(words, working=added))


@helps.register
def _fair_share(question: pictured.FairShare) -> Help:
    food, animals = food_for(question.total + question.animals), question.animals
    words = _("Deal them out in your head: a piece for each animal, round after round.")
    step = _("The green ring is the first round. How many rounds can there be?")
    return Help(Hint(words), Hint(step, aside=counters.heap(question.total, animals, food)))


@helps.register
def _make_groups(question: pictured.MakeGroups) -> Help:
    figure = counters.heap(question.total, question.each, food_for(question.total + question.each))
    return Help(Hint(number_help.ring_them()), Hint(number_help.first_group(), figure))


@helps.register
def _write_product(question: pictured.WriteProduct) -> Help:
    words = _("Count the plates. Then count the things on a single plate.")
    times = _("Those numbers go in the first boxes. The last box is for all the things.")
    divide = _("The first box is for all the things together.")
    return Help(Hint(words), Hint(times if "*" in question.pattern else divide))


@helps.register
def _either_order(question: pictured.MultiplyEitherOrder) -> Help:
    _total, one, other = question.values
    words = _("Look at the rows. Then look at the columns. The counters are the same.")
    step = _("Multiplying works in any order. Dividing starts from the whole.")
    return Help(Hint(words, counters.ARRAY(one, other)), Hint(step))


@helps.register
def _combinations(question: pictured.Combinations) -> Help:
    words = _("Draw a line from each drink to each fruit.")
    step = _("These are the choices with the first drink. Every drink has as many.")
    drink = 170 - 27 * (question.drinks - 1)
    fruit = (170 + 54 * (place - (question.fruit - 1) / 2) for place in range(question.fruit))
    joins = [draw.line(f"M{drink} 66L{x:g} 104", draw.RED, 3) for x in fruit]
    return Help(Hint(words), Hint(step, over=joins))


MISTAKES = {
    "times-as-plus": gettext_lazy(
        "This sign means equal groups. Add the same number again and again."
    ),
    "times-neighbour": gettext_lazy("You are very near. Count the rows again."),
    "times-zero-keeps": gettext_lazy("Think of empty plates. How much food is on them?"),
    "times-carry-dropped": gettext_lazy("The ones made some tens. Remember to add those tens too."),
    "divide-as-minus": gettext_lazy(
        "Dividing makes equal groups. Do not stop after the first group."
    ),
    "quotient-neighbour": gettext_lazy("You are very near. Multiply back to check."),
    "times-one-group-only": gettext_lazy("We want the things in all the groups together."),
    "times-divides-either-way": gettext_lazy("In dividing, the order matters."),
    "times-factor-multiplied": gettext_lazy("Put your number in the gap. Is the line true then?"),
    "times-zeros-miscounted": gettext_lazy("The digits are good. Check the zeros."),
    "times-left-to-right": gettext_lazy("Multiplying and dividing go first, wherever they stand."),
    "times-brackets-ignored": gettext_lazy("What is in the brackets goes first."),
}
