"""Which questions the pupils really met."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from benchmarks.classroom_load.product import Product
from quizzes.curriculum.registry import STRAND_OF, STRANDS
from quizzes.questions.question import Prompt

DRAWN_CONTROLS = ("regions", "pieces", "dials")


def describe_questions(product: Product, keys: Iterable[str]) -> dict[str, Any]:
    questions = list(product.questions_answered(keys))
    strands = Counter(STRAND_OF[question.skill].slug for question in questions)
    figures = sum(_has_figure(question.prompt()) for question in questions)
    return {
        "figure_share": round(figures / max(len(questions), 1), 2),
        "strands": {slug: strands[slug] for slug in STRANDS},
    }


def _has_figure(prompt: Prompt) -> bool:
    drawn_option = any(option.figure for option in prompt.options)
    return bool(prompt.figure) or drawn_option or prompt.control in DRAWN_CONTROLS
