from datetime import timedelta
from random import Random

import pytest
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import translation

from classroom.models import User
from groundwork import clock, jobs
from groundwork.pdf import new_document
from groundwork.pdf_blocks import Pen
from quizzes.curriculum import mistakes
from quizzes.curriculum.registry import FOR_FAMILIES, SKILLS, generate
from quizzes.curriculum.strands.sums.questions import Addition
from quizzes.delivery import corrections
from quizzes.delivery.assigning import give_quiz
from quizzes.family.evening import evening_for
from quizzes.family.examples import examples_for
from quizzes.family.home_sheet import home_sheet
from quizzes.family.page_parts import FOOT
from quizzes.family.report import report_on
from quizzes.family.standing import standing_of
from quizzes.models import Assignment, Outcome
from quizzes.paper.answered import answered
from quizzes.paper.answered_layout import AnsweredLayout
from quizzes.paper.sheets import tasks_on
from tests.support.cast import signed_in
from tests.support.learning import practise, secure
from tests.support.paper import one_of_each_kind, pages_in
from tests.support.reports import own_question, read, texts
from tests.support.simulated import give, is_found_out

CLOCK, CARRY = "clock-hands-swapped", "carry-dropped"
SKILL_FOR = {CLOCK: "clock-read-five", CARRY: "add-100-cross"}


def show_mistake(pupil, rule):
    assert is_found_out(pupil, rule, [SKILL_FOR[rule]], Random(1))


def examples(pupil):
    return examples_for(pupil, standing_of(pupil))


def printed(adult, pupil, kind, route="pupil_report_pdf"):
    response = signed_in(adult).get(reverse(f"quizzes:{route}", args=[pupil.pk]), {"kind": kind})
    return [" ".join(page.split()) for page in pages_in(response.content)]


def test_the_thing_to_try_follows_each_childs_own_mistake_everywhere(tess, paul, pia, pat):
    show_mistake(pia, CLOCK)
    show_mistake(pat, CARRY)
    assert report_on(pat).at_home.note == FOR_FAMILIES[CARRY].at_home
    pages = [
        signed_in(paul).get("/family/").text,
        render_to_string("quizzes/family/digest.txt", {"reports": [report_on(pia)]}),
        read(tess, "pupil_evening", pia.pk).text,
        *printed(paul, pia, "report", "child_report_pdf"),
        *printed(tess, pia, "evening"),
    ]
    for page in pages:
        assert all(str(words) in page for words in vars(FOR_FAMILIES[CLOCK]).values())
        assert str(FOR_FAMILIES[CARRY].at_home) not in page


def test_the_latest_mistake_is_told_until_it_is_mended_or_old(pia):
    show_mistake(pia, CLOCK)
    show_mistake(pia, CARRY)
    assert standing_of(pia).mistake.rule == CARRY
    for number in range(6):
        give(pia, Addition("add-100-cross", 27 + 10 * number, 15))
    assert standing_of(pia).mistake.rule == CLOCK
    with clock.frozen_at(clock.now() + timedelta(weeks=13)):
        assert report_on(pia).working_on is None


def test_children_with_different_goals_are_told_different_things(pia, pat):
    for pupil, skill in ((pia, "add-10"), (pat, "add-100")):
        practise(pupil, skill, "11111100")
        assert report_on(pupil).at_home.note.startswith(str(SKILLS["add-10"].at_home))
    assert report_on(pia).at_home.note != report_on(pat).at_home.note


def test_two_successes_from_two_strands_come_before_the_mistake(tess, pia):
    for days_ago, skill in ((40, "add-10"), (20, "add-20"), (3, "money-count-20")):
        secure(pia, skill, days_ago=days_ago)
    show_mistake(pia, CLOCK)
    first, second, miss = examples(pia)
    assert [(each.skill, each.outcome) for each in (first, second)] == [
        ("money-count-20", Outcome.RIGHT),
        ("add-20", Outcome.RIGHT),
    ]
    assert CLOCK in mistakes.matching(miss.question, miss.entry, "en")
    assert [bar.skills for bar in evening_for(pia).bars] == [0, 1, 2, 3]
    page = read(tess, "pupil_evening", pia.pk)
    assert texts(page, ".example h4") == ["A success", "A success", "Still being practised"]
    assert page.select(".example")[-1].svg


def test_misses_alone_or_work_with_help_make_no_example(pia):
    practise(pia, "add-10", "000")
    helped, at_home, dropped = (give(pia, Addition("add-10", 1, n)) for n in range(3))
    pia.answers.filter(pk=helped.pk).update(helped=1)
    pia.answers.filter(pk=at_home.pk).update(at_home=True)
    pia.answers.filter(pk=dropped.pk).update(outcome=Outcome.VOIDED)
    assert examples(pia) == []


