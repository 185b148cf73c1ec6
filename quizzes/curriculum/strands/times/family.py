"""What a family is told of each mistake, and what they can try at home."""

from django.utils.translation import gettext_lazy as _

from quizzes.curriculum.strand import ForFamily

MISTAKES = {
    "times-as-plus": ForFamily(
        _(
            "“Times” is sometimes treated as “plus”, so that 3 times 4 comes out as 7. The idea "
            "of equal groups is still new."
        ),
        _(
            "Put four raisins on each of three saucers. Say “three lots of four” and count them. "
            "Beside them lay three and four raisins, and compare."
        ),
    ),
    "times-neighbour": ForFamily(
        _(
            "The answer comes from the right times table, but from one place too early or too "
            "late. The table is nearly known."
        ),
        _(
            "Lay buttons in five rows of four, and say how many there are. Add a row or cover one "
            "with a ruler, and say the new fact together."
        ),
    ),
    "times-zero-keeps": ForFamily(
        _("Adding 0 changes nothing, so it seems that multiplying by 0 does the same."),
        _(
            "Serve a joke tea: five plates with two biscuits each, then with one each, then with "
            "none. How many biscuits are there each time?"
        ),
    ),
    "times-carry-dropped": ForFamily(
        _(
            "When multiplying a larger number, the new tens made by the ones sometimes get left "
            "behind."
        ),
        _(
            "Give three toys 14 each in paper money: a ten and four ones. Collect the tens, then "
            "the ones, change ten ones for a ten, and count it all."
        ),
    ),
    "divide-as-minus": ForFamily(
        _(
            "Dividing is sometimes treated as taking away, so that 12 divided by 3 comes out as "
            "9. Both do make a number smaller."
        ),
        _(
            "Deal twelve cards to three players, and say “twelve shared by three is four each”. "
            "Then just take three from twelve, and see how that differs."
        ),
    ),
    "quotient-neighbour": ForFamily(
        _(
            "Answers to dividing are sometimes just one out. The idea is there, and checking "
            "comes next."
        ),
        _(
            "Guess how many heaps of four you can make from 24 pasta shapes. Make exactly that "
            "many heaps: are any pieces left over, or missing?"
        ),
    ),
    "times-one-group-only": ForFamily(
        _(
            "With equal groups, the answer sometimes tells how many groups there are, or how many "
            "are in one, and not how many in all."
        ),
        _(
            "Park some toy cars, and ask three things in turn: how many cars, how many wheels on "
            "each, and how many wheels altogether?"
        ),
    ),
    "times-divides-either-way": ForFamily(
        _(
            "Since multiplying works in either order, it seems that dividing does too. It is a "
            "fair thing to wonder."
        ),
        _(
            "Share six crackers between two toys. Then share two crackers between six toys. At "
            "which party would you rather be?"
        ),
    ),
    "times-factor-multiplied": ForFamily(
        _(
            "In “3 times what makes 12?”, the two numbers that can be seen sometimes get "
            "multiplied."
        ),
        _(
            "Hide the same number of beans under each of three cups, and say that there are "
            "twelve in all. How many are under each? Lift the cups to check."
        ),
    ),
    "times-zeros-miscounted": ForFamily(
        _(
            "With tens and hundreds, the digits come out right, but sometimes with a zero too "
            "many or too few."
        ),
        _(
            "Find something sold in tens, such as tissues. How many are in 3 packs, in 10 and in "
            "30? Write the answers under one another, and look at the zeros."
        ),
    ),
    "times-left-to-right": ForFamily(
        _(
            "Long sums are worked from left to right, like reading. That multiplying goes first "
            "is a rule which takes time."
        ),
        _(
            "Put out two loose eggs and three boxes of six, or draw them. Write the sum, and talk "
            "about why the boxes are worked out first."
        ),
    ),
    "times-brackets-ignored": ForFamily(
        _("Brackets sometimes get overlooked. They are small signs with a big job."),
        _(
            "Pack three bags, each with two nuts and four raisins. Write the sum with brackets "
            "for the bag, and always count what is inside a bag first."
        ),
    ),
}
