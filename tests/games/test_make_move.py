import pytest

from games.models import StoredAction
from quizzes.models import Answer, Outcome
from tests.support.cast import make_pupil, signed_in, tablet_of
from tests.support.playing import Player, sitting_at, start_table


def refusal(reply):
    return reply.select_one("#refusal").get_text(strip=True)


def test_a_move_is_played_once_however_often_it_is_sent(pair):
    form = pair.players[0].next_form()
    pair.players[0].send(*form)
    after = pair.now.table

    again = pair.players[0].send(*form)

    assert refusal(again) == "The game has moved on. Look at the board."
    assert (pair.now.table.revision, pair.now.table.state) == (after.revision, after.state)
    assert StoredAction.objects.count() == 1


@pytest.mark.parametrize(
    ("who", "action", "reason"),
    [
        (1, "0:draw:", "It is not your turn yet."),
        (1, "1:draw:", "It is not your turn yet."),
        (0, "0:move:0", "You can't do that now."),
        (0, "0:skip:", "You can't do that now."),
        (0, "0:last_round:", "You can't do that now."),
        (0, "9:draw:", "It is not your turn yet."),
        (0, "nonsense\0", "You can't do that now."),
    ],
)
def test_a_refused_move_changes_nothing_and_says_why(pair, who, action, reason):
    player = pair.players[who]
    reply = player.send(f"{player.path}move/", {"step": 0, "action": action})
    assert refusal(reply) == reason
    assert reply.select_one("#pieces") is not None
    assert pair.now.table.revision == 0


def test_a_tablet_cannot_send_a_verdict(pair):
    pair.play_to_a_question()
    now = pair.now
    fields = {"step": now.table.step, "action": f"{now.on_turn.number}:answer:right"}
    pair.mover.send(f"{pair.mover.path}move/", fields)
    assert pair.now.table.revision == now.table.revision


def test_outsiders_get_404(pair, school_class, otto, tess):
    path = pair.players[0].path
    for outsider in (tablet_of(otto), tablet_of(make_pupil(school_class, "Pim"))):
        assert outsider.get(path).status_code == 404
        for tail in ("move/", "answer/", "again/"):
            assert outsider.post(path + tail, {"step": 0, "action": "0:draw:"}).status_code == 404
    assert signed_in(tess).get(path).url == "/"
    assert pair.players[0].client.get(f"{path}move/").status_code == 405
    assert pair.players[0].client.post(f"/tables/{10**30}/move/").status_code == 404


def test_nothing_sent_to_a_tablet_holds_the_seed(seat_pair):
    pair = seat_pair(seed=987654321987)
    pair.play_to_a_question()
    assert "987654321987" not in str(pair.mover.look())


def test_the_table_picks_who_is_youngest(seat_pair):
    pair = seat_pair("months")
    path = f"{pair.players[0].path}move/"
    pair.players[0].send(path, {"step": 0, "action": "1:first:"})
    pair.players[1].send(path, {"step": 0, "action": "0:first:"})
    assert pair.now.on_turn.number == 1


def test_forgetting_to_announce_is_recorded_and_is_not_wrong(seat_pair):
    pair = seat_pair("months", "printed")
    pair.play_until(lambda now: now.on_turn and now.state.position.phase == "claim")
    now = pair.now
    fields = {"step": now.table.step, "action": f"{now.on_turn.number}:done:"}
    pair.mover.send(f"{pair.mover.path}move/", fields)
    answer = Answer.objects.get()
    assert (answer.outcome, answer.pupil) == (Outcome.FORGOT, now.on_turn.pupil)


def test_a_waiting_pupils_piece_does_not_make_the_movers_form_stale(seat_pair):
    pair = seat_pair("months")
    move, fit = pair.forms_for_a_move_and_a_piece()
    before = pair.now.table

    pair.waiter.send(*fit)
    reply = pair.mover.send(*move)

    assert reply.select_one("#refusal") is None
    assert (pair.now.table.step, pair.now.table.revision) == (before.step + 1, before.revision + 2)


def test_with_scripts_off_a_move_redirects_so_that_a_reload_repeats_nothing(tess, pia, pat):
    table = start_table(tess, [[pia, pat]])
    player = Player(tablet_of(pia, pat), table)
    assert player.client.post(*player.next_form()).url == player.path
    assert sitting_at(table).table.step == 1
