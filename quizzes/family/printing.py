"""A child's report as one A4 page to send home. Import this lazily: fpdf2 is large."""

from collections.abc import Iterable

from django.utils import translation
from django.utils.translation import gettext as _
from fpdf import FPDF

from classroom.models import Pupil, School
from groundwork.pdf import new_document, printable
from groundwork.pictures import picture_path
from quizzes.family.report import Report, Section, report_on

INK, MUTED, FOREST = "#2b2a26", "#5f5a4e", "#17452a"
RULE, SUN_LIGHT = "#dcd0b4", "#fff1c2"
MARGIN, INDENT, FOOT = 18, 14, 22  # In millimetres.
TEXT_SIZES = (14, 13, 12, 11, 10, 9, 8)  # The largest that keeps the report on its page is taken.


def reports_pdf(pages: Iterable[tuple[Pupil, str]]) -> bytes:
    """One page for each pupil, in the language given with them."""
    school = School.current()
    with new_document() as pdf:
        pdf.set_margins(MARGIN, MARGIN)
        pdf.set_auto_page_break(False)
        pdf.set_creator("Owlwood")
        for pupil, language in pages:
            with translation.override(language):
                if not pdf.page:
                    pdf.set_lang(language)
                    pdf.set_title(_("Progress report"))
                _draw_page(pdf, report_on(pupil), school.name)
        return bytes(pdf.output())


def _draw_page(pdf: FPDF, report: Report, school_name: str) -> None:
    pdf.add_page()
    _draw_heading(pdf, report, school_name)
    top, room = pdf.y, pdf.h - FOOT - pdf.y
    fitting = (
        size
        for size in TEXT_SIZES
        if sum(_height(pdf, section, size) for section in report.sections) <= room
    )
    size = next(fitting, TEXT_SIZES[-1])
    for section in report.sections:
        height = _height(pdf, section, size)
        _draw_section(pdf, section, size, top, height)
        top += height
    pdf.image(picture_path("owl"), MARGIN, pdf.h - FOOT + 2, 9, 9)
    pdf.set_xy(MARGIN + INDENT, pdf.h - FOOT + 2)
    _write(pdf, report.caveat, 8.5, colour=MUTED)
    pdf.set_x(MARGIN + INDENT)
    _write(pdf, "Owlwood · OpenMoji (CC BY-SA 4.0)", 7, colour=MUTED)


def _draw_heading(pdf: FPDF, report: Report, school_name: str) -> None:
    pupil, left = report.pupil, MARGIN + 28
    pdf.image(picture_path(pupil.animal), MARGIN - 1, MARGIN - 3, 26, 26)
    details = filter(None, [school_name, pupil.school_class.name, report.date])
    pdf.set_xy(left, MARGIN - 2)
    _write(pdf, pupil.full_name, 24 if len(pupil.full_name) < 30 else 15, "B", FOREST)
    pdf.set_x(left)
    _write(pdf, " · ".join(details), 11, colour=MUTED)
    pdf.set_x(left)
    _write(pdf, report.effort, 11)
    pdf.set_y(max(pdf.y, MARGIN + 23) + 4)


def _draw_section(pdf: FPDF, section: Section, size: float, top: float, height: float) -> None:
    if section.stands_out:
        pdf.set_fill_color(SUN_LIGHT)
        pdf.rect(MARGIN - 3, top, pdf.epw + 6, height, "F", round_corners=True, corner_radius=4)
    else:
        pdf.set_draw_color(RULE)
        pdf.line(MARGIN, top, pdf.w - MARGIN, top)
    pdf.image(picture_path(section.picture), MARGIN, top + 2.5, 11, 11)
    pdf.set_xy(MARGIN + INDENT, top + 4)
    _write(pdf, section.heading, size + 3, "B", FOREST)
    for line in _lines(section):
        pdf.set_xy(MARGIN + INDENT, pdf.y + 1)
        _write(pdf, line, size)


def _lines(section: Section) -> list[str]:
    return [f"• {line}" for line in section.items] + ([section.note] if section.note else [])


def _height(pdf: FPDF, section: Section, size: float) -> float:
    pdf.set_font(style="", size=size)
    height = 9 + _leading(size + 3)
    for line in _lines(section):
        wrapped = pdf.multi_cell(
            pdf.epw - INDENT, text=printable(line), align="L", dry_run=True, output="LINES"
        )
        assert isinstance(wrapped, list)
        height += 1 + len(wrapped) * _leading(size)
    return height


def _write(pdf: FPDF, text: str, size: float, style: str = "", colour: str = INK) -> None:
    pdf.set_font(style=style, size=size)
    pdf.set_text_color(colour)
    pdf.multi_cell(0, _leading(size), printable(text), align="L")


def _leading(size: float) -> float:
    return size * 0.48  # Points to millimetres, with air between the lines.
