"""What a family is told of each mistake, and what they can try at home."""

from django.utils.translation import gettext_lazy as _

from quizzes.curriculum.strand import ForFamily

MISTAKES = {
    "digits-reversed": ForFamily(
        _(
            "The two digits of a number sometimes swap, so that 24 becomes 42. This is very "
            "common while tens are new."
        ),
        _(
            "Tie straws into bundles of ten. Lay out 24 and 42 with bundles and loose straws, and "
            "write each number beneath, bundles first."
        ),
    ),
    "teen-for-ty": ForFamily(
        _("Numbers such as 13 and 30 get mixed up. They do sound very alike."),
        _(
            "Write 13, 30, 14, 40, 15 and 50 on scraps of paper. One of you says a number slowly, "
            "and the other covers it with a spoon."
        ),
    ),
    "written-as-heard": ForFamily(
        _(
            "Numbers are sometimes written just as they sound, so that 123 becomes 10023. It "
            "shows careful listening."
        ),
        _(
            "Cut three strips from a cereal box, for 100, 20 and 3. Stack them with their right "
            "ends together, and read the number that shows."
        ),
    ),
    "zero-dropped": ForFamily(
        _(
            "A zero inside a number sometimes goes missing, so that 305 becomes 35. It is easy to "
            "miss, since we never say it."
        ),
        _(
            "Label three saucers hundreds, tens and ones. Put beans on only two of them, and "
            "write the number, with a 0 for the empty saucer."
        ),
    ),
    "place-counts-pieces": ForFamily(
        _(
            "A block of ten is sometimes counted as just one. That one thing can stand for ten is "
            "a big new idea."
        ),
        _(
            "Thread pasta onto strings, ten on each, and leave a few loose. Count the strings in "
            "tens and the rest in ones, then check piece by piece."
        ),
    ),
    "place-digit-alone": ForFamily(
        _("The 4 in 47 is still seen as four, and not yet as forty."),
        _(
            "Pack 47 beans into cups of ten. Write 47, point to each digit in turn, and ask which "
            "beans belong to it."
        ),
    ),
    "place-sign-reversed": ForFamily(
        _("The signs < and > sometimes face the wrong way. They differ only in their direction."),
        _(
            "Make two heaps of crackers. Lay two pencils between them like a hungry beak, always "
            "open towards the bigger heap."
        ),
    ),
    "place-last-digits": ForFamily(
        _(
            "A big last digit can make 29 seem more than 41. The next step is to compare from the "
            "front."
        ),
        _(
            "Each of you rolls a die twice and writes down a two-digit number. Cover the last "
            "digits with a thumb: can you already tell who wins?"
        ),
    ),
    "place-every-mark-one": ForFamily(
        _("On a number line, each step is taken to be 1, even where it stands for 10 or more."),
        _(
            "Clip eleven pegs evenly along a string. Call the ends 0 and 10, and name every peg. "
            "Then call them 0 and 100, and name the pegs again."
        ),
    ),
    "place-marks-not-steps": ForFamily(
        _("On a number line, the first mark gets counted too, so the answer is just one step out."),
        _(
            "Lay a row of socks on the floor as stepping stones. Stand by the first and say "
            "“zero”, then count only your jumps."
        ),
    ),
    "place-rounds-down": ForFamily(
        _("Rounding tends to go down, even when the next round number is nearer."),
        _(
            "Find 48 on a tape measure, and put pegs on 40 and 50. Which peg is nearer? Try other "
            "numbers that end in 6, 7, 8 or 9."
        ),
    ),
    "place-rounds-up": ForFamily(
        _("Rounding tends to go up, even when the round number below is nearer."),
        _(
            "Fold a card into a hill, and write 30 to 40 over it, with 35 just past the top. Put "
            "a marble on 32: which way does it roll?"
        ),
    ),
    "place-wrong-digit": ForFamily(
        _(
            "For ten more or a hundred more, the wrong digit sometimes changes. Each digit’s job "
            "is still settling in."
        ),
        _(
            "Make a number from three playing cards. Call out “ten more” or “a hundred less”, and "
            "swap just the one card that has to change."
        ),
    ),
    "place-zeros-miscounted": ForFamily(
        _(
            "Very large numbers sometimes gain or lose a zero. Long rows of zeros are hard on "
            "anyone’s eyes."
        ),
        _(
            "Find prices of cars or houses in adverts. Ring the digits in threes from the right, "
            "and read each price aloud together."
        ),
    ),
}
