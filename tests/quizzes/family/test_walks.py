import pytest
from bs4 import BeautifulSoup
from django.urls import reverse

from groundwork.pictures import picture_path
from quizzes.curriculum.registry import STRAND_OF, STRANDS
from quizzes.delivery.practising import ROUND_LENGTH, Walk
from quizzes.family.woodland.places import place_of
from quizzes.family.woodland.walks import scene_of
from quizzes.models import OpenQuestion
from quizzes.progress.syllabus import opened_for
from tests.support.cast import make_pupil, tablet_of
from tests.support.learning import practise
from tests.support.questions import open_question, send


def parsed(response):
    return BeautifulSoup(response.content, "html.parser")


def places_path(pupil):
    return reverse("quizzes:choose_walk", args=[pupil.pk])


def offered(pupil):
    shown = parsed(tablet_of(pupil).get(places_path(pupil)))
    return [button["value"] for button in shown.select("[name=strand]")]


def set_off(pupil, strand):
    tablet = tablet_of(pupil)
    return tablet, tablet.post(places_path(pupil), {"strand": strand}).url


def met(shown):
    return [each["alt"] for each in shown.select(".scene")[-1].select(".stop__find")]


def test_only_open_strands_are_offered_and_the_neediest_first(school_class):
    five = make_pupil(school_class, "Fay", own_level=0)
    assert set(offered(five)) == {"place-value", "sums", "calendar", ""}
    assert tablet_of(five).post(places_path(five), {"strand": "fractions"}).status_code == 200
    assert not OpenQuestion.objects.exists()
    practise(five, "read-10", "11")
    assert offered(five)[-2:] == ["place-value", ""]
    practise(five, "sub-10", "0" * 9)
    assert offered(five)[0] == "sums"


@pytest.mark.sqlite_only
def test_every_open_strand_comes_round_and_keeps_its_walk_to_itself(school_class):
    school_class.country, school_class.level = "england", 3
    school_class.save()
    pupil, walked = make_pupil(school_class, "Nell"), set()
    opened = {STRAND_OF[slug].slug for slug in opened_for(school_class, 3)}
    for _ in opened:
        strand = offered(pupil)[0]
        tablet, path = set_off(pupil, strand)
        for _ in range(ROUND_LENGTH):
            asked = open_question(pupil)
            assert STRAND_OF[asked.question.skill].slug == strand
            send(tablet, path, asked)
        walked.add(strand)
    assert walked == opened


def test_a_walk_of_misses_meets_as_much_and_ends_with_a_gift_with_scripts_off(pia):
    tablet, path = set_off(pia, "sums")
    code = parsed(tablet.get(path)).select_one("[name=walk]")["value"]
    dwellers = [kind.name for kind in scene_of(Walk.of(code), ROUND_LENGTH).met]
    for done in range(1, ROUND_LENGTH + 1):
        onward = None
        while onward is None:
            asked = open_question(pia)
            fields = {"question": asked.key, "entry": asked.question.wrong_entry(), "walk": code}
            onward = parsed(tablet.post(path, fields, follow=True)).select_one("[data-next]")
        shown = parsed(tablet.get(onward["href"]))
        assert met(shown) == dwellers[:done]
    assert shown.select_one(".gift")["href"] == reverse("quizzes:open_gift", args=[pia.pk])
    assert pia.answers.count() == ROUND_LENGTH


def test_a_walk_that_was_left_goes_on_unless_another_place_is_chosen(pia):
    tablet, path = set_off(pia, "sums")
    send(tablet, path, open_question(pia))
    asked = open_question(pia)
    assert offered(pia)[0] == "sums"
    tablet, _ = set_off(pia, "sums")
    assert open_question(pia) == asked
    send(tablet, path, asked, asked.question.wrong_entry())
    tablet, _ = set_off(pia, "calendar")
    assert STRAND_OF[open_question(pia).question.skill].slug == "calendar"
    assert met(parsed(tablet.get(path))) == []
    assert not any(answer.awaits_second_try for answer in pia.answers.all())


def test_a_round_begun_before_there_were_places_goes_on(pia):
    tablet, path = set_off(pia, "")
    OpenQuestion.objects.update(place="practice:5")
    assert len(met(parsed(send(tablet, path, open_question(pia))))) == 6


@pytest.mark.parametrize("strand", ["", *STRANDS])
def test_every_strand_has_a_place(strand):
    place = place_of(strand)
    assert picture_path(place.emblem).is_file()
    assert len(set(place.met_on(1, ROUND_LENGTH))) == ROUND_LENGTH
    assert len(f"practice:7:{Walk(strand, 9999).code}") <= OpenQuestion.place.field.max_length
