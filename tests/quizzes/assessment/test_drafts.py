import re
from datetime import date, timedelta
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone, translation

from quizzes.assessment.claims import Claim, Kind, table_family
from quizzes.assessment.drafts import paragraphs_for
from quizzes.assessment.phrases import PHRASES
from quizzes.assessment.wording import sentences_for
from quizzes.curriculum.countries.registry import year_in
from quizzes.curriculum.languages import LANGUAGES
from quizzes.curriculum.registry import SKILLS, STRAND_OF, STRANDS
from quizzes.models import Answer, Outcome
from tests.quizzes.assessment.truth import Record
from tests.support.assessments import GROWING, SURE, WEAK, answered, make_term, paragraph_of
from tests.support.cast import make_class, make_pupil
from tests.support.demo import demo_pupils


@pytest.fixture
def school_class(tess):
    return make_class(tess, "2A", country="england", level=2)


@pytest.fixture
def term(school_class):
    return make_term(school_class)


def kinds(term, pupil):
    return [(s.claim.kind, *s.claim.skills) for s in paragraph_of(term, pupil).sentences]


def invent(pupil, rng):
    """Strong in three strands, weak in one, growing in one and middling in two."""
    chances = [(0.98, 0.98)] * 3 + [(0.25, 0.25), (0.1, 1.0), (0.75, 0.75), (0.75, 0.75)]
    this_year = {
        slug: [each.slug for each in strand.skills if year_in("england", each.slug) == 2]
        for slug, strand in STRANDS.items()
    }
    strands = rng.sample([slug for slug in STRANDS if this_year[slug]], len(chances))
    for strand, (first, last) in zip(strands, chances, strict=True):
        for number, skill in enumerate(this_year[strand][:3]):
            days = (
                "".join("01"[rng.random() < (first, last)[day > 3]] for _ in range(4))
                for day in range(8)
            )
            answered(pupil, skill, " ".join(days), day=20 * number)
    return set(strands[:3]), strands[3], strands[4]


def test_each_sentence_is_true_of_pupils_with_known_strengths(school_class, term):
    pupils = [make_pupil(school_class, "Sam") for _ in range(12)]
    known = [invent(pupil, Random(seed)) for seed, pupil in enumerate(pupils)]
    paragraphs = paragraphs_for(term, pupils)
    for paragraph, (strong, weak, growing) in zip(paragraphs, known, strict=True):
        record, said = Record(paragraph.pupil, term), {}
        for sentence in paragraph.sentences:
            kind, skills = record.check(sentence.text)
            said.setdefault(kind, set()).update(STRAND_OF[slug].slug for slug in skills)
        assert said["can"] & strong
        assert weak not in said["can"]
        assert weak in said["needs"]
        assert not said["needs"] & strong
        assert growing in said["grew"]
        assert len(paragraph.draft.split()) < 170
    assert len({paragraph.draft for paragraph in paragraphs}) == len(pupils)


@pytest.mark.sqlite_only
def test_each_sentence_is_true_of_the_demos_class(db):
    pupils = demo_pupils()
    today = timezone.localdate()
    term = make_term(pupils[0].school_class, today - timedelta(days=120), today)
    paragraphs = paragraphs_for(term, pupils)
    said = {Record(p.pupil, term).check(s.text)[0] for p in paragraphs for s in p.sentences}
    assert said >= {"can", "grew", "needs"}
    assert len({p.draft.replace(p.pupil.given_name, "") for p in paragraphs}) == len(pupils)


def test_the_reader_of_sentences_refuses_a_false_one(term, pia):
    answered(pia, "add-20", WEAK)
    assert Record(pia, term).check(
        "In addition and subtraction, Pia still needs help to add numbers up to 20."
    )
    with pytest.raises(AssertionError):
        Record(pia, term).check("In addition and subtraction, Pia can add numbers up to 20.")


@pytest.mark.parametrize(
    ("marks", "fields"),
    [
        ("1111 111", {}),
        ("0000 000", {}),
        ("1111111111", {}),  # On one day.
        (SURE, {"at_home": True}),
        (SURE, {"unheard": True}),
        (SURE, {"day": -2}),
        (SURE, {"day": 152}),
    ],
)
def test_too_few_answers_say_nothing(term, pia, marks, fields):
    answered(pia, "add-20", marks, **fields)
    assert paragraph_of(term, pia).draft == ""


def test_dropped_answers_leave_the_draft_and_help_is_not_knowing(term, pia):
    answered(pia, "add-20", SURE)
    assert (Kind.CAN, "add-20") in kinds(term, pia)
    Answer.objects.update(helped=1)
    assert kinds(term, pia) == [(Kind.NEEDS_HELP, "add-20")]
    Answer.objects.update(outcome=Outcome.VOIDED)
    assert kinds(term, pia) == []


def test_the_dates_are_the_schools(school_class, pia):
    answered(pia, "add-20", "1111 1111")  # At 9:00 UTC, which is still the day before in Honolulu.
    term = make_term(school_class, date(2025, 8, 31), date(2025, 9, 1))
    assert kinds(term, pia) == []
    with timezone.override("Pacific/Honolulu"):
        assert (Kind.CAN, "add-20") in kinds(term, pia)


