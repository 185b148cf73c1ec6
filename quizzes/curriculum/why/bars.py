"""A story as bars: a whole over its two parts, or two amounts side by side."""

from quizzes.curriculum.generated import GeneratedQuestion
from quizzes.curriculum.story_types import STORY_TYPES
from quizzes.curriculum.why import drawing as draw
from quizzes.curriculum.why import groups
from quizzes.curriculum.why.drawing import Shapes

LEFT, LENGTH, SHORTEST = 8, 324, 48
MOST_COUNTED = 20
# Stories in which what is asked for came first.
_ANSWER_FIRST = {"story-join-start", "story-separate-result", "story-compare-referent"}


def story(question: GeneratedQuestion) -> Shapes:
    a, b, answer = question.a, question.b, question.answer
    operation = STORY_TYPES[question.skill].operation
    yield draw.heading(draw.equation(a, operation, b, answer))
    if operation == "multiply":
        yield from groups.equal_groups(a, b)
    elif operation == "divide":
        shared = question.skill == "story-divide-share"
        yield from groups.equal_groups(b, answer) if shared else groups.equal_groups(answer, b)
    elif operation == "add":
        yield from _bars(a, b, "whole", "compare" in question.skill)
    elif question.skill in _ANSWER_FIRST:
        yield from _bars(answer, b, "first", "compare" in question.skill)
    else:
        yield from _bars(b, answer, "second", "compare" in question.skill)


def _bars(first: int, second: int, asked: str, comparing: bool) -> Shapes:
    whole = first + second
    split = LENGTH * first / whole
    if whole > MOST_COUNTED:
        split = min(max(split, SHORTEST), LENGTH - SHORTEST)
    lower = 110 if comparing else 102
    fills = dict.fromkeys(("whole", "first", "second"), draw.SKY)
    if comparing:
        fills["second"] = draw.WHITE  # Nobody has the difference: it is a gap.
    fills[asked] = draw.SUN
    bars = {
        "whole": (LEFT, 44, LENGTH, whole),
        "first": (LEFT, lower, split, first),
        "second": (LEFT + split, lower, LENGTH - split, second),
    }
    for name in sorted(bars, key=lambda name: name == asked):  # Its outline goes on top.
        x, y, width, number = bars[name]
        yield draw.box(x, y, width, 54, fills[name])
        counted = whole <= MOST_COUNTED
        yield draw.text(x + width / 2, y + (18 if counted else 27), number, 24, room=width - 4)
        if comparing and name == "second":
            yield draw.line(f"M{x + 5:.1f} {y + 45}v-10m0 5h{width - 10:.1f}m0 -5v10", draw.BLUE)
        elif counted:
            for index in range(number):
                yield draw.counter(x + (index + 0.5) * width / number, y + 41, 6)
