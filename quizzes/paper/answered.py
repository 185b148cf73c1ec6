"""A question with the answer that was given, as somebody who was not there needs to see it."""

from dataclasses import dataclass, replace

from quizzes.questions.controls.registry import CONTROLS
from quizzes.questions.question import Entry, Figure, Prompt, Question, Wording


@dataclass(frozen=True)
class Answered:
    prompt: Prompt  # With options only where it makes no sense without them.
    given: Wording
    solution: Wording  # Empty after a right answer.


def answered(question: Question, entry: Entry, *, is_right: bool) -> Answered:
    """A right answer that was ticked has no entry."""
    prompt = question.prompt()
    given = question.entry_wording(entry) if entry else question.key_wording()
    if prompt.figure is None and not any(isinstance(piece, Figure) for piece in given):
        prompt = replace(prompt, figure=CONTROLS[prompt.control].figure(prompt))
    is_about_a_figure = prompt.figure and all(option.label for option in prompt.options)
    if prompt.control not in ("choice", "multi") or is_about_a_figure:
        prompt = replace(prompt, options=(), stems=())
    return Answered(prompt, given, () if is_right else question.key_wording())
