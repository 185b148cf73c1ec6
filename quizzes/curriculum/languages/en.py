"""English."""

from quizzes.curriculum.languages import en_stories
from quizzes.curriculum.languages.grammar import Language, Name


def _names(names: str) -> tuple[Name, ...]:
    return tuple(Name(name, name[:3], name, name, name) for name in names.split())


class English(Language):
    code = "en"
    decimal_sign = "."
    signs = {"add": "+", "subtract": "−", "multiply": "×", "divide": "÷"}
    months = _names(
        "January February March April May June July August September October November December"
    )
    weekdays = _names("Monday Tuesday Wednesday Thursday Friday Saturday Sunday")
    seasons = ("spring", "summer", "autumn", "winter")
    lookalikes = {"month": ((1, 6), (3, 5), (6, 7), (4, 8)), "weekday": ((2, 4), (6, 7))}
    roman_letters = {"I": "eye", "V": "vee", "X": "ex"}
    spoken_sums = {
        "add": "What is {a} plus {b}?",
        "subtract": "What is {a} minus {b}?",
        "multiply": "What is {a} times {b}?",
        "divide": "What is {a} divided by {b}?",
        "remainder": "How many are left over from {a} divided by {b}?",
        "missing-first": "What plus {a} equals {b}?",
        "missing-second": "What do you add to {a} to make {b}?",
    }
    steps_after = {
        "month": (
            "Which month comes just after {name.after}?",
            "Which month is {a} months after {name.after}?",
        ),
        "weekday": (
            "Which day comes just after {name.after}?",
            "Which day is {a} days after {name.after}?",
        ),
    }
    steps_before = {
        "month": (
            "Which month comes just before {name.before}?",
            "Which month is {a} months before {name.before}?",
        ),
        "weekday": (
            "Which day comes just before {name.before}?",
            "Which day is {a} days before {name.before}?",
        ),
    }
    nouns = en_stories.NOUNS
    stories = en_stories.STORIES

    def plural_class(self, number: int) -> int:
        return int(number != 1)
