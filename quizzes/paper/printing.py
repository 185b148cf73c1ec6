"""Named sheets, and then their keys, as one PDF. Import this lazily: fpdf2 is large."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from django.utils.text import Truncator
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from groundwork.pdf import new_document
from groundwork.pdf_blocks import GREY, PALE, Block, Pen, flow, row, stack, within
from quizzes.authoring.worksheets import Task
from quizzes.models import Sheet
from quizzes.paper.sheets import tasks_on
from quizzes.paper.task_layout import TaskLayout

# In millimetres.
LEFT, WIDTH, TOP, BODY, FOOT = 13, 184, 11, 33, 282
NUMBER, GUTTER, ROW_GAP, WIDEST_ROW_GAP = 8, 5, 5, 16
TALLEST_IN_A_COLUMN = 120
# The largest that takes the fewest pages is used.
ZOOMS, LARGE_ZOOMS = (1.15, 1.0, 0.92, 0.85), (1.5, 1.4)
KEY_TEXT, LONGEST_KEY = 10, 400

Page = list[Block]


class Printed(NamedTuple):
    pdf: bytes
    sheet_pages: int  # The keys follow them.


def sheets_pdf(
    title: str, sheets: Sequence[Sheet], progress: Callable[[int, int], None]
) -> Printed:
    """In the active language. A sheet names its pupil, and never a level or a setting."""
    with new_document() as pdf:
        pdf.set_auto_page_break(False)
        pdf.set_creator("Owlwood")
        pdf.set_title(title)
        pdf.set_lang(get_language())
        pen = Pen(pdf)
        for done, sheet in enumerate(sheets, 1):
            draw_sheet(pen, title, sheet)
            progress(done, len(sheets) + 1)
        sheet_pages = pdf.page
        heading = _("Key: %(title)s") % {"title": title}
        for page in _pages([line for key in _keys(pen, sheets) for line in key], 2):
            pdf.add_page()
            stack(pen.lines(heading, WIDTH, 14, "B")[:2]).draw(LEFT, TOP + 4)
            stack(page, 2).draw(LEFT, BODY)
        return Printed(bytes(pdf.output()), sheet_pages)


def cut_to_one_page(pen: Pen, sheet: Sheet) -> None:
    while len(sheet.questions) > 1 and len(_laid_out(pen, sheet)) > 1:
        sheet.questions.pop()


def key_of(pen: Pen, sheet: Sheet, width: float) -> list[Block]:
    answers = [_answer(pen, n, task) for n, task in enumerate(tasks_on(sheet), 1)]
    return flow(answers, width, 6, align=0)


def _laid_out(pen: Pen, sheet: Sheet) -> list[Page]:
    tasks = tasks_on(sheet)
    is_large = sheet.pupil.large_text
    layouts = (
        _pages(list(_rows(pen, tasks, zoom, in_columns=not is_large)), ROW_GAP)
        for zoom in (LARGE_ZOOMS if is_large else ZOOMS)
    )
    return min(layouts, key=len)


def draw_sheet(pen: Pen, title: str, sheet: Sheet) -> None:
    pages = _laid_out(pen, sheet)
    for number, page in enumerate(pages, 1):
        pen.pdf.add_page()
        _heading(pen, title, sheet).draw(LEFT, TOP)
        spare = (FOOT - BODY - stack(page).height) / len(page)
        stack(page, min(max(spare, ROW_GAP), WIDEST_ROW_GAP)).draw(LEFT, BODY)
        pen.line("Owlwood · OpenMoji (CC BY-SA 4.0)", 6, colour=GREY).draw(LEFT, FOOT + 3)
        if len(pages) > 1:
            count = pen.line(f"{number} / {len(pages)}", 9, colour=GREY)
            count.draw(LEFT + WIDTH - count.width, FOOT + 2)


def _heading(pen: Pen, title: str, sheet: Sheet) -> Block:
    """With the animal by which a child who cannot read knows their own name."""
    room = WIDTH - 68
    name = pen.lines(sheet.pupil.display_name, room, 18, "B")[:1]
    if len(about := pen.lines(title, room, 10, colour=GREY)) > 1:
        about = pen.lines(title, room, 7.5, colour=GREY)[:2]
    parts = [
        pen.picture(sheet.pupil.animal, 16),
        within(stack([*name, *about]), room, 16, align=0),
        row([pen.line(_("Date"), 10, colour=GREY), pen.rule(26, GREY)], 1.5, align=1),
        pen.line(sheet.version, 22, "B"),
    ]
    return stack([row(parts, 2.5), pen.rule(WIDTH)], 1.5)


def _rows(pen: Pen, tasks: Sequence[Task], zoom: float, *, in_columns: bool) -> Iterator[Block]:
    """Two to a row. One that is too large for that has the whole width, and may run over pages."""
    half = (WIDTH - GUTTER) / 2
    waiting: list[Block] = []
    for number, task in enumerate(tasks, 1):
        block = stack(_numbered(pen, number, task, half, zoom)) if in_columns else None
        if block and block.height <= TALLEST_IN_A_COLUMN and block.width <= half + 0.1:
            waiting.append(within(block, half, block.height, align=0))
            continue
        yield from flow(waiting, WIDTH, GUTTER, align=0)
        waiting = []
        yield from map(stack, _pages(_numbered(pen, number, task, WIDTH, zoom), 0))
    yield from flow(waiting, WIDTH, GUTTER, align=0)


def _numbered(pen: Pen, number: int, task: Task, width: float, zoom: float) -> list[Block]:
    """The number is in a frame, so that no child takes it for a part of the sum."""
    indent, side = NUMBER * zoom, (NUMBER - 2.4) * zoom
    badge = pen.framed(pen.line(str(number), 8 * zoom, "B", GREY), side, side, GREY)
    first, *others = TaskLayout(pen, task, width - indent, zoom).lines()
    return [
        row([Block(indent, 0, badge.draw), first], align=0),
        *(row([Block(indent, 0), line]) for line in others),
    ]


def _pages(blocks: Sequence[Block], gap: float) -> list[Page]:
    pages: list[Page] = [[]]
    for block in blocks:
        if pages[-1] and stack([*pages[-1], block], gap).height > FOOT - BODY:
            pages.append([])
        pages[-1].append(block)
    return pages


def _keys(pen: Pen, sheets: Sequence[Sheet]) -> Iterator[list[Block]]:
    """Sheets that are alike share one."""
    alike: dict[str, list[Sheet]] = {}
    for sheet in sheets:
        alike.setdefault(f"{sheet.version} {sheet.questions}", []).append(sheet)
    for group in alike.values():
        names = ", ".join(sheet.pupil.display_name for sheet in group)
        whose = f"{group[0].version}: {names}".removeprefix(": ")
        lines = [
            pen.rule(WIDTH, PALE),
            stack(pen.lines(whose, WIDTH, 11, "B")),
            *key_of(pen, group[0], WIDTH),
        ]
        yield [stack(page, 1.5) for page in _pages(lines, 1.5)]


def _answer(pen: Pen, number: int, task: Task) -> Block:
    """Where the child draws or colours, the key is the finished drawing."""
    parts = [pen.line(f"{number})", KEY_TEXT - 2, colour=GREY)]
    if words := Truncator(task.short_key).chars(LONGEST_KEY):
        parts.append(stack(pen.lines(words, 80, KEY_TEXT, "B")))
    if figure := task.key_figure:
        scale = min(38 / figure.size[0], 24 / figure.size[1])
        parts.append(pen.drawing(figure.svg, scale * figure.size[0], scale * figure.size[1]))
    return row(parts, 1.2, align=0)
