import pytest
from django.urls import reverse

from games import playing
from games.overview import overview_of
from games.questions import along_place, turn_place
from games.replay import replay
from games.tables import writing
from quizzes.models import Answer, Helped, OpenQuestion, Outcome, OwnTopic
from tests.support.cast import signed_in
from tests.support.playing import entry_for


def turn_question(pair):
    return OpenQuestion.objects.get(place=turn_place(pair.table.pk))


def send(player, asked, **fields):
    return player.send(f"{player.path}answer/", {"question": asked.key, "right": "", **fields})


def answer(player, asked, right):
    return send(player, asked, entry=entry_for(asked.key, right), heard="1")


@pytest.fixture
def at_a_sum(seat_pair):
    pair = seat_pair(topic="sums-10")
    pair.play_to_a_question("sum")
    return pair


@pytest.mark.parametrize(("right", "verdict"), [(True, "second"), (False, "wrong")])
def test_a_miss_is_tried_again_and_only_the_first_answer_is_graded(at_a_sum, right, verdict):
    player, first, step = at_a_sum.mover, turn_question(at_a_sum), at_a_sum.now.table.step
    before = Answer.objects.count()
    reply = answer(player, first, False)
    assert reply.select_one(".help strong").get_text() == "Not quite. Try again!"
    assert not reply.select("[data-feedback]")
    assert (at_a_sum.now.table.step, turn_question(at_a_sum).content) == (step, first.content)

    reply = answer(player, turn_question(at_a_sum), right)

    assert bool(reply.select(".feedback--right")) is right
    stored = Answer.objects.get(key=first.key)
    assert (stored.outcome, stored.is_right_at_second_try) == (Outcome.WRONG, right)
    assert Answer.objects.count() == before + 1
    assert at_a_sum.table.actions.get(pk=stored.action_id).value == verdict
    assert replay(at_a_sum.now.table) == at_a_sum.now.table.state


def test_neither_a_repeat_nor_back_shows_the_answer_before_the_second_try(at_a_sum):
    player, first = at_a_sum.mover, turn_question(at_a_sum)
    right = entry_for(first.key, True)
    answer(player, first, False)
    retry, revision = turn_question(at_a_sum), at_a_sum.now.table.revision

    again = send(player, first, entry=right)

    assert not again.select("[data-feedback], #refusal")
    assert again.select_one("[name=question]")["value"] == retry.key
    assert b"data-feedback" not in player.client.get(player.path, {"answer": first.key}).content
    assert at_a_sum.now.table.revision == revision


def test_a_second_try_that_is_sent_twice_moves_once(at_a_sum):
    player = at_a_sum.mover
    answer(player, turn_question(at_a_sum), False)
    retry = turn_question(at_a_sum)
    right = entry_for(retry.key, True)
    send(player, retry, entry=right)
    step = at_a_sum.now.table.step
    assert send(player, retry, entry=right).select(".feedback--right")
    assert at_a_sum.now.table.step == step


def test_the_other_tablet_hears_nothing_of_a_miss(at_a_sum):
    waiter = at_a_sum.waiter
    before = waiter.look(whole=False).select_one("#table-update")
    answer(at_a_sum.mover, turn_question(at_a_sum), False)
    after = waiter.look(whole=False).select_one("#table-update")
    assert (after.decode_contents(), after["data-events"]) == (
        before.decode_contents(),
        before["data-events"],
    )


def test_a_turn_skipped_in_a_second_try_keeps_the_first_answer_and_adds_none(at_a_sum):
    first = turn_question(at_a_sum)
    answer(at_a_sum.mover, first, False)
    count = Answer.objects.count()
    with writing(at_a_sum.table.pk) as sitting:
        assert playing.skip_turn(sitting, sitting.table.step)
    assert Answer.objects.get(key=first.key).outcome == Outcome.WRONG
    assert Answer.objects.count() == count


def test_an_answer_along_has_a_second_try_that_grows_the_tree(at_a_sum):
    along = OpenQuestion.objects.filter(place=along_place(at_a_sum.table.pk))
    waiter, grown = at_a_sum.waiter, at_a_sum.now.table.growth
    pupil = at_a_sum.pupils[at_a_sum.players.index(waiter)]
    answer(waiter, along.get(pupil=pupil), False)
    answer(waiter, along.get(pupil=pupil), True)
    assert at_a_sum.now.table.growth == grown + 1


def test_a_tile_is_won_at_the_second_try_and_a_printed_game_has_none(seat_pair):
    for preset, has_retry in (("printed", False), ("lesson", True)):
        pair = seat_pair("months", preset)
        pair.play_to_a_question("month")
        seat, month = pair.now.on_turn.number, pair.now.rules.due(pair.now.state).value
        answer(pair.players[seat], turn_question(pair), False)
        assert (
            OpenQuestion.objects.filter(missed__isnull=False, source="game").exists() is has_retry
        )
    answer(pair.players[seat], turn_question(pair), True)
    assert month in pair.now.state.position.players[seat].months


def test_show_me_redraws_the_question_over_the_board_and_is_no_move(at_a_sum):
    asked, revision = turn_question(at_a_sum), at_a_sum.now.table.revision
    reply = send(at_a_sum.mover, asked, help="1", entry="7")
    assert reply.select_one("#question[data-again] .cover .help")
    assert reply.select_one("[name=entry]")["value"] == "7"
    assert (turn_question(at_a_sum).helped, at_a_sum.now.table.revision) == (1, revision)


def test_the_teacher_is_told_who_is_stuck_at_the_easiest_step(at_a_sum, tess):
    asked = turn_question(at_a_sum)
    OpenQuestion.objects.filter(pk=asked.pk).update(helped=Helped.TOGETHER)
    needing = overview_of(at_a_sum.lesson).needing_teacher
    assert [state.pupil for state in needing if state.at_the_bottom] == [asked.pupil]
    answer(at_a_sum.mover, asked, True)
    for route in ("games:lesson", "quizzes:lesson_report"):
        page = signed_in(tess).get(reverse(route, args=[at_a_sum.lesson.pk]))
        assert "Stuck at the easiest step" in page.text


def test_one_child_gets_another_topic_at_the_same_table_until_she_takes_it_back(seat_pair, tess):
    pair = seat_pair(topic="sums-10")
    (pia, pat), teacher = pair.pupils, signed_in(tess)
    for player in pair.players:
        player.accuracy = 1
    page = reverse("games:lesson_pupil", args=[pair.lesson.pk, pia.pk])
    assert "Tick at least one" in teacher.post(page, {"do": "topic", "topic": "picked"}).text
    for _twice in range(2):
        teacher.post(page, {"do": "topic", "topic": "picked", "chosen_skills": ["count-bonds-10"]})
    pair.play_until(lambda now: pia.answers.count() > 3 < pat.answers.count())
    assert {answer.skill for answer in pia.answers.all()} == {"count-bonds-10"}
    assert {answer.skill for answer in pat.answers.all()} <= {"add-10", "sub-10"}

    teacher.post(page, {"do": "topic", "topic": "", "chosen_skills": ["count-bonds-10"]})
    assert not OwnTopic.objects.exists()
