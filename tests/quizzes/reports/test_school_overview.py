import csv
import io
from datetime import UTC, datetime

import pytest
from bs4 import BeautifulSoup
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from openpyxl import load_workbook

from classroom.models import AuditEntry, User
from groundwork import clock
from quizzes.progress.learners import rebuild
from quizzes.reports.school.overview import school_overview
from tests.support.assessments import WEAK, answered
from tests.support.cast import make_class, make_pupil, signed_in
from tests.support.reports import texts

PAGE, EXPORT = reverse("quizzes:school_overview"), reverse("quizzes:export_overview")
SECURING = "11111111 11111111"


@pytest.fixture(autouse=True)
def in_november():
    with clock.frozen_at(datetime(2025, 11, 10, 12, tzinfo=UTC)):
        yield


@pytest.fixture
def head(db):
    return User.objects.create(username="hana", name="Hana", is_teacher=True, is_head_teacher=True)


def class_of(teacher, name, level, *work):
    """Each pupil's work is the marks that they got in adding to 20, and the day that they began."""
    school_class = make_class(teacher, name, country="england", level=level)
    for marks, day in work:
        pupil = make_pupil(school_class, "Quentin")
        answered(pupil, "add-20", marks, day=day)
        rebuild(pupil)
    return school_class


@pytest.fixture
def school(tess, olga):
    class_of(tess, "=1B", 1, *[(SECURING, 0)] * 2, (SECURING, 50), *[(WEAK, 50)] * 3)
    class_of(olga, "1A", 1, (SECURING, 0), (WEAK, 0))
    class_of(olga, "2A", 2, *[(SECURING, 0)] * 4)
    class_of(olga, "3A", 3, *[(SECURING, 0)] * 4, ("", 0))


def table(head, name):
    content = signed_in(head).get(f"{EXPORT}?table={name}").content.decode("utf-8-sig")
    return list(csv.reader(io.StringIO(content)))[1:]


def test_a_school_year_pools_its_classes_month_by_month(school, head):
    rows = table(head, "strands")
    (sums,) = [row for row in rows if row[5:]]
    assert (sums[:3], sums[4:]) == (
        ["Year 1", "8", "Adding and subtracting"],
        ["1", "", "50", "50"],
    )
    assert {row[0] for row in rows} == {"Year 1", "Year 3"}


def test_the_share_grows_as_pupils_become_secure(tess, head):
    class_of(tess, "1A", 1, *[(WEAK, 0)] * 4, (SECURING, 0), *[(SECURING, 40)] * 3)
    assert [row[5:] for row in table(head, "strands") if row[5:]] == [["12", "50", "50"]]


def test_figures_for_fewer_than_five_are_hidden(school, head):
    assert {row[0]: row[2:] for row in table(head, "use")} == {
        "'=1B": ["6", "", "", "", "5", "6", "13"],
        "1A": ["2", *[""] * 6],
        "2A": ["4", *[""] * 6],
        "3A": ["5", "0", "0", "0", "", "", ""],
    }
    assert {row[0] for row in table(head, "objectives") if row[3] == "1"} == {"'=1B"}
    page = BeautifulSoup(signed_in(head).get(PAGE).content, "html.parser")
    assert texts(page, ".share") == ["50%", "50%"]
    assert not any(name in page.text for name in ("Quentin", "Tess", "Olga"))


def test_last_years_work_and_work_at_home_are_not_this_years_use(tess, head):
    school_class = class_of(tess, "1A", 1, *[(SECURING, -60)] * 5)
    for pupil in school_class.pupils.all():
        answered(pupil, "add-10", "11", day=60, at_home=True)
    assert table(head, "use") == [["1A", "Year 1", "5", *["0"] * 6]]
    assert {row[3] for row in table(head, "objectives")} == {"0"}


def test_it_is_a_workbook_too_and_each_download_is_logged(school, head):
    response = signed_in(head).get(f"{EXPORT}?table=strands&format=xlsx")
    assert load_workbook(io.BytesIO(response.content)).active["F1"].value == "September 2025 (%)"
    assert AuditEntry.objects.get().action == "exported_overview"


def test_the_view_is_given_and_taken_with_no_other_rights(tess):
    administrator = signed_in(User.objects.create(username="ada", is_administrator=True))
    path, teacher = reverse("classroom:teacher", args=[tess.pk]), signed_in(tess)
    for change, status in (("give-overview", 200), ("take-overview", 404), ("give-overview", 200)):
        administrator.post(path, {"change": change})
        assert teacher.get(PAGE).status_code == status
    assert (teacher.get("/").url, teacher.get("/school/").status_code) == (PAGE, 404)
    administrator.post(path, {"change": "remove"})
    assert not User.objects.filter(is_head_teacher=True).exists()
    assert AuditEntry.objects.filter(action__endswith="head_teacher").count() == 4


def test_more_classes_take_no_more_queries(tess):
    counts = []
    for name in "AB":
        class_of(tess, name, 1, *[("1", 0)] * 5)
        with CaptureQueriesContext(connection) as queries:
            school_overview()
        counts.append(len(queries))
    assert counts[0] == counts[1]
