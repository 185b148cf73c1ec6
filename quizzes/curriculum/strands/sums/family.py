"""What a family is told of each mistake, and what they can try at home."""

from django.utils.translation import gettext_lazy as _

from quizzes.curriculum.strand import ForFamily

MISTAKES = {
    "count-on-from-start": ForFamily(
        _(
            "When adding, the starting number gets counted too, so 5 + 3 comes out as 7. The "
            "method is nearly there."
        ),
        _(
            "Play a board game with a die. Before each move say “I am here”, and count “one” only "
            "when the pawn lands on the next square."
        ),
    ),
    "count-back-from-start": ForFamily(
        _(
            "When taking away, the starting number gets counted too, so 8 − 3 comes out as 6. It "
            "is only one step out."
        ),
        _(
            "Put eight grapes on a plate. Eat three, one at a time, and only after each bite say "
            "how many are left: seven, six, five."
        ),
    ),
    "added-instead": ForFamily(
        _(
            "A minus is sometimes read as a plus. The adding itself is right; the next step is a "
            "look at the sign."
        ),
        _(
            "Write + on one side of a card and − on the other. Toss it, roll a die, and put that "
            "many pegs into a full bowl or take them out."
        ),
    ),
    "subtracted-instead": ForFamily(
        _("A plus is sometimes read as a minus. That often happens after a lot of taking away."),
        _(
            "Write a few mixed sums as tickets for a toy bus. Before working one out, say whether "
            "passengers get on or off, then act it out."
        ),
    ),
    "carry-dropped": ForFamily(
        _(
            "When the ones add up to a new ten, that ten sometimes gets left behind, so 27 + 15 "
            "comes out as 32."
        ),
        _(
            "Lay out 27 and 15 with bundles of ten straws and loose ones. Push them together, tie "
            "up a new ten, and move it over to the other bundles."
        ),
    ),
    "carry-written-out": ForFamily(
        _(
            "Each column is added correctly, but both its digits are written down, so 27 + 15 "
            "comes out as 312."
        ),
        _(
            "Pick two prices from a shop leaflet, and guess roughly what they come to. Add them "
            "on squared paper, with only one digit allowed in each square."
        ),
    ),
    "carry-swapped": ForFamily(
        _("When a column makes 12, the 1 and the 2 sometimes go to each other’s places."),
        _(
            "Count out 12 beans and put ten in a cup. The cup moves over to the tens and the two "
            "loose beans stay. Write it down, and try 14 and 17."
        ),
    ),
    "place-misaligned": ForFamily(
        _("Numbers of different lengths are sometimes lined up from the left, as words are."),
        _(
            "Look at how the prices line up on a receipt. Turn lined paper sideways for columns, "
            "and write 34 and 5 with the ones under each other."
        ),
    ),
    "all-digits-added": ForFamily(
        _("All the digits are sometimes added as if they were ones, so 23 + 14 comes out as 10."),
        _(
            "Let each spoon be worth ten and each bean one. Lay out 23 and 14, put spoons with "
            "spoons and beans with beans, and count what they are worth."
        ),
    ),
    "smaller-from-larger": ForFamily(
        _(
            "In a sum such as 42 − 17, the 2 gets taken from the 7 because that looks possible. "
            "Many children try this."
        ),
        _(
            "Lay out 42 as four bundles of ten straws and two loose ones. Ask for 17 of them, and "
            "let your child discover that a bundle must be opened."
        ),
    ),
    "borrow-not-paid": ForFamily(
        _(
            "A ten is broken into ones, as it should be, but then still counted among the tens. "
            "The answer is ten too big."
        ),
        _(
            "Fill five bags with ten pasta shapes each. Open one to give away three pieces, and "
            "ask how many full bags are left before counting the rest."
        ),
    ),
    "zero-for-borrow": ForFamily(
        _(
            "Where there are too few ones to take away, a 0 gets written. Noticing that there are "
            "too few is already half the job."
        ),
        _(
            "Play shops with three tens and two ones in a purse. To pay 5, first visit the “bank” "
            "and change a ten into ones. What is left?"
        ),
    ),
    "borrow-across-zero": ForFamily(
        _(
            "Taking away from a number such as 302 needs two swaps in a row, and one sometimes "
            "slips. It is the hardest kind."
        ),
        _(
            "Make paper money in hundreds, tens and ones. Start with 302 and pay 5: change a "
            "hundred first, then a ten, and count the hundreds that remain."
        ),
    ),
    "borrow-not-needed": ForFamily(
        _(
            "A ten sometimes gets broken up when there are ones enough. A new method is tempting "
            "to use everywhere."
        ),
        _(
            "Write take-away sums such as 48 − 23 and 43 − 28 on slips. Without solving them, "
            "sort them into two bowls: “enough ones” and “open a ten”."
        ),
    ),
    "missing-addend-summed": ForFamily(
        _(
            "In 4 + ? = 9, the plus sign invites adding 4 and 9. The next step is to ask what is "
            "missing."
        ),
        _(
            "Set out four plates, and say that nine guests are coming. How many more are needed? "
            "Fetch them, and write the sum together."
        ),
    ),
    "missing-addend-total": ForFamily(
        _(
            "In 4 + ? = 9, the total is sometimes given as the missing number. The whole and its "
            "parts are still being told apart."
        ),
        _(
            "Count nine buttons together. Hide some under a mug while your child looks away. How "
            "many can be seen, and how many must be hiding?"
        ),
    ),
    "sums-start-subtracted": ForFamily(
        _(
            "In ? − 3 = 5, the minus sign invites taking away. Working backwards to the start is "
            "a new way to think."
        ),
        _(
            "Take three nuts out of a closed bag, and show that five are left. How many were "
            "there at first? Put the three back to check."
        ),
    ),
    "sums-stops-early": ForFamily(
        _(
            "In a problem with two steps, the first goes well and the second sometimes gets "
            "forgotten."
        ),
        _(
            "Give little errands in two parts: “Fetch six spoons and three forks, then put two "
            "back.” Fold down a finger for each part that is done."
        ),
    ),
    "sums-equals-as-answer": ForFamily(
        _(
            "The sign = is read as “here comes the answer”. The next step is to read it as “is "
            "the same as”."
        ),
        _(
            "Lay a pencil between two plates. Put 5 and 3 raisins on one, and 6 on the other. How "
            "many more make the two sides the same?"
        ),
    ),
    "sums-subtracts-either-way": ForFamily(
        _(
            "Since 3 + 8 is the same as 8 + 3, it seems that taking away can be turned round too. "
            "It is a sensible guess."
        ),
        _(
            "Hold eight crayons, and have your child take three. Then hold three, and ask for "
            "eight to be taken. Talk about what is different."
        ),
    ),
    "sums-wrong-place": ForFamily(
        _("When 20 or 200 is added or taken away, it sometimes lands on the wrong digit."),
        _(
            "Keep score in a game with three jars, for hundreds, tens and ones. For “20 points”, "
            "first choose the jar, then drop in two buttons."
        ),
    ),
}
