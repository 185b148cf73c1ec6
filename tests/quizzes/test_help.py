"""Help, second tries and a pupil's own settings, in practice and in quizzes."""

from datetime import timedelta
from random import Random

import pytest
from bs4 import BeautifulSoup
from django.urls import reverse

from groundwork import clock
from quizzes.curriculum.registry import SKILLS, generate
from quizzes.curriculum.strands.sums.questions import Subtraction
from quizzes.delivery import asking
from quizzes.models import Answer, Assignment, Helped, OpenQuestion, Outcome, Source
from quizzes.progress import learners, suiting
from quizzes.progress.choosing import choose_question
from quizzes.progress.status import Status
from quizzes.progress.summary import summary_of
from tests.support.answers import make_lesson
from tests.support.cast import signed_in, tablet_of
from tests.support.scenes import reword


class Taker:
    def __init__(self, pupil, kind="practice", **fields):
        self.pupil, self.client = pupil, tablet_of(pupil)
        self.quiz = make_lesson(pupil.school_class, pupil, kind=kind, **fields)
        self.path = reverse("quizzes:take", args=[self.quiz.pk])
        self.look()

    @property
    def asked(self):
        return OpenQuestion.objects.get(pupil=self.pupil)

    def look(self):
        return BeautifulSoup(self.client.get(self.path).content, "html.parser")

    def send(self, **fields):
        fields = {"question": self.asked.key, "heard": "1"} | fields
        sent = self.client.post(self.path, fields, headers={"HX-Request": "true"})
        return BeautifulSoup(sent.content, "html.parser")

    def answer(self, right):
        question = self.asked.question
        return self.send(entry=list(question.right_entry() if right else question.wrong_entry()))


def test_show_me_gives_a_tool_then_a_step_and_never_more(pia):
    taker = Taker(pia, skills=["add-20-cross"])
    assert not taker.look().select(".help")
    for _double_tap in range(2):
        page = taker.send(help="1")
    assert (taker.asked.helped, len(page.select("[data-tap]")) > 10) == (Helped.TOOL, True)
    assert "= 10" in taker.send(help="2").select_one(".help__working").get_text()
    for forged in ("3", "4", "x"):
        taker.send(help=forged)
    assert taker.asked.helped == Helped.STEP
    assert taker.look().select_one(".question__show[disabled]")


def test_answers_with_help_never_make_a_skill_secure_and_the_teacher_sees_them(pia, tess):
    taker = Taker(pia, skills=["add-10"], length=30)
    for number in range(20):
        with clock.frozen_at(clock.now() + timedelta(hours=number % 2 * 24)):
            taker.client = tablet_of(pia)
            taker.send(help="1")
            taker.answer(True)
    assert Answer.objects.filter(outcome=Outcome.RIGHT, helped=Helped.TOOL).count() == 20
    assert summary_of(pia).skill("add-10").status == Status.TOO_FEW
    assert learners.rebuild(pia).skills["add-10"].latest == ""
    teacher = signed_in(tess)
    page = teacher.get(reverse("quizzes:pupil_progress", args=[pia.pk])).text
    assert page.count("Shown something to work with") == 20
    Assignment.objects.update(kind="practice")  # With no lesson, the class's page has it too.
    progress = teacher.get(reverse("quizzes:class_progress", args=[pia.school_class_id]))
    assert 'id="help-given"' in progress.text
    Assignment.objects.update(kind="quiz")
    results = teacher.get(reverse("quizzes:quiz_results", args=[taker.quiz.pk])).text
    assert "Questions with “Show me”: 20" in results


def test_the_help_after_a_miss_speaks_to_its_faulty_rule(pia):
    taker = Taker(pia, skills=["sub-100-cross"])
    reword(pia, Subtraction("sub-100-cross", 52, 38))
    page = taker.send(entry="26")
    assert "Do not turn the digits round" in page.select_one(".help").get_text()
    assert "14" not in page.select_one(".question__ask").get_text()


def test_the_last_question_has_its_second_try_before_the_end(pia):
    taker = Taker(pia, skills=["add-10"], length=1)
    taker.send(**{"pass": "1"})
    assert "1 of 1" in taker.look().select_one(".trail").get_text()
    assert "All done" in taker.answer(True).get_text()
    stored = Answer.objects.get()
    assert (stored.outcome, stored.is_right_at_second_try) == (Outcome.PASSED, True)


def test_a_quiz_has_no_second_try(pia):
    assert Taker(pia, "quiz", skills=["add-10"]).answer(False).select(".feedback--miss")


