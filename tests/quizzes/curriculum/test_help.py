import re
from random import Random
from xml.etree import ElementTree

import pytest
from django.utils import translation

from groundwork.pictures import picture_path
from quizzes.curriculum.countries.registry import COUNTRIES
from quizzes.curriculum.help import help_for, numbers_in
from quizzes.curriculum.languages import LANGUAGES
from quizzes.curriculum.registry import MISTAKE_HINTS, MISTAKES, SKILLS, STRANDS
from quizzes.curriculum.sampling import sample
from quizzes.curriculum.statements import written
from quizzes.questions.controls.registry import CONTROLS

EACH = 5


def questions(strand, language):
    country = list(COUNTRIES)[list(LANGUAGES).index(language)]
    for skill in STRANDS[strand].skills:
        yield from sample(skill.slug, EACH, Random(language), language, country)


def states(text, question):
    """The answer stands in the text by itself, and not as a part of another word or number."""
    solution = question.solution()
    flags = 0 if len(solution) < 3 else re.IGNORECASE
    if numbers_in(solution) and numbers_in(solution) <= numbers_in(text):
        return True
    return bool(re.search(rf"(?<![\w.,]){re.escape(solution)}(?!\w|[.,][0-9])", text, flags))


def labels(figure):
    """What is written on it, but for scales, on which the answer looks like its neighbours."""
    root = ElementTree.fromstring(figure.svg.replace("xlink:", ""))
    on_scales = {
        text for scale in root.iterfind(".//*[@data-scale]") for text in scale.iter("text")
    }
    return {text.text for text in root.iter("text") if text not in on_scales}


def own_figures(prompt):
    worked_on = CONTROLS[prompt.control].figure(prompt)
    return [each for each in (prompt.figure, worked_on) if each]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("strand", STRANDS)
def test_every_skill_has_help_in_words_and_pictures_that_never_states_the_answer(strand, language):
    faults = {}
    with translation.override(language):
        for question in questions(strand, language):
            found, prompt = help_for(question), question.prompt()
            given = numbers_in(question.summary()).union(*map(labels, own_figures(prompt)))
            said = [f"{hint.words} {written(hint.working)}" for hint in (found.tool, found.step)]
            said += [str(MISTAKE_HINTS[rule]) for rule in question.faulty_answers(language)]
            drawn = [f for hint in (found.tool, found.step) for f in (hint.figure, hint.aside) if f]
            told = [text for text in said if states(text, question)]
            told += {question.solution()} & set().union(*map(labels, drawn)) - given
            if not (found.tool.is_drawn or own_figures(prompt) or prompt.control == "pieces"):
                told.append("no picture")
            if found.tool.words == found.step.words:
                told.append("no step")
            if told:
                faults[question.form] = (question.summary(), question.solution(), told)
            for name in re.findall(r"/pictures/([\w-]+)", "".join(each.svg for each in drawn)):
                assert picture_path(name).is_file(), name
    assert not faults, "\n".join(map(str, faults.items()))


def test_the_check_sees_an_answer_that_is_stated():
    question = sample("add-10", 1, Random(0), "en")[0]
    assert states(f"It comes to {question.answer}.", question)
    assert not states(f"It is not {question.answer}00.", question)


def test_every_mistake_has_words_for_the_child():
    assert set(MISTAKE_HINTS) == set(MISTAKES)


def test_a_story_shows_its_quantities():
    for slug in (slug for slug in SKILLS if slug.startswith("story-")):
        for story in sample(slug, 5, Random(0), "en"):
            found = help_for(story)
            assert found.is_picture
            assert found.tool.figure is not None
