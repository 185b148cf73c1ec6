"""A pupil with many skills keeps most of them on shelves, and nothing else shows it."""

from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from owlwood.privacy.export import held_on
from quizzes.curriculum.registry import SKILLS, generate
from quizzes.delivery import corrections
from quizzes.models import Learner, Shelves
from quizzes.progress.choosing import choose_question
from quizzes.progress.knowledge import SHELVED, SKILLS_IN_A_ROW, Knowledge
from quizzes.progress.learners import read_learner, rebuild
from quizzes.progress.model import SkillRating
from quizzes.progress.shelves import Shelf, pack
from quizzes.progress.summary import summary_of
from tests.support.answers import add_to_ten, make_lesson
from tests.support.simulated import give

MANY = list(SKILLS)[: 2 * SKILLS_IN_A_ROW + 10]


@pytest.fixture
def lesson(school_class, pia):
    """She tries many skills, and comes back to some that were shelved."""
    rng, lesson = Random(1), make_lesson(school_class, pia)
    for skill in [*MANY, *MANY[:5], *MANY[:5]]:
        question = generate(skill, rng)
        entry = None if rng.random() < 0.7 else question.wrong_entry()
        give(pia, question, entry, assignment=lesson)
    return lesson


def plain(knowledge):
    return Knowledge.from_json(knowledge.to_json())


def plain_tries(knowledge, since):
    return {slug: tuple(each) for slug, each in knowledge.latest_tries(since).items()}


def test_the_row_stays_small_and_a_rebuild_gives_the_same(pia, lesson):
    assert 0 < len(Learner.objects.get().knowledge["skills"]) <= SKILLS_IN_A_ROW
    live = read_learner(pia).knowledge
    assert set(live.skills) == set(MANY)
    assert live.ratings.skills[MANY[0]].answers == 3
    rebuild(pia)
    again = read_learner(pia).knowledge
    assert [again.skills, again.ratings] == [live.skills, live.ratings]
    assert summary_of(pia).knowledge.rules.keys() == live.rules.keys()
    assert {name: each.marks for name, each in again.rules.items()} == {
        name: each.marks for name, each in live.rules.items()
    }


def test_shelves_change_no_choice_and_a_whole_row_of_an_earlier_release_opens(pia, lesson):
    def asked():
        Learner.objects.update(plan={})
        return [choose_question(pia, None, rng=Random(seed)) for seed in range(5)]

    whole, shelved = plain(read_learner(pia).knowledge), asked()
    for since in range(whole.questions + 1):
        indexed = read_learner(pia).knowledge
        assert indexed.asked_since(since) == whole.asked_since(since)
        assert plain_tries(indexed, since) == plain_tries(whole, since)
    assert indexed.oldest_first(SKILLS) == whole.oldest_first(SKILLS)
    assert indexed.oldest_first(MANY) == [*MANY[5:], *MANY[:5]]
    Shelves.objects.all().delete()
    Learner.objects.update(knowledge=whole.to_json())
    assert asked() == shelved
    add_to_ten(pia, "1")
    assert Learner.objects.get().knowledge["skills"] == {}
    assert set(summary_of(pia).knowledge.skills) == {*MANY, "add-10"}


def test_a_shelved_skill_still_waits_for_its_second_day(pia):
    add_to_ten(pia, "1" * 12)
    for skill in MANY[: SKILLS_IN_A_ROW + 1]:
        give(pia, generate(skill, Random(1)))
    assert "add-10" not in Learner.objects.get().knowledge["skills"]
    assert read_learner(pia).knowledge.may_lack_second_day() == {"add-10"}


def test_an_index_of_another_curriculum_is_not_believed_and_is_made_again(pia, lesson):
    row = Learner.objects.get().knowledge
    Learner.objects.update(knowledge=row | {SHELVED: [1, [0], {}, []]})
    assert read_learner(pia).knowledge.asked_since(0) == set(MANY)
    add_to_ten(pia, "1")
    assert read_learner(pia).knowledge.index.asked_since(0) == {*MANY, "add-10"}


def test_another_answer_on_the_same_skill_leaves_the_shelves_alone(pia, lesson):
    add_to_ten(pia, "11")
    with CaptureQueriesContext(connection) as queries:
        add_to_ten(pia, "0")
    assert not [each for each in queries if Shelves._meta.db_table in each["sql"]]


def test_lost_shelves_are_made_again(pia, lesson):
    Shelves.objects.all().delete()
    assert set(read_learner(pia).knowledge.skills) == set(MANY)
    assert set(summary_of(pia).knowledge.skills) == set(MANY)


def test_shelves_are_exported_and_go_with_their_answers(tess, pia, lesson):
    assert len(held_on(pia)["records"]["quizzes_shelves"]) == 1
    corrections.drop_answers(tess, lesson, pia)
    assert not Shelves.objects.exists()
    assert summary_of(pia).skills == []


def test_a_teachers_topic_can_have_any_name():
    names = ["", 'own:a\n"b",\0]', "own:żółw\u2028"]
    text = pack({name: [0.5, 0, 0, place, 0] for place, name in enumerate(names)})
    assert [Shelf(SkillRating, lambda: text, {})[name].rights for name in names] == [0, 1, 2]
    assert [name for name, _rating in Shelf(SkillRating, lambda: text, {}).items()] == names
    assert dict(Shelf(SkillRating, lambda: pack({}), {}).items()) == {}
