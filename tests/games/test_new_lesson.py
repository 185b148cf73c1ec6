from datetime import timedelta

import pytest
from bs4 import BeautifulSoup
from django.http import QueryDict

from games import lessons
from games.forms import LessonForm, usual_data
from games.models import Lesson, Seat, Table
from groundwork import clock
from quizzes.authoring.sets import create_set
from quizzes.questions.authored import AuthoredQuestion, Part
from tests.support.cast import make_pupil, signed_in


class Form:
    """The page's form, as a browser would send it."""

    def __init__(self, teacher, school_class, query=""):
        self.client = signed_in(teacher)
        self.path = f"/classes/{school_class.pk}/lessons/new/"
        self.read(self.client.get(self.path + query))

    def read(self, response):
        self.page = BeautifulSoup(response.text, "lxml")
        self.fields = {}
        for field in self.page.main.find_all(["input", "select"], attrs={"name": True}):
            if field.name == "select":
                value = field.select_one("option[selected]") or field.select_one("option")
                self.fields[field["name"]] = value.get("value", value.get_text())
            elif field["type"] not in ("checkbox", "radio") or field.has_attr("checked"):
                self.fields.setdefault(field["name"], []).append(field.get("value", "on"))

    def change(self, **fields):
        self.read(self.client.post(self.path, self.fields | fields))
        return self

    def start(self, **fields):
        return self.client.post(self.path, self.fields | fields | {"start": "1"})

    @property
    def verdict(self):
        return " ".join(self.page.select_one("#verdict").get_text().split())


@pytest.fixture
def nine(school_class):
    return [make_pupil(school_class, f"P{number}") for number in range(9)]


@pytest.fixture
def form(tess, school_class, nine):
    return Form(tess, school_class)


def test_the_proposal_starts_with_one_click_and_opens_the_class(form, school_class, nine):
    response = form.start()

    lesson = Lesson.objects.get()
    assert response.url == f"/lessons/{lesson.pk}/"
    assert {seat.pupil for seat in Seat.objects.all()} == set(nine)
    assert sorted(map(len, school_class.code.seating)) == [1, 2, 2, 2, 2]
    assert lesson.last_round_at - lesson.assignment.created_at < timedelta(minutes=30, seconds=5)
    assert Table.objects.filter(due_at=lesson.last_round_at).count() == Table.objects.count()


def test_a_double_click_starts_one_lesson(form):
    assert form.start().url == form.start().url
    assert Lesson.objects.count() == 1


def test_the_next_lesson_remembers_the_last_and_ends_it(form, tess, school_class):
    form.change(game="owl", minutes="20", tablets="9", topic="times").start()
    Form(tess, school_class).start()
    first, second = Lesson.objects.order_by("pk")
    assert (second.game, second.minutes, second.tablets) == ("owl", 20, 9)
    assert second.assignment.topic == "times"
    assert lessons.running_lesson(school_class) == second
    assert all(table.paused for table in first.tables.all())


def test_absent_pupils_get_no_seat(form, nine):
    form.start(present=[pupil.pk for pupil in nine[:3]])
    assert {seat.pupil for seat in Seat.objects.all()} == set(nine[:3])


def test_a_pupil_moved_to_a_table_of_their_own_plays_the_computer(form, nine):
    form.change(**{f"place_{nine[0].pk}": "4A"}).start()
    table = Table.objects.get(seats__pupil=nine[0])
    assert [seat.pupil for seat in table.seats.all()] == [nine[0], None]


def test_computers_fill_tables_when_asked(form):
    form.change(table_size="4", computers="on").start()
    assert {table.seats.count() for table in Table.objects.all()} == {4}


@pytest.mark.sqlite_only
def test_another_preset_brings_its_own_options(form):
    form.change(game="owl", preset="printed").change(option_stories="on", option_pawns="2").start()
    options = Table.objects.first().options
    assert (options["wrong_moves_back"], options["along"]) == (True, False)
    assert (options["stories"], options["pawns"]) == (True, 2)


