import pytest
from bs4 import BeautifulSoup
from django.urls import reverse
from django.utils import translation

from classroom.models import Guardianship
from quizzes.curriculum.registry import FOR_FAMILIES, SKILLS
from quizzes.family.report import report_on
from quizzes.models import Outcome
from tests.support.answers import add, add_to_ten, make_lesson
from tests.support.cast import signed_in
from tests.support.learning import practise, secure
from tests.support.reports import own_question, texts
from tests.support.simulated import give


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
        "Is learning to take away with numbers up to 10 (getting better)",
    ]
    assert report.comes_next.items[0] == "Learn to take away past ten, as in 13 − 5"
    assert report.at_home.note == FOR_FAMILIES["count-back-from-start"].at_home


def test_an_easier_skill_is_no_news_beside_the_harder_one(pia):
    secure(pia, "add-10", days_ago=9)
    secure(pia, "add-20", days_ago=2)
    assert report_on(pia).grown.items == ["Adds numbers up to 20 (new)"]


def test_no_goal_lies_below_what_the_child_can_already_do(pia):
    practise(pia, "add-10", "11011011")
    secure(pia, "add-20")
    assert "Learn to add numbers up to 10" not in report_on(pia).comes_next.items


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
    settings.PUBLIC_URL = "http://owlwood.example.org"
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


def test_the_page_lists_the_childs_unfinished_homework_only(
    public_address, paul, pia, pat, school_class
):
    def quiz(title, *pupils, homework=True):
        return make_lesson(
            school_class, *pupils, title=title, kind="quiz", homework=homework, length=1
        )

    quiz("Birds", pia, pat)
    quiz("A classmate's", pat)
    quiz("In class", pia, homework=False)
    add_to_ten(pia, "1", assignment=quiz("Finished", pia))
    page = BeautifulSoup(signed_in(paul).get("/family/").text, "html.parser")
    assert [line.text.strip() for line in page.select("#homework li p")] == ["Pia: Birds"]


def test_the_count_is_that_of_the_rows_below_it(paul, pia):
    practise(pia, "add-10", "101", days_ago=8)
    add_to_ten(pia, "10")
    for outcome in (Outcome.PASSED, Outcome.SKIPPED, Outcome.UNGRADED, Outcome.VOIDED):
        give(pia, add(1, 1), outcome)
    page = signed_in(paul).get(reverse("quizzes:child_answers", args=[pia.pk])).text
    recent, earlier = page.split('id="earlier"')
    assert report_on(pia).effort == "5 questions in the last 7 days, 3 answered."
    assert texts(BeautifulSoup(page, "html.parser"), "#effort, #earlier") == [
        report_on(pia).effort,
        "3 questions before the last 7 days.",
    ]
    assert (recent.count("data-outcome"), earlier.count("data-outcome")) == (5, 3)


@pytest.mark.parametrize(
    ("language", "goal"),
    [
        ("en", "Learn to tell each day's place in the week"),
        ("pl", "Nauczyć się określać, który z kolei jest każdy dzień tygodnia"),
        ("sl", "Naučiti se povedati, kateri po vrsti je vsak dan v tednu"),
    ],
)
def test_a_goal_is_worded_as_a_goal(pia, language, goal):
    practise(pia, "weekday-to-number", "0" * 9)
    with translation.override(language):
        assert report_on(pia).comes_next.items[0] == goal
        assert len({str(SKILLS[slug].words.to_do) for slug in SKILLS}) == len(SKILLS)


def test_a_goal_that_has_gone_well_once_says_so_and_comes_last(pia):
    practise(pia, "add-10", "1" * 12)
    practise(pia, "month-season", "1" * 12)
    practise(pia, "sub-10", "0" * 9)
    for slug in ("read-10", "weekday-to-number", "number-to-weekday", "month-to-number"):
        secure(pia, slug)
    secure(pia, "number-to-month")
    pia.own_level = 0
    goals = report_on(pia).comes_next.items
    assert goals[0] == "Learn to take away with numbers up to 10"
    assert goals[-1].endswith("(nearly there: it has started to go well)")


@pytest.mark.parametrize(
    ("skill", "misses", "goal"),
    [
        ("own:Birds", 9, "Get better at the topic “Birds”"),
        ("own:Birds", 3, "Get better at the topic “Birds”"),
        ("", 9, "Get better at the teacher’s own questions"),
    ],
)
def test_trouble_in_the_teachers_topic_is_the_goal_and_no_untried_sum(pia, skill, misses, goal):
    secure(pia, "read-10")
    for _ in range(misses):
        give(pia, own_question("Who hoots?", skill), ["fox"])
    report = report_on(pia)
    assert report.comes_next.items == [goal]
    assert report.at_home.note.endswith("such as: “Who hoots?”")
