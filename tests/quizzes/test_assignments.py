from datetime import UTC, datetime

import pytest
from bs4 import BeautifulSoup
from django.urls import reverse

from classroom.codes import current_code
from classroom.models import School
from groundwork import clock
from quizzes.authoring import sets
from quizzes.delivery.results import results_of
from quizzes.models import Assignment
from quizzes.progress.summary import summary_of
from tests.support.cast import make_pupil, signed_in, tablet_of
from tests.support.questions import (
    CHOICE,
    EVERY_KIND,
    TEXT,
    open_question,
    picking,
    quiz_for,
    send,
    take_path,
)

BEFORE_THE_CLOCKS_CHANGE = datetime(2027, 3, 25, tzinfo=UTC)


def url(name, *args):
    return reverse(f"quizzes:{name}", args=args)


def give(teacher, pupil, **fields):
    fields = {"source": "fitted", "pupils": pupil.pk, "where": "class", **fields}
    return signed_in(teacher).post(url("new_quiz", pupil.school_class_id), fields)


def answer(quiz, pupil, *entries):
    tablet = tablet_of(pupil)
    tablet.get(take_path(quiz))
    for entry in entries:
        send(tablet, take_path(quiz), open_question(pupil), entry)


def test_a_quiz_on_chosen_skills_asks_them_all_and_opens_the_class(tess, pia, pat):
    give(tess, pia, source="skills", chosen_skills=["add-10", "month-season"], most=4)
    quiz = Assignment.objects.get()
    assert list(quiz.pupils.all()) == [pia]
    assert current_code(pia.school_class)
    answer(quiz, pia, *[None] * 4)
    assert {each.skill for each in pia.answers.all()} == {"add-10", "month-season"}
    assert results_of(quiz).finished == 1


def test_a_quiz_on_a_topic_is_named_for_it_and_keeps_to_it(tess, pia):
    assert "Choose a topic." in give(tess, pia, source="topic").text
    give(tess, pia, source="topic", topic="strand:money", most=4)
    quiz = Assignment.objects.get()
    answer(quiz, pia, *[None] * 4)
    assert quiz.title == "Money"
    assert {each.skill.split("-")[0] for each in pia.answers.all()} == {"money"}


def test_homework_is_due_in_the_schools_time_across_a_clock_change(tess, pia):
    School.objects.update_or_create(pk=1, defaults={"time_zone": "Europe/Warsaw"})
    with clock.frozen_at(BEFORE_THE_CLOCKS_CHANGE):
        assert "clocks change" in give(tess, pia, due_at="2027-03-28T02:30").text
        give(tess, pia, where="home", opens_at="2027-03-27T18:00", due_at="2027-03-28T18:00")
        quiz = Assignment.objects.get()
        assert not current_code(pia.school_class)
        assert "18:00" in signed_in(tess).get(url("quiz_results", quiz.pk)).text
    assert (quiz.opens_at.hour, quiz.due_at.hour) == (17, 16)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"pupils": []}, "at least one pupil"),
        ({"pupils": "9" * 30}, "valid"),
        ({"source": "set"}, "Choose a set"),
        ({"source": "set", "chosen_set": "\0"}, "Null characters"),
        ({"source": "skills"}, "at least one skill"),
        ({"most": 101}, "100"),
        ({"due_at": "2027-03-24T10:00"}, "has passed"),
        ({"due_at": "0001-01-01T00:00"}, "Check the year"),
        ({"opens_at": "2027-04-02T10:00", "due_at": "2027-04-01T10:00"}, "after it opens"),
    ],
)
def test_a_bad_quiz_form_names_the_cause_and_keeps_what_was_typed(tess, pia, fields, cause):
    with clock.frozen_at(BEFORE_THE_CLOCKS_CHANGE):
        page = give(tess, pia, title="Friday", **fields).text
    assert cause in page
    assert 'value="Friday"' in page
    assert not Assignment.objects.exists()


def test_another_teachers_pupils_sets_and_quizzes_are_out_of_reach(tess, olga, pia, otto):
    give(tess, pia, pupils=otto.pk)
    give(tess, pia, source="set", chosen_set=sets.create_set(olga, "Hers", [CHOICE]).pk)
    assert not Assignment.objects.exists()
    quiz, outsider = quiz_for([pia]), signed_in(olga)
    for name in ("quiz_results", "quiz_settings", "quiz_worksheet"):
        assert outsider.get(url(name, quiz.pk)).status_code == 404
    for name in ("close_quiz", "reopen_quiz", "delete_quiz", "show_quiz_code"):
        assert outsider.post(url(name, quiz.pk)).status_code == 404


