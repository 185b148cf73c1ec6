"""PDFs for families, each in the family's language. Import this lazily: fpdf2 is large."""

from collections.abc import Iterable, Sequence
from functools import partial

from django.utils import translation
from django.utils.translation import gettext as _

from classroom.models import Pupil, School
from groundwork.pdf import new_document
from groundwork.pdf_blocks import Block, Pen, stack
from quizzes.family import page_parts
from quizzes.family.evening import evening_for
from quizzes.family.evening_printing import draw_evening
from quizzes.family.home_sheet import home_sheet
from quizzes.family.page_parts import FOOT, MARGIN, MUTED, RULE, WIDTH
from quizzes.family.report import Report, Section, report_from
from quizzes.family.standing import standing_of
from quizzes.models.assessments import shared_with_parents
from quizzes.models.family import Printout
from quizzes.paper import printing as paper

TEXT_SIZES = (14, 13, 12, 11, 10, 9, 8)  # The largest that keeps the report on its page is taken.


def reports_pdf(pages: Iterable[tuple[Pupil, str]], kind: str = Printout.REPORT) -> bytes:
    """For each pupil, in the language given with them: one page, or two with a sheet.

    Only a very long assessment takes more.
    """
    school = School.current()
    with new_document() as pdf:
        pdf.set_auto_page_break(False)
        pdf.set_creator("Owlwood")
        pen = Pen(pdf)
        for pupil, language in pages:
            with translation.override(language):
                if not pdf.page:
                    pdf.set_lang(language)
                    is_evening = kind == Printout.EVENING
                    pdf.set_title(_("Parents’ evening") if is_evening else _("Progress report"))
                _draw_pages(pen, pupil, kind, school.name)
        return bytes(pdf.output())


def _draw_pages(pen: Pen, pupil: Pupil, kind: str, school_name: str) -> None:
    if kind == Printout.EVENING:
        draw_evening(pen, evening_for(pupil), school_name)
        return
    standing = standing_of(pupil)
    draw_report = partial(_draw_report, pen, report_from(pupil, standing), school_name)
    if kind == Printout.REPORT:
        draw_report([])
        return
    sheet = home_sheet(pupil, standing)
    paper.cut_to_one_page(pen, sheet)
    # On the parent's page: printed on both sides, the child at work cannot see them.
    label = pen.line(_("Answers to the practice sheet"), 10, "B", MUTED)
    draw_report([pen.rule(WIDTH, RULE), label, *paper.key_of(pen, sheet, WIDTH)])
    paper.draw_sheet(pen, _("Practice at home: a few at a time is plenty"), sheet)


def _draw_report(pen: Pen, report: Report, school_name: str, key: Sequence[Block]) -> None:
    head, foot = page_parts.heading(pen, report, [school_name]), stack(key, 1.5)
    room, shared = FOOT - MARGIN - foot.height - 5, _latest_assessment(report.pupil)
    body = _body(pen, head, [*shared, *report.sections], room)
    if body.height > room and shared:
        pages = _draw_at_length(pen, head, shared[0])
        if key and pages % 2:
            pen.pdf.add_page()  # Or, on both sides, one child's sheet would back onto another's.
        body = _body(pen, head, report.sections, room)
    pen.pdf.add_page()
    body.draw(MARGIN, MARGIN)
    foot.draw(MARGIN, FOOT - foot.height - 1)
    page_parts.draw_foot(pen, report)


def _latest_assessment(pupil: Pupil) -> list[Section]:
    return [
        Section(
            "memo",
            each.shared_title,
            [],
            f"{each.shared_period}\n{each.shared_text}",
            is_prose=True,
        )
        for each in shared_with_parents(pupil)[:1]
    ]


def _body(pen: Pen, head: Block, sections: Sequence[Section], room: float) -> Block:
    for size in TEXT_SIZES:
        parts = [head]
        for section in sections:
            parts += [] if section.stands_out else [pen.rule(WIDTH, RULE)]
            parts.append(page_parts.section(pen, section, WIDTH, size))
        if (body := stack(parts, size / 3.5)).height <= room:
            break
    return body


def _draw_at_length(pen: Pen, head: Block, section: Section) -> int:
    """On as many pages as it takes, which is what it returns."""
    title = pen.lines(section.heading, WIDTH, 16, "B")
    first_page, top = pen.pdf.page, float(FOOT)
    for block in (head, Block(WIDTH, 4), *title, *pen.lines(section.note, WIDTH, 12)):
        if top + block.height > FOOT:
            pen.pdf.add_page()
            top = MARGIN
        block.draw(MARGIN, top)
        top += block.height
    return pen.pdf.page - first_page
