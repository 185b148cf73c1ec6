from collections import Counter

from games.questions import along_place
from quizzes.models import Answer, OpenQuestion
from tests.support.cast import tablet_of
from tests.support.playing import Player, sitting_at, start_table


def shown(player):
    field = player.look().select_one("[name=question]")
    return field and field["value"]


def test_an_answer_along_is_recorded_and_changes_nothing_on_the_board(pair):
    pair.play_to_a_question()
    before, waiter = pair.now.table, pair.waiter
    waiter.accuracy = 1

    assert waiter.play()

    after = pair.now.table
    assert (after.state, after.step, after.growth) == (before.state, before.step, before.growth + 1)
    answer = Answer.objects.latest("pk")
    assert (answer.source, answer.action_id) == ("along", None)
    assert shown(waiter) is None


def test_it_stays_through_other_turns_and_leaves_when_the_turn_comes(tess, four):
    table = start_table(tess, [[pupil] for pupil in four], "months")
    players = [Player(tablet_of(pupil), table) for pupil in four]
    players[0].send(f"{players[0].path}move/", {"step": 0, "action": "0:first:"})
    seen = set()
    while (seat := sitting_at(table).on_turn.number) != 3:
        players[seat].play()
        seen.add(shown(players[3]))
    (key,) = seen - {None}
    assert shown(players[3]) is None

    # An answer that was already on its way still counts.
    asked = OpenQuestion.objects.get(key=key, place=along_place(table.pk))
    fields = {"question": key, "entry": asked.question.right_entry(), "right": True}
    players[3].send(f"{players[3].path}answer/", fields)
    assert Answer.objects.get(key=key).pupil == four[3]


def test_sharers_are_asked_in_rotation(tess, four):
    table = start_table(tess, [four[:2], four[2:]], "months")
    players = [Player(tablet_of(*pair), table, accuracy=1) for pair in (four[:2], four[2:])]
    players[0].play()
    while Answer.objects.filter(source="along").count() < 8:
        mover = sitting_at(table).on_turn.number // 2
        players[1 - mover].play()
        players[mover].play()
    asked = Counter(Answer.objects.filter(source="along").values_list("pupil", flat=True))
    assert sorted(asked.values()) == [2, 2, 2, 2]


def test_the_printed_rules_ask_nothing_along(seat_pair):
    pair = seat_pair("owl", "printed")
    pair.play_to_a_question()
    assert shown(pair.waiter) is None
