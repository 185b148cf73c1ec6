from datetime import timedelta
from itertools import pairwise
from random import Random

import pytest

from groundwork import clock
from quizzes.curriculum.registry import SKILLS, TOPICS
from quizzes.models import Outcome
from quizzes.progress.choosing import Wanted, choose, choose_question
from quizzes.progress.summary import summary_of
from tests.support.answers import add, make_lesson
from tests.support.cast import make_class, make_pupil
from tests.support.learning import practise
from tests.support.simulated import FIRST_LESSON, give


@pytest.fixture
def at_level(tess):
    return lambda level, **fields: make_pupil(make_class(tess, "2C", level=level, **fields), "Ola")


def play(pupil, marks, lesson=None, *, day=0, kind="topic"):
    """Answer the chosen questions: `1` right, `0` wrong, `p` passed. Return them."""
    rng, asked = Random(f"{day} {marks}"), []
    with clock.frozen_at(FIRST_LESSON + timedelta(days=day)):
        for mark in marks:
            question = choose_question(pupil, lesson, kind, rng=rng)
            give(pupil, question, {"0": question.wrong_entry(), "p": Outcome.PASSED}.get(mark))
            asked.append(question)
    return asked


def ages(questions):
    return [SKILLS[question.skill].age for question in questions]


@pytest.mark.parametrize("kind", ["topic", "sum"])
@pytest.mark.parametrize(("level", "youngest", "oldest"), [(0, 5, 6), (2, 6, 8), (4, 8, 9)])
def test_a_pupil_starts_at_the_teachers_level(at_level, kind, level, youngest, oldest):
    asked = ages(play(at_level(level), "1110111101110111", kind=kind))
    assert youngest <= min(asked) <= max(asked) <= oldest


def test_a_nine_year_old_reads_no_number_card_below_21(at_level):
    assert min(question.a for question in play(at_level(4), "11011", kind="reading")) > 20


@pytest.mark.parametrize("mark", "0p")
def test_questions_get_easier_for_a_pupil_who_misses_or_passes(at_level, mark):
    asked = ages(play(at_level(4), mark * 20))
    assert min(asked[-5:]) <= asked[0] - 2


def test_a_pupil_who_is_always_right_moves_on_to_larger_sums(at_level):
    assert "add-20" in {question.skill for question in play(at_level(0), "1" * 70)}


def test_a_skill_opens_after_eight_good_answers_and_stays_open(at_level):
    pupil = at_level(1)
    practise(pupil, "sub-20", "1" * 7)
    assert "add-20-cross" not in summary_of(pupil).open_skills
    practise(pupil, "sub-20", "1")
    practise(pupil, "sub-20", "0" * 8)
    opened = summary_of(pupil).open_skills
    assert "add-20-cross" in opened
    assert "sub-20-cross" not in opened


@pytest.mark.parametrize(("language", "has_roman"), [("pl", True), ("en", False)])
def test_stories_and_roman_months_wait_for_the_teacher(at_level, language, has_roman):
    opened = summary_of(at_level(4, language=language)).open_skills
    assert not any(SKILLS[slug].kind == "story" for slug in opened)
    assert ("month-roman" in opened) is has_roman


@pytest.mark.parametrize("level", [0, 4])
@pytest.mark.sqlite_only
def test_a_pinned_topic_is_kept_to_whatever_the_level_and_earlier_misses(at_level, level):
    pupil = at_level(level)
    give(pupil, add(3, 4), ["99"])
    for slug, topic in TOPICS.items():
        lesson = make_lesson(pupil.school_class, pupil, topic=slug)
        assert {each.skill for each in play(pupil, "01101", lesson)} <= set(topic.skills)


def test_a_topic_above_the_pupils_level_starts_at_its_easiest(at_level):
    pupil = at_level(0)
    lesson = make_lesson(pupil.school_class, pupil, topic="times")
    assert {question.skill for question in play(pupil, "1101", lesson)} == {"times-2"}


