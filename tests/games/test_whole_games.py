import pytest

from games.replay import replay
from quizzes.models import Answer, Outcome
from tests.support.cast import tablet_of
from tests.support.playing import Player, play_to_the_end, rights_at_either_try, start_table

SHORT = {"owl": {"pawns": 1}, "months": {"head_start": 4}}


@pytest.mark.parametrize("game", ["owl", "months"])
@pytest.mark.parametrize(
    ("preset", "shared"),
    [("lesson", False), pytest.param("printed", True, marks=pytest.mark.sqlite_only)],
)
def test_a_game_is_played_to_its_end_and_every_answer_is_kept(tess, pia, pat, game, preset, shared):
    tablets = [[pia, pat]] if shared else [[pia], [pat]]
    table = start_table(tess, tablets, game, preset, options=SHORT[game])
    players = [Player(tablet_of(*pupils), table) for pupils in tablets]

    play_to_the_end(table, players)

    assert replay(table) == table.state
    for pupils, player in zip(tablets, players, strict=True):
        stored = Answer.objects.filter(pupil__in=pupils)
        assert {one.key: one.outcome == Outcome.RIGHT for one in stored} == player.confirmed
        assert {one.shared_tablet for one in stored} == {shared}
    moves = Answer.objects.filter(source="game").values_list("action_id", flat=True)
    assert sorted(moves) == sorted(table.actions.filter(kind="answer").values_list("pk", flat=True))
    assert table.growth == rights_at_either_try()


def test_a_pupil_alone_plays_against_the_computer_whose_answers_are_not_recorded(tess, pia):
    table = start_table(tess, [[pia]], options={"pawns": 1})
    player = Player(tablet_of(pia), table)

    play_to_the_end(table, [player])

    assert table.actions.filter(seat=1, kind="answer").exists()
    assert set(Answer.objects.values_list("key", flat=True)) == set(player.confirmed)
    assert Answer.objects.filter(source="along").exists()
