"""Kinds of question that are made from two numbers, and answered with a third."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import ClassVar

from django.utils.translation import gettext as _

from quizzes.curriculum.figures import aids
from quizzes.curriculum.figures.figure import figure_of
from quizzes.curriculum.figures.written_method import worked
from quizzes.curriculum.languages import language_for
from quizzes.curriculum.question import GeneratedQuestion, Rule
from quizzes.questions.question import Figure, Prompt, Wording


@dataclass(frozen=True)
class TwoNumbers(GeneratedQuestion[int]):
    pattern: ClassVar[str] = "{a}"  # Of its item.

    a: int
    b: int = 0

    def item(self, language: str) -> str:
        return self.pattern.format(a=self.a, b=self.b, language=language)

    def fingerprint(self) -> str:
        return f"{self.skill} {self.a} {self.b}"


class Calculation(TwoNumbers):
    """A bare sum, such as `8 + 5 = ?`. Its `form` names its sign."""

    spoken: ClassVar[Mapping[str, Mapping[str, str]]]  # By language, then form.

    def instruction(self) -> str:
        return _("Work it out.")

    def equation(self) -> str:
        return f"{self.a} {language_for().signs[self.form]} {self.b} = ?"

    def prompt(self) -> Prompt:
        language = language_for()
        said = language.say_numbers(self.spoken[language.code][self.form], self.a, self.b)
        return Prompt("keypad", self.instruction(), said, self.equation())

    def written_out(self, value: int, *, is_marked: bool = False) -> Figure | None:
        is_done_in_the_head = max(self.a, self.b) <= 20
        if is_done_in_the_head or self.form not in ("add", "subtract", "multiply"):
            return None
        right = self.answer if is_marked else None
        return aids.in_columns(self.a, language_for().signs[self.form], self.b, value, right)

    def mended(self) -> Figure | None:
        sign = {"add": "+", "subtract": "-", "multiply": "*" * (self.b < 10)}.get(self.form)
        if not sign or self.written_out(self.answer) is None:
            return None
        return figure_of(worked(self.a, sign, self.b, self.answer), self.solution())

    def summary(self) -> str:
        return self.equation().removesuffix(" = ?")

    def summary_wording(self) -> Wording:
        return [self.summary()]


def on_numbers(rule: Callable[[int, int], Iterable[int]]) -> Rule:
    """A faulty rule that needs only `a` and `b`."""
    return lambda question, language: rule(question.a, question.b)
