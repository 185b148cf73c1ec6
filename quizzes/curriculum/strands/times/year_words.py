"""What the skills that open by school year, and their mistakes, are called."""

from django.utils.translation import gettext_lazy as _

from quizzes.curriculum.strand import Mistake, Words

_TRAY = _("Look for rows and equal groups: eggs in a box, buns on a tray. How many are there?")
_DEAL = _("Deal out cards or grapes fairly, and ask how many each person gets.")
_FACT = _("Say one times fact, and take turns to find others that follow from it.")
_SHOP = _("Work out what several of the same thing cost in a shop, then check on the receipt.")
_TARGET = _("Roll three dice. How many different results can you make with signs and brackets?")
_OUTFIT = _("Lay out some tops and some trousers, and count the different outfits.")

SKILL_WORDS = {
    "multiply-groups": Words(
        _("Equal groups and arrays"),
        _("Counts things in equal groups and rows"),
        _("count things in equal groups and rows"),
        _TRAY,
    ),
    "multiply-sharing": Words(
        _("Sharing and grouping things"),
        _("Shares things out equally"),
        _("share things out equally"),
        _DEAL,
    ),
    "multiply-write": Words(
        _("Writing multiplications and divisions"),
        _("Writes equal groups as a multiplication or a division"),
        _("write equal groups as a multiplication or a division"),
        _TRAY,
    ),
    "multiply-either-order": Words(
        _("Multiplying in either order"),
        _("Knows when the numbers in a multiplication or a division can change places"),
        _("tell when the numbers in a multiplication or a division can change places"),
        _TRAY,
    ),
    "multiply-signs": Words(
        _("The four signs"),
        _("Chooses the sign that makes a calculation true"),
        _("choose the sign that makes a calculation true"),
        _TARGET,
    ),
    "multiply-missing": Words(
        _("Missing factors"),
        _("Finds the missing number in a multiplication or a division"),
        _("find the missing number in a multiplication or a division"),
        _FACT,
    ),
    "multiply-doubles": Words(
        _("Doubling two-digit numbers"),
        _("Doubles two-digit numbers"),
        _("double two-digit numbers"),
        _SHOP,
    ),
    "multiply-0-1": Words(
        _("Multiplying by 0 and 1"),
        _("Multiplies by 0 and 1, and divides by 1"),
        _("multiply by 0 and 1, and divide by 1"),
        _FACT,
    ),
    "multiply-10-100": Words(
        _("Multiplying by 10 and 100"),
        _("Multiplies larger numbers by 10 and 100"),
        _("multiply larger numbers by 10 and 100"),
        _SHOP,
    ),
    "multiply-11-12": Words(
        _("The 11 and 12 times tables"),
        _("Multiplies and divides by 11 and 12"),
        _("multiply and divide by 11 and 12"),
        _FACT,
    ),
    "multiply-derived": Words(
        _("Using times facts"),
        _("Uses the times tables for larger numbers and for three factors"),
        _("use the times tables for larger numbers and for three factors"),
        _FACT,
    ),
    "multiply-factor-pairs": Words(
        _("Factor pairs"), _("Finds and uses factor pairs"), _("find and use factor pairs"), _TRAY
    ),
    "multiply-order": Words(
        _("Order of operations"),
        _("Multiplies and divides before adding and subtracting"),
        _("multiply and divide before adding and subtracting"),
        _TARGET,
    ),
    "multiply-brackets": Words(
        _("Brackets"),
        _("Works out calculations with brackets"),
        _("work out calculations with brackets"),
        _TARGET,
    ),
    "multiply-columns": Words(
        _("Multiplying in columns"),
        _("Multiplies two or three digits by one in columns"),
        _("multiply two or three digits by one in columns"),
        _SHOP,
    ),
    "multiply-long-dividing": Words(
        _("Dividing larger numbers, with a remainder"),
        _("Divides larger numbers by one digit, with a remainder"),
        _("divide larger numbers by one digit, with a remainder"),
        _DEAL,
    ),
    "multiply-scaling": Words(
        _("So many times as much"),
        _("Solves stories about so many times as much"),
        _("solve stories about so many times as much"),
        _SHOP,
    ),
    "multiply-combinations": Words(
        _("Combinations"),
        _("Counts the ways to choose one of each"),
        _("count the ways to choose one of each"),
        _OUTFIT,
    ),
    "multiply-and-add": Words(
        _("Stories that multiply and add"),
        _("Solves stories that multiply, then add or subtract"),
        _("solve stories that multiply, then add or subtract"),
        _SHOP,
    ),
}

MISTAKES = {
    "times-one-group-only": Mistake(
        _("Counts only the groups, or only one of them"),
        _("Ask in turn: how many groups, how many in each, and how many altogether?"),
    ),
    "times-divides-either-way": Mistake(
        _("Thinks that dividing works in either order"),
        _("Share 6 biscuits between 2 children, then 2 biscuits between 6."),
    ),
    "times-factor-multiplied": Mistake(
        _("Multiplies the two given numbers to find a factor"),
        _("Put the answer into the gap, and read the whole line aloud. Is it true?"),
    ),
    "times-zeros-miscounted": Mistake(
        _("Gives a result ten times too large or too small"),
        _("Move digit cards along a place chart: one place for 10, two for 100."),
    ),
    "times-left-to-right": Mistake(
        _("Works from left to right, whatever the signs"),
        _("Underline what comes first, and write its result beneath it."),
    ),
    "times-brackets-ignored": Mistake(
        _("Ignores brackets"),
        _("Close the brackets into a ring, and work out what is inside it first."),
    ),
}