def test_an_open_quizs_questions_wait_wherever_the_child_met_them(tess, school_class, pia, pat):
    hoots, hunts = own_question("Who hoots?"), own_question("Who hunts?")
    quiz = Assignment(school_class=school_class, kind="quiz", title="Birds", homework=True)
    give_quiz(quiz, [pia, pat], [hoots, hunts])
    give(pia, hoots)
    give(pia, Addition("add-10", 1, 2), assignment=quiz)
    for _again in range(2):
        give(pia, hunts, ["fox"])
    assert not any(
        "Who h" in page for kind in ("evening", "sheet") for page in printed(tess, pia, kind)
    )
    assert examples(pia) == []
    Assignment.objects.update(closed_at=clock.now())
    (page,) = printed(tess, pia, "evening")
    assert ("Who hoots?" in page, "Who hunts?" in page, "fox" in page) == (True, True, True)


@pytest.mark.parametrize("text", ["What is Pat's bird?", "Co widzi sowa obok Pata?"])
def test_a_question_that_names_a_classmate_is_left_out(pia, pat, text):
    give(pia, own_question(text))
    kept = give(pia, own_question("Which bird has Pia seen on the path?"))
    assert examples(pia) == [kept]


def test_a_child_with_no_answers_gets_a_page_in_the_familys_language(tess, paul, pia):
    User.objects.filter(pk=paul.pk).update(language="pl")
    (page,) = printed(tess, pia, "evening")
    assert ("Nasze ustalenia" in page, "Prawdziwe zadania" in page) == (True, False)
    assert "Polski" in texts(read(tess, "pupil_evening", pia.pk), ".notice")[0]


@pytest.mark.parametrize("kind", ["evening", "sheet"])
def test_the_longest_of_everything_stays_on_its_page(tess, pia, kind, monkeypatch):
    pia.given_name, pia.family_name, pia.large_text = "W" * 60, "M" * 60, True
    pia.save()
    for topic in "ABCDEF":
        for days_ago in (0, 1):
            with clock.frozen_at(clock.now() - timedelta(days=days_ago)):
                for number in range(6):
                    question = own_question(f"{number}{topic} " + "Wow " * 95, "own:" + topic * 90)
                    give(pia, question, None if topic < "D" else ["fox"])
    lowest = []
    monkeypatch.setattr("quizzes.family.page_parts.draw_foot", lambda *_: None)
    monkeypatch.setattr("quizzes.family.evening_printing.draw_foot", lambda *_: None)
    monkeypatch.setattr("fpdf.FPDF.text", lambda pdf, x, y, text: lowest.append((pdf.page, y)))
    assert len(printed(tess, pia, kind)) == {"evening": 1, "sheet": 2}[kind]
    assert 200 < max(y for page, y in lowest if page == 1) <= FOOT


def test_every_kind_of_question_fits_its_card_with_its_answers():
    with new_document() as pdf, translation.override("sl"):
        for question in one_of_each_kind("sl"):
            entry = question.grade(question.wrong_entry()).entry
            work = answered(question, entry, is_right=False)
            layout = AnsweredLayout.of(Pen(pdf), work.prompt, 52, 0.82)
            blocks = [layout.question(), layout.answer(work.given), layout.answer(work.solution)]
            assert all(block.width <= 52.1 and block.height > 0 for block in blocks), question
            assert sum(block.height for block in blocks) < 130, question


def test_the_sheet_is_on_the_childs_mistake_and_goals_with_its_key_overleaf(paul, pia):
    practise(pia, "sub-20-cross", "0" * 9)
    show_mistake(pia, CARRY)
    standing = standing_of(pia)
    tasks = tasks_on(home_sheet(pia, standing))
    assert CARRY in mistakes.fitting(tasks[0].question, "en")
    assert {task.question.skill for task in tasks} == {"add-100-cross", *standing.next_up[:3]}
    report, sheet = printed(paul, pia, "sheet", "child_report_pdf")
    assert f"Answers to the practice sheet 1) {tasks[0].solution}" in report
    assert tasks[0].prompt.display.removesuffix(" ?") in sheet
    assert "Answers to" not in sheet


def test_the_class_is_printed_in_the_kind_last_asked_for(tess, school_class, pia, pat):
    teacher = signed_in(tess)
    start, pdf = (
        reverse(f"quizzes:{route}", args=[school_class.pk])
        for route in ("print_reports", "class_reports_pdf")
    )
    lesson = Assignment.objects.create(school_class=school_class, kind="game", title="Owl")
    give(pia, generate("add-10", Random(0)), assignment=lesson)
    for kinds, pages in ((["evening", "sheet"], 4), (["nonsense", "evening"], 2)):
        for kind in kinds:
            teacher.post(start, {"kind": kind})
        jobs.run_pending()
        assert len(pages_in(teacher.get(pdf).content)) == pages
    pats, pias = pages_in(teacher.get(pdf).content)
    assert ("A success" in pats, "A success" in pias, "Pat" in pias) == (False, True, False)
    corrections.drop_answers(tess, lesson, pia)
    assert teacher.get(pdf).status_code == 302