def test_an_easier_skill_goes_without_saying_and_its_old_trouble_is_past(term, pia):
    answered(pia, "add-10", WEAK)
    answered(pia, "add-100", SURE, day=3)
    assert [said for said in kinds(term, pia) if said[0] != Kind.READY] == [(Kind.CAN, "add-100")]


def test_growth_is_a_clear_gain_or_a_step_up(term, pia, pat):
    answered(pia, "money-change", GROWING)
    answered(pia, "clock-read-half", "1101 0111 1111 1101")
    answered(pat, "add-20", SURE)
    answered(pat, "add-100", SURE, day=30)
    assert {(Kind.RISING, "money-change"), (Kind.CAN, "clock-read-half")} <= set(kinds(term, pia))
    assert kinds(term, pat)[0] == (Kind.STEPPED_UP, "add-100")


def test_failing_at_a_later_years_work_is_no_weakness(term, pia):
    answered(pia, "add-100", SURE)
    answered(pia, "sums-columns-4", WEAK)
    assert kinds(term, pia) == [(Kind.CAN, "add-100"), (Kind.BEYOND, "sums-columns-4")]


def test_a_strand_is_not_praised_while_part_of_it_needs_help(term, pia):
    answered(pia, "add-100", SURE)
    answered(pia, "sub-100", SURE)
    assert kinds(term, pia)[0][0] == Kind.STRONG
    answered(pia, "sub-100-cross", WEAK)
    assert [said[0] for said in kinds(term, pia)] == [Kind.CAN, Kind.NEEDS_HELP]


def test_nor_is_it_named_among_the_further_successes(term, pia):
    for skill in ("add-100", "times-2", "money-change", "clock-read-half"):
        answered(pia, skill, SURE)
    (named,) = (said[1] for said in kinds(term, pia) if said[0] == Kind.ALSO)
    beside = next(
        each.slug
        for each in STRAND_OF[named].skills
        if each.slug not in (named, *SKILLS[named].holds) and year_in("england", each.slug) <= 2
    )
    answered(pia, beside, WEAK)
    assert (Kind.NEEDS_HELP, beside) in kinds(term, pia)
    assert (Kind.ALSO, named) not in kinds(term, pia)


def test_a_teachers_own_topics_are_named(term, pia):
    answered(pia, "own:Birds {0}", SURE)
    answered(pia, "own:Trees", WEAK)
    assert paragraph_of(term, pia).draft == (
        "Pia answers questions on “Birds {0}” correctly. "
        "It would help Pia to go over “Trees” again."
    )


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", "by 2, 5 and 10."), ("pl", "przez 2, 5 i 10."), ("sl", " 2, 5 in 10.")],
)
def test_tables_are_told_together_in_the_classs_language(school_class, term, pia, language, words):
    term.school_class.language = language
    for number in (2, 10, 5):
        answered(pia, f"times-{number}", SURE)
    assert paragraph_of(term, pia).sentences[0].text.endswith(words)


GENDERED = {
    "en": r"\b(he|she|his|her|him)\b",
    "pl": r"\b\w+(ła|ał|ił|ył)\b|\b(gotow[ya]|powin(ien|na)|on|ona|jego|jej)\b",
    "sl": r"\b(je|bo|bi) \w+(la|il|al|el)\b|\b(njegov|njen|sam|sama)\b",
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_claim_can_be_said_of_any_skill_with_no_gender(language):
    phrases = PHRASES[language]
    assert phrases.areas.keys() == STRANDS.keys()
    every = (*phrases.sentences.values(), *phrases.without_area.values())
    ways = [way for first, again in every for way in (*first, *again)]
    assert not [way for way in ways if re.search(GENDERED[language], way)]
    with translation.override(language):
        for kind in Kind:
            is_topic = kind in (Kind.TOPIC_KNOWN, Kind.TOPIC_TO_REVISE)
            for variety, slug in enumerate(["own:Birds"] if is_topic else SKILLS):
                first, second = sentences_for("Żaneta", [Claim(kind, [slug], [])] * 2, variety)
                assert "Żaneta" in first.text or kind == Kind.ALSO, first.text
                assert all(s.text[0].isupper() and "  " not in s.text for s in (first, second))
        for slug in filter(table_family, SKILLS):
            words = SKILLS[slug].words
            assert {str(each).split()[-1] for each in (words.can_do, words.to_do)} == {
                slug.split("-")[-1]
            }


def test_thirty_pupils_take_the_queries_of_one(school_class, term):
    pupils = [make_pupil(school_class, f"Pupil {number}") for number in range(30)]
    for pupil in pupils:
        answered(pupil, "add-20", SURE)
    counts = []
    for some in (pupils[:1], pupils):
        with CaptureQueriesContext(connection) as queries:
            assert all(paragraph.draft for paragraph in paragraphs_for(term, some))
        counts.append(len(queries))
    assert counts == [2, 2]
