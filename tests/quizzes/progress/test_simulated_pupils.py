"""A short form of `benchmarks/learning.py`."""

from random import Random

import pytest

from quizzes.progress.summary import summary_of
from tests.support import simulated
from tests.support.cast import make_pupil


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
