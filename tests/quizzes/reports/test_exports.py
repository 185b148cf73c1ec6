import csv
import io
import json

import pytest
from django.core.management import call_command
from django.urls import reverse
from openpyxl import load_workbook

from classroom.models import AuditEntry
from quizzes.models import Outcome
from quizzes.reports import exports
from tests.support.answers import add, add_to_ten
from tests.support.cast import make_pupil, signed_in
from tests.support.simulated import give


def download(teacher, school_class, query):
    url = reverse("quizzes:export_class_progress", args=[school_class.pk])
    return signed_in(teacher).get(f"{url}?{query}", follow=True)


@pytest.mark.parametrize(("table", "column"), [("answers", 4), ("skills", 0)])
def test_a_name_like_a_formula_stays_text(tess, school_class, table, column):
    add_to_ten(make_pupil(school_class, "=1+1"), "1")
    content = download(tess, school_class, f"table={table}&format=xlsx").content
    cell = load_workbook(io.BytesIO(content)).active[2][column]
    assert (cell.value, cell.data_type) == ("=1+1", "s")
    text = download(tess, school_class, f"table={table}&format=csv").content.decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(text)))[1][column] == "'=1+1"


def test_the_answers_are_this_class_s_and_the_export_is_logged(tess, school_class, pia, otto):
    give(pia, add(8, 5), ["12"])
    give(otto, add(1, 1))
    text = download(tess, school_class, "format=csv").content.decode("utf-8-sig")
    [row] = csv.DictReader(io.StringIO(text))
    columns = ("name", "item", "correct", "question", "answer", "right_answer")
    assert [row[name] for name in columns] == ["Pia", "8+5", "0", "8 + 5", "12", "13"]
    entry = AuditEntry.objects.get()
    assert (entry.actor, entry.action, entry.count) == (tess, "exported_answers", 1)


@pytest.mark.parametrize(("language", "file_type"), [("en", "csv"), ("pl", "csv"), ("sl", "xlsx")])
def test_evaluate_model_reads_the_export(tess, school_class, pia, tmp_path, language, file_type):
    tess.language = language
    tess.save()
    add_to_ten(pia, "1101")
    give(pia, add(8, 5), Outcome.PASSED)
    path, printed = tmp_path / "export", io.StringIO()
    path.write_bytes(download(tess, school_class, f"format={file_type}").content)
    call_command("evaluate_model", path, "--json", stdout=printed)
    assert json.loads(printed.getvalue())["answers"] == 4


def test_too_many_answers_for_a_workbook(tess, school_class, pia, monkeypatch):
    monkeypatch.setattr(exports, "MOST_WORKBOOK_ROWS", 2)
    add_to_ten(pia, "111")
    assert "XLSX holds up to 2 answers" in download(tess, school_class, "format=xlsx").text
    assert not AuditEntry.objects.exists()
