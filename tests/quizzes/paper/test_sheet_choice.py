from collections import Counter
from random import Random

import pytest
from django.urls import reverse

from quizzes.authoring.sets import create_set
from quizzes.curriculum.registry import SKILLS, SUBJECTS
from quizzes.models import Assignment, Learner, OpenQuestion
from quizzes.models.stored import load_question
from quizzes.paper.sheets import give_sheets, tasks_on
from quizzes.progress.choosing import choose_question
from quizzes.progress.suiting import needs_reading
from tests.support.cast import make_pupil, signed_in
from tests.support.learning import practise, secure
from tests.support.paper import one_of_each_kind, print_for
from tests.support.questions import EVERY_KIND


def sheets_for(pupils, *, two_versions=False, **fields):
    paper = Assignment(school_class=pupils[0].school_class, kind="paper", title="Sums", **fields)
    give_sheets(paper, pupils, Random(1), two_versions=two_versions)
    return [paper.sheets.get(pupil=pupil) for pupil in pupils]


def questions(sheet):
    return list(map(load_question, sheet.questions))


def test_the_strong_get_harder_sheets_and_nobodys_plan_moves(pia, pat):
    for skill in ("add-10", "sub-10", "add-20", "sub-20"):
        secure(pia, skill)
    practise(pat, "add-20", "000000", days_ago=1)
    practise(pat, "add-10", "010010", days_ago=1)
    choose_question(pia, None, rng=Random(0))
    before = list(Learner.objects.order_by("pk").values())
    strong, weak = (questions(sheet) for sheet in sheets_for([pia, pat]))
    ages = [sum(SKILLS[each.skill].age for each in sheet) for sheet in (strong, weak)]
    assert ages[0] > ages[1]
    for sheet in (strong, weak):
        assert len({(each.skill, each.item("en")) for each in sheet}) == 10
        assert len({each.skill for each in sheet}) > 1
    assert list(Learner.objects.order_by("pk").values()) == before
    assert not OpenQuestion.objects.exists()


def test_chosen_skills_take_turns_but_one_who_is_lost_steps_down(pia, pat):
    practise(pat, "add-20", "00000000", days_ago=1)
    practise(pat, "sub-20", "00000000", days_ago=1)
    ready, lost = sheets_for([pia, pat], skills=["add-20", "sub-20"])
    assert Counter(each.skill for each in questions(ready)) == {"add-20": 5, "sub-20": 5}
    assert {each.skill for each in questions(lost)} - {"add-20", "sub-20"}


@pytest.mark.parametrize("two_versions", [False, True])
def test_every_topic_fills_a_sheet_from_its_own_skills(pia, two_versions):
    for slug, subject in SUBJECTS.items():
        (sheet,) = sheets_for([pia], topic=slug, length=2, two_versions=two_versions)
        assert [each.skill in subject.skills for each in questions(sheet)] == [True, True]


def test_versions_alternate_and_match_question_for_question(school_class, pia, pat):
    third = make_pupil(school_class, "Ria")
    a, b, c = sheets_for([pia, pat, third], skills=["add-20", "sub-20"], two_versions=True)
    assert [each.version for each in (a, b, c)] == ["A", "B", "A"]
    assert a.questions == c.questions
    for one, twin in zip(questions(a), questions(b), strict=True):
        assert (one.skill, one.form) == (twin.skill, twin.form)
        assert one.answer != twin.answer
        assert abs(one.answer - twin.answer) <= 10


def test_a_sets_versions_hold_the_same_questions_in_another_order(tess, pia, pat):
    woods = create_set(tess, "Woods", list(EVERY_KIND))
    paper = print_for(tess, [pia, pat], source="set", chosen_set=woods.pk, two_versions="on")
    a, b = ([each.text for each in questions(sheet)] for sheet in paper.sheets.all())
    assert (paper.title, paper.length) == ("Woods", len(EVERY_KIND))
    assert sorted(a) == sorted(b)
    assert all(one != other for one, other in zip(a, b, strict=True))


def test_a_pupils_settings_reach_the_sheet(pia, pat):
    pia.own_pictures, pia.fewer_options, pat.own_pictures = True, True, False
    pia.save()
    pat.save()
    clock_skill = next(each.skill for each in one_of_each_kind("en") if each.form == "clock-read")
    sheets = sheets_for([pia, pat], skills=["add-10", clock_skill], length=2, two_versions=True)
    (her_sum, her_choice), (his_sum, his_choice) = map(tasks_on, sheets)
    assert her_sum.prompt.figure
    assert not his_sum.prompt.figure
    assert len(her_choice.options) < len(his_choice.options)


def test_a_child_who_cannot_read_yet_gets_no_words_to_read(school_class):
    child = make_pupil(school_class, "Ida", pre_reader=True, own_level=0)
    (sheet,) = sheets_for([child], length=20)
    assert not any(needs_reading(each.prompt()) for each in questions(sheet))


@pytest.mark.parametrize(
    ("sent", "field"),
    [
        ({"source": "topic"}, "topic"),
        ({"source": "skills"}, "chosen_skills"),
        ({"source": "set"}, "chosen_set"),
        ({"most": 41}, "most"),
        ({"pupils": []}, "pupils"),
    ],
)
def test_an_unfinished_form_makes_nothing(tess, pia, sent, field):
    path = reverse("quizzes:new_paper", args=[pia.school_class_id])
    response = signed_in(tess).post(path, {"source": "fitted", "pupils": [pia.pk], **sent})
    assert list(response.context["form"].errors) == [field]
    assert not Assignment.objects.exists()


def test_a_choice_is_not_asked_again_with_its_options_shuffled(pia, pat):
    pia.school_class.country = "england"
    sheets = sheets_for([pia, pat], two_versions=True, skills=["money-know"], length=8)
    first, second = ([(q.summary(), q.solution()) for q in questions(one)] for one in sheets)
    assert len(set(first)) == 8
    assert all(a[1] != b[1] for a, b in zip(first, second, strict=True))


def test_a_key_is_headed_by_its_question_and_not_by_a_blank(pia):
    pia.school_class.country = "england"
    (sheet,) = sheets_for([pia], two_versions=True, skills=["money-count-20", "add-10"], length=2)
    coins, addition = tasks_on(sheet)
    assert (coins.reminder, "+" in addition.reminder) == ("How much money is this?", True)
