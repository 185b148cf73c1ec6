"""A question that has been answered, as it is printed in a PDF."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from groundwork.pdf_blocks import Block, Pen, flow, stack
from quizzes.authoring.worksheets import Task
from quizzes.paper.task_layout import TEXT, TaskLayout
from quizzes.questions.question import Figure, Option, Prompt, Wording

ANSWER, LONG_ANSWER, LONG_FROM = 15, 13, 20  # Points, and letters.
BETWEEN_OPTIONS, FRAME = 2, 5  # Millimetres.


@dataclass(frozen=True)
class AnsweredLayout(TaskLayout):
    """It has no room to write in."""

    @classmethod
    def of(cls, pen: Pen, prompt: Prompt, width: float, zoom: float) -> "AnsweredLayout":
        options = [("", option) for option in prompt.options]
        return cls(pen, Task(prompt, options, "", ""), width, zoom)

    def narrowed_to(self, width: float) -> "AnsweredLayout":
        """For an answer that stands beside another."""
        return replace(self, width=width, task=replace(self.task, options=[]))

    def question(self) -> Block:
        text = self.pen.lines(self.prompt.text, self.width, (TEXT + 0.5) * self.zoom)
        options = [self._choice("", each) for each in self.prompt.options]
        shown = [
            *self._flow(self._shown()),
            *flow(options, self.width, BETWEEN_OPTIONS * self.zoom),
        ]
        return stack([stack(text), *shown], 2 * self.zoom)

    def answer(self, wording: Wording) -> Block:
        pieces = [each for piece in wording for each in _plain(piece)]
        letters = sum(len(each) for each in pieces if isinstance(each, str))
        size = (ANSWER if letters < LONG_FROM else LONG_ANSWER) * self.zoom
        figures = [each for each in pieces if isinstance(each, Figure)]
        room = (60, 30) if len(figures) == 1 and not self.prompt.options else (24, 16)
        blocks: list[Block] = []
        for is_text, run in groupby(pieces, lambda each: isinstance(each, str)):
            if is_text:
                text = "".join(map(str, run)).strip()
                blocks.append(stack(self.pen.lines(text, self.width, size, "B")))
                continue
            for each in run:
                if isinstance(each, Figure):
                    blocks.append(self._figure(each, self._scale_of(figures, *room)))
                elif isinstance(each, Option):
                    blocks.append(self._picture(each.picture_url, 24, 16))
        return stack(flow(blocks, self.width, 2 * self.zoom), self.zoom)

    def _scale_of(self, figures: Sequence[Figure], width: float, height: float) -> float:
        """Drawn options go two to a row."""
        half = (self.width / self.zoom - BETWEEN_OPTIONS) / 2 - FRAME
        return super()._scale_of(figures, min(width, half) if self.task.options else width, height)


def _plain(piece: str | Option | Figure) -> list[str | Option | Figure]:
    """An option stays one only for its picture."""
    if not isinstance(piece, Option):
        return [piece]
    pictured = [piece] if piece.picture_url else []
    return [*pictured, *([piece.figure] if piece.figure else []), piece.label]
