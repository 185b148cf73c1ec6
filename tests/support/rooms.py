"""A table with one real page at it."""

from tests.support.cast import tablet_of
from tests.support.children import Child
from tests.support.playing import Player, start_table
from tests.support.scenes import holding, wind_to

A_SUM = holding("sum", "question")


class Room:
    """Pia on a real page at seat 0, and Pat at seat 1 over HTTP."""

    def __init__(self, server, browsers, tess, pia, pat):
        self.server, self.browsers, self.tess, self.pupils = server, browsers, tess, (pia, pat)

    def open(self, reached, game="owl", seat=0, before=None, second_try=False, **options):
        """With one pawn and no second try, any answer ends the turn."""
        pia, pat = self.pupils
        chosen = {"second_try": second_try} | ({"pawns": 1} if game == "owl" else {})
        self.table = start_table(self.tess, [[pia], [pat]], game, topic="sums-10", options=chosen)
        self.cookies, self.path = tablet_of(pia), f"/tables/{self.table.pk}/"
        self.pat = Player(self.server.client(tablet_of(pat)), self.table)
        wind_to(self.table, reached, seat=seat)
        self.cookies.get(self.path)  # Past the tour.
        self.page = self.browsers.open(self.server, self.cookies, "/privacy/", **options)
        if before:
            before(self.page)
        self.page.goto(self.path)
        self.child = Child(self.page, scripts=options.get("java_script_enabled", True))
        return self.page

    def steps(self):
        return self.table.actions.exclude(step=None).count()
