"""One question as it is printed in a PDF, with room to answer it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import cast

from django.utils.translation import gettext as _

from groundwork.pdf_blocks import GREY, PALE, Block, Pen, flow, row, stack, within
from quizzes.authoring.worksheets import Task
from quizzes.questions.controls.boxes import Box, Boxes
from quizzes.questions.controls.dials import Dials
from quizzes.questions.controls.pieces import Pieces
from quizzes.questions.controls.regions import Regions
from quizzes.questions.controls.registry import is_ornament
from quizzes.questions.pictures import is_stored, picture_file
from quizzes.questions.question import Figure, Option, Prompt

TEXT, HINT, DISPLAY = 12, 10, 18  # In points.
BOX, GAP = 11, 3  # In millimetres.
# Millimetres for a unit of a view box: of a figure that is read, and of one that is drawn on.
READ, DRAWN_ON = 0.21, 0.26


@dataclass(frozen=True)
class TaskLayout:
    pen: Pen
    task: Task
    width: float
    zoom: float = 1

    @property
    def prompt(self) -> Prompt:
        return self.task.prompt

    def lines(self) -> list[Block]:
        """From top to bottom. A page may end after any of them."""
        text = self.pen.lines(self.prompt.text, self.width, TEXT * self.zoom, "B")
        how = self.pen.lines(self.task.how, self.width, HINT * self.zoom, colour=GREY)
        work = ANSWER_ROOMS[self.prompt.control](self)
        return [*text, *how, *(stack([Block(0, 2 * self.zoom), each]) for each in work)]

    # Each control's room for the answer, with what the question shows.

    def number(self) -> list[Block]:
        """The box takes the place of a sum's question mark."""
        box = self._box(1.8 * BOX if sum(map(str.isdigit, self.task.solution)) < 4 else 2.6 * BOX)
        before, mark, after = self.prompt.display.partition("?")
        if not self.prompt.display:
            return self._flow([*self._pictures(), box])
        if not mark or "?" in after:
            label = self.pen.line(_("Answer"), HINT * self.zoom, colour=GREY)
            return [*self._flow(self._shown()), row([label, box], 2 * self.zoom)]
        parts = [*self._large(before), box, *self._large(after)]
        return self._flow([*self._pictures(), *flow(parts, self.width, 2 * self.zoom)])

    def word(self) -> list[Block]:
        line = stack([Block(0, 8 * self.zoom), self.pen.rule(min(self.width, 110))])
        return [*self._flow(self._shown()), line]

    def options(self) -> list[Block]:
        options = [self._choice(letter, each) for letter, each in self.task.options]
        return [*self._flow(self._shown()), *flow(options, self.width, 5 * self.zoom)]

    def order(self) -> list[Block]:
        return [*self.options(), *self._flow([self._box(BOX) for _each in self.task.options])]

    def match(self) -> list[Block]:
        room = (BOX + GAP) * self.zoom
        stems = [self._option(stem, beside=room) for stem in self.prompt.stems]
        slots = [row([stem, self._box(BOX)], 2 * self.zoom) for stem in stems]
        return [*self.options(), *flow(slots, self.width, 6 * self.zoom)]

    def regions(self) -> list[Block]:
        return self._drawn_on(cast(Regions, self.prompt.setup).figure)

    def dials(self) -> list[Block]:
        setup = cast(Dials, self.prompt.setup)
        if setup.blank:
            return self._drawn_on(setup.blank)
        parts = [
            part for dial in setup.dials for part in (*self._large(dial.before), self._box(BOX))
        ]
        return self._flow([*self._shown(), row(parts, self.zoom)])

    def pieces(self) -> list[Block]:
        setup = cast(Pieces, self.prompt.setup)
        if setup.are_drawn:
            return self._flow([*self._shown(), self._box(5 * BOX, 1.5 * BOX)])
        figures = [piece.figure for piece in setup.pieces]
        scale = self._scale_of(figures, 22, 12 if len(figures) > 4 else 17)
        piles = [
            stack([self._figure(each, scale), self._box(BOX)], self.zoom, align=0.5)
            for each in figures
        ]
        apart = [self.pen.rule(self.width, PALE)] if self.prompt.figure else []
        return [*self._flow(self._shown()), *apart, *flow(piles, self.width, self.zoom, align=1)]

    def boxes(self) -> list[Block]:
        setup = cast(Boxes, self.prompt.setup)
        cells = [[self._cell(cell) for cell in each] for each in setup.rows]
        widths = [max(cell.width for cell in column) for column in zip(*cells, strict=True)]
        rows = []
        for number, each in enumerate(cells):
            height = max(cell.height for cell in each)
            placed = [within(cell, width, height) for cell, width in zip(each, widths, strict=True)]
            line = row(placed, 1.5 * self.zoom)
            if number == setup.ruled_above:
                rows.append(self.pen.rule(line.width, weight=0.6))
            rows.append(line)
        table = stack(rows, 1.2 * self.zoom)
        if self.prompt.display:
            return [*self._flow(self._shown()), table]
        return self._flow([*self._pictures(), table])

    # Their parts

    def _shown(self) -> list[Block]:
        return [*self._pictures(), *self._large(self.prompt.display)]

    def _pictures(self) -> list[Block]:
        prompt, shown = self.prompt, []
        if prompt.picture_url:
            size = (12, 12) if is_ornament(prompt.picture_url) else (80, 45)
            shown.append(self._picture(prompt.picture_url, *size))
        if prompt.figure:
            shown.append(self._figure(prompt.figure, READ * self.zoom))
        return shown

    def _drawn_on(self, figure: Figure) -> list[Block]:
        return self._flow([*self._shown(), self._figure(figure, DRAWN_ON * self.zoom)])

    def _choice(self, letter: str, option: Option) -> Block:
        """With no letter before it, a frame shows where it ends."""
        if letter:
            return self._option(option, letter)
        bare = self._option(option, beside=5 * self.zoom)
        width, height = max(bare.width + 5 * self.zoom, 9 * self.zoom), bare.height + 3 * self.zoom
        return self.pen.framed(bare, width, height, PALE)

    def _option(self, option: Option, letter: str = "", beside: float = 0) -> Block:
        parts = [self.pen.line(letter, HINT * self.zoom, "B", GREY)] if letter else []
        if option.picture_url:
            parts.append(self._picture(option.picture_url, 28, 18))
        if option.figure:
            figures = [each.figure for each in (*self.prompt.options, *self.prompt.stems)]
            room = (24, 16) if self.prompt.figure else (31, 26)
            scale = self._scale_of(list(filter(None, figures)), *room)
            parts.append(self._figure(option.figure, scale))
        if option.label:
            width = self.width - beside - sum(part.width + 2 * self.zoom for part in parts)
            longest = max(len(each.label) for each in (*self.prompt.options, *self.prompt.stems))
            size = DISPLAY - 2 if longest <= 3 else TEXT + 1  # Alike, so that none stands out.
            parts.append(stack(self.pen.lines(option.label, width, size * self.zoom)))
        return row(parts, 1.5 * self.zoom)

    def _cell(self, cell: Box | str) -> Block:
        if isinstance(cell, str):
            return self.pen.line(cell, (DISPLAY - 2) * self.zoom, "B") if cell else Block(0, 0)
        if cell.optional:
            return self.pen.box(6 * self.zoom, 6 * self.zoom, GREY)
        return self._box(6 + 4 * cell.digits, BOX - 1)

    def _scale_of(self, figures: Sequence[Figure], width: float, height: float) -> float:
        """One for all, so that they can be compared."""
        widest, tallest = (max(each.size[side] for each in figures) for side in (0, 1))
        return self.zoom * min(width / widest, height / tallest, DRAWN_ON)

    def _figure(self, figure: Figure, scale: float) -> Block:
        width, height = figure.size
        scale = min(scale, self.width / width)
        return self.pen.drawing(figure.svg, scale * width, scale * height)

    def _picture(self, address: str, width: float, height: float) -> Block:
        name = address.rstrip("/").rpartition("/")[2]
        if is_ornament(address):
            return self.pen.picture(name.removesuffix(".svg"), height * self.zoom)
        if not is_stored(name):
            return self.pen.line(_("(picture missing)"), HINT, colour=GREY)
        width = min(width * self.zoom, self.width)
        return self.pen.photo(picture_file(name), width, height * self.zoom)

    def _large(self, text: str) -> list[Block]:
        return self.pen.lines(text.strip(), self.width, DISPLAY * self.zoom, "B")

    def _box(self, width: float, height: float = BOX) -> Block:
        return self.pen.box(width * self.zoom, height * self.zoom)

    def _flow(self, blocks: Sequence[Block]) -> list[Block]:
        return flow(blocks, self.width, GAP * self.zoom)


ANSWER_ROOMS: dict[str, Callable[[TaskLayout], list[Block]]] = {
    "boxes": TaskLayout.boxes,
    "choice": TaskLayout.options,
    "dials": TaskLayout.dials,
    "keypad": TaskLayout.number,
    "match": TaskLayout.match,
    "multi": TaskLayout.options,
    "order": TaskLayout.order,
    "pieces": TaskLayout.pieces,
    "regions": TaskLayout.regions,
    "text": TaskLayout.word,
}
