from datetime import UTC, datetime, timedelta

import pytest
from bs4 import BeautifulSoup
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import translation

from classroom.models import ClassCode, School, SignIn, Tablet
from games import lessons, ticker
from games.models import Seat, Table
from games.replay import replay
from groundwork import clock
from quizzes.models import Answer, OpenQuestion, Outcome, Source
from tests.support.answers import add
from tests.support.cast import make_pupil, signed_in, tablet_of
from tests.support.playing import (
    Player,
    let_computers_move,
    play_to_the_end,
    sitting_at,
    start_lesson,
    start_table,
)
from tests.support.simulated import give


@pytest.fixture
def teacher(tess):
    return signed_in(tess)


def control(teacher, lesson, order, **fields):
    return teacher.post(f"/lessons/{lesson.pk}/control/", {"do": order, **fields})


def for_pupil(teacher, lesson, pupil, **fields):
    return teacher.post(f"/lessons/{lesson.pk}/pupils/{pupil.pk}/", fields)


def at_table(teacher, table, **fields):
    return teacher.post(f"/lessons/{table.lesson_id}/tables/{table.pk}/", fields)


def needing_teacher(teacher, lesson):
    page = BeautifulSoup(teacher.get(f"/lessons/{lesson.pk}/").content, "html.parser")
    return [" ".join(line.get_text().split()) for line in page.select(".needs-you li")]


def seated(table):
    return [seat.pupil for seat in Seat.objects.filter(table=table)]


def test_a_pause_stops_moves_and_keeps_the_question(pair, teacher):
    pair.play_to_a_question()
    mover = pair.mover
    form = mover.next_form()

    control(teacher, pair.lesson, "pause")
    assert mover.look().select_one("[data-paused]")
    assert "paused" in mover.send(*form).select_one("#refusal").get_text()
    control(teacher, pair.lesson, "resume")

    assert mover.next_form()[1]["question"] == form[1]["question"]


def test_the_computer_waits_through_a_pause(tess, pia, teacher):
    table = start_table(tess, [[pia]])
    at_table(teacher, table, skip=0)
    control(teacher, table.lesson, "pause")
    let_computers_move()
    assert sitting_at(table).table.step == 1
    control(teacher, table.lesson, "resume")
    let_computers_move()
    assert sitting_at(table).table.step == 2


def test_a_skip_is_recorded_as_such_and_a_double_tap_skips_one_turn(pair, teacher):
    pair.play_to_a_question()
    before = pair.now
    for _ in range(2):
        at_table(teacher, pair.table, skip=before.table.step)
    assert pair.now.table.step == before.table.step + 1
    assert Answer.objects.get(outcome=Outcome.SKIPPED).pupil == before.on_turn.pupil


@pytest.mark.parametrize("game", ["owl", "months"])
def test_the_last_round_comes_by_the_clock_and_spoils_no_form(seat_pair, game):
    pair = seat_pair(game)
    pair.play_to_a_question()
    mover, before = pair.mover, pair.now
    form = mover.next_form()
    with clock.frozen_at(pair.lesson.last_round_at - timedelta(seconds=1)):
        ticker.advance_due_tables()
    assert pair.now.table.revision == before.table.revision
    with clock.frozen_at(pair.lesson.last_round_at):
        ticker.advance_due_tables()

    assert mover.send(*form).select_one("#refusal") is None
    play_to_the_end(pair.table, pair.players)

    turns = before.rules.turns_played
    assert turns(pair.now.state) <= turns(before.state) + 2
    assert replay(pair.table) == pair.table.state


def test_the_last_rounds_time_is_read_in_the_schools_zone(pair, teacher):
    School.objects.create(time_zone="Europe/Warsaw")
    with clock.frozen_at(datetime(2026, 3, 29, 0, 30, tzinfo=UTC)):  # The clocks change at 1:00.
        control(teacher, pair.lesson, "set_time", time="10:45")
        control(teacher, pair.lesson, "set_time", time="00:10")
        control(teacher, pair.lesson, "set_time", time="soon")
    assert pair.now.table.last_round_at == datetime(2026, 3, 29, 8, 45, tzinfo=UTC)