@pytest.mark.parametrize("skill", ["place-compare-100", "measure-heavier", "time-longer"])
def test_with_three_options_or_fewer_the_second_try_is_another_question(pia, skill):
    taker = Taker(pia, skills=[skill])
    made = (generate(skill, Random(seed)) for seed in range(20))
    first = reword(pia, next(each for each in made if each.prompt().control != "order")).question
    taker.answer(False)
    second = taker.asked.question
    assert (second.form, second != first) == (first.form, True)
    assert second.solution() in taker.answer(False).select_one(".feedback__solution").get_text()


def test_with_more_options_the_one_that_was_tried_cannot_be_picked_again(pia):
    taker = Taker(pia, skills=["number-to-month"])
    tried = taker.asked.question.wrong_entry()
    assert tuple(tile["value"] for tile in taker.answer(False).select(".tile[disabled]")) == tried


def test_at_the_easiest_skill_one_is_worked_through_to_the_answer(pia):
    taker = Taker(pia, skills=["count-things-10"])
    for _try in range(4):
        taker.answer(False)
    assert "Let's do this one together." in taker.look().select_one(".help").get_text()
    told = taker.send(help="4").select_one(".help").get_text()
    assert f"The answer is: {taker.asked.question.solution()}." in told
    taker.answer(True)
    assert pia.answers.latest("pk").helped == Helped.TO_THE_END
    assert taker.asked.helped == Helped.NO


@pytest.mark.parametrize(
    ("level", "setting", "has_picture"),
    [(0, None, True), (1, None, False), (0, False, False), (3, True, True)],
)
def test_pictures_are_shown_at_age_five_or_by_the_setting_and_are_no_help(
    pia, level, setting, has_picture
):
    pia.own_level, pia.own_pictures = level, setting
    pia.save()
    taker = Taker(pia, skills=["add-10"])
    assert bool(taker.look().select(".question__figure [data-tap]")) is has_picture
    taker.answer(True)
    assert Answer.objects.get().helped == Helped.NO


def test_settings_are_saved_and_never_named_on_the_pupils_screen(pia, tess):
    ticks = dict.fromkeys(["no_reading", "fewer_options", "large_text"], "on")
    fields = {"given_name": "Pia", "animal": pia.animal, "own_pictures": "True"} | ticks
    signed_in(tess).post(reverse("classroom:pupil_settings", args=[pia.pk]), fields)
    pia.refresh_from_db()
    assert all((pia.always_pictures, pia.no_reading, pia.fewer_options, pia.large_text))
    page = Taker(pia, skills=["place-compare-100"]).look()
    assert page.select(".question--roomy [data-say-now]")
    assert not any(word in page.get_text().lower() for word in ("reading", "fewer", "larger"))


@pytest.mark.parametrize("kind", ["topic", "story", "number", "reading"])
@pytest.mark.parametrize("topic", ["", "stories", "strand:sums", "strand:shapes"])
def test_a_pupil_with_no_reading_is_asked_nothing_that_needs_it(pia, kind, topic):
    pia.no_reading = True
    lesson = make_lesson(pia.school_class, pia, topic=topic)
    for seed in range(3):
        question = choose_question(pia, lesson, kind, 3, rng=Random(seed))
        assert not suiting.needs_reading(question.prompt())
        asking.record(
            asking.ask(pia, question, place="t", source=Source.GAME, assignment=lesson),
            Outcome.RIGHT,
        )


def test_a_pupil_with_no_reading_listens_to_a_chosen_topic_that_has_few_words(pia):
    pia.no_reading = True
    lesson = make_lesson(pia.school_class, pia, topic="clock")

    assert choose_question(pia, lesson, "sum").skill.startswith("clock")


def test_a_child_who_is_read_to_never_steps_down_to_written_words(pia):
    pia.pre_reader = True
    lesson = make_lesson(pia.school_class, pia, skills=["add-20"])
    for seed in range(16):
        question = choose_question(pia, lesson, rng=Random(seed))
        assert not suiting.needs_reading(question.prompt())
        asked = asking.ask(pia, question, place="t", source=Source.GAME, assignment=lesson)
        asking.record(asked, Outcome.PASSED if seed % 5 < 4 else Outcome.RIGHT)


def test_fewer_options_keep_the_question_and_its_answer(pia):
    pia.fewer_options, rng, cut = True, Random(0), 0
    for question in (generate(slug, rng) for slug in SKILLS for _each in range(3)):
        fewer = suiting.suited_to(pia, question)
        assert fewer.grade(fewer.right_entry()).right
        assert (fewer.solution(), fewer.summary()) == (question.solution(), question.summary())
        assert len(fewer.offered) <= 3 or fewer is question
        cut += len(fewer.offered) < len(question.offered)
    assert cut > 50