def test_pinned_skills_take_turns(school_class, pia):
    lesson = make_lesson(school_class, pia, kind="practice", skills=["times-7", "add-10"])
    assert [question.skill for question in play(pia, "1111", lesson)] == ["times-7", "add-10"] * 2


def test_a_miss_returns_after_three_others_then_next_day_then_a_week_on(school_class, pia):
    lesson = make_lesson(school_class, pia, skills=["add-1000"])  # Too many sums for a coincidence.
    missed, *later = play(pia, "011111111", lesson)
    assert [place for place, each in enumerate(later) if each == missed] == [3]
    returned = {day: missed in play(pia, "1111", lesson, day=day) for day in (2, 8, 9, 30)}
    assert returned == {2: True, 8: False, 9: True, 30: False}


@pytest.mark.parametrize(("marks", "one_in"), [("010" + "1" * 10, 4), ("01" * 15, 8)])
def test_returns_are_spaced_out_and_more_so_when_struggling(school_class, pia, marks, one_in):
    lesson = make_lesson(school_class, pia, skills=["add-1000"])
    asked = play(pia, marks, lesson)
    places = [place for place, each in enumerate(asked) if each in asked[:place]]
    assert {later - earlier for earlier, later in pairwise(places)} == {one_in}


def test_none_of_the_last_three_questions_is_asked_again(school_class, pia):
    asked = play(pia, "1" * 25, make_lesson(school_class, pia, skills=["weekday-to-number"]))
    assert not any(each in asked[max(place - 3, 0) : place] for place, each in enumerate(asked))


def test_every_eighth_question_keeps_up_another_skill(at_level):
    skills = [question.skill for question in play(at_level(2), "11111101")]
    assert skills[7] not in skills[:7]


@pytest.mark.parametrize("marks", ["010010", "0100110011", "1111111101101011"])
def test_a_raised_level_brings_its_own_skills_at_once(at_level, marks):
    pupil = at_level(2)
    play(pupil, marks, kind="sum")
    pupil.own_level = 4
    pupil.save()
    asked = play(pupil, "1" * 12, kind="sum")
    # A missed item and a revisit may come between.
    assert sum(SKILLS[question.skill].level == 4 for question in asked) >= 8


def test_two_misses_step_down_from_the_topic_and_right_answers_climb_back(at_level):
    pupil = at_level(0)
    lesson = make_lesson(pupil.school_class, pupil, topic="times")
    skills = [question.skill for question in play(pupil, "00" + "1" * 25, lesson)]
    assert skills[:2] == ["times-2"] * 2
    assert SKILLS[skills[2]].age == 5
    assert "times-2" in skills[4:]


def test_a_pupil_who_only_stumbled_is_back_after_one_easier_question(at_level):
    pupil = at_level(2)
    lesson = make_lesson(pupil.school_class, pupil, skills=["times-5"])
    on_it = [question.skill == "times-5" for question in play(pupil, "1110011", lesson)]
    assert on_it == [True] * 5 + [False, True]


def test_a_bad_start_does_not_keep_a_pupil_from_a_topic_for_their_age(at_level):
    pupil = at_level(3)
    lesson = make_lesson(pupil.school_class, pupil, skills=["times-5"])
    on_it = [question.skill == "times-5" for question in play(pupil, "00100" + "1" * 6, lesson)]
    assert on_it == [True, True, False, True, True] + [False] * 3 + [True] * 3


def test_a_quiz_keeps_to_its_skills_whatever_is_missed(school_class, pia):
    quiz = make_lesson(school_class, pia, kind="quiz", skills=["times-7"])
    assert {question.skill for question in play(pia, "00000", quiz)} == {"times-7"}


def test_a_bold_card_asks_for_larger_numbers_than_a_safe_one(at_level):
    pupil, rng = at_level(2), Random(0)
    lesson = make_lesson(pupil.school_class, pupil, skills=["add-100"])
    safe, bold = (
        sum(
            choose(pupil, lesson, Wanted("sum", 0, way), rng=rng).question.answer for _ in range(20)
        )
        for way in (-1, 1)
    )
    assert bold > 1.2 * safe