def test_a_leavers_seat_goes_to_the_computer_and_back(pair, teacher):
    pair.play_to_a_question()
    leaver, number = pair.now.on_turn.pupil, pair.now.on_turn.number

    for_pupil(teacher, pair.lesson, leaver, do="computer")
    assert not OpenQuestion.objects.filter(pupil=leaver).exists()
    assert pair.now.table.due_at < pair.lesson.last_round_at
    for_pupil(teacher, pair.lesson, leaver, do="seat")

    assert pair.now.seats[number].pupil == leaver
    assert "question" in pair.players[number].next_form()[1]


def test_a_latecomer_takes_a_computers_seat_or_gets_a_table(tess, four, teacher):
    table = start_table(tess, [[four[0]]])
    tablet_of(four[1])
    assert needing_teacher(teacher, table.lesson) == ["Pat Give a seat"]

    for pupil in (four[1], four[1], four[2]):
        for_pupil(teacher, table.lesson, pupil, do="seat")

    assert [seated(one) for one in Table.objects.order_by("pk")] == [four[:2], [four[2], None]]
    assert set(table.lesson.assignment.pupils.all()) == set(four[:3])


def test_a_latecomer_is_seated_beside_those_whose_tablet_they_joined(tess, four, teacher):
    lesson = start_lesson(tess, [[[four[0]]], [[four[1]]]])
    tablet_of(four[1], four[2])
    for_pupil(teacher, lesson, four[2], do="seat")
    assert seated(lesson.tables.get(number=2)) == four[1:3]
    assert [four[1].pk, four[2].pk] in ClassCode.objects.get().seating


def test_the_teacher_is_told_when_a_table_waits_for_someone_who_never_came(tess, four, teacher):
    lesson = start_lesson(tess, [[[four[0]], [four[1]]], [four[2:]]])
    tablet_of(four[1])
    assert needing_teacher(teacher, lesson) == []
    lesson.tables.update(turn_started_at=clock.now() - timedelta(minutes=2))
    assert needing_teacher(teacher, lesson) == [
        "Pia Not signed in, and the table is waiting Let the computer play this seat"
    ]


def test_a_lesson_that_nobody_ended_does_not_capture_the_next_days_pupils(tess, pia, pat, teacher):
    lesson = start_lesson(tess, [[[pia], [pat]]])
    home = f"/classes/{pia.school_class_id}/"
    assert "Back to the lesson" in teacher.get("/teacher/").text

    with clock.frozen_at(clock.now() + timedelta(days=1)):
        teacher.post(f"{home}projector/")
        tablet = tablet_of(pia, code=ClassCode.objects.get())
        assert f"/tables/{lesson.tables.get().pk}/" not in tablet.get("/play/?go=1").text
        assert tablet.get("/play/?go=1").status_code == 200
        assert "Back to the lesson" not in teacher.get("/teacher/").text
        assert f"/lessons/{lesson.pk}/continue/" in teacher.get(home).text

        teacher.post(f"/lessons/{lesson.pk}/continue/", {"present": [pia.pk], "minutes": 20})
        assert tablet.get("/play/?go=1").url == f"/tables/{lesson.tables.get().pk}/"


def test_two_pupils_swap_tables(tess, four, teacher):
    lesson = start_lesson(tess, [[four[:2]], [four[2:]]])
    for_pupil(teacher, lesson, four[0], do="seat", seat=four[3].seats.get().pk)
    assert [seated(table) for table in lesson.tables.order_by("pk")] == [
        [four[3], four[1]],
        [four[2], four[0]],
    ]


def test_a_swap_signs_out_only_whom_it_parts_from_a_shared_tablet(tess, four, teacher):
    alone, other, stays, leaves = four
    lesson = start_lesson(tess, [[[alone], [other]], [[stays, leaves]]])
    own = tablet_of(alone)
    tablet_of(stays, leaves)
    give(alone, add(3, 4), assignment=lesson.assignment)

    reply = for_pupil(teacher, lesson, alone, do="seat", seat=leaves.seats.get().pk)

    assert {one.pupil for one in SignIn.objects.all()} == {alone, stays}
    assert f"{leaves.display_name} has left a shared tablet" in teacher.get(reply.url).text
    assert "is-touring" not in own.get(f"/tables/{lesson.tables.get(number=2).pk}/").text