def test_results_tell_unfinished_from_wrong_and_find_the_commonest_mistake(tess, pia, pat):
    ada, bo = (make_pupil(pia.school_class, name) for name in ("Ada", "Bo"))
    quiz = quiz_for([pia, pat, ada, bo], [CHOICE, TEXT])
    answer(quiz, ada, picking("hare"))
    answer(quiz, pia, picking("fox"), None)
    answer(quiz, pat, picking("fox"))
    results = results_of(quiz)
    assert [(each.right, each.counted) for each in results.pupils] == [
        (0, 1),
        (0, 0),
        (0, 1),
        (1, 2),
    ]
    assert [(each.right, each.counted) for each in results.questions] == [(0, 3), (1, 1)]
    page = signed_in(tess).get(url("quiz_results", quiz.pk)).text
    assert page.count("Unfinished: 1 of 2") == 2
    assert "Commonest wrong answer: <strong>fox</strong>" in " ".join(page.split())


def test_an_accepted_answer_is_right_for_all_who_gave_it_and_progress_follows(tess, pia, pat):
    ada, bo = (make_pupil(pia.school_class, name) for name in ("Ada", "Bo"))
    quiz = quiz_for([pia, pat, ada, bo], [TEXT])
    answer(quiz, pia, ["zolw"])
    answer(quiz, pat, ["Zolw"])
    answer(quiz, ada, ["frog"])
    signed_in(tess).post(url("accept_quiz_answer", quiz.pk, pia.answers.get().pk))
    answer(quiz, bo, ["ZOLW"])
    marks = [pupil.answers.get().outcome for pupil in (pia, pat, ada, bo)]
    assert marks == ["right", "right", "wrong", "right"]
    assert [skill.rights for skill in summary_of(pat).skills] == [1]


def test_the_class_code_ends_with_the_last_quiz_in_the_room(tess, pia):
    teacher, first, second = signed_in(tess), quiz_for([pia]), quiz_for([pia])
    teacher.post(url("close_quiz", first.pk))
    assert current_code(pia.school_class)
    teacher.post(url("close_quiz", second.pk))
    assert not current_code(pia.school_class)
    assert "has ended" in tablet_of(pia).get(take_path(first)).text
    teacher.post(url("reopen_quiz", first.pk))
    assert "1 of 10" in tablet_of(pia).get(take_path(first)).text


def test_a_latecomer_is_added_and_deleting_keeps_the_answers(tess, pia, pat):
    teacher, quiz = signed_in(tess), quiz_for([pia], [CHOICE])
    teacher.post(url("quiz_settings", quiz.pk), {"title": "Woods", "pupils": [pia.pk, pat.pk]})
    answer(quiz, pat, None)
    teacher.post(url("delete_quiz", quiz.pk))
    assert pat.answers.get().assignment is None


def sheet_and_key(teacher, path):
    page = BeautifulSoup(signed_in(teacher).get(path).text, "html.parser")
    return page.select(".task"), [line.text for line in page.select(".sheet--key li")]


def test_a_worksheets_key_names_the_letters_as_printed(tess):
    woods = sets.create_set(tess, "Woods", EVERY_KIND)
    tasks, key = sheet_and_key(tess, url("set_worksheet", woods.pk))
    assert len(tasks) == len(key) == len(EVERY_KIND)
    assert "żółw" not in tasks[4].text
    assert key[4] == "żółw"
    letters = {item.span.text: item.b.text for item in tasks[6].select("li")}
    assert key[6].startswith(", ".join(letters[word] for word in ("egg", "tadpole", "frog")))


def test_a_generated_worksheet_is_right_and_the_same_each_time(tess, pia):
    path = url("quiz_worksheet", quiz_for([pia], skills=["add-20"], length=12).pk)
    tasks, key = sheet_and_key(tess, path)
    sums = [task.select_one(".task__display").text.removesuffix(" = ?") for task in tasks]
    assert [str(sum(map(int, each.split(" + ")))) for each in sums] == key
    assert len(set(sums)) == 12
    assert sheet_and_key(tess, path)[1] == key
    assert len(sheet_and_key(tess, url("quiz_worksheet", quiz_for([pia]).pk))[1]) == 10


def test_homework_leads_to_paper_until_there_is_a_public_address(tess, pia, settings):
    teacher, results = signed_in(tess), give(tess, pia, where="home").url

    def advice():
        page = BeautifulSoup(teacher.get(results).text, "html.parser")
        form = teacher.get(url("new_quiz", pia.school_class_id)).text
        return page.select_one(".button--primary").text, "only on the school" in form

    assert advice() == ("Print a worksheet", True)
    settings.PUBLIC_URL = "http://owlwood.example.org"
    assert advice() == ("Print the pupils' cards", False)
