from datetime import timedelta
from functools import partial

import pytest
from django.test import Client

from classroom import codes
from classroom.models import SignIn
from classroom.pupils import archive_pupils
from games import lessons
from games.models import BoardActivity, Lesson, Seat, Table
from games.own_topics import PICKED, Topic
from games.stations import groups, rotating
from games.stations.models import Group, Rotation, RoundMember
from groundwork import clock
from owlwood.privacy.erasure import erase_pupil
from owlwood.privacy.export import held_on
from owlwood.privacy.retention import apply_retention, set_retention
from quizzes.curriculum.registry import SUBJECTS
from quizzes.models import Answer, Assignment, OwnTopic
from tests.games.test_new_lesson import Form
from tests.games.test_races import at_once
from tests.support.cast import make_pupil, signed_in, tablet_of
from tests.support.playing import Player, play_until
from tests.support.stations import class_of_25, latest_rota, let_the_round_settle


@pytest.fixture
def pupils(school_class):
    return class_of_25(school_class)


@pytest.fixture
def form(tess, school_class, pupils):
    return Form(tess, school_class).change(game="owl", tablets="6")


class Stations:
    def __init__(self, teacher):
        self.client = signed_in(teacher)

    @property
    def lesson(self):
        return Lesson.objects.get()

    @property
    def seated(self):
        seats = Seat.objects.filter(table__in=lessons.current_tables(self.lesson))
        return {seat.pupil for seat in seats} - {None}

    def group(self, number):
        rota = latest_rota()
        return rota.rounds[rota.numbered(number)]

    def send(self, path, **fields):
        return self.client.post(f"/lessons/{self.lesson.pk}/{path}/", fields, follow=True)

    def next(self):
        let_the_round_settle()
        return self.send("group", next=latest_rota().current.number)

    def play(self, answers=1):
        """At the first table, on one tablet."""
        table = lessons.current_tables(self.lesson).first()
        sharers = [seat.pupil for seat in table.seats.exclude(pupil=None)]
        player = Player(tablet_of(*sharers), table)
        wanted = Answer.objects.count() + answers
        play_until([player], lambda: Answer.objects.count() >= wanted)
        return player


@pytest.fixture
def stations(tess):
    return Stations(tess)


@pytest.fixture
def started(form, stations):
    form.start()
    return stations


def minutes_to_play(stations):
    return round((stations.lesson.last_round_at - clock.now()) / timedelta(minutes=1))


def test_25_pupils_on_6_tablets_are_offered_three_groups(form, stations, pupils):
    assert "Groups: 3 · about 10 min each" in form.verdict
    form.start()
    assert sorted(len(stations.group(number)) for number in (1, 2, 3)) == [8, 8, 9]
    assert stations.seated == set(stations.group(1))
    assert len(pupils[0].school_class.code.seating) == 6
    assert minutes_to_play(stations) == 9


@pytest.mark.parametrize("tablets", ["1", "2", "5", "7"])
def test_no_number_of_tablets_is_refused(form, stations, tess, school_class, tablets):
    assert form.change(tablets=tablets).start().status_code == 302
    assert len(codes.current_code(school_class).seating) <= int(tablets)
    assert Form(tess, school_class).fields["tablets"] == [tablets]


def test_stations_that_she_has_not_seen_are_shown_first(tess, school_class, pupils):
    form = Form(tess, school_class)
    form.read(form.start(tablets="6", minutes="45", topic="times"))
    assert not Lesson.objects.exists()
    assert form.start().url == form.start().url
    assert (Lesson.objects.get().minutes, Lesson.objects.get().assignment.topic) == (45, "times")


@pytest.mark.parametrize(("instead", "seats"), [("teams", 3), ("warm_up", 0)])
def test_with_no_tablets_her_choices_go_to_the_board(form, pupils, instead, seats):
    form.change(tablets="0", topic="times", minutes="15", present=[p.pk for p in pupils[:20]])
    assert form.start().status_code == 200
    assert form.page.select_one(f"#offer [name=instead][value={instead}]")
    form.client.post(form.path, form.fields | {"instead": instead, "teams": "3"})
    activity = BoardActivity.objects.get()
    assert (activity.assignment.topic, activity.seconds_left) == ("times", 900)
    assert set(activity.assignment.pupils.all()) == set(pupils[:20])
    assert Seat.objects.filter(table__game="owl").count() == seats
    assert not Lesson.objects.exists()


