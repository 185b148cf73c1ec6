from datetime import UTC, datetime, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from classroom.models import School
from groundwork.clock import frozen_at
from quizzes.curriculum.cards import announce_day, announce_month
from quizzes.models import Assignment, Outcome, Source
from tests.support.answers import add, add_to_ten, make_lesson, show_smaller_from_larger, subtract
from tests.support.cast import make_pupil, signed_in, tablet_of
from tests.support.reports import marks, own_question, read, tap, texts
from tests.support.simulated import FIRST_LESSON, give


@pytest.fixture
def lesson(school_class, pia, pat):
    return make_lesson(school_class, pia, pat)


def urls(lesson, pupil):
    return [
        reverse("quizzes:lesson_report", args=[lesson.pk]),
        reverse("quizzes:class_progress", args=[lesson.school_class_id]),
        reverse("quizzes:class_progress", args=[lesson.school_class_id]) + "?source=game",
        reverse("quizzes:class_facts", args=[lesson.school_class_id]),
        reverse("quizzes:export_class_progress", args=[lesson.school_class_id]),
        reverse("quizzes:pupil_progress", args=[pupil.pk]),
        reverse("quizzes:export_pupil_progress", args=[pupil.pk]) + "?table=skills",
    ]


def test_only_the_class_teacher_reads_them_even_with_no_answers(tess, olga, paul, pia, lesson):
    for url in urls(lesson, pia):
        visitors = (signed_in(tess), signed_in(olga), signed_in(paul), tablet_of(pia))
        assert [client.get(url).status_code for client in visitors] == [200, 404, 404, 302]


def test_thirty_pupils_take_no_more_queries_than_one(tess, school_class):
    lesson, client = make_lesson(school_class), signed_in(tess)

    def join(number):
        pupil = make_pupil(school_class, f"Pupil {number}")
        show_smaller_from_larger(pupil, assignment=lesson, source=Source.GAME)
        add_to_ten(pupil, "10", assignment=lesson, source=Source.GAME)
        return pupil

    def queries(url):
        with CaptureQueriesContext(connection) as made:
            assert client.get(url).status_code == 200
        return len(made)

    pages = urls(lesson, join(0))
    with_one = [queries(url) for url in pages]
    for number in range(1, 30):
        join(number)
    assert [queries(url) for url in pages] == with_one


def test_after_a_first_lesson_the_most_missed_questions_and_who(tess, pia, pat, lesson):
    give(pia, add(8, 5), ["12"], assignment=lesson)
    give(pat, add(8, 5), Outcome.PASSED, assignment=lesson)
    give(pat, announce_month(5), ["3"], assignment=lesson)
    give(pia, add(2, 2), ["5"])  # Not in this lesson.
    page = read(tess, "lesson_report", lesson.pk)
    first, second = page.select(".need")
    assert texts(first, ".chips li") == ["Pat", "Pia"]
    assert texts(first, ".examples li") == [
        "8 + 5 Right answer: 13 Answer given: Did not know Pat Answer given: 12 Pia"
    ]
    assert texts(second, ".chips li") == ["Pat"]
    assert texts(page, "tbody td .hint") == ["Not enough answers yet"] * 2


def test_a_mistake_outranks_a_weak_skill_and_only_three_things_show(tess, pia, pat, lesson):
    give(pat, announce_month(5), ["3"], assignment=lesson)
    give(pat, announce_day(2), ["5"], assignment=lesson)
    add_to_ten(pat, "00100000", assignment=lesson)
    show_smaller_from_larger(pia, assignment=lesson)
    page = read(tess, "lesson_report", lesson.pk)
    assert texts(page, ".need__kind") == ["1 A repeated mistake", "2 Needs help", "3 Most missed"]
    assert set(texts(page, ".need--mistake .examples b")) == {"26", "58", "24"}
    assert page.select_one(".need--mistake .tip").get_text().strip()


