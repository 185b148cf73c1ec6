import io
import json
import zipfile
from datetime import UTC, datetime, timedelta

import pytest
from bs4 import BeautifulSoup
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from docx import Document
from pypdf import PdfReader

from classroom.models import AuditEntry, Pupil, School
from groundwork import clock
from owlwood.privacy.erasure import erase_pupil
from owlwood.privacy.export import export_zip
from owlwood.privacy.retention import apply_retention
from quizzes.models import Assessment, Term
from tests.support.assessments import SURE, WEAK, answered, make_term, paragraph_of, write
from tests.support.cast import make_class, make_pupil, signed_in
from tests.support.reports import read, tap, texts


@pytest.fixture
def term(school_class, pia, pat):
    answered(pia, "add-10", SURE)
    answered(pat, "add-10", WEAK)
    return make_term(school_class)


def soup(response):
    assert response.status_code == 200
    return BeautifulSoup(response.content, "html.parser")


def editor(teacher, term, pupil, query=""):
    return soup(
        signed_in(teacher).get(reverse("quizzes:assessment", args=[term.pk, pupil.pk]) + query)
    )


def save(teacher, page, text, **more):
    return tap(teacher, page.select_one("form[data-unsaved]"), text=text, **more)


def shown_to(parent):
    return texts(soup(signed_in(parent).get("/family/")), ".report__part--assessment p")


def share_form(page, pupil):
    return page.select_one(f"#pupil-{pupil.pk} form[action$='share/']")


def test_the_dates_follow_the_last_terms_and_the_same_ones_make_no_second(tess, school_class, term):
    with clock.frozen_at(datetime(2026, 6, 10, tzinfo=UTC)):
        page = read(tess, "terms", school_class.pk)
    assert [each["value"] for each in page.select("[type=date]")] == ["2026-02-01", "2026-06-10"]
    path, client = reverse("quizzes:terms", args=[school_class.pk]), signed_in(tess)
    again = client.post(path, {"title": "Again", "since": term.since, "until": term.until})
    assert again.url == reverse("quizzes:term", args=[term.pk])
    for since, why in (
        ("2026-03-01", "before the first"),
        ("2020-01-01", "two years"),
        ("", "required"),
    ):
        refused = soup(client.post(path, {"title": "T", "since": since, "until": "2026-02-01"}))
        assert why in texts(refused, ".field__error")[0]
    assert Term.objects.count() == 1


def test_each_sentence_leads_to_the_answers_behind_it(tess, term, pat):
    (link,) = read(tess, "term", term.pk).select(f"#pupil-{pat.pk} .assessment__text a")
    path, anchor = link["href"].split("#")
    grounds = soup(signed_in(tess).get(path)).find(id=anchor)
    assert link.text in grounds.text
    assert "3 of 10 right · 1 September 2025 – 3 September 2025" in grounds.text
    answered(pat, "add-10", "1", day=-1)
    assert len(soup(signed_in(tess).get(grounds.a["href"])).select("[data-answer]")) == 10


def test_her_text_outlasts_new_answers_new_dates_and_a_look_at_the_draft(tess, term, pia):
    first = paragraph_of(term, pia).sentences[0].text
    save(tess, editor(tess, term, pia), f"<b>Kind</b>.\r\n{first}")
    answered(pia, "sub-10", WEAK, day=5)
    dates = {"title": "Winter", "since": "2025-09-02", "until": "2026-02-01"}
    signed_in(tess).post(reverse("quizzes:term_settings", args=[term.pk]), dates)
    assert "has changed since you saved" in editor(tess, term, pia).text
    assert "take away" in editor(tess, term, pia, "?draft").textarea.text
    assert Assessment.objects.get().text == f"<b>Kind</b>.\n{first}"
    shown = read(tess, "term", term.pk).select_one(f"#pupil-{pia.pk} .assessment__text")
    assert shown.text == f"<b>Kind</b>.\n{first}"


def test_a_second_tab_overwrites_nothing_and_loses_nothing(tess, term, pia, pat):
    one, other = editor(tess, term, pat), editor(tess, term, pat)
    assert save(tess, one, "First", next="").url.endswith(f"/pupils/{pia.pk}/")
    warned = soup(save(tess, other, "Second"))
    assert Assessment.objects.get().text == "First"
    assert (texts(warned, ".notice .assessment__text"), warned.textarea.text.strip()) == (
        ["First"],
        "Second",
    )
    save(tess, warned, "Both")
    assert Assessment.objects.get().text == "Both"


def test_too_long_a_text_is_kept_on_the_page(tess, term, pia):
    refused = soup(save(tess, editor(tess, term, pia), "a" * 4001))
    assert "4001" in texts(refused, ".field__error")[0]
    assert (len(refused.textarea.text.strip()), Assessment.objects.count()) == (4001, 0)