def test_a_game_resumes_on_another_day_with_those_who_are_there(pair, teacher, four):
    pair.play_to_a_question()
    state = pair.now.table.state
    control(teacher, pair.lesson, "end")

    with clock.frozen_at(clock.now() + timedelta(days=30)):
        ticker.advance_due_tables()
        fields = {"present": [four[0].pk, four[2].pk], "minutes": 20}
        teacher.post(f"/lessons/{pair.lesson.pk}/continue/", fields)
        ticker.advance_due_tables()

    assert seated(pair.table) == [four[0], four[2]]
    assert pair.now.table.state == state
    players = [Player(tablet_of(pupil), pair.table) for pupil in seated(pair.table)]
    assert players[pair.now.on_turn.number].play()


def test_a_rematch_is_made_once_and_tablets_follow(pair, teacher):
    lessons.set_last_round(pair.lesson, clock.now())
    play_to_the_end(pair.table, pair.players)
    pair.players[0].client.post(f"{pair.players[0].path}again/")
    assert Table.objects.count() == 1  # The bell has gone: only the teacher may start another.

    for _ in range(2):
        at_table(teacher, pair.table, rematch=1)

    rematch = Table.objects.exclude(pk=pair.table.pk).get()
    assert (seated(rematch), rematch.seed != pair.table.seed) == (pair.pupils, True)
    assert pair.players[1].client.get(pair.players[1].path).url == f"/tables/{rematch.pk}/"


def test_the_page_shows_who_is_stuck_or_offline_and_the_projector_does_not(pair, teacher, pia):
    pair.players[0].accuracy, pair.players[1].accuracy = 0, 1
    pair.play_until(lambda now: pia.answers.count() == 3)
    Tablet.objects.filter(sign_ins__pupil=pair.pupils[1]).update(
        last_seen_at=clock.now() - timedelta(minutes=2)
    )
    assert needing_teacher(teacher, pair.lesson) == ["Pia Three misses in a row", "Pat Offline"]
    projector = teacher.get(f"/classes/{pia.school_class_id}/projector/").content.decode()
    assert "misses" not in projector
    assert f"Right answers so far: {pair.now.table.growth}" in projector
    assert pia.school_class.code.spaced_code in projector


def test_level_sign_out_and_answers_under_the_wrong_name(pair, teacher, four):
    pia, pat, pim, _ = four
    pair.play_until(lambda now: pia.answers.exists() and pat.answers.exists())
    given = set(pia.answers.values_list("key", flat=True))
    assert teacher.get(f"/lessons/{pair.lesson.pk}/pupils/{pia.pk}/").status_code == 200

    for_pupil(teacher, pair.lesson, pia, do="move", to=pim.pk)
    for_pupil(teacher, pair.lesson, pat, do="drop")
    for_pupil(teacher, pair.lesson, pat, level=3)
    control(teacher, pair.lesson, "sign_out")

    assert set(pim.answers.values_list("key", flat=True)) == given
    assert set(pat.answers.values_list("outcome", flat=True)) == {Outcome.VOIDED}
    pat.refresh_from_db()
    assert pat.level == 3
    assert not Tablet.objects.exists()
    assert replay(pair.table) == pair.now.table.state


def test_the_page_makes_as_many_queries_for_one_table_as_for_six(tess, school_class, teacher):
    pupils = [make_pupil(school_class, f"P{number}") for number in range(12)]
    counts = []
    for tables in (1, 6):
        lesson = start_lesson(tess, [[pupils[2 * n : 2 * n + 2]] for n in range(tables)])
        with CaptureQueriesContext(connection) as queries:
            teacher.get(f"/lessons/{lesson.pk}/")
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_a_lesson_is_named_in_each_readers_language(teacher, tess, pia):
    with translation.override("pl"):
        lesson = start_lesson(tess, [[[pia]]])
    give(pia, add(2, 2), ["5"], assignment=lesson.assignment, source=Source.GAME)
    tess.language = "sl"
    tess.save()
    for path in (
        reverse("class_home", args=[pia.school_class_id]),
        reverse("quizzes:lesson_report", args=[lesson.pk]),
        reverse("quizzes:class_progress", args=[pia.school_class_id]),
        reverse("quizzes:pupil_progress", args=[pia.pk]),
        reverse("quizzes:export_pupil_progress", args=[pia.pk]),
    ):
        text = teacher.get(path).getvalue().decode()
        assert ("Sovica, ne" in text, "Sówko" in text, "Be Cross" in text) == (True, False, False)
