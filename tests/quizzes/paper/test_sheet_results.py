import pytest
from django.urls import reverse

from quizzes.delivery import corrections
from quizzes.models import Answer
from quizzes.progress.learners import knowledge_of
from tests.support.cast import signed_in
from tests.support.crawling import form_of
from tests.support.paper import print_for


@pytest.fixture
def paper(tess, pia, pat):
    return print_for(tess, [pia, pat], source="skills", chosen_skills=["add-20"], most=4)


@pytest.fixture
def mark(tess, paper):
    def send(pupil, **fields):
        path = reverse("quizzes:mark_sheet", args=[paper.pk, pupil.pk])
        return signed_in(tess).post(path, {"reached": 4, **fields})

    return send


def marks(pupil):
    return knowledge_of([pupil])[pupil.pk].outcomes


def test_a_mark_can_be_changed_cut_short_and_taken_back(mark, pia, pat):
    mark(pia, missed=[2])
    assert marks(pia) == "1011"
    mark(pia, missed=[3])
    assert marks(pia) == "1101"
    mark(pia, missed=[1, 4], reached=2)
    assert marks(pia) == "01"
    mark(pia, absent="1")
    assert marks(pia) == ""
    assert not Answer.objects.exists()


def test_a_number_that_is_not_on_the_sheet_records_nothing(mark, pia):
    assert mark(pia, missed=[5]).context["form"].errors
    assert mark(pia, reached=0).context["form"].errors
    assert not Answer.objects.exists()


def test_saving_again_leaves_dropped_and_moved_answers_alone(tess, paper, mark, pia, pat):
    mark(pia, missed=[1])
    first, second, *_others = pia.answers.order_by("pk").values_list("pk", flat=True)
    corrections.drop_answers(tess, paper, pia, only=[first])
    corrections.move_answers(tess, paper, pia, pat, only=[second])
    mark(pia, missed=[2, 3])
    stored = Answer.objects.order_by("pk").values_list("pupil", "outcome")
    assert list(stored) == [
        (pia.pk, "voided"),
        (pat.pk, "right"),
        (pia.pk, "wrong"),
        (pia.pk, "right"),
    ]


def test_results_read_well_everywhere_and_outlive_their_sheets(tess, paul, paper, mark, pia):
    mark(pia, missed=[1, 2, 3])
    teacher = signed_in(tess)
    own_page = teacher.get(reverse("quizzes:pupil_progress", args=[pia.pk])).text
    assert "On paper" in own_page
    assert "0 s" not in own_page
    family = signed_in(paul).get(reverse("quizzes:child_answers", args=[pia.pk])).text
    assert "Answer given" not in family
    teacher.post(reverse("quizzes:delete_paper", args=[paper.pk]))
    assert not pia.sheets.exists()
    assert marks(pia) == "0001"


def test_the_quiz_form_leads_straight_to_sheets(tess, pia, pat):
    teacher, path = signed_in(tess), reverse("quizzes:new_quiz", args=[pia.school_class_id])
    action, fields = form_of(teacher, path, "Print a sheet for each pupil", source="skills")
    page = teacher.post(action, fields | {"chosen_skills": ["sub-10"], "most": 3}, follow=True)
    assert "Making the worksheets" in page.text
    assert [question["skill"] for question in pat.sheets.get().questions] == ["sub-10"] * 3
