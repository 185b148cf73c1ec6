"""Help for the kinds of question that are built on `lettered`, `columns` and `quantities`."""

from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from quizzes.curriculum import number_help, units
from quizzes.curriculum.columns import InColumns
from quizzes.curriculum.figures import aids
from quizzes.curriculum.help import Help, Hint, helps
from quizzes.curriculum.lettered import Gap, Plotted, Step
from quizzes.curriculum.quantities import Converting, InTwoUnits, OrderingAmounts
from quizzes.questions.question import Figure


@helps.register
def filling_the_gap(question: Gap) -> Help:
    """For a statement of three numbers."""
    left, sign, right, _equals, result = _result_last(question.statement().split())
    if result == "?":
        return number_help.calculating(int(left), sign, int(right))
    known, total = int(right if left == "?" else left), int(result)
    if sign == "+":
        return number_help.completing(known, total)
    if sign == "*":
        return number_help.dividing(total, known)
    if right == "?":
        return (
            number_help.completing(total, known)
            if sign == "-"
            else number_help.dividing(known, total)
        )
    undoing = _("Go backwards: use the opposite sign.")
    opposite = "+" if sign == "-" else "*"
    tool = number_help.calculating(total, opposite, known).tool
    if sign == "-":
        tool = Hint(number_help.the_whole(), aids.whole_and_parts("?", total, known))
    return Help(tool, Hint(undoing, working=f"{total} {opposite} {known} = ?"))


def _result_last(terms: list[str]) -> list[str]:
    return [*terms[2:], "=", terms[0]] if terms[1] == "=" else terms


@helps.register
def _plotted(question: Plotted) -> Help:
    left, sign, right, result = question.steps[0]
    words = _("These bars show how the story begins.")
    tool = Hint(words, step_as_bars(question.steps[0]))
    if len(question.steps) == 1:
        return Help(tool, Hint(story_as_sum(), working=f"{left} {sign} {right} = ?"), True)
    return Help(tool, Hint(one_step_done(), working=f"{left} {sign} {right} = {result}"), True)


def step_as_bars(step: Step) -> Figure:
    left, sign, right, _result = step
    if sign == "+":
        return aids.whole_and_parts("?", left, right)
    if sign == "-":
        return aids.whole_and_parts(left, right, "?")
    whole, each, count = ("?", left, right) if sign == "*" else (left, "?", right)
    if sign == "*" and right > left and right > number_help.MOST_IN_A_ROW:
        each, count = right, left
    parts = [each] * count if 0 < count <= number_help.MOST_IN_A_ROW else [each, "…", each]
    return aids.whole_and_parts(whole, *parts)


def story_as_sum() -> str:
    return _("Tell the story as a calculation. Then work it out.")


def one_step_done() -> str:
    return _("There are two steps. Do the first, then go on from its result.")


@helps.register
def _in_columns(question: InColumns) -> Help:
    tool = Hint(number_help.write_here(), aids.pad())
    return Help(tool, number_help.ones_first(question.a, question.sign, question.b))


def exchange_rate(question: InTwoUnits[Any], wholes: int = 1) -> Figure:
    """The large unit over small ones. As one whole, it may be the very thing that is asked."""
    ratio, whole = question.ratio, units.written(wholes, question.large)
    return aids.whole_and_parts(whole, *[question.in_small(ratio)] * wholes)


@helps.register
def _converting(question: Converting) -> Help:
    ratio, words = question.ratio, _("The long bar is as much as the bars under it.")
    tool = Hint(words, exchange_rate(question, 2 if question.amount == ratio else 1))
    if question.amount == ratio and not question.upward:
        halves = map(question.in_small, (ratio - ratio // 2, ratio // 2))
        figure = aids.whole_and_parts(units.written(1, question.large), *halves)
        step = _("Add up the bars underneath.")
        return Help(replace(tool, figure=figure), Hint(step))
    if question.upward:
        step = _("How many times does the large unit fit in?")
        return Help(tool, Hint(step, working=f"? * {ratio} = {question.amount}"))
    step = _("Change the large units first. Then add any small ones.")
    return Help(tool, Hint(step, working=f"{question.amount // ratio} * {ratio} = ?"))


@helps.register
def _ordering(question: OrderingAmounts) -> Help:
    if not question.changed:
        return number_help.ordering(comparing_numbers(*question.choices))
    return number_help.ordering(Hint(same_unit(), exchange_rate(question)))


def comparing_numbers(*amounts: int) -> Hint:
    words = _("The units are the same, so compare the numbers.")
    return Hint(words, aids.in_places(*amounts))


def same_unit() -> str:
    return _("First change everything into the smaller unit.")
