"""What a family is told of each mistake, and what they can try at home."""

from django.utils.translation import gettext_lazy as _

from quizzes.curriculum.strand import ForFamily

MISTAKES = {
    "month-off-by-one": ForFamily(
        _("The months are known in order, but their numbers are sometimes one out."),
        _(
            "Write the family’s birthdays on the fridge, each with its month’s name and number. "
            "Find other months by counting on from the nearest birthday."
        ),
    ),
    "month-lookalike": ForFamily(
        _("Months whose names look or sound alike sometimes get mixed up."),
        _(
            "Write the two months on cards, and colour the letters that differ. Add a family "
            "photo or a drawing from each month."
        ),
    ),
    "month-from-september": ForFamily(
        _(
            "The months are sometimes counted from September. For a schoolchild, that is when the "
            "year begins!"
        ),
        _(
            "Leaf through a calendar from New Year’s Day, numbering its pages. Draw a school bag "
            "on September, and see which number it gets."
        ),
    ),
    "weekday-sunday-first": ForFamily(
        _(
            "The days are sometimes counted from Sunday, as some calendars and songs do. At "
            "school, Monday is day 1."
        ),
        _(
            "Hang seven numbered pegs on a string, starting with Monday. Each morning, move a "
            "ribbon along, and say the day and its number."
        ),
    ),
    "weekday-lookalike": ForFamily(
        _("Days whose names look or sound alike sometimes get mixed up."),
        _(
            "Give each of the two days something of its own, such as pancakes or a bath. Draw it "
            "beside the day’s name on the fridge."
        ),
    ),
    "before-after-swapped": ForFamily(
        _("With days and months, “before” and “after” sometimes change places."),
        _(
            "Talk through the evening: what comes before supper, and what after? Then lay out "
            "slips with the days, and ask the same about Wednesday."
        ),
    ),
    "count-includes-start": ForFamily(
        _(
            "When counting days or months ahead, the one we start from gets counted too, so the "
            "answer falls one short."
        ),
        _(
            "Count the sleeps until something nice. Put a button on today in the calendar, and "
            "move it on once for each sleep."
        ),
    ),
    "cycle-not-wrapped": ForFamily(
        _(
            "Counting stops at Sunday or at December. The next step is to see that weeks and "
            "years go round."
        ),
        _(
            "Write the days or the months round the rim of a paper plate. Roll a die, and move a "
            "peg round and round, saying each name."
        ),
    ),
    "season-neighbour": ForFamily(
        _(
            "A month sometimes lands in the season next door. The weather does not keep to the "
            "calendar either."
        ),
        _(
            "Lay out a woolly hat, a flower, sunglasses and a leaf. Write the months on slips, "
            "and put each beside its season."
        ),
    ),
    "roman-order-ignored": ForFamily(
        _("Roman numbers such as IX and XI get mixed up. They are made of the very same signs."),
        _(
            "Make an X from two crayons. Move a third from its right to its left and back, saying "
            "“one after ten” and “one before ten”."
        ),
    ),
    "roman-v-for-x": ForFamily(
        _("The Roman V and X sometimes get mixed up. Both are just two slanting lines."),
        _(
            "Hold up one hand, and find the V between thumb and fingers: five. Cross both arms "
            "into an X: ten fingers."
        ),
    ),
}
