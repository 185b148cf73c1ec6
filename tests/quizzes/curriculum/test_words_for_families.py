"""Every faulty rule has words of its own for a parent, and the manual's strand is a real one."""

import re
import sys
from random import Random
from types import ModuleType

import pytest
from django.utils import translation

from quizzes.curriculum.help import help_for
from quizzes.curriculum.languages import LANGUAGES
from quizzes.curriculum.registry import FOR_FAMILIES, MISTAKES, SKILLS, STRANDS
from quizzes.curriculum.strand import Order
from quizzes.curriculum.strands import load_strand
from tests.support.servers import CHECKOUT

UNKIND_OR_TECHNICAL = re.compile(
    r"\b(he|she|his|her|him|fails?|careless|lazy|cannot|errors?|mistakes?|pupils?"
    r"|addend|minuend|quotient|numerator|denominator|regroup\w*)\b",
    re.IGNORECASE,
)


@pytest.mark.parametrize("strand", STRANDS.values(), ids=STRANDS)
def test_each_rule_has_its_words_in_its_own_strand(strand):
    assert strand.for_families.keys() == strand.mistakes.keys()


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_words_are_shared_with_another_rule_a_skill_or_the_teacher(language):
    with translation.override(language):
        own = [str(text) for each in FOR_FAMILIES.values() for text in vars(each).values()]
        others = {str(text) for each in MISTAKES.values() for text in vars(each).values()}
        others |= {str(skill.at_home) for skill in SKILLS.values()}
    assert all(own)
    assert len(set(own) - others) == 2 * len(MISTAKES)


def test_the_english_has_no_gender_blame_or_jargon():
    texts = [str(text) for each in FOR_FAMILIES.values() for text in vars(each).values()]
    assert list(filter(UNKIND_OR_TECHNICAL.search, texts)) == []


def test_the_manuals_example_is_a_whole_strand(monkeypatch):
    manual = "".join(page.read_text(encoding="utf-8") for page in CHECKOUT.glob("docs/**/*.md"))
    for name, source in re.findall(
        r"(?s)```python\n# strands/pairs/(\w+)\.py[^\n]*(.*?)```", manual
    ):
        module = ModuleType(f"quizzes.curriculum.strands.pairs.{name}")
        monkeypatch.setitem(sys.modules, module.__name__, module)
        exec(source, vars(module))
    strand = load_strand("pairs")
    question = strand.skills[0].make(Order("pairs-20", Random(0), "en"))
    assert question.grade([str(question.pairs)]).right
    assert question.prompt().figure
    assert help_for(question).step.figure
    rules = question.faulty_answers("en").keys()
    assert (
        rules == strand.mistakes.keys() == strand.mistake_hints.keys() == strand.for_families.keys()
    )
