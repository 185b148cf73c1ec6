"""Help with stories, and what a child is told after each mistake."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from quizzes.curriculum import lettered_help, number_help
from quizzes.curriculum.figures import counters
from quizzes.curriculum.help import Help, Hint, helps
from quizzes.curriculum.strands.stories.questions import Story
from quizzes.curriculum.strands.stories.story_types import STORY_TYPES

MOST_PICTURES = 30
# The line that tells each story in its own order, where that is not `a` and `b` as they are kept.
_AS_TOLD = {
    "story-join-change": "{b} + ? = {a}",
    "story-join-start": "? + {b} = {a}",
    "story-separate-change": "{a} - ? = {b}",
    "story-separate-start": "{a} + {b} = ?",
    "story-part": "{b} + ? = {a}",
    "story-compare-difference": "{b} + ? = {a}",
    "story-compare-referent": "? + {b} = {a}",
}
_SIGNS = {"add": "+", "subtract": "-", "multiply": "*", "divide": ":"}


@helps.register
def _story(question: Story) -> Help:
    a, b, sign = question.a, question.b, _SIGNS[STORY_TYPES[question.skill].operation]
    line = _AS_TOLD.get(question.skill, "{a} {sign} {b} = ?").format(a=a, b=b, sign=sign)
    return Help(_quantities(question, sign), Hint(_first_step(question), working=line), True)


def _quantities(question: Story, sign: str) -> Hint:
    a, b, skill = question.a, question.b, question.skill
    thing = STORY_TYPES[skill].pictures[question.wording]
    if sign == "*" and 0 < a <= number_help.MOST_IN_A_ROW >= b:
        return Hint(number_help.count_rows(), counters.ARRAY(a, b, 0, thing))
    if sign == ":" and a <= 2 * MOST_PICTURES:
        thing = "" if skill == "story-divide-share" else thing  # Its picture is of those who share.
        return Hint(number_help.ring_them(), counters.heap(a, 0, thing))
    if max(a, question.answer) > MOST_PICTURES or sign in "*:":
        return Hint(number_help.the_whole(), lettered_help.step_as_bars((a, sign, b, 0)))
    if sign == "+":
        return Hint(number_help.count_them(), counters.rows_of((a, b), thing))
    if skill == "story-separate-result":
        return Hint(number_help.take_them(), counters.rows_of((a,), thing))
    if skill == "story-compare-difference":
        words = _("Pair them off. Count those that have no partner.")
        return Hint(words, counters.rows_of((a, b), thing))
    words = _("Here are all of them. Tap the part that the story tells you, and count the rest.")
    return Hint(words, counters.rows_of((a,), thing))


def _first_step(question: Story) -> str:
    if "compare" in question.skill:
        return _("Who has more? Decide that first.")
    if question.skill.endswith("start"):
        return _("Run the story backwards, to how it began.")
    return lettered_help.story_as_sum()


MISTAKES = {
    "story-keyword": gettext_lazy("A single word can trick you. Picture the whole story."),
    "story-always-adds": gettext_lazy(
        "Not every story is about adding. What happens in this story?"
    ),
    "story-number-repeated": gettext_lazy(
        "The story told us that number already. What does it ask?"
    ),
    "story-compare-as-amount": gettext_lazy("This story compares. Look at both amounts together."),
    "story-groups-multiplied": gettext_lazy(
        "The things are being shared out, so there cannot be more of them."
    ),
}