def test_parents_see_only_what_was_shared_and_only_while_it_is(tess, term, pia, paul):
    write(tess, term, pia, "Saved")
    assert shown_to(paul) == []
    tap(tess, share_form(read(tess, "term", term.pk), pia))
    write(tess, term, pia, "Half-written")
    assert shown_to(paul) == ["Saved"]
    page = read(tess, "term", term.pk)
    assert "Parents see an earlier text" in page.text
    tap(tess, page.select_one("form[action$='withdraw/']"))
    assert (shown_to(paul), Assessment.objects.get().text) == ([], "Half-written")
    assert list(AuditEntry.objects.order_by("pk").values_list("action", flat=True)) == [
        *("saved_assessment", "shared_assessment", "saved_assessment", "withdrew_assessment")
    ]


def test_sharing_all_leaves_out_a_draft_that_changed_after_she_read_it(tess, term, pia, pat, paul):
    make_pupil(term.school_class, "Newcomer")
    form = read(tess, "term", term.pk).select_one(".tools form")
    drafted = paragraph_of(term, pia).draft
    answered(pat, "sub-10", SURE)
    tap(tess, form)
    assert [each.pupil for each in Assessment.objects.all()] == [pia]
    answered(pia, "sub-10", WEAK)
    assert shown_to(paul) == [drafted]


def test_a_pupil_who_moves_keeps_it_and_the_new_teacher_can_withdraw_it(
    tess, olga, term, pia, pat, paul
):
    for pupil in (pia, pat):
        write(tess, term, pupil, f"About {pupil.given_name}", shared=True)
    Pupil.objects.filter(pk=pia.pk).update(school_class=make_class(olga, "2B"))
    assert "About Pia" not in read(tess, "term", term.pk).text
    signed_in(tess).post(reverse("quizzes:term_settings", args=[term.pk]), {"delete": ""})
    assert (shown_to(paul), Assessment.objects.count()) == (["About Pia"], 1)
    tap(olga, read(olga, "pupil_report", pia.pk).select_one("form[action$='withdraw/']"))
    assert shown_to(paul) == []


def test_the_class_is_downloaded_with_her_words_and_the_drafts(tess, term, pia, pat):
    write(tess, term, pia, "Żółw & <kot>\x0b\nSecond line")
    response = signed_in(tess).get(reverse("quizzes:term_document", args=[term.pk]) + "?pages")
    lines = Document(io.BytesIO(response.content)).paragraphs
    draft = paragraph_of(term, pat).draft
    assert [line.text for line in lines] == ["Pat", draft, "Pia", "Żółw & <kot>", "Second line"]
    assert lines[2].paragraph_format.page_break_before
    assert AuditEntry.objects.first().action == "exported_assessments"


def test_the_page_takes_the_same_queries_for_thirty(tess, school_class, term):
    client, counts = signed_in(tess), []
    for more in (0, 28):
        for number in range(more):
            write(tess, term, make_pupil(school_class, f"P{number}"), "Text", shared=number % 2)
        with CaptureQueriesContext(connection) as queries:
            client.get(reverse("quizzes:term", args=[term.pk]))
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_it_is_exported_erased_and_expires(tess, term, pia, pat):
    write(tess, term, pia, "About Pia", shared=True)
    with clock.frozen_at(clock.now() - timedelta(days=400)):
        write(tess, term, pat, "About Pat", shared=True)
    held = json.loads(zipfile.ZipFile(io.BytesIO(export_zip(pia))).read("pupil.json"))
    assert [row["text"] for row in held["records"]["quizzes_assessment"]] == ["About Pia"]
    School.objects.update_or_create(pk=1, defaults={"retention_months": 12})
    apply_retention()
    assert [each.text for each in Assessment.objects.all()] == ["About Pia"]
    erase_pupil(tess, pia)
    assert not Assessment.objects.exists()


@pytest.mark.parametrize(
    ("lines", "kind", "pages"), [(3, "report", 1), (70, "report", 3), (100, "sheet", 6)]
)
def test_the_printed_report_holds_the_shared_text_whole(tess, term, pia, paul, lines, kind, pages):
    write(tess, term, pia, "\n".join(f"Line {number}." for number in range(lines)), shared=True)
    write(tess, term, pia, "Not shared")
    path = reverse("quizzes:child_report_pdf", args=[pia.pk])
    pdf = PdfReader(io.BytesIO(signed_in(paul).get(path, {"kind": kind}).content))
    text = "".join(page.extract_text() for page in pdf.pages)
    assert (text.count("Line "), len(pdf.pages), "Not shared" in text) == (lines, pages, False)
