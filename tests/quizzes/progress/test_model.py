"""The model, the statuses and the rule for reporting a mistake, with no database."""

import math
from random import Random

import pytest

from quizzes.progress.evaluation import Attempt, forecast, score
from quizzes.progress.evidence import RuleWindow
from quizzes.progress.model import PupilRatings, SharedRatings, Step
from quizzes.progress.status import SkillRecord, Status


def chances(*attempts):
    return [chance for chance, _ in forecast(Attempt(*attempt) for attempt in attempts)]


def test_the_second_prediction_as_worked_out_from_the_documented_steps():
    # A surprise of 0.5 moves ability 0.15, offset 0.1 and difficulty -0.15. Recent success is 0.25.
    # The constant and "the skill is new" (now 1/2) each gain a weight of 0.01.
    logit = 0.15 + 0.1 + 0.15 + 2 * 0.25 + 0.01 + 0.01 / 2
    assert chances(("p", "s", "x", True), ("p", "s", "y", True)) == pytest.approx(
        [0.5, 1 / (1 + math.exp(-logit))]
    )


@pytest.mark.parametrize(("right", "sign"), [(True, 1), (False, -1)])
def test_an_answer_moves_each_layer_its_own_way(right, sign):
    own, shared = PupilRatings(), SharedRatings()
    own.learn("s", "x", right, shared.learn("s", "x", right, own.standing("s", "x")))
    hurdle = shared.hurdle("s", "x")
    moved = (own.ability, own.skills["s"].offset, hurdle.difficulty, hurdle.extra)
    assert moved == pytest.approx([sign * step for step in (0.15, 0.1, -0.15, -0.2)])


def test_steps_shrink_to_a_floor():
    assert [Step(0.4, 0.1).after(updates) for updates in (0, 20, 1000)] == [0.4, 0.2, 0.1]


def test_an_answer_is_predicted_before_it_is_known():
    before = [("p", "s", "x", True), ("p", "s", "y", False)]
    assert chances(*before, ("p", "s", "x", True)) == chances(*before, ("p", "s", "x", False))


def test_a_new_pupil_gains_from_what_others_found_hard():
    others = [(name, "s", item, item == "easy") for name in "abcdef" for item in ("easy", "hard")]
    easy, hard = (chances(*others, ("new", "s", item, True))[-1] for item in ("easy", "hard"))
    assert easy > hard + 0.3


def test_no_run_of_answers_makes_it_certain():
    assert min(chances(*[("p", "s", "x", False)] * 3000)) > 0
    assert max(chances(*[("p", "s", "x", True)] * 3000)) < 1


def test_it_comes_near_the_true_chances_of_invented_pupils():
    rng = Random(1)
    ability, hardness = [rng.gauss(1, 1) for _ in range(30)], [rng.gauss(0, 1) for _ in range(60)]
    attempts, truth = [], []
    for _ in range(12_000):
        pupil, item = rng.randrange(30), rng.randrange(60)
        chance = 1 / (1 + math.exp(hardness[item] - ability[pupil]))
        attempts.append(Attempt(str(pupil), str(item % 6), str(item), rng.random() < chance))
        truth.append((chance, attempts[-1].right))
    scores = score(list(forecast(attempts))[4000:])
    assert scores.auc > score(truth[4000:]).auc - 0.03
    assert scores.ece < 0.03


def test_scores_of_a_small_case():
    scores = score([(0.9, True), (0.6, True), (0.6, False), (0.2, False)])
    assert scores.auc == 3.5 / 4
    assert scores.log_loss == pytest.approx(-math.log(0.9 * 0.6 * 0.4 * 0.8) / 4)
    assert scores.ece == pytest.approx((0.1 + 0.2 + 0.2) / 4)


@pytest.mark.parametrize(
    ("marks", "chance", "days", "status"),
    [
        ("0000000", 0.1, 2, Status.TOO_FEW),
        ("01111111", 0.85, 2, Status.SECURE),
        ("11111111", 0.95, 1, Status.PRACTISING),
        ("11111111", 0.84, 2, Status.PRACTISING),
        ("00111111", 0.95, 2, Status.PRACTISING),
        ("11110000", 0.49, 2, Status.NEEDS_HELP),
        ("11110000", 0.50, 2, Status.PRACTISING),
        ("11111000", 0.30, 2, Status.PRACTISING),
    ],
)
def test_statuses(marks, chance, days, status):
    record = SkillRecord()
    for place, mark in enumerate(marks):
        record.add(mark == "1", chance, 1 + place % days, shared_tablet=False)
    assert record.status == status


@pytest.mark.parametrize(
    ("answers", "reported"),
    [
        ("ABC", True),
        ("AB", False),
        ("ABB", False),  # Two are the same question.
        ("abc", False),  # Another rule gives each of them too.
        ("Abc", True),
        ("ABC--", True),
        ("ABC----", False),  # Under half of the wrong answers.
        ("ABCD" + "." * 16, True),
        ("ABCD" + "." * 18, False),  # Two have left the last 20.
    ],
)
def test_when_a_mistake_is_reported(answers, reported):
    """A letter is a question on which the rule matched; `.` is right and `-` otherwise wrong."""
    window = RuleWindow()
    for number, mark in enumerate(answers):
        if mark.isalpha():
            window.add_match(number, ord(mark.lower()), 0.05, only=mark.isupper())
        else:
            window.add_other(right=mark == ".")
    assert window.is_reported is reported
