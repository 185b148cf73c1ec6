"""A class's country and year, what has been taught, and aiming work at chosen skills."""

from collections import Counter
from datetime import timedelta
from random import Random

import pytest
from bs4 import BeautifulSoup
from django.urls import reverse

from classroom import classes
from classroom.models import SchoolClass
from games.models import Lesson
from groundwork import clock
from quizzes.curriculum.countries.registry import COUNTRIES
from quizzes.curriculum.registry import SKILLS, STRAND_OF, generate, opened_by_level
from quizzes.models import Assignment
from quizzes.progress.choosing import choose_question
from quizzes.progress.evidence import RuleWindow
from quizzes.progress.summary import summary_of
from tests.support.cast import signed_in
from tests.support.crawling import form_of
from tests.support.simulated import give


def set_year(pupil, country, level, taught=""):
    school_class = pupil.school_class
    school_class.country, school_class.level, school_class.taught = country, level, taught
    school_class.save()
    return school_class


def answer_rightly(pupil, assignment, kinds):
    rng, asked = Random(1), []
    for kind in kinds:
        question = choose_question(pupil, assignment, kind, 3, rng=rng)
        asked.append(give(pupil, question).skill)
    return asked


def start_lesson(teacher, school_class, **chosen):
    client, path = signed_in(teacher), reverse("games:new_lesson", args=[school_class.pk])
    action, fields = form_of(client, path, "Start the lesson")
    response = client.post(action, fields | chosen)
    assert response.status_code == 302, response.context["form"].errors
    return Lesson.objects.latest("pk").assignment


@pytest.mark.parametrize("country", COUNTRIES.values(), ids=COUNTRIES)
def test_a_country_names_real_skills_and_explains_each_gap(country):
    assert set(country.years) <= set(SKILLS)
    for objective in country.objectives:
        assert set(objective.skills) <= set(SKILLS)
        assert bool(objective.skills) != bool(objective.why)


def test_one_choice_sets_the_country_and_the_year_and_a_bare_level_sets_neither(tess, pia):
    teacher, path = signed_in(tess), reverse("classroom:class_settings", args=[pia.school_class_id])
    for choice, stored, shown in (("poland:2", "poland", "klasa 2"), ("3", "", "Level 3")):
        SchoolClass.objects.update(taught="add-10")
        teacher.post(*form_of(teacher, path, "Save", level=choice))
        assert SchoolClass.objects.values_list("country", "taught").get() == (stored, "")
        assert shown in teacher.get(reverse("teacher_home")).text


def test_a_class_with_no_country_opens_what_it_always_did(pia):
    opened = summary_of(pia).open_skills
    assert opened == opened_by_level(pia.level, "en")
    assert not any(SKILLS[slug].by_year for slug in opened)


def test_the_country_decides_what_opens_when(pia):
    set_year(pia, "england", 2)
    assert "times-2" in summary_of(pia).open_skills
    set_year(pia, "slovenia", 2)
    assert "times-2" not in summary_of(pia).open_skills


@pytest.mark.parametrize("country", COUNTRIES)
@pytest.mark.parametrize(("level", "taught"), [(0, ""), (0, "times-9"), (4, "month-roman")])
def test_every_card_has_a_question_whatever_is_open(pia, country, level, taught):
    set_year(pia, country, level, taught)
    assert len(answer_rightly(pia, None, ["sum", "reading", "story", "topic"] * 3)) == 12


def test_what_a_pupil_needs_keeps_to_what_was_taught_and_to_earlier_years(pia):
    set_year(pia, "england", 3, "times-3 times-4")
    asked = Counter(answer_rightly(pia, None, ["sum"] * 48))
    taught = asked.pop("times-3", 0) + asked.pop("times-4", 0)
    assert taught >= 40
    assert asked
    assert all(COUNTRIES["england"].year_of(slug) < 3 for slug in asked)


def test_an_old_skill_comes_back_before_it_fades(pia):
    set_year(pia, "england", 3, "times-3")
    with clock.frozen_at(clock.now() - timedelta(days=20)):
        give(pia, generate("add-100", Random(0)))
    assert "add-100" in answer_rightly(pia, None, ["topic"] * 8)


def test_marks_of_two_teachers_both_stay_until_the_class_moves_up(tess, pia):
    school_class = set_year(pia, "england", 3, "times-8")
    teacher, path = signed_in(tess), reverse("quizzes:mark_taught", args=[school_class.pk])
    action, fields = form_of(teacher, path, "Save")
    teacher.post(action, fields | {"chosen_skills": ["times-8", "times-3"]})
    teacher.post(action, fields | {"chosen_skills": [], "chosen_objectives": ["en-3.12/3"]})
    school_class.refresh_from_db()
    assert {"times-3", "times-2digit"} <= set(school_class.taught.split())
    assert "times-8" not in school_class.taught
    classes.move_up(tess, school_class, name="Older", level=4, leavers=[])
    school_class.refresh_from_db()
    assert (school_class.country, school_class.taught) == ("england", "")


