"""Help with months and days, and what a child is told after each mistake."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from quizzes.curriculum import calendar
from quizzes.curriculum.figures import aids
from quizzes.curriculum.figures.cycles import names_in_a_ring
from quizzes.curriculum.help import Help, Hint, helps
from quizzes.curriculum.strands.calendar.questions import (
    NameToNumber,
    NameToRoman,
    NumberToName,
    RomanToName,
    Season,
    Step,
)


def _from_the_flag(cycle: calendar.Cycle) -> Hint:
    words = _("Start at the flag. Count the names as you go round.")
    return Hint(words, names_in_a_ring(cycle))


@helps.register
def _numbered(question: NameToNumber | NumberToName) -> Help:
    place, cycle = question.a, question.cycle
    near = place - 2 if place > 2 else place + 2
    words = _("Here is the number of a name nearby. Count on or back from it.")
    return Help(_from_the_flag(cycle), Hint(words, names_in_a_ring(cycle, near, numbered=True)))


@helps.register
def _step(question: Step) -> Help:
    words = _("Start at the green name.")
    step = _("Follow the arrow. Count each move, and not the start.")
    cycle, start = question.cycle, question.a
    way = 1 if question.b > 0 else -1
    tool = Hint(words, names_in_a_ring(cycle, start))
    return Help(tool, Hint(step, names_in_a_ring(cycle, start, way=way)))


@helps.register
def _season(question: Season) -> Help:
    words = _("Here is the month in its year. What is the weather like then?")
    step = _("Which picture is nearest to the green month?")
    tool = Hint(words, names_in_a_ring("month", question.a))
    return Help(tool, Hint(step, names_in_a_ring("month", question.a, seasons=True)))


@helps.register
def _roman(question: RomanToName) -> Help:
    words = _("Add the letters. A smaller letter before a larger is taken away.")
    key = Hint(words, aids.cards("I = 1", "V = 5", "X = 10"))
    counting = _from_the_flag("month")
    return Help(counting, key) if isinstance(question, NameToRoman) else Help(key, counting)


MISTAKES = {
    "month-off-by-one": gettext_lazy("You are very near. Count the months again, slowly."),
    "month-lookalike": gettext_lazy(
        "Some months have names that look alike. Listen to the whole name."
    ),
    "month-from-september": gettext_lazy("Count from the New Year, not from the start of school."),
    "weekday-sunday-first": gettext_lazy("Our week begins with the first day of school."),
    "weekday-lookalike": gettext_lazy(
        "Some days have names that look alike. Listen to the whole name."
    ),
    "before-after-swapped": gettext_lazy("Before goes back. After goes on."),
    "count-includes-start": gettext_lazy("Where you start is not a step. Move first, then count."),
    "cycle-not-wrapped": gettext_lazy("After the end it all begins again. Keep going round."),
    "season-neighbour": gettext_lazy("You are near. Think what you wear in this month."),
    "roman-order-ignored": gettext_lazy(
        "Look at the order. Does the smaller letter come before, or after?"
    ),
    "roman-v-for-x": gettext_lazy("Look closely at each letter. Do its lines cross?"),
}
