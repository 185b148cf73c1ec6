import pytest

from games.questions import turn_place
from quizzes.models import Answer, OpenQuestion, Outcome
from tests.support.cast import tablet_of
from tests.support.playing import Player, entry_for


def turn_question(pair):
    return OpenQuestion.objects.get(place=turn_place(pair.table.pk))


def answer(player, asked, **fields):
    return player.send(f"{player.path}answer/", {"question": asked.key, "right": "", **fields})


@pytest.fixture
def at_a_sum(seat_pair):
    pair = seat_pair(topic="sums-10", options={"second_try": False})
    pair.play_to_a_question("sum")
    return pair


def test_a_reload_shows_the_same_question(at_a_sum):
    keys = {at_a_sum.mover.look().select_one("[name=question]")["value"] for _ in range(3)}
    assert keys == {turn_question(at_a_sum).key}


def test_a_repeat_counts_once_and_still_gets_its_feedback(at_a_sum):
    player, asked = at_a_sum.mover, turn_question(at_a_sum)
    right = entry_for(asked.key, True)
    answer(player, asked, entry=entry_for(asked.key, False))
    revision = at_a_sum.now.table.revision

    again = answer(player, asked, entry=right)

    assert asked.question.solution() in again.select_one("[data-feedback]").get_text()
    assert Answer.objects.get(key=asked.key).outcome == Outcome.WRONG
    assert at_a_sum.now.table.revision == revision


@pytest.mark.parametrize("spelling", ["0{}", " {} ", "{},0"])
def test_other_spellings_of_the_number_are_right(at_a_sum, spelling):
    asked = turn_question(at_a_sum)
    answer(at_a_sum.mover, asked, entry=spelling.format(asked.question.answer))
    stored = Answer.objects.get(key=asked.key)
    assert (stored.outcome, stored.entry) == (Outcome.RIGHT, [str(asked.question.answer)])


def test_an_empty_entry_is_asked_again(at_a_sum):
    asked, revision = turn_question(at_a_sum), at_a_sum.now.table.revision
    reply = answer(at_a_sum.mover, asked, entry="")
    assert reply.select_one("[name=question]")["value"] == asked.key
    assert reply.select_one(".question__notice").get_text()
    assert at_a_sum.now.table.revision == revision


def test_i_dont_know_is_a_pass_and_ends_the_turn(at_a_sum):
    asked, seat = turn_question(at_a_sum), at_a_sum.now.on_turn.number
    answer(at_a_sum.mover, asked, **{"pass": "1"})
    assert Answer.objects.get(key=asked.key).outcome == Outcome.PASSED
    assert at_a_sum.now.on_turn.number != seat


def test_only_the_pupils_own_tablet_answers_or_sees_the_correction(at_a_sum):
    mover, waiter, asked = at_a_sum.mover, at_a_sum.waiter, turn_question(at_a_sum)
    wrong = entry_for(asked.key, False)
    answer(waiter, asked, entry=wrong)
    assert not Answer.objects.filter(key=asked.key).exists()

    answer(mover, asked, entry=wrong)

    assert b"data-feedback" in mover.client.get(mover.path, {"answer": asked.key}).content
    assert b"data-feedback" not in waiter.client.get(mover.path, {"answer": asked.key}).content
    assert answer(waiter, asked, entry=wrong).select_one("[data-feedback]") is None


def test_a_pupil_who_changes_tablet_finds_the_same_question(at_a_sum):
    asked, old = turn_question(at_a_sum), at_a_sum.mover
    new = Player(tablet_of(asked.pupil), at_a_sum.table)
    assert new.play()
    assert Answer.objects.get(key=asked.key).pupil == asked.pupil
    assert old.client.get(old.path).url == "/"


@pytest.mark.parametrize(
    ("heard", "right", "outcome", "verdict"),
    [
        ("0", True, Outcome.RIGHT, "right"),
        ("0", False, Outcome.UNGRADED, "passed"),
        ("1", False, Outcome.WRONG, "wrong"),
    ],
)
def test_on_a_silent_tablet_only_a_right_pick_moves_and_a_miss_is_not_graded(
    seat_pair, heard, right, outcome, verdict
):
    pair = seat_pair(options={"levelled_numbers": False, "second_try": False})
    pair.play_to_a_question("number")
    asked = turn_question(pair)
    asked.pupil.pre_reader = True
    asked.pupil.save()
    answer(pair.mover, asked, entry=entry_for(asked.key, right), heard=heard)
    stored = Answer.objects.get(key=asked.key)
    assert (stored.outcome, pair.table.actions.get(pk=stored.action_id).value) == (outcome, verdict)
