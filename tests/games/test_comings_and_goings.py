"""Lessons in which anything may happen. All is done through the pages, and the check knows only
the stored rows, what the pages show, and which tablets are in children's hands."""

from collections import Counter
from datetime import timedelta
from random import Random

import pytest
from bs4 import BeautifulSoup
from django.urls import reverse

from classroom.cards import card_path
from classroom.models import ClassCode, Pupil, SignIn, Tablet
from games import lessons, ticker
from games.models import Lesson, Seat, Table
from games.registry import GAMES
from games.replay import replay
from groundwork import clock
from tests.support.cast import make_class, make_pupil, signed_in
from tests.support.playing import Player, start_lesson
from tests.support.signing_in import joined, pupils_on

EVENTS = 40


class Day:
    def __init__(self, tess, school_class, seed):
        self.rng, self.school_class, self.teacher = Random(seed), school_class, signed_in(tess)
        self.next_door = make_class(tess, "1B")
        p = [make_pupil(school_class, f"P{letter}x") for letter in "abcdefghijk"]
        seating = [[p[0:2], p[2:4]], [p[4:6]], [[p[6]]]]
        game = list(GAMES)[seed % len(GAMES)]
        self.lesson = start_lesson(tess, seating, game, carry_on=True)
        self.path = f"/lessons/{self.lesson.pk}/"
        for table in self.lesson.tables.all():  # The same dice on every run.
            table.seed = seed
            rules = GAMES[game].rules
            table.state = rules.dump(rules.start(table.seats.count(), table.options, seed))
            table.save()
        self.in_hands = []
        self.everybody_signs_in()

    # What the room looks like

    def members(self):
        return list(Pupil.objects.filter(school_class=self.school_class, archived_at=None))

    def seats(self):
        seats = Seat.objects.filter(table__lesson=self.lesson, table__rematch=None)
        return list(seats.select_related("table", "pupil").order_by("pk"))

    def seated(self):
        return [seat.pupil for seat in self.seats() if seat.pupil]

    def holder(self, pupil):
        return next((client for client in self.in_hands if pupil in pupils_on(client)), None)

    def live_page(self):
        return BeautifulSoup(self.teacher.get(self.path).text, "lxml")

    def order(self, pupil, **fields):
        assert self.teacher.post(f"{self.path}pupils/{pupil.pk}/", fields).status_code == 302

    def take_a_tablet(self, pupil):
        self.in_hands.append(joined(ClassCode.objects.get(), pupil))
        return self.in_hands[-1]

    def everybody_signs_in(self):
        for first, *partners in filter(None, ClassCode.objects.get().seating):
            tablet = self.take_a_tablet(Pupil.objects.get(pk=first))
            if partners:
                tablet.post("/play/companions/")

    def lose(self, client):
        lost = Tablet.objects.filter(sign_ins__pupil__in=pupils_on(client))
        self.in_hands.remove(client)
        return Tablet.objects.filter(pk__in=list(lost.values_list("pk", flat=True)))

    # What may happen. Each is given a pupil of the class and a tablet that is in use.

    def comes_late(self, pupil, tablet):
        pupil = next((one for one in self.members() if one not in self.seated()), pupil)
        self.rng.choice([self.joins_a_tablet] * 2 + [self.changes_tablet])(pupil, tablet)
        self.order(pupil, do="seat")
        assert self.holder(pupil) or pupil in self.seated()

    def joins_a_tablet(self, pupil, tablet):
        tablet.post(f"/play/companions/{pupil.pk}/")

    def joins_by_card(self, pupil, tablet):
        tablet.post(card_path(pupil), {"together": 1})

    def changes_tablet(self, pupil, _tablet):
        self.take_a_tablet(pupil)

    def leaves(self, pupil, _tablet):
        self.order(pupil, do=self.rng.choice(["computer", "sign_out"]))

    def leaves_the_class(self, pupil, _tablet):
        change = self.rng.choice(["move", "archive", "erase"])
        if change == "erase":
            self.teacher.post(reverse("erase_pupil", args=[pupil.pk]), {"understood": "on"})
        else:
            path = reverse("classroom:change_pupils", args=[self.school_class.pk])
            fields = {"change": change, "pupils": [pupil.pk], "target": self.next_door.pk}
            self.teacher.post(path, fields)
        assert pupil not in self.members()
        make_pupil(self.school_class, f"New{pupil.given_name.lower()}")

    def is_swapped(self, pupil, _tablet):
        self.order(pupil, do="seat", seat=self.rng.choice(self.seats()).pk)

    def tablet_is_lost(self, _pupil, tablet):
        self.lose(tablet).update(last_seen_at=clock.now() - timedelta(minutes=2))

    def spare_takes_over(self, _pupil, tablet):
        pupils = pupils_on(tablet)
        lost = self.lose(tablet)
        spare = self.take_a_tablet(pupils[0])
        if spare.last.url == "/play/companions/":
            spare.post(spare.last.url)
        if set(pupils) <= set(self.seated()):
            assert set(pupils) <= set(pupils_on(spare))
        lost.update(last_seen_at=clock.now() - timedelta(minutes=2))

    def games_end_and_start_again(self, _pupil, _tablet):
        for table in self.lesson.tables.filter(rematch=None).order_by("pk")[:1]:
            lessons.set_last_round(self.lesson, clock.now())
            while not table.finished_at:
                self.teacher.post(f"{self.path}tables/{table.pk}/", {"skip": table.step})
                table.refresh_from_db()
            self.check()
            self.teacher.post(f"{self.path}tables/{table.pk}/", {"rematch": 1})

    def ends_and_continues(self, _pupil, _tablet):
        self.teacher.post(f"{self.path}control/", {"do": "end"})
        assert not SignIn.objects.exists()
        assert not ClassCode.objects.exists()
        present = self.rng.sample(self.members(), 8)
        fields = {"present": [pupil.pk for pupil in present], "minutes": 30, "carry_on": "on"}
        self.teacher.post(f"{self.path}continue/", fields)
        assert set(self.seated()) == set(present)
        self.check()
        self.everybody_signs_in()

    def anything_happens(self):
        event = self.rng.choice(
            [self.comes_late, self.is_swapped, self.joins_a_tablet] * 3
            + [self.leaves, self.leaves_the_class, self.tablet_is_lost, self.spare_takes_over] * 2
            + [self.joins_by_card, self.changes_tablet]
            + [self.games_end_and_start_again, self.ends_and_continues]
        )
        pupil = self.rng.choice(self.members())
        self.in_hands = [client for client in self.in_hands if pupils_on(client)]
        event(pupil, self.rng.choice(self.in_hands or [self.take_a_tablet(pupil)]))
        return event.__name__

    # The check

    def check(self):
        seats, page = self.seats(), self.live_page()
        tables = {seat.pupil: seat.table for seat in seats if seat.pupil}
        assert set(Counter(self.seated()).values()) <= {1}
        assert set(tables) <= set(self.members())
        for tablet in Tablet.objects.all():
            sharers = Pupil.objects.filter(sign_in__tablet=tablet)
            assert len({tables[pupil] for pupil in sharers if pupil in tables}) <= 1
        for pupil in set(Pupil.objects.exclude(sign_in=None)) - set(tables):
            line = page.select_one(f"#needs-{pupil.pk}").parent
            assert line.select_one("button[value=seat]") or "free tablet" in line.text
        for table in dict.fromkeys(tables.values()):
            if not table.finished_at:
                own = [seat.pupil for seat in seats if seat.table == table]
                self.check_table(table, own, page.select_one(f"#table-{table.number} .advice"))

    def check_table(self, table, pupils, advice):
        """It goes on; or the page names who needs a tablet, and with one it goes on."""
        rules = GAMES[table.game].rules
        if table.first_seat is None:
            awaited = list(filter(None, pupils))
        elif mover := pupils[rules.turn(rules.load(table.state))]:
            awaited = [mover]
        else:
            assert table.due_at < clock.now() + timedelta(minutes=1)
            with clock.frozen_at(table.due_at):
                ticker.advance(table.pk)
            assert Table.objects.get(pk=table.pk).revision > table.revision
            return
        client = next(filter(None, map(self.holder, awaited)), None)
        if client is None:
            assert awaited[0].display_name in advice.text
            assert "free one" in advice.text or "free tablet" in advice.text
            if self.rng.random() < 0.5:
                return
            client = self.take_a_tablet(awaited[0])
        assert client.get("/play/?go=1").url == f"/tables/{table.pk}/"
        before = Table.objects.get(pk=table.pk).revision
        assert Player(client, table).play()
        assert Table.objects.get(pk=table.pk).revision > before


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.sqlite_only
def test_after_every_event_each_table_goes_on_or_the_page_says_what_to_do(tess, school_class, seed):
    with clock.frozen_at(clock.now()):  # However slow the machine, no tablet falls silent.
        day = Day(tess, school_class, seed)
        for _ in range(EVENTS):
            print(day.anything_happens())  # Shown if it fails.
            day.check()
    for table in Lesson.objects.get().tables.all():
        assert replay(table) == table.state
