import pytest

from tests.support.files import TEXT_SAVINGS
from tests.support.readings import questions_of, skips_of, warnings_of

GOOD = "Who hoots?\nA. fox\nB. owl\nANSWER: B\n"
READ = ("choice", "Who hoots?", ["owl"], ["fox"])


@pytest.mark.parametrize(
    "source",
    [
        "Who hoots?\na)fox\nb)owl\nanswer:b\n",
        "Who\nhoots?\nA) fox\nB) owl\nANSWER : B.\n",
        "Who hoots?\n\nA. fox\n\nB. owl\n\nANSWER: B\n",
        "Who hoots?\n(A) fox\n(B) owl\nCorrect answer: B) owl\n",
        "Who hoots?\nA. fox\nB. owl\nOdpowiedź: B\n",
    ],
)
def test_as_teachers_type_it_with_no_blank_line_between(source):
    assert questions_of(source * 2) == [READ, READ]


def test_it_is_plain_text():
    source = "A. Milne: is 3 < 5 <b>?\nA. {=yes}\nB. &amp;\nANSWER: A"
    assert questions_of(source) == [("choice", "A. Milne: is 3 < 5 <b>?", ["{=yes}"], ["&amp;"])]


@pytest.mark.parametrize(
    ("source", "why"),
    [
        ("Who?\nA. fox\nB. owl\n", "is missing"),
        ("Who?\nA. fox\nB. owl\nANSWER: C\n", "exactly one"),
        ("Who?\nA. fox\nB. owl\nANSWER: A, B\n", "exactly one"),
        ("Who?\nA. fox\nANSWER: A\n", "two different"),
        ("A. fox\nB. owl\nANSWER: A\nANSWER: B\n", "no question"),
    ],
)
def test_a_bad_question_is_named_and_stops_no_other(source, why):
    file = f"{GOOD}\n{source}\n{GOOD}"
    assert questions_of(file) == [READ, READ]
    [skip] = skips_of(file)
    assert skip.startswith("line 6")
    assert why in skip


def test_a_heading_is_left_out_and_named():
    assert questions_of(f"Woodland quiz\n\n{GOOD}") == [READ]
    assert "Woodland quiz" in warnings_of(f"Woodland quiz\n\n{GOOD}")


@pytest.mark.parametrize("save", TEXT_SAVINGS.values(), ids=TEXT_SAVINGS)
def test_saved_again(save):
    file = f"{GOOD}\nKto śpi?\nA. żółw\nB. čebela\nANSWER: A\n"
    assert questions_of(save(file)) == [READ, ("choice", "Kto śpi?", ["żółw"], ["čebela"])]
