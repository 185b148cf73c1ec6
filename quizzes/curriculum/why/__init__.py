"""A picture of why the right answer is right, shown after a wrong one."""

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from quizzes.curriculum.generated import GeneratedQuestion
from quizzes.curriculum.why import bars, cycles, groups, numbers
from quizzes.curriculum.why.drawing import HEIGHT, WIDTH, Shapes
from quizzes.question import Question


def why_picture(question: Question) -> SafeString:
    """An inline SVG in the active language; empty for a question that a teacher wrote."""
    if not isinstance(question, GeneratedQuestion):
        return SafeString()
    label = _("A picture of the answer: %(answer)s") % {"answer": question.solution()}
    return format_html(
        '<svg viewBox="0 0 {0} {1}" width="{0}" height="{1}" role="img" aria-label="{2}" '
        'font-weight="800" text-anchor="middle" stroke-linecap="round">{3}</svg>',
        WIDTH,
        HEIGHT,
        label,
        SafeString("".join(_shapes(question))),
    )


def _shapes(question: GeneratedQuestion) -> Shapes:
    match question.form:
        case "add" | "subtract" | "missing-first" | "missing-second":
            return numbers.sum_picture(question)
        case "read" | "write":
            return numbers.place_value(question.a)
        case "multiply":
            return groups.product(question.a, question.b)
        case "divide" | "remainder":
            return groups.division(question.a, question.b)
        case "story":
            return bars.story(question)
    return cycles.week(question) if question.cycle == "weekday" else cycles.year(question)
