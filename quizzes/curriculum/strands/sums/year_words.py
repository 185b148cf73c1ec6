"""What the skills that open by school year, and their mistakes, are called."""

from django.utils.translation import gettext_lazy as _

from quizzes.curriculum.strand import Mistake, Words

_BUTTONS = _("Put buttons into two piles, and write every sum that the piles show.")
_DICE = _("Roll three dice, and look for the quickest way to add them up.")
_RIDDLE = _(
    "Think of a number, add or take away another, and say the result. Can your "
    "child find your number?"
)
_JOURNEY = _(
    "Add up the distances of a journey on a map. Estimate first, then work it out on squared paper."
)
_KITCHEN = _("Weigh and measure while you cook, and ask how much there is now.")

SKILL_WORDS = {
    "sums-write": Words(
        _("Writing sums with +, − and ="),
        _("Reads and writes sums with plus, minus and equals"),
        _("read and write sums with plus, minus and equals"),
        _BUTTONS,
    ),
    "sums-zero": Words(
        _("Adding and subtracting with 0"),
        _("Adds and subtracts with zero"),
        _("add and subtract with zero"),
        _BUTTONS,
    ),
    "sums-three": Words(
        _("Adding three numbers"),
        _("Adds three one-digit numbers"),
        _("add three one-digit numbers"),
        _DICE,
    ),
    "sums-either-order": Words(
        _("Adding in either order"),
        _("Knows when the numbers in a sum can change places"),
        _("tell when the numbers in a sum can change places"),
        _BUTTONS,
    ),
    "sums-related": Words(
        _("From 3 + 4 to 30 + 40"),
        _("Uses small sums to work out larger ones"),
        _("use small sums to work out larger ones"),
        _BUTTONS,
    ),
    "sums-mental": Words(
        _("Adding and subtracting ones, tens or hundreds"),
        _("Adds and subtracts ones, tens or hundreds mentally"),
        _("add and subtract ones, tens or hundreds mentally"),
        _JOURNEY,
    ),
    "sums-missing-20": Words(
        _("A missing number in a subtraction"),
        _("Finds the missing number in a subtraction"),
        _("find the missing number in a subtraction"),
        _RIDDLE,
    ),
    "sums-inverse": Words(
        _("Inverses to 100"),
        _("Uses the inverse to check a sum or fill a gap"),
        _("use the inverse to check a sum or fill a gap"),
        _RIDDLE,
    ),
    "sums-balance": Words(
        _("Making both sides equal"),
        _("Makes both sides of the equals sign the same"),
        _("make both sides of the equals sign the same"),
        _BUTTONS,
    ),
    "sums-inverse-1000": Words(
        _("Inverses to 1000"),
        _("Checks and completes sums with three-digit numbers"),
        _("check and complete sums with three-digit numbers"),
        _RIDDLE,
    ),
    "sums-equations": Words(
        _("Simple equations"), _("Solves simple equations"), _("solve simple equations"), _RIDDLE
    ),
    "sums-columns-3": Words(
        _("Columns with three digits"),
        _("Adds and subtracts three-digit numbers in columns"),
        _("add and subtract three-digit numbers in columns"),
        _JOURNEY,
    ),
    "sums-estimate-3": Words(
        _("Estimating sums to 1000"),
        _("Estimates a result by rounding"),
        _("estimate a result by rounding"),
        _JOURNEY,
    ),
    "sums-columns-4": Words(
        _("Columns with four digits"),
        _("Adds and subtracts four-digit numbers in columns"),
        _("add and subtract four-digit numbers in columns"),
        _JOURNEY,
    ),
    "sums-estimate-4": Words(
        _("Estimating and checking larger sums"),
        _("Estimates and checks sums with thousands"),
        _("estimate and check sums with thousands"),
        _JOURNEY,
    ),
    "sums-measure-stories": Words(
        _("Stories with measures"),
        _("Solves adding and subtracting stories about measures"),
        _("solve adding and subtracting stories about measures"),
        _KITCHEN,
    ),
    "sums-two-steps": Words(
        _("Two-step stories"),
        _("Solves stories that take two steps"),
        _("solve stories that take two steps"),
        _KITCHEN,
    ),
    "sums-two-steps-large": Words(
        _("Two-step stories with larger numbers"),
        _("Solves two-step stories with hundreds and thousands"),
        _("solve two-step stories with hundreds and thousands"),
        _JOURNEY,
    ),
}

MISTAKES = {
    "sums-start-subtracted": Mistake(
        _("Subtracts to find the number that was taken from"),
        _("Act it out backwards: put back what was taken, and count."),
    ),
    "sums-stops-early": Mistake(
        _("Stops after the first step"),
        _("Tick each number as it is used, then read the question again."),
    ),
    "sums-equals-as-answer": Mistake(
        _("Reads the equals sign as “the answer is”"),
        _("Put cubes on both pans of a balance, and read the sign as “is the same as”."),
    ),
    "sums-subtracts-either-way": Mistake(
        _("Thinks that subtracting works in either order"),
        _("Take 3 counters from 8. Then try to take 8 from 3."),
    ),
    "sums-wrong-place": Mistake(
        _("Adds or takes away in the wrong place"),
        _("Build the number with blocks. Which kind of block is added or taken away?"),
    ),
}
