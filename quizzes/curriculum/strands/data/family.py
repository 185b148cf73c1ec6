"""What a family is told of each mistake, and what they can try at home."""

from django.utils.translation import gettext_lazy as _

from quizzes.curriculum.strand import ForFamily

MISTAKES = {
    "data-scale-ignored": ForFamily(
        _("Each picture or line on a chart is counted as one, even where it stands for more."),
        _(
            "Chart the family’s shoes, drawing one circle for each pair. Write “one circle is 2 "
            "shoes” beneath it, and count the circles in twos."
        ),
    ),
    "data-bundle-as-four": ForFamily(
        _(
            "A bundle of tally marks is counted as four. The fifth, lying across, looks like a "
            "crossing-out."
        ),
        _(
            "Count passing cars with crayons: lay down one for each, and the fifth across the "
            "rest. Take a bundle apart to check it."
        ),
    ),
    "data-half-as-whole": ForFamily(
        _("Half a picture on a chart is sometimes counted as a whole one."),
        _(
            "Let one cracker stand for two points in a game, and break one for a single point. "
            "Lay out your scores in rows, and read them."
        ),
    ),
    "data-larger-for-difference": ForFamily(
        _(
            "When a chart asks “how many more?”, the answer is sometimes the whole of the taller "
            "bar."
        ),
        _(
            "Lay forks and spoons in two rows, side by side. Cover the pairs with a tea towel, "
            "and count only what sticks out."
        ),
    ),
    "data-one-property": ForFamily(
        _("When sorting, it is still new that one thing can belong to two groups at once."),
        _(
            "Lay two loops of string on the floor, for red things and for toys. Where does a red "
            "toy go? Slide the loops until it is inside both."
        ),
    ),
}
