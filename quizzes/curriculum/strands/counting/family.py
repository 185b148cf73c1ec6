"""What a family is told of each mistake, and what they can try at home."""

from django.utils.translation import gettext_lazy as _

from quizzes.curriculum.strand import ForFamily

MISTAKES = {
    "count-one-too-many": ForFamily(
        _(
            "When counting, one thing sometimes gets counted twice. Finger and voice are still "
            "learning to keep in step."
        ),
        _(
            "Count pasta shapes into a cup together. Say each number only when you hear a piece "
            "land."
        ),
    ),
    "count-one-too-few": ForFamily(
        _(
            "When counting, one thing sometimes gets missed. That happens easily when things are "
            "scattered."
        ),
        _(
            "Tip out some buttons and line them up. Touch each one as you count, then check from "
            "the other end."
        ),
    ),
    "count-longer-row": ForFamily(
        _(
            "A longer row seems to hold more, even when it is only spread out. Most children "
            "think so at first."
        ),
        _(
            "Lay out five spoons, with a fork under each. Spread the spoons apart, and ask "
            "whether there are more now. Pair them up to see."
        ),
    ),
    "count-from-wrong-end": ForFamily(
        _(
            "First, second and third are sometimes counted from the back of the line. The next "
            "step is to look for its front."
        ),
        _(
            "Queue up toys at a shoebox shop, and ask who is third. Move the shop to the other "
            "end, turn the toys round, and ask again."
        ),
    ),
    "count-more-less-swapped": ForFamily(
        _(
            "“One more” and “one less” sometimes change places. It is the words that are new, "
            "more than the counting."
        ),
        _(
            "Put some raisins on a plate. Take turns to call “one more” or “one less”: the other "
            "adds one or eats one, and says how many there are."
        ),
    ),
    "count-wrong-ten": ForFamily(
        _("Counting goes well until a number like 29, and then the next ten is hard to find."),
        _(
            "Open a thick book at a page such as 38. Guess the next page numbers together, and "
            "turn the pages to check. Try going backwards too."
        ),
    ),
    "count-steps-of-one": ForFamily(
        _(
            "In a row such as 5, 10, 15, the counting slips back into ones. Spotting the size of "
            "the step comes next."
        ),
        _(
            "Count shoes in twos and the family’s fingers in fives. Stop halfway, and ask how big "
            "each jump is and what comes next."
        ),
    ),
    "count-minus-dropped": ForFamily(
        _(
            "Below zero, the minus sign sometimes gets left off. Numbers smaller than nothing "
            "take getting used to."
        ),
        _(
            "Draw a tall house with three cellar floors, marked −1, −2 and −3. Send a toy up and "
            "down in the lift, calling out each floor."
        ),
    ),
    "count-double-half-swapped": ForFamily(
        _(
            "Doubling and halving sometimes change places. They are two sides of one idea, so "
            "they are easy to mix up."
        ),
        _(
            "Put a few beans in front of a mirror, and count the double. Then share a handful "
            "fairly between two of you, and count a half."
        ),
    ),
    "count-odd-by-first-digit": ForFamily(
        _(
            "A number such as 34 looks odd because it starts with 3. The next step is to see that "
            "only the last digit decides."
        ),
        _(
            "On a walk, read the house numbers on one side of the street, and look at how they "
            "end. At home, put 34 beans into pairs."
        ),
    ),
}
