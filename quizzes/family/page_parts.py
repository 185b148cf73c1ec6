"""What the pages for families are made of. Lengths are in millimetres."""

from collections.abc import Sequence
from dataclasses import replace

from groundwork.pdf_blocks import Block, Pen, row, stack, within
from quizzes.family.report import Report, Section

INK, MUTED, FOREST = "#2b2a26", "#5f5a4e", "#17452a"
RULE, SUN_LIGHT, LEAF = "#dcd0b4", "#fff1c2", "#8fbf7f"
MARGIN, WIDTH, FOOT = 15, 180, 277
PORTRAIT, PADDING = 22, 3
INDENT = 12  # Of a section's text, at the largest size.


def heading(pen: Pen, report: Report, before: Sequence[str]) -> Block:
    pupil, width = report.pupil, WIDTH - PORTRAIT - 4
    details = " · ".join(filter(None, [*before, pupil.school_class.name, report.date]))
    size = 22 if len(pupil.full_name) < 36 else 14
    lines = [
        *pen.lines(pupil.full_name, width, size, "B", FOREST),
        *pen.lines(details, width, 10.5, colour=MUTED),
        *pen.lines(report.effort, width, 10.5, colour=INK),
    ]
    return row([pen.picture(pupil.animal, PORTRAIT), stack(lines, 0.3)], 4)


def title(pen: Pen, picture: str, words: str, width: float, size: float) -> Block:
    lines = pen.lines(words, width - _indent(size), size + 2, "B", FOREST)
    return row([pen.picture(picture, _indent(size) - 2), stack(lines)], 2)


def section(pen: Pen, part: Section, width: float, size: float) -> Block:
    inside = width - 2 * PADDING if part.stands_out else width
    room, bullet = inside - _indent(size), pen.line("•", size, colour=INK)
    lines = [
        row([bullet, stack(pen.lines(item, room - 4, size, colour=INK))], 1.5, align=0)
        for item in part.items
    ]
    if part.note:
        lines.append(
            stack(pen.lines(part.note, room, size, colour=INK if part.is_prose else MUTED))
        )
    text = row([Block(_indent(size), 0), stack(lines, size / 16)])
    block = replace(
        stack([title(pen, part.picture, part.heading, inside, size), text]), width=inside
    )
    if part.stands_out:
        return filled(pen, within(block, width, block.height + 2 * PADDING), SUN_LIGHT)
    return block


def filled(pen: Pen, block: Block, colour: str, radius: float = 3) -> Block:
    def draw(x: float, y: float) -> None:
        with pen.pdf.local_context(fill_color=colour):
            pen.pdf.rect(x, y, block.width, block.height, "F", bool(radius), radius)
        block.draw(x, y)

    return replace(block, draw=draw)


def draw_foot(pen: Pen, report: Report) -> None:
    caveat = pen.lines(report.caveat, WIDTH - 11, 8.5, colour=MUTED)
    credit = pen.line("Owlwood · OpenMoji (CC BY-SA 4.0)", 7, colour=MUTED)
    row([pen.picture("owl", 9), stack([*caveat, credit])], 2).draw(MARGIN, FOOT + 2)


def _indent(size: float) -> float:
    return INDENT * size / 14