def test_a_lesson_asks_the_ticked_skills_in_turn_and_is_remembered(tess, pia):
    school_class = set_year(pia, "england", 3)
    chosen = {"game": "owl", "topic": "picked", "chosen_skills": ["times-3", "times-4"]}
    lesson = start_lesson(tess, school_class, **chosen)
    asked = answer_rightly(pia, lesson, ["sum", "reading", "topic"] * 6)
    assert Counter(asked) == {"times-3": 9, "times-4": 9}
    page = signed_in(tess).get(reverse("games:new_lesson", args=[school_class.pk])).text
    assert "Skills ticked: 2 (Multiplying by 3; Multiplying by 4)" in page
    assert start_lesson(tess, school_class).skills == ["times-3", "times-4"]


def test_a_lesson_leaves_out_a_ticked_skill_that_is_years_ahead_of_a_pupil(tess, pia):
    school_class = set_year(pia, "england", 1)
    lesson = start_lesson(tess, school_class, chosen_skills=["add-20", "times-9"])
    assert set(answer_rightly(pia, lesson, ["topic"] * 4)) == {"add-20"}


@pytest.mark.parametrize(
    ("topic", "ticked", "strand"),
    [("strand:times", "on", "times"), ("strand:times", "", "calendar"), ("", "on", "calendar")],
)
def test_tiles_are_won_by_her_questions_only_if_she_chooses(tess, pia, topic, ticked, strand):
    chosen = {"game": "months", "topic": topic, "questions_win_tiles": ticked}
    lesson = start_lesson(tess, pia.school_class, **chosen)
    asked = answer_rightly(pia, lesson, ["month", "day"])
    assert {STRAND_OF[slug].slug for slug in asked} == {strand}


def test_an_older_pupil_starts_a_strand_near_their_level(tess, pia):
    lesson = start_lesson(tess, set_year(pia, "slovenia", 4), topic="strand:sums")
    assert min(SKILLS[slug].age for slug in answer_rightly(pia, lesson, ["topic"] * 5)) >= 8


def test_the_same_ticks_give_a_quiz_practice_or_only_paper(tess, pia):
    school_class, teacher = set_year(pia, "england", 3), signed_in(tess)
    path = reverse("quizzes:new_quiz", args=[school_class.pk])
    action, fields = form_of(teacher, path, "Give the quiz", source="skills")
    fields |= {"chosen_objectives": ["en-3.11/3"], "most": 6}
    paper = teacher.post(action, fields | {"as": "paper"})["Location"]
    assert not Assignment.objects.exists()
    sheets = [teacher.get(paper).context["sheets"] for _ in range(2)]
    assert sheets[0] == sheets[1]
    assert "×" in sheets[0]
    assert 'value="divide-8" checked' in teacher.get(teacher.get(paper).context["back"]).text
    for kind in ("quiz", "practice"):
        assert teacher.post(action, fields | {"as": kind}, follow=True).status_code == 200
        assert {"times-3", "divide-8"} <= set(Assignment.objects.get(kind=kind).skills)


def test_the_year_shows_what_was_practised_who_is_secure_and_what_is_untouched(tess, pia, pat):
    school_class, rng = set_year(pia, "england", 3), Random(0)
    skills = next(o.skills for o in COUNTRIES["england"].objectives if o.id == "en-3.12")
    for days_ago in (1, 0):
        with clock.frozen_at(clock.now() - timedelta(days=days_ago)):
            for slug in skills * 8:
                give(pia, generate(slug, rng))
    page = signed_in(tess).get(reverse("quizzes:class_year", args=[school_class.pk]))
    report = page.context["report"]
    line = next(each for each in report.practised if each.objective.id == "en-3.12")
    assert (line.secure, line.not_yet) == ([pia], [pat])
    assert "en-3.11" in [each.objective.id for each in report.untouched]


def test_many_skills_are_shown_by_strand_first(tess, pia):
    for slug in SKILLS:
        give(pia, generate(slug, Random(0)))
    teacher, path = signed_in(tess), reverse("quizzes:class_progress", args=[pia.school_class_id])
    first = teacher.get(path).context["report"]
    assert not first.matrix.topics
    assert sum(mark.asked for mark in first.overview[0][1]) == len(SKILLS)
    page = teacher.get(path, {"strand": "times"}).text
    assert "Multiplying by 3" in page
    assert "Adding to 10" not in page
    path = reverse("quizzes:pupil_progress", args=[pia.pk])
    assert "skill=times-3" not in teacher.get(path).text
    assert "skill=times-3" in teacher.get(path, {"strand": "times"}).text


def test_guessing_between_two_answers_is_not_a_faulty_rule():
    def is_ever_reported(seed, wrong):
        rng, window = Random(seed), RuleWindow()
        for number in range(40):
            if rng.random() < wrong:
                window.add_match(number, number, 1.0, only=True)
            else:
                window.add_other(right=True)
            if window.is_reported:
                return True
        return False

    assert sum(is_ever_reported(seed, 0.5) for seed in range(300)) <= 6
    assert sum(is_ever_reported(seed, 0.95) for seed in range(100)) >= 90


def test_marking_what_was_taught_opens_on_the_classs_own_year(tess, school_class):
    SchoolClass.objects.update(country="poland", level=2)
    page = signed_in(tess).get(f"/classes/{school_class.pk}/progress/year/taught/")
    opened = BeautifulSoup(page.content, "html.parser").select(".picker details[open] > summary")
    assert [each.text for each in opened] == ["klasa 2"]
