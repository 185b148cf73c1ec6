"""What a family is told of each mistake, and what they can try at home."""

from django.utils.translation import gettext_lazy as _

from quizzes.curriculum.strand import ForFamily

MISTAKES = {
    "clock-hands-swapped": ForFamily(
        _(
            "The short hand and the long hand sometimes swap jobs. Reading two hands on one dial "
            "is a lot at once."
        ),
        _(
            "Make a paper-plate clock with only a short hand, and set it to breakfast, supper and "
            "bedtime. Add the long hand later, in another colour."
        ),
    ),
    "clock-next-hour": ForFamily(
        _("When the short hand is nearly at the next number, that hour is read too soon."),
        _(
            "Slowly wind an alarm clock from three to four, watching the short hand. It is like "
            "age: you stay three until the very day you turn four."
        ),
    ),
    "clock-half-to": ForFamily(
        _(
            "Half hours are sometimes an hour out, where the language names them after the hour "
            "to come."
        ),
        _(
            "Put cards marked 3 and 4 on two chairs. Walk from the 3, stop halfway, and say which "
            "hour you are heading for. Find that time on a clock."
        ),
    ),
    "clock-past-for-to": ForFamily(
        _(
            "“Past” and “to” sometimes change places. The two sides of a clock do mirror each "
            "other."
        ),
        _(
            "Stick a note saying “past” on the right of a clock, and “to” on the left. At "
            "mealtimes, ask whether the long hand is leaving the 12 or coming back."
        ),
    ),
    "clock-numeral-as-minutes": ForFamily(
        _(
            "When the long hand points at 4, it is read as four minutes and not twenty. The clock "
            "does hide its minutes."
        ),
        _(
            "Stick little notes with 5, 10, 15 and so on round a clock. Count in fives to the "
            "long hand, and take one note away each day."
        ),
    ),
    "time-wrong-way": ForFamily(
        _(
            "Earlier and later, or yesterday and tomorrow, sometimes change places. Time is hard "
            "to picture."
        ),
        _(
            "At bedtime, draw one thing from yesterday, today and tomorrow. Lay the drawings in a "
            "row, and move them along the next evening."
        ),
    ),
    "time-counts-today": ForFamily(
        _("In working out how long something lasts, the starting hour or day gets counted too."),
        _(
            "Note the time when an afternoon at home begins. Drop a bean into a glass only when a "
            "whole hour has gone by, and compare with the clock."
        ),
    ),
    "time-ten-for-twelve": ForFamily(
        _("15:00 is sometimes read as five o’clock. The 5 in it is very persuasive."),
        _(
            "Stand a digital clock beside one with hands. In the afternoon, read both, and keep a "
            "list of the pairs: 13 and 1, 14 and 2, 15 and 3."
        ),
    ),
    "time-hundred-minutes": ForFamily(
        _(
            "An hour is sometimes given a hundred minutes. Almost everything else in maths does "
            "go in hundreds."
        ),
        _(
            "Watch a digital clock turn from 59 to 00. When something goes into the oven, count "
            "the minutes to the full hour first, and then the rest."
        ),
    ),
    "time-units-ignored": ForFamily(
        _("90 seconds seems longer than 2 minutes, because 90 is the bigger number."),
        _(
            "Guess which is longer, then time both: brush teeth for 2 minutes, and dance for 90 "
            "seconds. How many seconds did the brushing take?"
        ),
    ),
}
