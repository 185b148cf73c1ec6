"""What must hold of the database after anything at all has gone wrong."""

from games.models import StoredAction, Table
from games.replay import replay
from quizzes.models import Answer, OpenQuestion, Outcome


def assert_nothing_lost(players):
    confirmed = {key: right for player in players for key, right in player.confirmed.items()}
    assert confirmed
    stored = Answer.objects.filter(key__in=confirmed).values_list("key", "outcome")
    assert sorted(stored) == sorted(
        (key, Outcome.RIGHT if right else Outcome.WRONG) for key, right in confirmed.items()
    )
    assert not OpenQuestion.objects.filter(key__in=Answer.objects.values("key")).exists()

    moves = Answer.objects.exclude(action_id=None).values_list("action_id", flat=True)
    assert set(moves) <= set(StoredAction.objects.values_list("pk", flat=True))
    for table in Table.objects.all():
        assert replay(table) == table.state
        assert table.actions.exclude(step=None).count() == table.step
