from bs4 import BeautifulSoup
from django.urls import reverse

from classroom.models import Guardianship
from quizzes.curriculum.skills import SKILLS
from quizzes.family.report import report_on
from quizzes.models import Outcome
from tests.support.answers import add_to_ten, make_lesson
from tests.support.cast import signed_in
from tests.support.learning import practise, secure


def test_the_report_sorts_skills_into_known_grown_and_next(pia):
    secure(pia, "read-10", days_ago=60)
    secure(pia, "add-20", days_ago=2)
    practise(pia, "sub-10", "00010001" + "11011101", days_ago=1)
    practise(pia, "sub-20-cross", "0" * 9)
    report = report_on(pia)
    assert report.effort == "37 questions answered in the last 7 days."
    assert report.can_do.items == ["Adds numbers up to 20", "Reads and writes numbers up to 10"]
    assert report.grown.items == [
        "Adds numbers up to 20 (new)",
        "Takes away with numbers up to 10 (getting better)",
    ]
    assert report.comes_next.items[0] == SKILLS["sub-20-cross"].can_do
    assert report.at_home.note == SKILLS["sub-20-cross"].at_home


def test_no_goal_lies_below_what_the_child_can_already_do(pia):
    practise(pia, "add-10", "11011011")
    secure(pia, "add-20")
    assert SKILLS["add-10"].can_do not in report_on(pia).comes_next.items


def test_one_good_lesson_is_too_early_to_say_and_still_gives_a_tip(pia):
    practise(pia, "add-10", "1" * 12, days_ago=10)
    report = report_on(pia)
    assert report.effort == "12 questions answered so far."
    assert (report.can_do.items, report.grown.items) == ([], [])
    assert "too early" in report.can_do.note
    assert report.comes_next.items
    assert report.at_home.note


def test_a_parent_sees_each_own_child_and_no_classmate(paul, pat, otto):
    Guardianship.objects.create(parent=paul, pupil=otto)
    page = BeautifulSoup(signed_in(paul).get("/family/").text, "html.parser")
    assert [name.text for name in page.select(".report h2")] == ["Otto", "Pia"]
    assert "Pat" not in page.text
    assert page.find("a", string="Add another child")["href"] == reverse("classroom:printed_code")
    for route in ("child_answers", "child_report_pdf", "pupil_report", "pupil_report_pdf"):
        assert signed_in(paul).get(reverse(f"quizzes:{route}", args=[pat.pk])).status_code == 404


def test_nothing_is_promised_at_home_without_a_public_address(paul, settings):
    assert "only on the school" in signed_in(paul).get("/family/").text
    settings.PUBLIC_URL = "http://testserver"
    assert "only on the school" not in signed_in(paul).get("/family/").text


def test_the_answers_page_shows_what_was_given_but_nothing_dropped(paul, pia):
    right, wrong, dropped = practise(pia, "add-20", "101")
    pia.answers.filter(pk=dropped.pk).update(outcome=Outcome.VOIDED)
    url = reverse("quizzes:child_answers", args=[pia.pk])
    page = BeautifulSoup(signed_in(paul).get(url, {"page": "9" * 40}).text, "html.parser")
    assert [list(row.stripped_strings) for row in page.select(".answered")] == [
        [
            wrong.question.summary(),
            f"Answer given: {wrong.entry[0]}",
            f"Right answer: {wrong.question.answer}",
            "Wrong",
        ],
        [right.question.summary(), f"Answer given: {right.question.answer}", "Right"],
    ]


def test_the_page_lists_the_childs_unfinished_homework_only(paul, pia, pat, school_class):
    def quiz(title, *pupils, homework=True):
        return make_lesson(
            school_class, *pupils, title=title, kind="quiz", homework=homework, length=1
        )

    quiz("Birds", pia, pat)
    quiz("A classmate's", pat)
    quiz("In class", pia, homework=False)
    add_to_ten(pia, "1", assignment=quiz("Finished", pia))
    page = BeautifulSoup(signed_in(paul).get("/family/").text, "html.parser")
    assert [line.text.strip() for line in page.select("#homework li")] == ["Pia: Birds"]
