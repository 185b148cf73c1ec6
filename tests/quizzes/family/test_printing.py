import io
from datetime import timedelta

from django.urls import reverse
from pypdf import PdfReader

from classroom.models import AuditEntry, User
from groundwork import clock, jobs
from groundwork.models import Job
from quizzes.family import batches
from tests.support.cast import make_pupil, signed_in
from tests.support.learning import secure

LETTERS = "Żółć Śląska-Źdźbłońę Črešnjevžšč"


def pages_of(response):
    assert response["Content-Type"] == "application/pdf"
    return [page.extract_text() for page in PdfReader(io.BytesIO(response.content)).pages]


def test_a_parent_saves_one_page_with_every_letter_right(paul, pia, caplog):
    pia.family_name = f"{LETTERS} 李"
    pia.save()
    secure(pia, "add-20")
    (page,) = pages_of(signed_in(paul).get(reverse("quizzes:child_report_pdf", args=[pia.pk])))
    assert f"Pia {LETTERS} ?" in page
    assert "Adds numbers up to 20" in page
    assert "李" not in caplog.text
    entry = AuditEntry.objects.get()
    assert (entry.actor, entry.action, entry.pupil) == (paul, "exported_reports", pia)


def test_a_class_is_printed_in_the_background_one_page_a_child(tess, olga, school_class, pia, pat):
    make_pupil(school_class, "Leaver", archived_at=clock.now())
    page, start, pdf = (
        reverse(f"quizzes:{route}", args=[school_class.pk])
        for route in ("parent_reports", "print_reports", "class_reports_pdf")
    )
    teacher = signed_in(tess)
    teacher.post(start)
    teacher.post(start)
    assert Job.objects.update(steps_done=1, steps=2) == 1
    assert '<progress max="2" value="1">' in teacher.get(page).text
    assert teacher.get(pdf).url == page

    jobs.run_pending()
    assert pdf in teacher.get(page).text
    first, second = pages_of(teacher.get(pdf))
    assert ("Pat" in first, "Pia" in first, "Pia" in second) == (True, False, True)
    assert AuditEntry.objects.get().school_class == school_class
    assert signed_in(olga).get(pdf).status_code == 404

    with clock.frozen_at(clock.now() + timedelta(hours=25)):
        batches.forget_old_batches()
    assert teacher.get(pdf).url == page


def test_a_page_for_home_is_in_the_parents_language(paul, pia, pat):
    User.objects.filter(pk=paul.pk).update(language="sl")
    assert (batches.home_language(pia), batches.home_language(pat)) == ("sl", "en")
