"""What an answer given at home counts for, and where it is marked."""

import io
import zipfile
from datetime import timedelta
from random import Random

import pytest
from django.urls import reverse

from classroom import codes
from classroom.tablets import cannot_be_read_to
from groundwork import clock
from owlwood.privacy.export import export_zip
from quizzes.curriculum.registry import generate
from quizzes.delivery import asking
from quizzes.delivery.assigning import give_quiz
from quizzes.models import Answer, Assignment, OpenQuestion, Outcome, Source
from quizzes.progress import learners
from quizzes.progress.choosing import choose_question
from quizzes.progress.status import Status
from quizzes.progress.summary import summary_of
from tests.support.cast import signed_in, tablet_of
from tests.support.homes import handed_over
from tests.support.playing import entry_for
from tests.support.signing_in import pupils_on

pytestmark = pytest.mark.usefixtures("public_address")


def answer(pupil, marks, *, at_home, day=0, skill="add-10"):
    pupil.at_home, rng = at_home, Random(day)
    with clock.frozen_at(clock.now() + timedelta(days=day)):
        for mark in marks:
            question = generate(skill, rng)
            asked = asking.ask(pupil, question, place="x", source=Source.PRACTICE, assignment=None)
            if mark == "1":
                asking.record(asked, Outcome.RIGHT, question.right_entry())
            else:
                asking.record(asked, Outcome.WRONG, question.wrong_entry())


def standing(pupil):
    """The same live and after a rebuild."""
    live = summary_of(pupil)
    assert learners.rebuild(pupil) == live.knowledge
    return live.skill("add-10")


def answer_on(client, path):
    client.get(path)
    key = OpenQuestion.objects.latest("pk").key
    client.post(path, {"question": key, "entry": entry_for(key, right=True), "send": "1"})
    return Answer.objects.get(key=key)


def test_home_alone_secures_nothing_and_the_status_says_what_it_waits_for(pia):
    for day in range(3):
        answer(pia, "1" * 10, at_home=True, day=day)
    assert (standing(pia).status, standing(pia).secured_on) == (Status.NEARLY_SECURE, None)
    assert "at school" in standing(pia).reason

    answer(pia, "11", at_home=False, day=3)
    assert standing(pia).status == Status.NEARLY_SECURE
    answer(pia, "1", at_home=False, day=3)
    assert (standing(pia).status, standing(pia).reason) == (Status.SECURE, "")


def test_home_does_not_outvote_the_schools_misses(pia):
    answer(pia, "11110100", at_home=False)
    answer(pia, "1" * 30, at_home=True, day=1)
    assert standing(pia).status == Status.NEARLY_SECURE


def test_practising_a_secure_skill_at_home_leaves_it_secure(pia):
    for day, at_home in enumerate((False, False, True)):
        answer(pia, "1" * 10, at_home=at_home, day=day)
    assert standing(pia).status == Status.SECURE


def test_school_soon_asks_what_waits_for_it(pia):
    answer(pia, "1" * 5, at_home=False, skill="sub-10")
    answer(pia, "1" * 10, at_home=True, day=-1)
    answer(pia, "1" * 8, at_home=True)
    pia.at_home = False
    assert choose_question(pia, None, rng=Random(0)).skill == "add-10"


def test_home_neither_raises_nor_clears_the_live_pages_flag(pia, pat):
    answer(pia, "0000", at_home=True)
    answer(pia, "0", at_home=False)
    answer(pat, "000", at_home=False)
    answer(pat, "1", at_home=True)
    assert learners.stuck_pupils([pia.pk, pat.pk]) == {pat.pk}


def test_a_walk_at_home_leaves_the_one_at_school_alone(paul, pia):
    path, tablet = f"/play/practice/{pia.pk}/", tablet_of(pia)
    tablet.get(path)
    at_school = OpenQuestion.objects.get()
    assert answer_on(handed_over(paul, pia), path).at_home
    assert at_school.key in tablet.get(path).text


@pytest.mark.parametrize("way", ["phone", "card", "class code", "card, with no public address"])
def test_homework_is_at_home_unless_it_cannot_be(settings, school_class, paul, pia, way):
    quiz = give_quiz(Assignment(school_class=school_class, kind="quiz", homework=True), [pia])
    code = codes.open_class(school_class) if way == "class code" else None
    client = handed_over(paul, pia) if way == "phone" else tablet_of(pia, code=code)
    if "no public" in way:
        settings.PUBLIC_URL = ""
    given = answer_on(client, reverse("quizzes:take", args=[quiz.pk]))
    assert given.at_home == (way in ("phone", "card"))


def test_a_child_who_cannot_read_is_asked_by_the_phones_own_sound(paul, pia):
    pia.pre_reader = True
    pia.save()
    phone, tablet = handed_over(paul, pia), tablet_of(pia)
    phone.cookies["owlwood_muted"] = "1"
    phone.get("/play/")
    assert [cannot_be_read_to(*pupils_on(each)) for each in (phone, tablet)] == [True, False]


def test_every_list_of_answers_marks_those_from_home(tess, paul, pia):
    answer(pia, "11", at_home=False)
    answer(pia, "1", at_home=True)
    teacher, page = signed_in(tess), reverse("quizzes:pupil_progress", args=[pia.pk])
    for where, rows, marks in (("", 3, 1), ("home", 1, 1), ("school", 2, 0)):
        text = teacher.get(page, {"where": where}).text
        assert (text.count("data-answer="), text.count("<strong>At home")) == (rows, marks)

    download = reverse("quizzes:export_pupil_progress", args=[pia.pk])
    table = teacher.get(download, {"table": "answers", "format": "csv"}).getvalue().decode()
    assert [line[-1] for line in table.splitlines()[1:]] == ["0", "0", "1"]
    assert signed_in(paul).get(f"/family/{pia.pk}/answers/").text.count("At home") == 1
    exported = zipfile.ZipFile(io.BytesIO(export_zip(pia))).read("answers.csv").decode()
    assert [line.endswith("Yes") for line in exported.splitlines()[1:]] == [False, False, True]
