import pytest

from tests.support.cast import make_pupil, tablet_of
from tests.support.playing import Player, play_until, sitting_at, start_table


class Pair:
    """Pia and Pat at one table, each on a tablet."""

    def __init__(self, tess, pia, pat, game="owl", preset="lesson", **plan):
        self.table = start_table(tess, [[pia], [pat]], game, preset, **plan)
        self.lesson = self.table.lesson
        self.players = [Player(tablet_of(pupil), self.table) for pupil in (pia, pat)]
        self.pupils = [pia, pat]

    @property
    def now(self):
        return sitting_at(self.table)

    @property
    def mover(self):
        return self.players[self.now.on_turn.number]

    @property
    def waiter(self):
        return self.players[1 - self.now.on_turn.number]

    def play_until(self, reached):
        play_until(self.players, lambda: reached(self.now))

    def play_to_a_question(self, kind=None):
        def asked(now):
            due = now.rules.due(now.state)
            return due is not None and kind in (None, due.kind)

        self.play_until(asked)

    def forms_for_a_move_and_a_piece(self):
        """Play Months until the pupil who waits has a piece to fit and the other has none."""
        self.players[0].play()
        for _ in range(300):
            now, move = self.now, self.mover.next_form()
            fits = now.rules.legal_actions(now.state, 1 - now.on_turn.number)
            if fits and ":fit:" not in move[1].get("action", ""):
                fit = {"step": now.table.step, "action": f"{fits[0].seat}:fit:{fits[0].value}"}
                return move, (f"{self.waiter.path}move/", fit)
            self.mover.send(*move)
        raise AssertionError("Nobody won a piece.")


@pytest.fixture
def seat_pair(tess, pia, pat):
    return lambda *args, **plan: Pair(tess, pia, pat, *args, **plan)


@pytest.fixture
def pair(seat_pair):
    return seat_pair()


@pytest.fixture
def four(school_class, pia, pat):
    return [pia, pat, make_pupil(school_class, "Pim"), make_pupil(school_class, "Poe")]
