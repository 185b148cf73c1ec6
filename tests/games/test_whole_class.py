"""Lessons over HTTP, against the real server."""

import time

import pytest
from bs4 import BeautifulSoup

from classroom.models import ClassCode
from games.models import Lesson, Seat, Table
from games.registry import GAMES
from quizzes.models import Answer
from tests.support.cast import make_pupil, signed_in, tablet_of
from tests.support.playing import Player, play_until, sitting_at, start_lesson
from tests.support.records import assert_nothing_lost
from tests.support.servers import post_form


class NamedPlayer(Player):
    """Notes whose name was shown above each question that it answered."""

    def __init__(self, *args, **options):
        super().__init__(*args, **options)
        self.names = {}

    def next_form(self, page=None):
        page = self.look(whole=self.token is None)
        if question := page.select_one("[name=question]"):
            self.names[question["value"]] = page.select_one("#question").get_text(" ").split()
        return super().next_form(page)


def sign_in(server, code, pupil_ids):
    client = server.client()
    first, *others = pupil_ids
    client.get(f"{code.path}{first}/")
    post_form(client, f"{code.path}{first}/")
    for other in others:
        post_form(client, f"/play/companions/{other}/")
    return client


def join_table(client, seed):
    path = client.get("/play/?go=1").headers["Location"]
    return NamedPlayer(client, int(path.split("/")[2]), seed=seed)


def play_rounds(players, rounds):
    for _ in range(rounds):
        for player in players:
            player.play()


@pytest.mark.both_databases
def test_twenty_five_pupils_on_twelve_tablets(server, tess, school_class):
    *on_time, latecomer = [make_pupil(school_class, f"Child{number}") for number in range(25)]
    teacher = server.client(signed_in(tess))
    plan = {"game": "months", "preset": "lesson", "minutes": 40, "tablets": 12, "start": 1}
    present = [pupil.pk for pupil in on_time]
    post_form(teacher, f"/classes/{school_class.pk}/lessons/new/", present=present, **plan)
    lesson, code = Lesson.objects.get(), ClassCode.objects.get()
    control = f"/lessons/{lesson.pk}/control/"
    players = [join_table(sign_in(server, code, ids), ids[0]) for ids in code.seating]
    assert len(players) == 12
    play_rounds(players, 6)

    # One pupil leaves early. A latecomer joins the tablet that they shared, and takes the seat.
    leaver = Seat.objects.get(pupil=code.seating[0][1])
    for order in ("computer", "sign_out"):
        post_form(teacher, f"/lessons/{lesson.pk}/pupils/{leaver.pupil_id}/", do=order)
    left_with = set(leaver.pupil.answers.values_list("key", flat=True))
    play_rounds(players, 2)
    post_form(players[0].client, f"/play/companions/{latecomer.pk}/")
    post_form(teacher, f"/lessons/{lesson.pk}/pupils/{latecomer.pk}/", do="seat")
    assert Seat.objects.get(pk=leaver.pk).pupil == latecomer
    play_rounds(players, 3)

    post_form(teacher, control, do="pause")
    assert not any(player.play() for player in players)
    post_form(teacher, control, do="resume")
    play_rounds(players, 2)
    server.kill()
    server.start()
    play_rounds(players, 8)

    post_form(teacher, control, do="last_round")
    unfinished = Table.objects.filter(finished_at=None)
    play_until(players, lambda: not unfinished.exists(), idle=lambda: time.sleep(0.1))

    assert_nothing_lost(players)
    assert Answer.objects.count() == sum(len(player.confirmed) for player in players)
    for player in players:
        for answer in Answer.objects.filter(key__in=player.confirmed).select_related("pupil"):
            assert answer.pupil.display_name in player.names[answer.key]
    assert set(leaver.pupil.answers.values_list("key", flat=True)) == left_with
    assert Answer.objects.exclude(pupil=leaver.pupil).values("pupil").distinct().count() == 24
    report = teacher.get(post_form(teacher, control, do="end").headers["Location"])
    assert BeautifulSoup(report.text, "html.parser").h1 is not None
    assert players[0].client.get(players[0].path).headers["Location"] == "/"


@pytest.mark.parametrize("game", GAMES)
def test_answering_along_multiplies_the_questions_of_a_turn(server, tess, school_class, game):
    """Two tables of four, on two tablets and on four. Without it only moves would be answers."""
    pupils = [make_pupil(school_class, f"Child{number}") for number in range(8)]
    seating = [[pupils[:2], pupils[2:4]], [[pupil] for pupil in pupils[4:]]]
    lesson = start_lesson(tess, seating, game)
    gains = []
    for table, tablets in zip(lesson.tables.order_by("number"), seating, strict=True):
        players = [Player(server.client(tablet_of(*group)), table) for group in tablets]
        while (now := sitting_at(table)).rules.turns_played(now.state) < 16:
            mover = now.on_turn.number * len(players) // 4 if now.on_turn else 0
            for player in [*players[mover + 1 :], *players[: mover + 1]]:
                player.play()
        answers = Answer.objects.filter(pupil__in=now.pupils)
        gains.append(answers.count() / answers.filter(source="game").count())
    assert gains[0] >= 1.7
    assert gains[1] >= 3
