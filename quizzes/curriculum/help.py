"""What "Show me" gives for a generated question. Each strand's `hints.py` registers its kinds."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import singledispatch

from quizzes.curriculum.question import AnyGenerated
from quizzes.questions.question import Figure

_NUMBER = re.compile(r"[0-9]+(?:[.,][0-9]+)?")


@dataclass(frozen=True)
class Hint:
    """Its words hold no digits, so they cannot chance to be the answer, and need no cases."""

    words: str
    figure: Figure | None = None  # In place of the question's own, if it has one.
    aside: Figure | None = None  # As well as the question's own.
    over: Iterable[str] = ()  # Shapes laid over the question's figure, or the one that is tapped.
    working: str = ""  # A line of arithmetic, as `statements.py` keeps them.

    @property
    def is_drawn(self) -> bool:
        return bool(self.figure or self.aside or self.over)


@dataclass(frozen=True)
class Help:
    tool: Hint  # Something to work with.
    step: Hint  # The first step. With no picture of its own, it keeps the tool's.
    is_picture: bool = False  # The tool only shows the question's quantities, so it is no help.


@singledispatch
def helps(question: AnyGenerated) -> Help:
    """`@helps.register` gives a kind, and its subclasses, their help."""
    raise KeyError(f"{question.form!r} has no help.")


def help_for(question: AnyGenerated) -> Help:
    """A line of working is left out where the answer happens to be in it."""
    found = helps(question)
    tool, step = (replace(each, over=tuple(each.over)) for each in (found.tool, found.step))
    if not step.is_drawn:
        step = replace(step, figure=tool.figure, aside=tool.aside, over=tool.over)
    if numbers_in(step.working) & numbers_in(question.solution()):
        step = replace(step, working="")
    return Help(tool, step, found.is_picture)


def numbers_in(text: str) -> set[str]:
    return set(_NUMBER.findall(re.sub(r"(?<=[0-9])[,\s](?=[0-9]{3}\b)", "", text)))
