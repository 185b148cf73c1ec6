"""What a family is told of each mistake, and what they can try at home."""

from django.utils.translation import gettext_lazy as _

from quizzes.curriculum.strand import ForFamily

MISTAKES = {
    "fraction-unequal-parts": ForFamily(
        _(
            "Any two pieces are sometimes called halves, even when one is bigger. Everyday talk "
            "does the same."
        ),
        _(
            "Cut one slice of toast fairly and another unfairly. Lay the pieces on top of each "
            "other, and decide which are really halves."
        ),
    ),
    "fraction-part-to-part": ForFamily(
        _(
            "The coloured parts are sometimes compared with the plain ones, and not with all the "
            "parts together."
        ),
        _(
            "Cut a pancake into four, and spread jam on one piece. Count all the pieces first, "
            "then the jammy one: “one out of four”."
        ),
    ),
    "fraction-upside-down": ForFamily(
        _("Both numbers of a fraction are found, but they sometimes swap floors."),
        _(
            "Use a straw as the line of a fraction. Cut up an apple, and put the number of all "
            "its pieces below. Above goes the number that you eat."
        ),
    ),
    "fraction-one-part-only": ForFamily(
        _(
            "For three quarters of an amount, one quarter is found correctly, and the work stops "
            "there."
        ),
        _(
            "Share twelve raisins among four saucers. Order “three quarters, please”, and have "
            "your child bring the saucers and count what is on them."
        ),
    ),
    "fraction-bottom-as-amount": ForFamily(
        _("A quarter is sometimes taken to mean four things, however many there are to share."),
        _(
            "Fold a napkin into four, and open it. Share 8 buttons among its parts, then 12, then "
            "20. How many make a quarter each time?"
        ),
    ),
    "fraction-part-for-whole": ForFamily(
        _(
            "When a part is given and the whole is asked for, the part sometimes gets shared out "
            "again."
        ),
        _(
            "Show three nuts, and say: “This is a quarter of my treasure.” Build the other "
            "quarters together, then reveal the treasure to check."
        ),
    ),
    "fraction-counts-marks": ForFamily(
        _("On a line of fractions, the marks get counted in place of the spaces between them."),
        _(
            "Fold a strip of paper into four. Count its creases, then colour and count its parts. "
            "Walk a toy along it, a quarter at a time."
        ),
    ),
    "fraction-larger-bottom-more": ForFamily(
        _(
            "An eighth seems bigger than a third, because 8 is more than 3. Nearly everyone "
            "thinks so at first."
        ),
        _(
            "Make two equal sausages of dough. Cut one for three guests and the other for eight. "
            "Whose pieces are bigger, and why?"
        ),
    ),
    "fraction-adds-bottoms": ForFamily(
        _(
            "When fractions are added, the bottom numbers sometimes get added too, as in any "
            "other sum."
        ),
        _(
            "Cut a paper pizza into eighths. Put two slices and three slices on one plate. How "
            "many are there, and are they still eighths?"
        ),
    ),
    "fraction-adds-to-both": ForFamily(
        _(
            "To make an equal fraction, the same number sometimes gets added at the top and the "
            "bottom. It feels fair, but changes the amount."
        ),
        _(
            "Colour half a sheet of paper. Fold it again and again, and each time write down how "
            "many parts are coloured, out of how many."
        ),
    ),
    "fraction-longer-decimal-more": ForFamily(
        _(
            "0.25 seems more than 0.5, because it has more digits. With whole numbers, that rule "
            "always works."
        ),
        _(
            "Find bottles or cartons marked 0.5, 0.33 and 0.25 litres. Guess which holds the "
            "most, and pour water to find out."
        ),
    ),
    "fraction-tenths-hundredths-mixed": ForFamily(
        _("Tenths and hundredths sometimes swap, so that 0.3 and 0.03 look the same."),
        _(
            "Call one metre on a tape measure “one whole”. Cut strings of 0.3 and 0.03 metres, "
            "which are 30 and 3 centimetres, and lay them side by side."
        ),
    ),
    "fraction-line-as-point": ForFamily(
        _("The line of a fraction is sometimes read as a decimal point, so that 1/4 becomes 1.4."),
        _(
            "Pour a quarter of a litre into a measuring jug. Is it more or less than one litre? "
            "Read the scale, and write 1/4 = 0.25 together."
        ),
    ),
}
