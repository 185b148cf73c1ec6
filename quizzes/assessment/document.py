"""A class's assessments as a Word document. Import this lazily: python-docx is large."""

import io
from collections.abc import Sequence

from docx import Document
from docx.oxml.ns import qn
from docx.shared import Mm, RGBColor

from groundwork import clock
from groundwork.files.export import fit_for_xml
from quizzes.assessment.drafts import Paragraph
from quizzes.models import Term

DOCX_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"
FOREST = RGBColor(0x17, 0x45, 0x2A)


def assessments_docx(term: Term, paragraphs: Sequence[Paragraph], *, page_each: bool) -> bytes:
    document, school_class = Document(), term.school_class
    page, about = document.sections[0], document.core_properties
    page.page_width, page.page_height = Mm(210), Mm(297)
    heading = fit_for_xml(f"{term.title} · {school_class.name} · {term.period}")
    page.header.paragraphs[0].text = heading
    about.title, about.author, about.comments = fit_for_xml(term.title), "Owlwood", ""
    about.created = about.modified = clock.now()
    document.styles["Heading 1"].font.color.rgb = FOREST
    for language in document.styles.element.xpath("//w:lang"):  # For the spelling checker.
        language.set(qn("w:val"), {"en": "en-GB"}.get(school_class.language, school_class.language))
    for number, paragraph in enumerate(paragraphs):
        name = document.add_heading(fit_for_xml(paragraph.pupil.full_name))
        name.paragraph_format.page_break_before = page_each and number > 0
        for line in fit_for_xml(paragraph.text).split("\n"):
            document.add_paragraph(line)
    output = io.BytesIO()
    document.save(output)
    return output.getvalue()
