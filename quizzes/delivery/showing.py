"""An open question as its pupil sees it: with their pictures, and the help given so far."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from quizzes.curriculum.figures.aids import overlaid
from quizzes.curriculum.figures.figure import figure_of
from quizzes.curriculum.help import Hint, help_for
from quizzes.curriculum.question import AnyGenerated, GeneratedQuestion
from quizzes.curriculum.registry import MISTAKE_HINTS
from quizzes.curriculum.statements import said, written
from quizzes.models import Helped, OpenQuestion, Outcome
from quizzes.questions.controls.regions import Regions
from quizzes.questions.question import Figure, Marked, Prompt


@dataclass(frozen=True)
class Shown:
    prompt: Prompt
    opening: str = ""  # "Not quite. Try again."
    words: str = ""
    working: str = ""
    spoken: str = ""
    aside: Figure | None = None
    tried: str = ""  # The option that was picked at the first try.
    is_drawn_on: bool = False
    repeats: bool = False  # The pupil has heard the question itself already.

    @property
    def is_helped(self) -> bool:
        return bool(self.opening or self.words)


def showing(asked: OpenQuestion) -> Shown:
    question, prompt = asked.question, asked.question.prompt()
    if not isinstance(question, GeneratedQuestion):
        opening = _opening(asked)
        return Shown(prompt, opening, spoken=opening, tried=_tried(asked), repeats=bool(opening))
    if not asked.helped:
        return _with_picture(question, prompt) if asked.pupil.always_pictures else Shown(prompt)
    hint, opening = _hint(question, asked.helped), _opening(asked)
    about_the_miss = MISTAKE_HINTS.get(asked.missed["rule"], "") if asked.missed else ""
    words = f"{about_the_miss} {hint.words}".strip()
    return Shown(
        _drawn_into(prompt, hint),
        opening,
        words,
        written(hint.working),
        " ".join(filter(None, (opening, words, said(hint.working)))),
        hint.aside,
        _tried(asked),
        is_drawn_on=True,
        repeats=not asked.missed["is_new"] if asked.missed else asked.helped != Helped.TOGETHER,
    )


def _with_picture(question: AnyGenerated, prompt: Prompt) -> Shown:
    if prompt.figure is None and (found := help_for(question)).is_picture:
        return Shown(replace(prompt, figure=found.tool.figure, picture_url=""), is_drawn_on=True)
    return Shown(prompt)


def _hint(question: AnyGenerated, helped: int) -> Hint:
    if helped == Helped.TO_THE_END:
        words = _("The answer is: %(solution)s. Now you put it in.") % {
            "solution": question.solution()
        }
        return Hint(words, figure_of(question.why(), words))
    found = help_for(question)
    return found.tool if helped == Helped.TOOL else found.step


def _drawn_into(prompt: Prompt, hint: Hint) -> Prompt:
    if hint.figure is not None:
        return replace(prompt, figure=hint.figure, picture_url="")
    if isinstance(setup := prompt.setup, Regions):
        return replace(prompt, setup=replace(setup, figure=overlaid(setup.figure, hint.over)))
    return replace(prompt, figure=prompt.figure and overlaid(prompt.figure, hint.over))


def _opening(asked: OpenQuestion) -> str:
    if asked.helped == Helped.TO_THE_END:
        return ""
    if asked.missed is None:
        return _("Let's do this one together.") if asked.helped == Helped.TOGETHER else ""
    if asked.missed["is_new"]:
        return _("Let's try another one like it.")
    if asked.missed["outcome"] == Outcome.WRONG:
        return _("Not quite. Try again!")
    return _("Let's look together. Then have a go!")


def _tried(asked: OpenQuestion) -> str:
    question, missed = asked.question, asked.missed
    if not missed or missed["is_new"] or not missed["entry"]:
        return ""
    for option in question.prompt().options:
        marked = question.grade([option.value])
        if isinstance(marked, Marked) and list(marked.entry) == missed["entry"]:
            return option.value
    return ""
