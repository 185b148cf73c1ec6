"""A short form of `benchmarks/learning.py`."""

from random import Random

import pytest

from quizzes.curriculum.registry import SKILLS, TOPICS
from quizzes.progress.summary import summary_of
from tests.support import simulated
from tests.support.answers import make_lesson
from tests.support.cast import make_pupil

pytestmark = pytest.mark.sqlite_only


def test_weak_and_strong_pupils_get_about_four_in_five_right(school_class):
    school_class.level = 2
    children = [
        simulated.Child(make_pupil(school_class, f"Child {seed}"), years_ahead, seed)
        for seed, years_ahead in enumerate((-1.5, 0, 1.5))
    ]
    for child, answers in simulated.play_lessons(children, 8).items():
        assert 0.70 <= simulated.share_right(answers[50:]) <= 0.85
        assert summary_of(child.pupil).misconceptions == {}


@pytest.mark.parametrize(
    "rule", ["smaller-from-larger", "carry-dropped", "weekday-sunday-first", "digits-reversed"]
)
def test_a_faulty_rule_is_reported_within_20_questions_that_it_fits(pia, rule):
    assert simulated.is_found_out(pia, rule, simulated.skills_showing(rule, "en"), Random(1))


def test_pupils_two_years_below_the_topic_mostly_succeed_from_their_sixth_question(school_class):
    school_class.level, later = 2, []
    for topic in ("times", "sums-1000", "units", "position-grid"):
        pupils = [make_pupil(school_class, f"{topic} {seed}") for seed in range(3)]
        children = [simulated.Child(pupil, 0, seed) for seed, pupil in enumerate(pupils)]
        for child in children:
            child.age = min(SKILLS[slug].age for slug in TOPICS[topic].skills) - 2
        played = simulated.play_lessons(children, 1, make_lesson(school_class, topic=topic))
        later += [answer for answers in played.values() for answer in answers[5:]]
    assert simulated.share_right(later) >= 0.6
