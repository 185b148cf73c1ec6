"""Help with money, and what a child is told after each mistake."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from quizzes.curriculum import lettered_help, number_help
from quizzes.curriculum.currencies import LARGE
from quizzes.curriculum.figures import aids, money
from quizzes.curriculum.help import Help, Hint, helps
from quizzes.curriculum.strands.money import coins, shopping
from quizzes.curriculum.strands.money.amounts import AboutMoney
from quizzes.questions.question import Figure


def _rate(question: AboutMoney[Any]) -> Figure:
    """In halves, so that it answers no question about a single large unit."""
    currency = question.currency
    return aids.whole_and_parts(currency.in_large(1), *[currency.in_small(LARGE // 2)] * 2)


def _as_much() -> str:
    return _("The long bar is as much as the bars under it.")


def _read_them() -> str:
    return _("Read the number on each piece of money. Its size does not tell its worth.")


@helps.register
def _find_piece(question: coins.FindPiece) -> Help:
    step = _("Look at the unit beside the number, too. It may be the large or the small one.")
    return Help(Hint(_read_them()), Hint(step))


@helps.register
def _find_most(question: coins.FindMost) -> Help:
    step = _("The large unit is worth more than the small. After that, compare the numbers.")
    return Help(Hint(_read_them()), Hint(step))


def _counting(question: AboutMoney[Any]) -> Help:
    words = _("Read each piece of money, and mark it when you have counted it.")
    step = _("Start with what is worth the most, and count on from there.")
    falling = money.heap(question.country, sorted(question.amounts, reverse=True))
    return Help(Hint(words), Hint(step, falling))


@helps.register
def _count(question: coins.CountMoney | coins.CountBothUnits | coins.PayAnotherWay) -> Help:
    return _counting(question)


@helps.register
def _pay(question: coins.Pay) -> Help:
    due = question.answer
    first = max((each for each in question.shelf if each < due), default=0)
    words = _("Take the largest piece that is not too much. Then see what is left to pay.")
    step = _("This would be a good start. Count on from it.")
    return Help(
        Hint(words),
        Hint(step, money.heap(question.country, [first])) if first else Hint(_read_them()),
    )


@helps.register
def _shop(
    question: shopping.ShopInOneUnit | shopping.ShopInBothUnits | shopping.ShopInDecimals,
) -> Help:
    prices = [question.price(each) for each in question.amounts]
    if not question.paid:
        step = _("Start from the higher price, and count on the other.")
        if any(each > LARGE and each % LARGE for each in question.amounts):
            step = _("Add the small units first. Do they make a large unit?")
        return Help(Hint(number_help.the_whole(), aids.whole_and_parts("?", *prices)), Hint(step))
    paid = question.price(question.paid)
    step = _("Count on from the price to the money that you paid.")
    tool = Hint(number_help.the_whole(), aids.whole_and_parts(paid, *prices, "?"))
    return Help(tool, Hint(step, aids.open_line(prices[0], "+ ?", paid)))


@helps.register
def _estimate(question: shopping.EstimateTotal) -> Help:
    words = _("Each price is nearly a round amount. Write it beside the tag.")
    step = _("From half of the large unit on, round up. Then add the round amounts.")
    return Help(Hint(words), Hint(step))


@helps.register
def _to_small(question: shopping.ToSmallUnit) -> Help:
    step = _("Change the large units first. Then add any small ones.")
    line = f"{question.answer // LARGE} * {LARGE} = ?"
    return Help(Hint(_as_much(), _rate(question)), Hint(step, working=line))


@helps.register
def _to_both(question: shopping.ToBothUnits) -> Help:
    step = _("Each hundred makes a large unit. What is left stays in the small unit.")
    chart = aids.in_places(question.amounts[0], marked=LARGE)
    return Help(Hint(_as_much(), _rate(question)), Hint(step, chart))


@helps.register
def _order(question: shopping.OrderAmounts) -> Help:
    return number_help.ordering(Hint(lettered_help.same_unit(), _rate(question)))


MISTAKES = {
    "money-counts-coins": gettext_lazy(
        "The coins are not all worth the same. Add the numbers on them."
    ),
    "money-units-mixed": gettext_lazy(
        "Some of this money is in the large unit, and some in the small."
    ),
    "money-price-as-change": gettext_lazy(
        "That is what it costs. The change is what you get back."
    ),
    "money-change-one-over": gettext_lazy(
        "The small units used up a large unit. Do not count it again."
    ),
    "money-hundred-lost": gettext_lazy(
        "The small units make a large unit together. Count that too."
    ),
    "money-zero-dropped": gettext_lazy("An empty place still needs its digit."),
}
