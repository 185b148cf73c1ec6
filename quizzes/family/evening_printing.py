"""The page for parents' evening: always one side of A4. Import this lazily: fpdf2 is large."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from groundwork.pdf_blocks import Block, Pen, row, stack, within
from quizzes.family.evening import Bar, Evening, Example
from quizzes.family.page_parts import (
    FOOT,
    FOREST,
    INK,
    LEAF,
    MARGIN,
    MUTED,
    RULE,
    WIDTH,
    draw_foot,
    filled,
    heading,
    section,
    title,
)
from quizzes.family.report import Section
from quizzes.paper.answered import Answered
from quizzes.paper.answered_layout import AnsweredLayout
from quizzes.questions.question import Figure

# In millimetres.
GAP, PADDING, CHART_WIDTH, TALLEST_BAR, LINE_SPACING = 4.5, 3, 62, 22, 9
MOST_LINES = 8
TEXT = 11.5
ZOOMS = (1.0, 0.94, 0.88, 0.82, 0.76, 0.7)  # The largest that fits is taken.


def draw_evening(pen: Pen, evening: Evening, school_name: str) -> None:
    pen.pdf.add_page()
    head = heading(pen, evening.report, [_("Parents’ evening"), school_name])
    room = FOOT - MARGIN - head.height - GAP
    body = _fitted(pen, evening, room)
    stack([head, body, _lines_to_write_on(pen, room - body.height - GAP)], GAP).draw(MARGIN, MARGIN)
    draw_foot(pen, evening.report)


def _fitted(pen: Pen, evening: Evening, room: float) -> Block:
    """Where even small print is too much, the examples after the first give way."""
    while True:
        for zoom in ZOOMS:
            if (body := _Body(pen, zoom).of(evening)).height <= room:
                return body
        if not evening.examples:
            return body
        evening = replace(evening, examples=evening.examples[:-1])


@dataclass(frozen=True)
class _Body:
    pen: Pen
    zoom: float

    @property
    def size(self) -> float:
        return TEXT * self.zoom

    def of(self, evening: Evening) -> Block:
        *goals, at_home = evening.ahead
        rule = self.pen.rule(WIDTH, RULE)
        parts = [rule, self._growth(evening), rule]
        if evening.examples:
            parts += [self._examples(evening.examples), Block(0, 0)]
        parts += [self._side_by_side(goals), section(self.pen, at_home, WIDTH, self.size)]
        return stack(parts, 3 * self.zoom)

    def _side_by_side(self, parts: Sequence[Section]) -> Block:
        width = (WIDTH - GAP * (len(parts) - 1)) / len(parts)
        return row([section(self.pen, part, width, self.size) for part in parts], GAP, align=0)

    def _growth(self, evening: Evening) -> Block:
        width = WIDTH - CHART_WIDTH - GAP if evening.bars else WIDTH
        told = stack([section(self.pen, part, width, self.size) for part in evening.growth], 2)
        return row([told, self._chart(evening.bars)], GAP) if evening.bars else told

    def _chart(self, bars: Sequence[Bar]) -> Block:
        width = CHART_WIDTH / len(bars)
        columns = []
        for bar in bars:
            height = max(TALLEST_BAR * self.zoom * bar.percent / 100, 0.4)
            parts = [
                self.pen.line(str(bar.skills), self.size, "B", FOREST),
                filled(self.pen, Block(min(width - 3, 9), height), LEAF, radius=0),
                self.pen.line(bar.day, 7.5, colour=MUTED),
            ]
            column = stack(parts, 0.6, align=0.5)
            columns.append(within(column, width, column.height))
        caption = self.pen.lines(_("Skills shown to be secure so far"), CHART_WIDTH, 9, "B", MUTED)
        return stack([row(columns, align=1), *caption], 1, align=0.5)

    def _examples(self, examples: Sequence[Example]) -> Block:
        across = max(len(examples), 2)
        width = (WIDTH - PADDING * (across - 1)) / across
        cards = [self._example(example, width - 2 * PADDING) for example in examples]
        height = max(card.height for card in cards)
        framed = [
            self.pen.framed(replace(card, height=height), width, height + 2 * PADDING, RULE)
            for card in cards
        ]
        name = title(self.pen, "memo", _("Real questions and answers"), WIDTH, self.size)
        return stack([name, row(framed, PADDING)], 1.5)

    def _example(self, example: Example, width: float) -> Block:
        pen, work, small = self.pen, example.work, 8.5 * self.zoom
        layout = AnsweredLayout.of(pen, work.prompt, width, 0.82 * self.zoom)
        name = pen.lines(
            example.heading, width, self.size - 1, "B", INK if work.solution else FOREST
        )
        parts = [stack([*name, *pen.lines(example.about, width, small, colour=MUTED)])]
        parts.append(layout.question())
        parts.append(self._answers(work, layout))
        return replace(stack(parts, 2 * self.zoom), width=width)

    def _answers(self, work: Answered, layout: AnsweredLayout) -> Block:
        """Side by side where they fit. Two drawings are made to."""
        width = layout.width
        if sum(isinstance(each, Figure) for each in (*work.given[-1:], *work.solution[-1:])) == 2:
            layout = layout.narrowed_to((width - PADDING) / 2)
        labels = (_("Your child’s answer"), _("Right answer"))
        answers = []
        for label, wording in zip(labels, (work.given, work.solution), strict=True):
            if wording:
                lines = self.pen.lines(label, layout.width, 8.5 * self.zoom, colour=MUTED)
                answers.append(stack([*lines, layout.answer(wording)], 0.5))
        beside = row(answers, PADDING, align=0)
        return beside if beside.width <= width + 0.01 else stack(answers, 2 * self.zoom)


def _lines_to_write_on(pen: Pen, room: float) -> Block:
    name = title(pen, "pencil", _("What we agree on"), WIDTH, TEXT - 1)
    count = min(int((room - name.height) // LINE_SPACING), MOST_LINES)
    lines = [pen.rule(WIDTH, RULE)] * count
    return stack([name, *lines], LINE_SPACING) if count > 1 else Block(0, 0)
