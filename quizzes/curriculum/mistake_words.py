"""What each mistake pattern is, in plain words, and what a teacher can try."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Mistake:
    title: StrOrPromise  # What the child does.
    tip: StrOrPromise


MISTAKES: dict[str, Mistake] = {
    "digits-reversed": Mistake(
        _("Swaps the tens and the ones"),
        _("Build the number with rods and cubes, and write down the rods before the cubes."),
    ),
    "teen-for-ty": Mistake(
        _("Mixes up numbers like 13 and 30"),
        _("Say the two words slowly, listen to their endings, and find each on a number line."),
    ),
    "written-as-heard": Mistake(
        _("Writes each part of a number in full, as it sounds"),
        _("Lay cards for 100, 20 and 3 on top of one another, and watch the zeros disappear."),
    ),
    "zero-dropped": Mistake(
        _("Leaves the zeros out of a number"),
        _("Draw boxes for hundreds, tens and ones. An empty box needs a zero."),
    ),
    "count-on-from-start": Mistake(
        _("Counts the starting number when counting on"),
        _("Move a counter along a track, and say a number only when it lands."),
    ),
    "count-back-from-start": Mistake(
        _("Counts the starting number when counting back"),
        _("Draw the jumps back on a number line, and count the jumps, not the marks."),
    ),
    "added-instead": Mistake(
        _("Adds when the sign says subtract"),
        _("Before each sum, ask the pupil to point to the sign and show it with counters."),
    ),
    "subtracted-instead": Mistake(
        _("Subtracts when the sign says add"),
        _(
            "Before each sum, ask whether the answer will be bigger or smaller than the first "
            "number."
        ),
    ),
    "carry-dropped": Mistake(
        _("Forgets the carried ten"),
        _(
            "Add with rods and cubes. Trade ten cubes for a rod, and write it above the tens at "
            "once."
        ),
    ),
    "carry-written-out": Mistake(
        _("Writes the whole column total instead of carrying"),
        _(
            "Guess the size of the answer first. Then use a grid with room for one digit in each "
            "box."
        ),
    ),
    "carry-swapped": Mistake(
        _("Carries the ones and writes the ten"),
        _("Build the column total with a rod and cubes. Only the rod belongs with the tens."),
    ),
    "place-misaligned": Mistake(
        _("Lines numbers up from the left"),
        _("Write the sum on a grid with headed columns, starting from the ones."),
    ),
    "all-digits-added": Mistake(
        _("Adds all the digits as if they were ones"),
        _("Build both numbers with rods and cubes, and ask what each digit stands for."),
    ),
    "smaller-from-larger": Mistake(
        _("Takes the smaller digit from the larger, whichever is on top"),
        _(
            "Build only the first number, and ask for the ones to be handed over. What if there "
            "are too few?"
        ),
    ),
    "borrow-not-paid": Mistake(
        _("Borrows a ten but does not take it off the tens"),
        _("Trade a rod for ten cubes, then cross out the tens digit and write what is left."),
    ),
    "zero-for-borrow": Mistake(
        _("Writes 0 where the top digit is too small"),
        _("Play shops: with too few ones to pay, get change for a ten."),
    ),
    "borrow-across-zero": Mistake(
        _("Keeps the hundred when borrowing across a zero"),
        _("Trade a hundred for ten tens and write that down. Only then trade a ten for ones."),
    ),
    "borrow-not-needed": Mistake(
        _("Borrows when there is no need"),
        _(
            "Mix sums that need borrowing with sums that do not, and have them sorted before "
            "solving."
        ),
    ),
    "missing-addend-summed": Mistake(
        _("Adds the two numbers instead of finding the missing one"),
        _("Put the two sides of the sum on scales, and ask what makes them level."),
    ),
    "missing-addend-total": Mistake(
        _("Gives the total as the missing number"),
        _("Count out the total, cover part of it with a cup, and ask what is under the cup."),
    ),
    "times-as-plus": Mistake(
        _("Adds instead of multiplying"),
        _("Build the sum as equal rows of counters, and compare it with the two numbers added."),
    ),
    "times-neighbour": Mistake(
        _("Gives the next or the previous answer in the table"),
        _("Start from a nearby fact that the pupil is sure of, and add or take away one group."),
    ),
    "times-zero-keeps": Mistake(
        _("Thinks that multiplying by 0 changes nothing"),
        _("Set out some cups with nothing in them, and ask how many counters there are in all."),
    ),
    "times-carry-dropped": Mistake(
        _("Forgets to carry when multiplying"),
        _("Multiply the tens and the ones apart, write both results, then add them."),
    ),
    "divide-as-minus": Mistake(
        _("Subtracts instead of dividing"),
        _("Share real counters between toys, and say the sum aloud while doing it."),
    ),
    "quotient-neighbour": Mistake(
        _("Is one out when dividing"),
        _(
            "Have each answer multiplied by the divisor, to see whether the first number comes "
            "back."
        ),
    ),
    "story-keyword": Mistake(
        _("Follows a word like “more” instead of the story"),
        _("Draw the story as bars before choosing a sum. Avoid rules about signal words."),
    ),
    "story-always-adds": Mistake(
        _("Adds the numbers, whatever the story says"),
        _("Cover the numbers, and ask what happens in the story. Then play it with counters."),
    ),
    "story-number-repeated": Mistake(
        _("Answers with a number from the story"),
        _("Ask the pupil to say what the story tells us, and what we still have to find out."),
    ),
    "story-compare-as-amount": Mistake(
        _("Reads “how many more” as “how many”"),
        _("Line up both amounts side by side, and look at the part that sticks out."),
    ),
    "story-groups-multiplied": Mistake(
        _("Multiplies in stories about sharing or grouping"),
        _(
            "Act the story out, and ask whether the answer can be more than there was to begin "
            "with."
        ),
    ),
    "month-off-by-one": Mistake(
        _("Is one out with the numbers of months"),
        _(
            "Learn January, June, December and the birthday month by heart, and count from the "
            "nearest."
        ),
    ),
    "month-lookalike": Mistake(
        _("Mixes up months whose names look alike"),
        _("Put the two names side by side, mark where they differ, and draw a picture for each."),
    ),
    "month-from-september": Mistake(
        _("Counts the months from September"),
        _(
            "Show on a ring of months where the school year begins and where the calendar year "
            "does."
        ),
    ),
    "weekday-sunday-first": Mistake(
        _("Counts the days from Sunday"),
        _("Explain that calendars differ, and that here the first school day, Monday, is day 1."),
    ),
    "weekday-lookalike": Mistake(
        _("Mixes up days whose names look alike"),
        _("Give each of the two days a picture of something that happens only on that day."),
    ),
    "before-after-swapped": Mistake(
        _("Mixes up “before” and “after”"),
        _("Line children up holding name cards, and ask who comes before and who comes after."),
    ),
    "count-includes-start": Mistake(
        _("Counts the starting day or month as a step"),
        _("Move a counter along the calendar, and count only the moves."),
    ),
    "cycle-not-wrapped": Mistake(
        _("Stops at the end of the week or the year"),
        _("Put the name cards in a circle, and count round past the last one."),
    ),
    "season-neighbour": Mistake(
        _("Puts a month in the season next to its own"),
        _("Talk about the weather and clothes of each month, and group the months by season."),
    ),
    "roman-order-ignored": Mistake(
        _("Ignores the order of Roman digits, as in IX and XI"),
        _("Lay both with sticks. On the left, the I means one less; on the right, one more."),
    ),
    "roman-v-for-x": Mistake(
        _("Mixes up the Roman V and X"),
        _("Show that an X is two Vs, tip to tip: two fives make ten."),
    ),
}
