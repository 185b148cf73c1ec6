"""One option, or all that are right."""

from django.utils.translation import gettext as _

from quizzes.questions.controls.control import Control, Lettered, Room
from quizzes.questions.question import Marked, Option, Prompt, Question

LONGEST_TILE_LABEL = 3
LONGEST_SHORT_LABEL = 12
MOST_WORDS_BESIDE_BOARD = 4
MOST_LETTERS_BESIDE_BOARD = 60


def option_layout(prompt: Prompt) -> str:
    """How the options share the room: `pictures`, `tiles`, `words` or `lines`."""
    if any(option.picture_url or option.figure for option in prompt.options):
        return "pictures"
    if any(option.letter for option in prompt.options):
        return "lines"
    longest = max((len(option.label) for option in prompt.options), default=0)
    if longest <= LONGEST_TILE_LABEL and all(map(needs_no_reading, prompt.options)):
        return "tiles"
    return "words" if longest <= LONGEST_SHORT_LABEL and len(prompt.options) != 3 else "lines"


def needs_no_reading(option: Option) -> bool:
    return option.label.isdigit() or option.label in ("<", "=", ">")


class Choice(Control):
    template = "quizzes/controls/options.html"
    needs_ok = False

    def how_on_paper(self, prompt: Prompt) -> str:
        return _("Circle one.")

    def state(self, prompt: Prompt, typed: str) -> dict[str, object]:
        return {"layout": option_layout(prompt), "ticks": False}

    def room(self, prompt: Prompt) -> Room:
        if any(option.figure for option in prompt.options):
            return Room.OVER_BOARD
        letters = sum(len(option.label) for option in prompt.options)
        many = len(prompt.options) > MOST_WORDS_BESIDE_BOARD and option_layout(prompt) != "tiles"
        return Room.OVER_BOARD if many or letters > MOST_LETTERS_BESIDE_BOARD else Room.BESIDE_BOARD

    def letters_of_key(self, question: Question, options: Lettered) -> str:
        marks = ((letter, question.grade([option.value])) for letter, option in options if letter)
        return " / ".join(
            letter for letter, mark in marks if isinstance(mark, Marked) and mark.right
        )


class Multi(Control):
    template = "quizzes/controls/options.html"

    def how(self, prompt: Prompt) -> str:
        return _("Tap all the right answers.")

    def how_on_paper(self, prompt: Prompt) -> str:
        return _("Circle all the right answers.")

    def state(self, prompt: Prompt, typed: str) -> dict[str, object]:
        return {"layout": option_layout(prompt), "ticks": True}

    def letters_of_key(self, question: Question, options: Lettered) -> str:
        right = question.right_entry()
        return ", ".join(letter for letter, option in options if letter and option.value in right)
