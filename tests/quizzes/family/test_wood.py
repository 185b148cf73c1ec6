from django.urls import reverse

from quizzes.family.wood import visit_wood
from quizzes.progress.learners import rebuild
from tests.support.cast import tablet_of
from tests.support.learning import practise, secure


def found(shelf):
    return [(thing.key, is_new) for thing, is_new in shelf.found]


def test_wrong_answers_grow_plants_and_only_a_secure_skill_brings_an_animal(pia):
    practise(pia, "add-100", "00000", days_ago=3)
    wood = visit_wood(pia)
    assert found(wood.plants) == [("seedling", True), ("tulip", True)]
    assert found(wood.animals) == []
    secure(pia, "read-10", days_ago=1)
    practise(pia, "read-10", "1111")
    wood = visit_wood(pia)
    assert found(wood.plants) == [("seedling", False), ("tulip", False), ("toadstool", True)]
    assert found(wood.animals) == [("hedgehog", True)]
    assert wood.plants.steps == [True, True, True, False, False]  # 21 answers, from 12 to 25.
    assert not visit_wood(pia).has_news


def test_nothing_that_was_found_is_taken_away(pia):
    secure(pia, "read-10")
    visit_wood(pia)
    pia.answers.all().delete()
    rebuild(pia)
    wood = visit_wood(pia)
    assert (wood.plants.earned, wood.animals.earned) == (3, 1)


def test_a_wood_opens_only_on_its_pupils_tablet(pia, pat):
    url = reverse("quizzes:collection", args=[pia.pk])
    assert reverse("quizzes:choose_walk", args=[pia.pk]) in tablet_of(pat, pia).get(url).text
    assert tablet_of(pat).get(url).status_code == 404