def test_one_tap_assigns_practice_to_those_pupils(tess, pia, lesson):
    show_smaller_from_larger(pia, assignment=lesson)
    response = tap(tess, read(tess, "lesson_report", lesson.pk).select_one(".need form"))
    practice = Assignment.objects.get(kind="practice")
    assert (practice.skills, list(practice.pupils.all())) == (["sub-100-cross"], [pia])
    assert response.url.startswith(reverse("quizzes:lesson_report", args=[lesson.pk]))
    [actions] = texts(read(tess, "lesson_report", lesson.pk), ".need__action")
    assert actions.startswith("Practice assigned Show the class")


@pytest.mark.parametrize(
    "change", [{"pupils": ""}, {"pupils": "9" * 40}, {"skill": "own:None"}, {"skill": "\0"}]
)
def test_a_form_that_makes_no_sense_assigns_nothing(tess, pia, lesson, change):
    show_smaller_from_larger(pia, assignment=lesson)
    form = read(tess, "lesson_report", lesson.pk).select_one(".need form")
    response = tap(tess, form, next="//elsewhere.example/", **change)
    assert response.url == reverse("quizzes:class_progress", args=[lesson.school_class_id])
    assert not Assignment.objects.filter(kind="practice").exists()


def test_practice_goes_to_no_pupil_of_another_class(tess, pia, otto, lesson):
    show_smaller_from_larger(pia, assignment=lesson)
    form = read(tess, "lesson_report", lesson.pk).select_one(".need form")
    tap(tess, form, pupils=f"{pia.pk} {otto.pk}")
    assert not Assignment.objects.filter(kind="practice").exists()


def test_own_topics_show_and_can_be_practised(tess, school_class, pia, lesson):
    give(pia, own_question("<b>Who hoots?</b>"), ["fox"], assignment=lesson)
    give(pia, own_question("Who sees at night?", skill=""), ["hen"], assignment=lesson)
    page = read(tess, "class_progress", school_class.pk)
    assert texts(page, ".matrix__skill") == ["Other questions", "Birds"]
    page = read(tess, "lesson_report", lesson.pk)
    assert texts(page, ".examples__question") == ["<b>Who hoots?</b>", "Who sees at night?"]
    for form in page.select(".need form"):
        tap(tess, form)
    assert [each.questions.count() for each in pia.assignments.filter(kind="practice")] == [1, 1]


def test_too_few_answers_are_never_a_low_score(tess, school_class, pia, pat):
    add_to_ten(pat, "0" * 7)
    add_to_ten(pia, "0" * 8)
    page = read(tess, "class_progress", school_class.pk)
    assert marks(page) == [
        "Not enough answers yet. Waits for 1 more answer",
        "Needs help, 0 of 8 right. Waits for 7 of the last 8 to be right (now 0)",
    ]
    assert texts(page, ".need .chips li") == ["Pia"]


def test_a_status_from_shared_tablets_is_marked_until_checked_alone(tess, school_class, pia):
    add_to_ten(pia, "1" * 8, shared_tablet=True)
    page = read(tess, "class_progress", school_class.pk)
    waits = "Waits for a right answer on another day"
    assert marks(page) == [f"Nearly secure, 8 of 8 right. {waits}. Only on shared tablets"]
    tap(tess, page.select_one(".need-line form"))
    check = pia.assignments.get()
    assert (check.check_alone, check.skills) == (True, ["add-10"])
    add_to_ten(pia, "1" * 8, assignment=check)
    assert marks(read(tess, "class_progress", school_class.pk)) == [
        f"Nearly secure, 16 of 16 right. {waits}"
    ]


def test_filters_by_the_schools_dates_assignment_and_source(tess, school_class, pia, lesson):
    School.objects.create(time_zone="Europe/Warsaw")
    with frozen_at(datetime(2025, 10, 1, 21, 30, tzinfo=UTC)):
        add_to_ten(pia, "1" * 8, assignment=lesson, source=Source.GAME)
    with frozen_at(datetime(2025, 10, 1, 22, 30, tzinfo=UTC)):  # Past midnight in Warsaw.
        add_to_ten(pia, "0" * 8)
    right, wrong = ["Nearly all right, 8 of 8 right"], ["Mostly wrong, 0 of 8 right"]
    for query, expected in {
        "until=2025-10-01": right,
        "since=2025-10-02": wrong,
        f"assignment={lesson.pk}": right,
        "source=practice": wrong,
        "source=quiz": [],
    }.items():
        assert marks(read(tess, "class_progress", school_class.pk, query)) == expected
        answers = read(tess, "pupil_progress", pia.pk, query).select("[data-answer]")
        assert len(answers) == 8 * len(expected)


