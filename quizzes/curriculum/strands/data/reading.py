"""Questions about a chart that is given."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from django.utils.translation import gettext as _

from quizzes.curriculum.aloud import aloud
from quizzes.curriculum.by_hand import Numbers
from quizzes.curriculum.figures import drawing as draw
from quizzes.curriculum.figures.drawing import Shapes
from quizzes.curriculum.figures.figure import figure_of
from quizzes.curriculum.languages import language_for
from quizzes.curriculum.question import GeneratedQuestion
from quizzes.curriculum.several_picks import Ordering
from quizzes.curriculum.strand import Order
from quizzes.curriculum.strands.data.charts import LINES, PIE_PARTS, Chart
from quizzes.curriculum.strands.data.things import THINGS, some_things
from quizzes.questions.question import Figure, Prompt

# What is asked for: the sign with which each named thing counts.
SIGNS = {"one": (1,), "both": (1, 1), "more": (1, -1), "both-more": (1, 1, -1), "all": (1, 1, 1)}
_PIES = ((4, 2, 2), (4, 3, 1), (4, 2, 1, 1), (2, 2, 3, 1), (5, 2, 1), (3, 3, 2))


def counted_beside(chart: Chart, places: Sequence[int], footing: str) -> Shapes:
    """The chart, and what each of these places comes to."""
    yield draw.placed(chart.shapes(), 0, 0, 0.5)
    for row, place in enumerate(places):
        thing, count = chart.rows[place]
        y = 68 + 33 * (row - (len(places) - 1) / 2)
        yield draw.picture(THINGS[thing].picture, 224, y, 32)
        whole, rest = divmod(count, chart.step)
        working = f"{whole}{language_for().signs['multiply']}{chart.step}" + (
            f"+{rest}" if rest else ""
        )
        is_scaled = chart.style in ("pictogram", "pie") and len(places) == 1
        yield draw.text(290, y, working if is_scaled else count, 26, room=96)
    yield draw.text(draw.MIDDLE, 154, footing, 25, draw.BLUE)


def _misread(
    read: Callable[["ReadChart", int], int | None],
) -> Callable[["ReadChart", str], list[int]]:
    """A rule that reads each count wrongly, and then works rightly with what it read."""

    def rule(question: "ReadChart", language: str) -> list[int]:
        counts = [read(question, count) for count in question.named_counts]
        known = [count for count in counts if count is not None]
        return [question.combined(known)] if len(known) == len(counts) else []

    return rule


def _as_ones(question: "ReadChart", count: int) -> int | None:
    return -(-count // question.step) if question.step > 1 else None


def _bundle_as_four(question: "ReadChart", count: int) -> int | None:
    return count - count // 5 if question.style == "tally" else None


def _half_as_whole(question: "ReadChart", count: int) -> int | None:
    return count + -count % question.step if question.style == "pictogram" else None


@dataclass(frozen=True)
class ReadChart(GeneratedQuestion[int]):
    form = "data-read"
    rules = {
        "data-scale-ignored": _misread(_as_ones),
        "data-bundle-as-four": _misread(_bundle_as_four),
        "data-half-as-whole": _misread(_half_as_whole),
        "data-larger-for-difference": lambda q, language: q.named_counts[:1] * (q.ask == "more"),
        "added-instead": lambda q, language: [sum(q.named_counts)] * (q.ask == "more"),
    }

    style: str
    things: Numbers
    counts: Numbers
    step: int
    ask: str
    named: Numbers  # Places in the chart.

    @property
    def chart(self) -> Chart:
        return Chart(self.style, self.things, self.counts, self.step)

    @property
    def named_counts(self) -> list[int]:
        return [self.counts[place] for place in self.named]

    def combined(self, counts: Sequence[int]) -> int:
        return sum(sign * count for sign, count in zip(SIGNS[self.ask], counts, strict=True))

    @property
    def answer(self) -> int:
        return self.combined(self.named_counts)

    def item(self, language: str) -> str:
        return f"{self.style}/{self.step} {self.ask} {self.named_counts}"

    def prompt(self) -> Prompt:
        wordings = {
            "one": _("How many %(a)s are there?"),
            "both": _("How many %(a)s and %(b)s are there together?"),
            "more": _("How many more %(a)s are there than %(b)s?"),
            "both-more": _("How many more %(a)s and %(b)s together are there than %(c)s?"),
            "all": _("How many are there in all?"),
        }
        names = (THINGS[self.things[place]].counted for place in self.named)
        text = wordings[self.ask] % dict(zip("abc", names, strict=False))
        if self.style == "pie":
            whole = _("The whole circle stands for %(total)d.") % {"total": sum(self.counts)}
            text = f"{whole} {text}"
        return aloud(Prompt("keypad", text, text, figure=self.chart.figure(), by_ear=True))

    def why(self) -> Shapes:
        first, *others = zip(SIGNS[self.ask], self.named_counts, strict=True)
        steps = "".join(f" {'+' if sign > 0 else '−'} {count}" for sign, count in others)
        working = f"{first[1]}{steps} = {self.answer}" if others else str(self.answer)
        return counted_beside(self.chart, self.named, working)


def _thing_alone(thing: int) -> Figure:
    picture = draw.picture(THINGS[thing].picture, 40, 40, 76)
    return figure_of([picture], str(THINGS[thing].name), (80, 80))


@dataclass(frozen=True)
class MostOrFewest(GeneratedQuestion[int]):
    form = "data-most"
    needs_every_option = True

    style: str
    counts: Numbers  # Of the things that are offered, in their order.
    most: int

    @property
    def chart(self) -> Chart:
        return Chart(self.style, self.offered, self.counts)

    @property
    def answer(self) -> int:
        return self.offered[self.counts.index((max if self.most else min)(self.counts))]

    def item(self, language: str) -> str:
        return f"{self.style} {'most' if self.most else 'fewest'} {sorted(self.counts)}"

    def label(self, value: int) -> str:
        return str(THINGS[value].name)

    def figure_of(self, value: int) -> Figure:
        return _thing_alone(value)

    def prompt(self) -> Prompt:
        most, fewest = _("Which are there the most of?"), _("Which are there the fewest of?")
        text, figure = most if self.most else fewest, self.chart.figure()
        return Prompt("choice", text, text, options=self.options(), figure=figure, by_ear=True)

    def why(self) -> Shapes:
        ranked = map(str, sorted(self.counts, reverse=bool(self.most)))
        sign = " > " if self.most else " < "
        return counted_beside(self.chart, range(len(self.counts)), sign.join(ranked))


@dataclass(frozen=True)
class RankThings(Ordering):
    form = "data-rank"

    style: str
    things: Numbers
    counts: Numbers

    @property
    def chart(self) -> Chart:
        return Chart(self.style, self.things, self.counts)

    @property
    def answer(self) -> Numbers:
        return tuple(thing for thing, _count in sorted(self.chart.rows, key=lambda row: -row[1]))

    def item(self, language: str) -> str:
        return f"{self.style} rank {list(self.counts)}"

    def choice_label(self, choice: int) -> str:
        return str(THINGS[choice].name)

    def choice_figure(self, choice: int) -> Figure:
        return _thing_alone(choice)

    def prompt(self) -> Prompt:
        text, figure = _("Put them in order, from the most to the fewest."), self.chart.figure()
        return Prompt("order", text, text, options=self.options(), figure=figure, by_ear=True)

    def why(self) -> Shapes:
        places = [self.things.index(thing) for thing in self.answer]
        return counted_beside(self.chart, places, " > ".join(str(self.counts[n]) for n in places))


def some_chart(style: str, steps: Sequence[int], size: int, rng: Random) -> Chart:
    """All of its counts differ, but for a pie's."""
    step = rng.choice(steps)
    if style == "pie":
        parts = rng.choice(_PIES)
        assert sum(parts) == PIE_PARTS
        counts = [part * step for part in rng.sample(parts, len(parts))]
    else:
        unit = step // 2 if step % 2 == 0 else step
        top = {"jumble": 7, "tally": 20, "table": 12 * step}.get(style, LINES * step)
        counts = rng.sample(range(unit, top + 1, 1 if style == "table" else unit), size)
    return Chart(
        style, some_things(len(counts), rng), tuple(counts), 1 if style == "table" else step
    )


def reading(styles: str, steps: Sequence[int], asks: str, order: Order) -> ReadChart:
    rng = order.rng
    style, ask = rng.choice(styles.split()), rng.choice(asks.split())
    size = 3 if ask == "all" or style == "jumble" else 4
    while True:
        chart = some_chart(style, steps, size, rng)
        named = tuple(rng.sample(range(len(chart.counts)), len(SIGNS[ask])))
        things, counts = tuple(chart.things), tuple(chart.counts)
        question = ReadChart(order.skill, style, things, counts, chart.step, ask, named)
        if question.answer > 0:
            return question


def ranking(styles: str, order: Order) -> MostOrFewest | RankThings:
    """Pictures are compared by children who cannot read yet, so they are never put in order."""
    rng = order.rng
    style = rng.choice(styles.split())
    chart = some_chart(style, [1], 3, rng)
    things, counts = tuple(chart.things), tuple(chart.counts)
    if style == "pictures" or rng.random() < 0.3:
        return MostOrFewest(order.skill, style, counts, rng.randrange(2), offered=things)
    return RankThings(order.skill, style, things, counts, choices=tuple(sorted(things)))
