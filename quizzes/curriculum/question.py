"""What every generated question shares. A kind of question is a subclass, in a strand's folder."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cache
from random import Random
from string import ascii_lowercase
from typing import Any, ClassVar, Generic, Self, TypeVar, cast

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from quizzes.curriculum.figures.drawing import Shapes, panel
from quizzes.curriculum.languages import language_for
from quizzes.curriculum.typed import tidy_number
from quizzes.questions.question import (
    Entry,
    Figure,
    Invalid,
    Marked,
    Option,
    Prompt,
    Wording,
    as_text,
)

# An answer: a whole number, or several, such as an hour and its minutes.
Value = TypeVar("Value", bound=int | tuple[int, ...])
# A faulty rule: given a question and its language, the answers of a child who follows it.
Rule = Callable[[Any, str], Iterable[Any]]


@dataclass(frozen=True)
class GeneratedQuestion(ABC, Generic[Value]):
    """Its fields are numbers, and are all that is stored. Words are found when it is shown.

    By default the answer is typed on the keypad, or picked if there is anything `offered`.
    """

    form: ClassVar[str]  # The kind's name. It is stored, so it never changes.
    # By the mistake's slug. Where there are too few places among the options, the first get them.
    rules: ClassVar[Mapping[str, Rule]] = {}
    lacks_a_picture: ClassVar[bool] = False
    explanation: ClassVar[str] = ""  # Only a teacher writes one.
    needs_every_option: ClassVar[bool] = False  # Its figure is drawn from them.

    skill: str
    offered: tuple[Value, ...] = field(default=(), kw_only=True)  # As they are laid out.

    @property
    @abstractmethod
    def answer(self) -> Value: ...

    @abstractmethod
    def item(self, language: str) -> str:
        """What the learner model rates within the skill, in at most 80 characters."""

    @abstractmethod
    def prompt(self) -> Prompt: ...

    @abstractmethod
    def why(self) -> Shapes:
        """Why the right answer is right, drawn in a panel of 340 by 170."""

    # Answering

    @property
    def accepted(self) -> tuple[Value, ...]:
        return (self.answer,)

    def tidy(self, entry: Entry) -> tuple[str, ...] | Invalid:
        """What is stored of an entry that was not picked from those offered."""
        number = tidy_number(entry[0] if len(entry) == 1 else "")
        return number if isinstance(number, Invalid) else (number,)

    def grade(self, entry: Entry) -> Marked | Invalid:
        stored = self._picked(entry) if self.offered else self.tidy(entry)
        if isinstance(stored, Invalid):
            return stored
        return Marked(self.comes_to(stored) in map(as_entry, self.accepted), stored)

    def comes_to(self, entry: Entry) -> tuple[str, ...]:
        """The answer that a stored entry amounts to: any coins that make 30 are 30."""
        return tuple(entry)

    def entry_for(self, number: Value) -> tuple[str, ...]:
        """What a tablet sends to give this answer. Raises ValueError if it is not on offer."""
        if not self.offered:
            return as_entry(number)
        # An option is sent as its place: the number behind it would show which one is right.
        return (ascii_lowercase[self.offered.index(number)],)

    def right_entry(self) -> tuple[str, ...]:
        return self.entry_for(self.answer)

    def wrong_entry(self) -> tuple[str, ...]:
        slips = self.slips(within=1)
        return self.entry_for(slips[0] if self.offered else slips[-1])

    def slips(self, within: int = 10) -> list[Value]:
        """Wrong answers with no rule behind them. A kind with several numbers gives its own."""
        if self.offered:
            return [value for value in self.offered if value not in self.accepted]
        answer = cast(int, self.answer)
        near = cast(Iterable[Value], range(max(0, answer - within), answer + within + 1))
        return [value for value in near if value not in self.accepted]

    def _picked(self, entry: Entry) -> tuple[str, ...] | Invalid:
        sent = entry[0] if len(entry) == 1 else ""
        for value in self.offered:
            if self.entry_for(value)[0] in (sent.strip(), tidy_number(sent)):
                return as_entry(value)
        return Invalid(_("Tap an answer first."))

    # Mistakes

    def could_be_given(self, value: Value) -> bool:
        if self.offered:
            return value in self.offered
        return not isinstance(value, int) or value >= 0

    def faulty_answers(self, language: str) -> dict[str, frozenset[Value]]:
        """For each rule that fits, the wrong answers that it leads to."""
        accepted, found = self.accepted, {}
        for slug, rule in self.rules.items():
            led_to = rule(self, language)
            if wrong := [v for v in led_to if v not in accepted and self.could_be_given(v)]:
                found[slug] = frozenset(wrong)
        return found

    def chance_of_slipping_into(self, wrong: Iterable[Value]) -> float:
        """How often an aimless wrong answer is one of these. Typed slips tend to be near misses."""
        if self.offered or not isinstance(answer := self.answer, int):
            return round(min(len(list(wrong)) / len(self.slips()), 1), 2)
        return round(sum(0.2 if abs(cast(int, v) - answer) <= 2 else 0.05 for v in wrong), 2)

    def fingerprint(self) -> str:
        """Equal for questions on which the same mistake is no fresh evidence."""
        return f"{self.skill} {self.item('')}"

    def offering(self, count: int, pool: Sequence[Value], rng: Random, language: str) -> Self:
        """With one wrong answer on offer for each mistake that fits, filled up from the pool.

        Fillers are not the answer's neighbours, or the one in the middle would always be right.
        """
        offered = [self.answer]
        for wrong in self.faulty_answers(language).values():
            if not wrong.intersection(offered):
                offered.append(rng.choice(sorted(wrong)))
        del offered[count:]
        while len(offered) < count:
            if (filler := rng.choice(pool)) not in offered:
                offered.append(filler)
        rng.shuffle(offered)
        return replace(self, offered=tuple(offered))

    # Words

    def label(self, value: Value) -> str:
        """An answer as the pupil reads it."""
        return str(value)

    def figure_of(self, value: Value) -> Figure | None:
        """An answer as a drawing. An option that has one shows it in place of its label."""
        return None

    def written_out(self, value: Value, *, is_marked: bool = False) -> Figure | None:
        """The work of somebody who came to this answer, where it has a written method."""
        return None

    def mended(self) -> Figure | None:
        """That method done right, where the picture of why shows another."""
        return None

    def option(self, value: Value) -> Option:
        return option_of(self.entry_for(value)[0], self.label(value), self.figure_of(value))

    def options(self) -> tuple[Option, ...]:
        return tuple(map(self.option, self.offered))

    def shown(self, value: Value) -> Wording:
        """An answer as it is shown afterwards."""
        figure = self.figure_of(value)
        return [self.label(value), figure] if figure else [self.label(value)]

    def summary(self) -> str:
        shown = self.prompt()
        described = f"({shown.figure.description})" if shown.figure else ""
        return " ".join(filter(None, (_on_one_line(shown), described)))

    def summary_wording(self) -> Wording:
        shown = self.prompt()
        if shown.figure is None:
            return [self.summary()]
        return [_on_one_line(shown), shown.figure]

    def solution(self) -> str:
        first, *others = map(self.label, self.accepted)
        return (
            _("%(first)s or %(second)s") % {"first": first, "second": others[0]}
            if others
            else first
        )

    def solution_wording(self) -> Wording:
        return self.key_wording() if self.offered else [self.solution()]

    def key_wording(self) -> Wording:
        return self.shown(self.answer) if len(self.accepted) == 1 else [self.solution()]

    def describe(self, entry: Entry) -> str:
        return as_text(self.entry_wording(entry))

    def entry_wording(self, entry: Entry) -> Wording:
        value = self.value_of(entry)
        if value is None or (self.offered and value not in self.offered):
            return ["".join(entry).replace(".", language_for().decimal_sign)]
        return self.shown(value)

    def value_of(self, entry: Entry) -> Value | None:
        """None for a stored entry that is no such answer, such as 7.5 for a count."""
        worth = self.comes_to(entry)
        if not worth or not all(each.removeprefix("-").isdecimal() for each in worth):
            return None
        numbers = tuple(map(int, worth))
        return cast(Value, numbers[0] if isinstance(self.answer, int) else numbers)

    def why_picture(self) -> SafeString:
        label = _("A picture of the answer: %(answer)s") % {"answer": self.solution()}
        return panel(self.why(), label)

    # Storing

    def to_json(self) -> dict[str, Any]:
        content = {"type": "generated", "form": self.form}
        for name, default in _defaults(type(self)):
            if (value := getattr(self, name)) != default:
                content[name] = _listed(value)
        return content

    @classmethod
    def from_json(cls, content: dict[str, Any]) -> Self:
        """A field that is added later needs a default, which stored questions then get."""
        names = (name for name, _default in _defaults(cls) if name in content)
        return cls(**{name: _frozen(content[name]) for name in names})


AnyGenerated = GeneratedQuestion[Any]


def as_entry(value: int | tuple[int, ...]) -> tuple[str, ...]:
    """An answer as it is stored."""
    return (str(value),) if isinstance(value, int) else tuple(map(str, value))


def option_of(value: str, label: str, figure: Figure | None) -> Option:
    return Option(value, "", figure=figure) if figure else Option(value, label, label)


@cache
def _defaults(kind: Any) -> list[tuple[str, object]]:
    return [(each.name, each.default) for each in fields(kind)]


def _listed(value: Any) -> Any:
    return [_listed(each) for each in value] if isinstance(value, tuple) else value


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


def _on_one_line(shown: Prompt) -> str:
    """A gap that has only its unit would read as a second question mark: "How much? ? gr"."""
    is_bare = shown.text.endswith("?") and re.fullmatch(r"\S?\?( ?[^\s\d]+)?", shown.display)
    display = shown.display.replace("?", "…") if is_bare else shown.display
    return " ".join(filter(None, (shown.text, display)))
