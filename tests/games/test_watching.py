import pytest

from classroom.models import SignIn
from games.tables import channel_of
from games.watching import draw_updates
from tests.support.cast import tablet_of


@pytest.mark.parametrize("game", ["owl", "months"])
def test_a_stream_is_sent_what_its_tablet_would_fetch_and_a_stranger_nothing(
    seat_pair, school_class, otto, game
):
    school_class.language = "sl"
    school_class.save()
    pair = seat_pair(game)
    pair.play_to_a_question()
    tablet_of(otto)
    pia, pat, stranger = (SignIn.objects.get(pupil=one).tablet_id for one in (*pair.pupils, otto))

    revision, updates = draw_updates(channel_of(pair.table.pk), [pia, pat, stranger])

    fetched = [one.client.get(one.path, headers={"HX-Request": "true"}) for one in pair.players]
    assert updates == {pia: fetched[0].text, pat: fetched[1].text}
    assert revision == pair.now.table.revision