def test_worksheets_are_on_her_topic_for_those_who_are_here(form, pupils):
    form.change(tablets="0", topic="times", present=[pupil.pk for pupil in pupils[:2]])
    sent = form.client.post(form.path, form.fields | {"instead": "paper"})
    paper = Assignment.objects.get()
    assert (sent.url, paper.topic) == (f"/paper/{paper.pk}/", "times")
    assert set(paper.pupils.all()) == set(pupils[:2])


def test_her_moves_and_topics_stand_while_she_ticks_who_is_here(form, stations, pupils):
    form.change(present=[pupil.pk for pupil in pupils[:-1]])
    form.change(**{f"group_mixed_{p.pk}": "0" for p in pupils[:5]}, topic_mixed_1="times")
    form.change(present=[pupil.pk for pupil in pupils[:-2]]).start()
    assert set(stations.group(1)) >= set(pupils[:5])
    assert {own.pupil for own in OwnTopic.objects.filter(topic="times")} - set(pupils[-2:]) == set(
        stations.group(2)
    )
    assert set(latest_rota().absent) == set(pupils[-2:])


def test_a_group_too_large_for_the_tablets_starts_nothing(form, pupils):
    form.read(form.start(**{f"group_mixed_{pupil.pk}": "0" for pupil in pupils}))
    assert "Apples: too many pupils" in form.verdict
    assert not Lesson.objects.exists()


def test_saved_groups_keep_their_topics_and_nobody_but_she_sees_them(
    tess, school_class, pupils, stations
):
    groups.move_pupils(school_class, {p.pk: n % 2 for n, p in enumerate(pupils)})
    apples, pears = Group.objects.all()
    groups.relabel(apples, "Strugglers", Topic("times"))
    groups.relabel(pears, "Stragglers", Topic(PICKED, ("sub-20-cross",)))
    Form(tess, school_class).change(game="owl", tablets="6").start()
    groups.delete_group(pears)
    tablet, code = Client(), codes.current_code(school_class)
    tablet.post(f"{code.path}{pupils[0].pk}/")
    shown = stations.client.get(f"/classes/{school_class.pk}/projector/").text
    assert "Strugglers" in stations.client.get(f"/lessons/{stations.lesson.pk}/").text
    stations.play(3)
    assert {answer.skill for answer in Answer.objects.all()} & set(SUBJECTS["times"].skills)

    stations.next()
    for path in ("/", "/play/next-group/?faces"):
        shown += tablet.get(path, follow=True).text
    assert "Well played!" in shown
    for secret in (
        "Strugglers",
        "Stragglers",
        str(SUBJECTS["times"].title),
        latest_rota().current.topic.title,
    ):
        assert secret not in shown
    stations.play(3)
    assert "sub-20-cross" in {a.skill for a in Answer.objects.filter(pupil__in=pupils[1::2])}


def test_next_group_signs_out_and_a_late_answer_goes_to_nobody(started):
    player = started.play()
    form, answers = player.next_form(), Answer.objects.count()
    started.next()
    assert not SignIn.objects.exists()
    assert started.seated == set(started.group(2))
    assert player.client.post(*form).url == "/"
    assert tablet_of(started.group(2)[0]).post(*form).status_code == 404
    assert Answer.objects.count() == answers
    assert not Table.objects.exclude(set_aside_for=None).exclude(due_at=None).exists()


def test_pressing_twice_or_from_an_old_page_moves_on_once(started):
    started.play()
    started.next()
    assert "just changed" in started.send("group", next=2).text  # The new page's button.
    let_the_round_settle()
    started.send("group", next=1)
    started.send("group", call="1:3")
    started.send("group", call="2:nonsense")
    assert latest_rota().current.number == 2


@pytest.mark.django_db(transaction=True)
def test_two_tabs_at_the_same_moment_move_on_once(started):
    presses = [partial(rotating.call_next, started.lesson, instead_of=1) for _ in range(2)]
    assert sorted(at_once(*presses)) == [False, True]
    assert started.seated == set(started.group(2))


@pytest.mark.parametrize("has_played", [False, True])
def test_going_back_finds_the_games_as_they_were_and_skips_nobody(started, has_played):
    started.play()
    before = {table.pk: table.state for table in lessons.current_tables(started.lesson)}
    started.next()
    if has_played:
        started.play()
    started.send("group", call="2:1")
    tables = lessons.current_tables(started.lesson)
    assert {table.pk: table.state for table in tables if not table.paused} == before
    assert minutes_to_play(started) == 9
    started.play()
    started.next()
    assert started.seated == set(started.group(2))


