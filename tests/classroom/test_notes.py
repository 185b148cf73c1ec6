from datetime import timedelta

import pytest
from bs4 import BeautifulSoup
from django.urls import reverse

from classroom import notes
from classroom.models import AuditEntry, Note, Pupil, School
from groundwork import clock
from owlwood.privacy.erasure import erase_pupil
from owlwood.privacy.export import held_on
from owlwood.privacy.retention import apply_retention, expired_after
from tests.support.cast import signed_in
from tests.support.paper import pages_in
from tests.support.reports import read, texts


def save(teacher, pupil, text, note=None):
    sent = {"text": text} | ({"note": note.pk, "version": note.version} if note else {})
    return signed_in(teacher).post(reverse("quizzes:save_note", args=[pupil.pk]), sent)


def handed_back(response):
    return BeautifulSoup(response.text, "html.parser").textarea.text


def path_to(route, note):
    return reverse(f"quizzes:{route}", args=[note.pupil_id, note.pk])


@pytest.fixture
def note(tess, pia):
    return notes.add_note(tess, pia, "Counts on fingers.")


def test_a_note_is_written_changed_and_deleted_and_the_log_says_so(tess, pia):
    for _again in range(2):
        assert save(tess, pia, "Likes <b>clocks</b>.\r\nAsk why.").status_code == 302
    note = pia.notes.get()
    page = read(tess, "pupil_progress", pia.pk)
    assert "Tess Likes <b>clocks</b>.Ask why." in texts(page, "#notes li")[0]
    assert not page.select_one("#notes").has_attr("open")

    assert handed_back(signed_in(tess).get(path_to("edit_note", note))) == note.text
    save(tess, pia, "Likes coins.", note)
    assert "Likes coins." in signed_in(tess).get(path_to("delete_note", note)).text
    signed_in(tess).post(path_to("delete_note", note), {"version": 2})
    assert not pia.notes.exists()
    logged = AuditEntry.objects.order_by("pk").values_list("action", flat=True)
    assert list(logged) == ["wrote_note", "changed_note", "deleted_note"]


def test_a_note_that_is_empty_or_too_long_is_handed_back(tess, pia):
    assert "field__error" in save(tess, pia, " \n").text
    refused = save(tess, pia, "x" * 2001)
    assert ("2001 of 2000" in refused.text, handed_back(refused)) == (True, "x" * 2001)
    assert not pia.notes.exists()
    assert save(tess, pia, "x\r\n" * 999 + "xx").status_code == 302


def test_a_second_tab_is_shown_both_texts_and_overwrites_nothing(tess, pia, note):
    save(tess, pia, "First tab.", note)
    second = save(tess, pia, "Second tab.", note)
    assert ("First tab." in second.text, handed_back(second)) == (True, "Second tab.")
    assert pia.notes.get().text == "First tab."
    save(tess, pia, "Both tabs.", second.context["note"])
    assert pia.notes.get().text == "Both tabs."


def test_a_note_that_changed_is_not_deleted_and_one_that_went_can_be_kept(tess, pia, note):
    save(tess, pia, "Newer.", note)
    assert "Newer." in signed_in(tess).post(path_to("delete_note", note), {"version": 1}).text
    assert not notes.delete_note(tess, note, 1)
    assert notes.delete_note(tess, note, 2)
    late = save(tess, pia, "Still typing.", note)
    assert (handed_back(late), 'name="note"' in late.text) == ("Still typing.", False)


def test_a_colleague_reads_and_adds_but_cannot_reword(tess, olga, school_class, pia, note):
    school_class.teachers.add(olga)
    assert signed_in(olga).get(path_to("edit_note", note)).status_code == 404
    assert handed_back(save(olga, pia, "Mine now.", note)) == "Mine now."
    save(olga, pia, "Reads well.")
    newer, older = texts(read(olga, "pupil_progress", pia.pk), "#notes li")
    assert ("Olga Reads well." in newer, "Tess Counts on fingers." in older) == (True, True)


def test_notes_go_with_a_pupil_to_the_next_teacher(tess, olga, pia, otto, note):
    Pupil.objects.filter(pk=pia.pk).update(school_class=otto.school_class)
    assert note.text in read(olga, "pupil_progress", pia.pk).text
    assert signed_in(tess).get(path_to("edit_note", note)).status_code == 404


@pytest.mark.parametrize("kind", ["sheet", "evening"])
def test_no_note_is_on_what_a_teacher_shows_a_parent(tess, pia, note, kind):
    pdf = signed_in(tess).get(reverse("quizzes:pupil_report_pdf", args=[pia.pk]), {"kind": kind})
    shown = [read(tess, route, pia.pk).text for route in ("pupil_report", "pupil_evening")]
    assert not any(note.text in page for page in (*shown, *pages_in(pdf.content)))


def test_notes_are_exported_expire_and_are_erased(tess, pia, pat, note):
    assert [row["text"] for row in held_on(pia)["records"]["classroom_note"]] == [note.text]
    with clock.frozen_at(clock.now() - timedelta(days=400)):
        notes.add_note(tess, pat, "Long ago.")
        kept_up = notes.add_note(tess, pat, "Begun long ago.")
    save(tess, pat, "Kept up to date.", kept_up)
    assert expired_after(12).exists()
    School.objects.update_or_create(pk=School.current().pk, defaults={"retention_months": 12})
    apply_retention()
    erase_pupil(tess, pia)
    assert [each.text for each in Note.objects.all()] == ["Kept up to date."]
