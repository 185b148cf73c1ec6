"""What a family is told of each mistake, and what they can try at home."""

from django.utils.translation import gettext_lazy as _

from quizzes.curriculum.strand import ForFamily

MISTAKES = {
    "money-counts-coins": ForFamily(
        _(
            "Each coin is sometimes counted as one, whatever is written on it. That a single coin "
            "can be worth five is a big idea."
        ),
        _(
            "Empty a purse, and put as many beans on each small coin as it is worth. Which buys "
            "more: three ones, or one five?"
        ),
    ),
    "money-units-mixed": ForFamily(
        _(
            "Big and small money sometimes get counted together, as if every 2 on a coin meant "
            "the same."
        ),
        _(
            "Find two coins with the same number but a different worth, and talk about what each "
            "buys. Sort a purse into two bowls, and count each apart."
        ),
    ),
    "money-price-as-change": ForFamily(
        _(
            "The price is sometimes given as the change. Children seldom see change being counted "
            "these days."
        ),
        _(
            "Play shops with your child at the till. Pay 10 for a toy that costs 7, and have the "
            "change counted into your hand: eight, nine, ten."
        ),
    ),
    "money-change-one-over": ForFamily(
        _("In giving change, the small coins come out right, but there is one big coin too many."),
        _(
            "Price a toy at 3.60, and pay with 5. Give change in two stops: small coins up to 4, "
            "say “four” aloud, and only then go on to 5."
        ),
    ),
    "money-hundred-lost": ForFamily(
        _(
            "When the small coins add up to more than a hundred, that hundred sometimes goes "
            "missing."
        ),
        _(
            "Count a jar of small change into piles worth a hundred. Swap each pile for one big "
            "coin before you say the total."
        ),
    ),
    "money-zero-dropped": ForFamily(
        _("In an amount such as 3.05, the zero sometimes drops out, and it turns into 35."),
        _(
            "Write price tags for 3.05, 3.50 and 0.35. Lay the right coins beside each, and talk "
            "about what the zero tells you."
        ),
    ),
}