def test_an_old_page_cannot_touch_a_table_that_waits(started):
    table = Table.objects.get(pk=started.play().path.split("/")[2])
    started.next()
    started.send(f"tables/{table.pk}", skip=table.step)
    assert Table.objects.get(pk=table.pk).step == table.step
    Table.objects.filter(pk=table.pk).update(finished_at=clock.now())
    started.send(f"tables/{table.pk}", rematch="1")
    assert started.seated == set(started.group(2))


def test_a_late_change_shares_the_minutes_that_are_left(started):
    started.play()
    with clock.frozen_at(clock.now() + timedelta(minutes=14)):
        started.next()
        assert minutes_to_play(started) == 7


def test_a_latecomer_gets_a_round_that_is_still_to_come(form, stations, pupils, school_class):
    form.change(present=[pupil.pk for pupil in pupils[1:]], topic_mixed_1="times").start()
    seated = stations.seated
    for _ in range(2):
        stations.send(f"pupils/{pupils[0].pk}", round="")
    assert stations.seated == seated
    assert OwnTopic.objects.get(pupil=pupils[0]).topic == "times"
    stations.play()
    stations.next()
    assert pupils[0] in stations.seated

    newcomer = make_pupil(school_class, "Pim")
    stations.send(f"pupils/{newcomer.pk}", do="seat")
    assert newcomer in stations.seated & set(stations.group(2))
    assert stations.lesson.assignment.pupils.count() == 26


def test_a_pupil_is_moved_between_rounds_or_goes_home(started):
    moved, ill = started.group(1)[:2]
    tablet_of(moved)
    started.send(f"pupils/{moved.pk}", round="2")
    assert not SignIn.objects.exists()
    started.send(f"pupils/{ill.pk}", do="computer")
    assert not started.seated & {moved, ill}
    assert (moved in started.group(2), latest_rota().absent) == (True, [ill])
    started.send(f"pupils/{ill.pk}", round="1")
    assert ill in started.seated


def test_leavers_are_not_seated_and_an_emptied_group_is_passed_over(started, tess):
    started.play()
    archive_pupils(tess, started.group(2))
    erase_pupil(tess, started.group(3)[0])
    started.next()
    assert started.seated == set(started.group(3))
    assert latest_rota().next is None


def test_the_other_groups_can_play_another_day(started, school_class, pupils):
    started.play()
    Table.objects.update(finished_at=clock.now())
    started.send("control", do="end")
    assert "/continue/" in started.client.get(f"/classes/{school_class.pk}/").text
    away = started.group(2)[0]
    started.send("continue", minutes="40", present=[one.pk for one in pupils if one != away])
    assert started.seated == set(started.group(2))
    assert (latest_rota().absent, minutes_to_play(started)) == ([away], 19)


def test_a_tablet_that_said_goodbye_waits_for_the_next_group(started, school_class):
    tablet, first = Client(), started.group(1)[0]
    tablet.post(f"{codes.current_code(school_class).path}{first.pk}/")
    page = tablet.post("/play/leave/", follow=True)
    assert tablet.get(page.context["asks"]).content == b""
    started.next()
    assert tablet.get(page.context["asks"])["HX-Redirect"] == "/"
    started.send("control", do="end")
    assert tablet.get("/").url == "/join/"


def test_rounds_are_exported_and_go_with_their_games(form, stations, tess):
    form.start(topic_mixed_0="times")
    [held] = held_on(stations.group(1)[0])["groups"]
    assert (held["sign"], held["topic"]) == ("Apples", str(SUBJECTS["times"].title))
    stations.send("control", do="end")
    long_ago = clock.now() - timedelta(days=200)
    Rotation.objects.update(changed_at=long_ago)
    set_retention(tess, 6)
    apply_retention()
    assert RoundMember.objects.count() == 25
    Table.objects.update(turn_started_at=long_ago)
    apply_retention()
    assert not RoundMember.objects.exists()
    assert not OwnTopic.objects.exists()
    assert stations.client.get(f"/lessons/{stations.lesson.pk}/").status_code == 200


def test_a_group_that_comes_back_has_a_minute_to_sign_in(form, stations):
    form.start()
    stations.play()
    stations.next()
    assert "No working tablet" not in stations.send("group", call="2:1").text
    let_the_round_settle()
    assert "No working tablet" in stations.client.get(f"/lessons/{stations.lesson.pk}/").text


def test_a_child_of_a_waiting_group_is_not_promised_a_seat(form, stations, school_class):
    form.start()
    tablet = Client()
    tablet.post(f"{codes.current_code(school_class).path}{stations.group(2)[0].pk}/")
    home = tablet.get("/play/").text
    assert "turn now" in home
    assert "Put your hand up" not in home
