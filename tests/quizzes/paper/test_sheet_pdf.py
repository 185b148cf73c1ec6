import re
from dataclasses import replace
from datetime import timedelta
from xml.etree.ElementTree import fromstring

from django.urls import reverse

from classroom.models import Pupil, School
from groundwork import clock, jobs
from groundwork.pdf import new_document
from groundwork.pdf_blocks import Pen, stack
from groundwork.pdf_drawings import for_pdf
from owlwood.privacy.erasure import erase_pupil
from owlwood.privacy.export import held_on
from owlwood.privacy.retention import apply_retention
from quizzes.authoring.sets import create_set
from quizzes.authoring.uploads import store_picture
from quizzes.authoring.worksheets import task_of
from quizzes.models import Sheet, SheetBatch
from quizzes.paper import batches
from quizzes.paper.task_layout import ANSWER_ROOMS, TaskLayout
from quizzes.questions.authored import AuthoredQuestion, Part
from quizzes.questions.controls.registry import CONTROLS
from quizzes.questions.pictures import picture_file as stored_file
from tests.support.cast import signed_in
from tests.support.paper import one_of_each_kind, print_for, printed_pages
from tests.support.questions import EVERY_KIND, TEXT, picture_file


def test_every_kind_fits_a_column_has_a_key_and_speaks_of_no_screen(caplog):
    assert ANSWER_ROOMS.keys() == CONTROLS.keys()
    with new_document() as pdf:
        pdf.add_page()
        for question in one_of_each_kind("en"):
            task = task_of(question)
            block = stack(TaskLayout(Pen(pdf), task, 80).lines())
            assert block.width <= 80.1, question.form
            assert task.short_key or task.key_figure, question.form
            assert not re.search(r"\b(tap|drag|type)\b", f"{task.prompt.text} {task.how}", re.I)
            if task.prompt.control == "dials":
                block.draw(10, 10)
    assert "fpdf" not in caplog.text


def test_a_jugs_water_stays_above_its_floor():
    jug = next(each for each in one_of_each_kind("en") if each.form == "measure-set-level")
    levels = (fromstring(for_pdf(jug.drawn(mark).svg)) for mark in (0, 1, 2))
    heights = [float(each.find(".//*[@data-slide]/{*}rect").get("height")) for each in levels]
    assert heights[0] == 0
    assert heights[2] == 2 * heights[1] > 0


def test_each_page_is_one_childs_and_the_keys_follow(tess, school_class, pia, pat):
    school_class.language = "pl"
    school_class.save()
    Pupil.objects.filter(pk=pia.pk).update(large_text=True, own_pictures=False)
    paper = print_for(tess, [pia, pat], source="skills", chosen_skills=["add-20"], most=12)
    *sheets, key = printed_pages(tess, paper)
    assert [page.split()[0] for page in sheets] == ["Pat", "Pia", "Pia"]
    assert all("Oblicz" in page for page in sheets)
    assert SheetBatch.objects.get().sheet_pages == 3
    worked = [int(a) + int(b) for a, b in re.findall(r"(\d+) \+ (\d+)", " ".join(sheets))]
    assert [int(each) for each in re.findall(r"\d+\)\s*(\d+)", key)] == worked
    assert len(worked) == 24


def test_a_teachers_longest_question_and_her_pictures_are_printed_whole(tess, pia):
    kept, lost = (store_picture(picture_file(colour=colour)) for colour in ("red", "blue"))
    parts = tuple(Part(f"option{n} " + "word " * 150, n == 0) for n in range(12))
    long = AuthoredQuestion("choice", "x" * 300 + " story" * 600 + " End?", parts)
    pictured = [replace(TEXT, text=f"Picture {n}", picture=n) for n in (kept, lost)]
    woods = create_set(tess, "Woods", [*EVERY_KIND, long, *pictured])
    paper = print_for(tess, [pia], source="set", chosen_set=woods.pk)
    stored_file(lost).unlink()
    text = " ".join(printed_pages(tess, paper))
    assert all(words in text for words in ("hoots", "tadpole", "End?", "option11", "żółw"))
    assert text.count("(picture missing)") == 1


def test_the_pdf_is_forgotten_after_a_day_and_comes_again_the_same(tess, pia):
    paper = print_for(tess, [pia], most=3)
    first = printed_pages(tess, paper)
    with clock.frozen_at(clock.now() + timedelta(days=2)):
        batches.forget_old_batches()
    assert "Print again" in signed_in(tess).get(reverse("quizzes:paper", args=[paper.pk])).text
    for _tap in range(2):
        signed_in(tess).post(reverse("quizzes:print_paper", args=[paper.pk]))
    assert printed_pages(tess, paper) == first


def test_a_child_who_has_left_is_not_handed_out(tess, pia, pat, otto):
    paper = print_for(tess, [pia, pat], most=1)
    jobs.run_pending()
    Pupil.objects.filter(pk=pia.pk).update(school_class=otto.school_class)
    teacher = signed_in(tess)
    assert teacher.get(reverse("quizzes:paper_pdf", args=[paper.pk])).status_code == 302
    assert teacher.get(reverse("quizzes:mark_sheet", args=[paper.pk, pia.pk])).status_code == 404
    teacher.post(reverse("quizzes:print_paper", args=[paper.pk]))
    assert "Pia" not in " ".join(printed_pages(tess, paper))


def test_sheets_are_exported_erased_and_kept_only_so_long(tess, pia, pat):
    with clock.frozen_at(clock.now() - timedelta(days=400)):
        print_for(tess, [pat], most=1)
    paper = print_for(tess, [pia, pat], most=2)
    jobs.run_pending()
    (exported,) = held_on(pia)["records"]["quizzes_sheet"]
    assert len(exported["questions"]) == 2
    erase_pupil(tess, pia)
    assert not SheetBatch.objects.exists()
    School.objects.update_or_create(pk=School.current().pk, defaults={"retention_months": 12})
    apply_retention()
    assert list(Sheet.objects.values_list("assignment", "pupil")) == [(paper.pk, pat.pk)]
