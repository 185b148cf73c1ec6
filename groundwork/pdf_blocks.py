"""Things that are measured before they are drawn on a PDF's page. Lengths are in millimetres."""

import io
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from fpdf import FPDF
from PIL import Image

from groundwork.pdf import printable
from groundwork.pdf_drawings import for_pdf
from groundwork.pictures import picture_path

BLACK, GREY, PALE = "#000000", "#555555", "#bbbbbb"
POINT = 25.4 / 72
LEADING = 1.3


@dataclass(frozen=True)
class Block:
    width: float
    height: float
    draw: Callable[[float, float], object] = lambda x, y: None  # From its top left corner.


def row(blocks: Sequence[Block], gap: float = 0, *, align: float = 0.5) -> Block:
    """Side by side. `align` runs from 0, at their tops, to 1."""
    height = max((each.height for each in blocks), default=0)

    def draw(x: float, y: float) -> None:
        for each in blocks:
            each.draw(x, y + align * (height - each.height))
            x += each.width + gap

    return Block(sum(each.width + gap for each in blocks) - gap, height, draw)


def stack(blocks: Sequence[Block], gap: float = 0, *, align: float = 0) -> Block:
    width = max((each.width for each in blocks), default=0)

    def draw(x: float, y: float) -> None:
        for each in blocks:
            each.draw(x + align * (width - each.width), y)
            y += each.height + gap

    return Block(width, max(sum(each.height + gap for each in blocks) - gap, 0), draw)


def flow(blocks: Sequence[Block], width: float, gap: float, *, align: float = 0.5) -> list[Block]:
    """In as many rows as it takes."""
    rows: list[list[Block]] = []
    for block in blocks:
        if rows and row([*rows[-1], block], gap).width <= width + 0.01:
            rows[-1].append(block)
        else:
            rows.append([block])
    return [row(each, gap, align=align) for each in rows]


def within(block: Block, width: float, height: float, *, align: float = 0.5) -> Block:
    """In a larger room, midway up it."""
    left, top = align * (width - block.width), (height - block.height) / 2
    return Block(width, height, lambda x, y: block.draw(x + left, y + top))


@dataclass(frozen=True)
class Pen:
    """Makes the blocks of one document."""

    pdf: FPDF

    def line(self, text: str, size: float, style: str = "", colour: str = BLACK) -> Block:
        shown = printable(text)

        def draw(x: float, y: float) -> None:
            self.pdf.set_font(style=style, size=size)
            self.pdf.set_text_color(colour)
            self.pdf.text(x, y + size * POINT, shown)

        return Block(self._width(shown, size, style), size * POINT * LEADING, draw)

    def lines(
        self, text: str, width: float, size: float, style: str = "", colour: str = BLACK
    ) -> list[Block]:
        wrapped = (
            line
            for paragraph in text.splitlines()
            for line in self._wrapped(paragraph, width, size, style)
        )
        return [self.line(line, size, style, colour) for line in wrapped]

    def box(self, width: float, height: float, colour: str = BLACK) -> Block:
        def draw(x: float, y: float) -> None:
            self._ink(colour, 0.35)
            self.pdf.rect(x, y, width, height, round_corners=True, corner_radius=1.5)

        return Block(width, height, draw)

    def framed(self, block: Block, width: float, height: float, colour: str) -> Block:
        frame, inside = self.box(width, height, colour), within(block, width, height)
        return Block(width, height, lambda x, y: (frame.draw(x, y), inside.draw(x, y)))

    def rule(self, width: float, colour: str = BLACK, weight: float = 0.35) -> Block:
        def draw(x: float, y: float) -> None:
            self._ink(colour, weight)
            self.pdf.line(x, y, x + width, y)

        return Block(width, 0, draw)

    def drawing(self, svg: str, width: float, height: float) -> Block:
        return Block(width, height, lambda x, y: self._put(for_pdf(svg), x, y, width, height))

    def picture(self, name: str, size: float) -> Block:
        path = picture_path(name)
        return Block(size, size, lambda x, y: self._put(path.read_bytes(), x, y, size, size))

    def photo(self, path: Path, most_width: float, most_height: float) -> Block:
        with Image.open(path) as image:
            scale = min(most_width / image.width, most_height / image.height)
            width, height = scale * image.width, scale * image.height
        return Block(width, height, lambda x, y: self._put(path.read_bytes(), x, y, width, height))

    def _put(self, content: bytes, x: float, y: float, width: float, height: float) -> None:
        with self.pdf.rect_clip(x, y, width, height):  # As a browser does.
            self.pdf.image(io.BytesIO(content), x, y, width, height)

    def _ink(self, colour: str, weight: float) -> None:
        self.pdf.set_draw_color(colour)
        self.pdf.set_line_width(weight)

    def _width(self, text: str, size: float, style: str) -> float:
        font = self.pdf.fonts[f"nunito{style}"]
        return float(font.get_text_width(text, size, None)[1]) * POINT

    def _wrapped(self, paragraph: str, width: float, size: float, style: str) -> Iterator[str]:
        """A word that is wider than the room is cut."""

        def fits(text: str) -> bool:
            return self._width(text, size, style) <= width

        line = ""
        for word in map(printable, paragraph.split(" ")):
            if line and fits(f"{line} {word}"):
                line = f"{line} {word}"
                continue
            if line:
                yield line
            line = ""
            for piece in [word] if fits(word) else word:
                if line and not fits(line + piece):
                    yield line
                    line = ""
                line += piece
        yield line
