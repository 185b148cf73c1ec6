"""Requests at the same moment. SQLite would hide a missing lock, so PostgreSQL runs these too."""

import copy
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier

import pytest
from django.db import connection
from django.test import Client

from games import ticker
from games.models import Table
from games.replay import replay
from groundwork import clock
from quizzes.models import Answer
from quizzes.models.answers import first_key
from tests.support.cast import tablet_of
from tests.support.playing import Player, rights_at_either_try, sitting_at, start_table

pytestmark = pytest.mark.django_db(transaction=True)


def at_once(*jobs):
    barrier = Barrier(len(jobs))

    def run(job):
        barrier.wait()
        try:
            return job()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))


def from_another_tab(player, form):
    tab = copy.copy(player)
    tab.client = Client()
    tab.client.cookies = copy.deepcopy(player.client.cookies)
    return lambda: tab.send(*form)


def test_a_move_and_a_waiting_pupils_piece_both_count(seat_pair):
    pair = seat_pair("months")
    for _ in range(2):
        move, fit = pair.forms_for_a_move_and_a_piece()
        before = pair.now.table

        at_once(from_another_tab(pair.mover, move), from_another_tab(pair.waiter, fit))

        after = pair.now.table
        assert (after.step, after.revision) == (before.step + 1, before.revision + 2)
        assert replay(after) == after.state


def test_each_step_sent_three_times_at_once_counts_once(pair):
    step = 0
    while step < 12:
        mover = pair.mover
        at_once(*[from_another_tab(mover, form) for form in [mover.next_form()] * 3])
        # A first miss is no step: the rules wait for its second try.
        step += not any(answer.awaits_second_try for answer in Answer.objects.all())
        assert pair.now.table.step == pair.table.actions.count() == step
    assert Answer.objects.count() == pair.table.actions.filter(kind="answer").count() > 0


def test_answers_along_and_the_movers_all_count(tess, four):
    table = start_table(tess, [[pupil] for pupil in four], "months")
    players = [Player(tablet_of(pupil), table) for pupil in four]
    players[0].play()
    sent = set()
    while Answer.objects.count() < 16:
        forms = [(player, player.next_form()) for player in players]
        at_once(*(from_another_tab(player, form) for player, form in forms if form))
        # Not those confirmed: a miss along shows its second try later, if the turn has just come.
        sent |= {first_key(f[1]["question"]) for _player, f in forms if f and "question" in f[1]}
    assert set(Answer.objects.values_list("key", flat=True)) == sent
    assert sitting_at(table).table.growth == rights_at_either_try()


def test_two_tickers_make_one_computer_move(tess, pia):
    table = start_table(tess, [[pia]])
    player = Player(tablet_of(pia), table)
    while sitting_at(table).on_turn.pupil:
        player.play()
    step, later = sitting_at(table).table.step, clock.now() + timedelta(seconds=5)

    def tick():
        with clock.frozen_at(later):
            ticker.advance(table.pk)

    at_once(tick, tick, tick)
    assert sitting_at(table).table.step == step + 1


def test_a_double_tap_starts_one_game_alone(pia):
    cookies = tablet_of(pia).cookies

    def tap():
        client = Client()
        client.cookies = copy.deepcopy(cookies)
        return client.post("/tables/new/", {"game": "owl"}).url

    assert len(set(at_once(tap, tap))) == Table.objects.count() == 1