@pytest.mark.parametrize(
    "query",
    ["since=soon", "until=9999-12-31", "since=2025-02-02&until=2025-02-01", "assignment=%00"],
)
def test_a_wrong_filter_is_named(tess, school_class, query):
    assert read(tess, "class_progress", school_class.pk, query).select(".field__error")


def test_facts_are_shaded_by_each_pupils_last_answer(tess, school_class, pia, pat):
    for question in (add(8, 5), announce_month(5), announce_day(2)):
        give(pia, question, question.wrong_entry())
        give(pia, question)
        give(pat, question)
        give(pat, question, question.wrong_entry())
    give(pia, add(2, 2), ["5"])
    page = read(tess, "class_facts", school_class.pk)
    assert [cell["title"] for cell in page.select(".facts td[title]")] == [
        "2 + 2: Not enough answers yet",
        "8 + 5: known by 1 of 2",
    ]
    assert texts(page, ".wheel .shade--practising title") == ["May: known by 1 of 2"]
    assert texts(page, ".card .list li") == ["8 + 5: Pat", "May: Pat", "Tuesday: Pat"]


def test_a_pupils_page_has_growth_games_and_every_answer(tess, pia, lesson):
    for weeks in (0, 6):
        with frozen_at(FIRST_LESSON + timedelta(weeks=weeks)):
            add_to_ten(pia, "0" + "1" * 14, assignment=lesson, source=Source.GAME)
    page = read(tess, "pupil_progress", pia.pk)
    growth = [texts(row, "td") for row in page.select(".visually-hidden tbody tr")]
    assert growth == [["1", "0", "14", "1"], ["1", "1", "14", "1"]]
    assert texts(page, ".games li") == ["Owl game 1 September 2025 · 28 of 30 right"]
    older = read(tess, "pupil_progress", pia.pk, "page=2")
    assert len(page.select("[data-answer]")) == 25
    assert [row["data-answer"] for row in older.select("[data-answer]")] == ["right"] * 4 + [
        "wrong"
    ]
    assert not read(tess, "pupil_progress", pia.pk, "skill=sub-10").select("[data-answer]")


def test_a_pupil_who_moves_class_takes_their_history(tess, olga, pia, otto, lesson):
    show_smaller_from_larger(pia, assignment=lesson, source=Source.GAME)
    pia.school_class = otto.school_class
    pia.save()
    assert texts(read(olga, "class_progress", otto.school_class_id), ".chips li") == ["Pia"]
    page = read(olga, "pupil_progress", pia.pk, f"assignment={lesson.pk}")
    assert len(page.select("[data-answer]")) == 3
    assert "Pia" not in read(tess, "lesson_report", lesson.pk).get_text()


def test_a_lessons_own_answers_come_first_as_evidence_of_a_mistake(tess, pia, lesson):
    show_smaller_from_larger(pia, assignment=lesson)
    for a, b, wrong in [(82, 47, 45), (91, 36, 65), (43, 18, 35)]:
        give(pia, subtract(a, b), [str(wrong)])
    page = signed_in(tess).get(reverse("quizzes:lesson_report", args=[lesson.pk])).text
    assert ("52 − 38" in page, "43 − 18" in page) == (True, False)


def test_pupils_with_no_answers_share_one_line(tess, pia, pat, lesson):
    give(pia, add(8, 5), ["12"], assignment=lesson)
    page = read(tess, "lesson_report", lesson.pk)
    assert texts(page, "tbody th") == ["Pia"]
    assert texts(page, ".without-answers") == ["No answers: Pat"]


def test_a_class_is_not_called_fine_on_too_few_answers(tess, school_class, pia):
    add_to_ten(pia, "1" * 7)
    assert "too few answers" in read(tess, "class_progress", school_class.pk).text
    add_to_ten(pia, "1")
    assert "nobody’s answers show" in read(tess, "class_progress", school_class.pk).text
