from quizzes.assessment.claims import Kind
from quizzes.assessment.phrases.phrases import Phrases

PHRASES = Phrases(
    sentences={
        Kind.STRONG: (
            [
                "{name} does well {area}, and can {to_do}.",
                "{name} is accurate {area}, and can {to_do}.",
            ],
            [
                "Strengths {area} include being able to {to_do}.",
                "{area}, {name} is just as reliable and can {to_do}.",
            ],
        ),
        Kind.CAN: (
            ["{area}, {name} can {to_do}.", "{area}, {name} is able to {to_do}."],
            [
                "{area}, {name} knows how to {to_do}.",
                "{area}, {name} can also {to_do}.",
            ],
        ),
        Kind.ALSO: (["There are further successes {area}."], []),
        Kind.TOPIC_KNOWN: (["{name} answers questions on {topics} correctly."], []),
        Kind.NOW_CAN: (
            [
                "{name} is making clear progress {area}, and can now {to_do}.",
                "Practice is paying off {area}: {name} can now {to_do}.",
            ],
            ["Progress also shows {area}, where {name} can now {to_do}."],
        ),
        Kind.STEPPED_UP: (
            [
                "{name} is moving on to harder work {area}, and can now {to_do}.",
                "{area}, {name} is building on earlier work and can now {to_do}.",
            ],
            ["There is also a step forward {area}: {name} can now {to_do}."],
        ),
        Kind.RISING: (
            [
                "{name} is making progress {area}, and is increasingly able to {to_do}.",
                "{area}, {name} is improving and is more and more often able to {to_do}.",
            ],
            ["Things are also improving {area}, where {name} is learning to {to_do}."],
        ),
        Kind.NEEDS_HELP: (
            ["{area}, {name} still needs help to {to_do}."],
            ["Support is also needed {area}, in learning to {to_do}."],
        ),
        Kind.NEEDS_PRACTICE: (
            [
                "More practice {area} will help {name} to {to_do}.",
                "The next goal {area} is for {name} to {to_do}.",
            ],
            ["Another goal, {area}, is to {to_do}."],
        ),
        Kind.TOPIC_TO_REVISE: (["It would help {name} to go over {topics} again."], []),
        Kind.BEYOND: (
            ["{area}, {name} is already working ahead of the year and is learning to {to_do}."],
            [],
        ),
        Kind.READY: (["{area}, {name} is ready to learn to {to_do}."], []),
    },
    without_area={
        Kind.NEEDS_HELP: (
            ["{name} still needs help to {to_do}."],
            ["Support is also needed in learning to {to_do}."],
        ),
        Kind.NEEDS_PRACTICE: (
            [
                "More practice will help {name} to {to_do}.",
                "The next goal is for {name} to {to_do}.",
            ],
            ["Another goal is to {to_do}."],
        ),
        Kind.BEYOND: (["{name} is already working ahead of the year, learning to {to_do}."], []),
        Kind.READY: (["{name} is ready to learn to {to_do}."], []),
    },
    areas={
        "counting": "in counting",
        "place-value": "in number and place value",
        "sums": "in addition and subtraction",
        "times": "in multiplication and division",
        "stories": "in word problems",
        "fractions": "in fractions",
        "calendar": "in calendar work",
        "time": "in work on time",
        "money": "in work with money",
        "measures": "in measurement",
        "shapes": "in geometry",
        "position": "in position and pattern",
        "data": "in handling data",
    },
    other_area="in “{title}”",
    topic="“{title}”",
    and_=" and ",
    outer_and=", and ",
    and_after_clause=", and ",
)