@pytest.mark.sqlite_only
def test_playing_together_is_one_tick_outside_more_options(form):
    form.change(game="owl").change(option_together="on").start()
    assert all(table.options["together"] for table in Table.objects.all())
    assert form.page.select_one("#tiles [name=option_together]")


@pytest.mark.sqlite_only
def test_a_longer_lesson_gets_a_longer_game(form, tess, school_class):
    form.change(game="owl", table_size="2", tablets="9", minutes="10").start()
    Form(tess, school_class).change(table_size="2", minutes="60").start()
    short, long = (one.tables.first().options["pawns"] for one in Lesson.objects.order_by("pk"))
    assert short < long


def test_the_classs_own_pace_replaces_the_guess(form, school_class):
    form.start()
    assert lessons.seconds_per_turn(school_class, "months") == 20
    Table.objects.update(timed_turns=30, timed_seconds=900)
    assert lessons.seconds_per_turn(school_class, "months") == 30


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"tablets": "-1"}, "Tablets"),
        ({"present": []}, "Tick at least one pupil"),
        ({"minutes": "soon"}, "Minutes to play"),
        ({"topic": "set:999"}, "Topic"),
    ],
)
def test_bad_input_names_its_cause_and_starts_nothing(form, fields, cause):
    form.read(form.start(**fields))
    assert cause in form.verdict
    assert not Lesson.objects.exists()


def test_the_plain_form_still_needs_a_tablet_for_each_four(tess, school_class, nine):
    data = usual_data(school_class, None, QueryDict())
    data["tablets"] = "2"
    assert "Tablets needed: 3" in LessonForm(tess, school_class, data).errors["tablets"][0]


def test_a_table_of_five_is_refused(form, nine):
    form.read(form.start(**{f"place_{pupil.pk}": "1A" for pupil in nine[:5]}))
    assert "Table 1 has too many pupils" in form.verdict
    assert not Lesson.objects.exists()


def test_a_question_set_can_be_the_deck(tess, school_class, nine):
    forest = create_set(tess, "Forest", [AuthoredQuestion("number", "Legs?", (Part("6"),))])
    Form(tess, school_class, f"?question_set={forest.pk}").start()
    assert Lesson.objects.get().assignment.question_set == forest


def test_carrying_on_sets_no_last_round(form):
    form.start(carry_on="on")
    assert not Table.objects.filter(due_at__gt=clock.now()).exists()
    assert Lesson.objects.get().last_round_at is None


@pytest.mark.sqlite_only
def test_a_game_much_shorter_than_the_lesson_is_explained(tess, school_class, nine):
    form = Form(tess, school_class)
    assert "can play again" in form.change(game="owl", minutes=180).page.text
    assert "can play again" not in form.change(game="owl", minutes=10).page.text


def places(form):
    return {name: value for name, value in form.fields.items() if name.startswith("place_")}


@pytest.mark.sqlite_only
def test_hand_made_places_outlast_attendance_and_a_slip(form, nine):
    own = places(form.change(**{f"place_{nine[0].pk}": "4A"}))
    del own[f"place_{nine[8].pk}"]

    form.change(present=[pupil.pk for pupil in nine[:8]]).change(minutes="1").change(minutes="10")
    assert places(form) == own

    form.change(present=[pupil.pk for pupil in nine])
    assert own.items() < places(form).items()
    assert "too many" not in form.verdict


@pytest.mark.sqlite_only
def test_places_that_were_only_proposed_follow_attendance(form, school_class, nine):
    form.change(present=[pupil.pk for pupil in nine[:5]]).start()
    assert list(map(len, school_class.code.seating)) == [1] * 5


def test_the_next_lesson_remembers_a_question_set_that_can_still_be_used(tess, school_class, nine):
    forest = create_set(tess, "Forest", [AuthoredQuestion("number", "Legs?", (Part("6"),))])
    Form(tess, school_class, f"?question_set={forest.pk}").start()
    assert Form(tess, school_class).fields["topic"] == f"set:{forest.pk}"
    forest.questions.all().delete()
    assert Form(tess, school_class).fields["topic"] == ""
