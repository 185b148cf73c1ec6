"""What is cut out of paper for each game, beside its board."""

from itertools import cycle
from random import Random
from typing import Any, NamedTuple

from classroom.models import SchoolClass
from games.boards import months_layout, owl_layout
from games.rules import owl_deck
from quizzes.authoring.worksheets import Task, skills_in_subject, task_of
from quizzes.curriculum.cards import STORY_SKILLS, story_limit, story_with_solution
from quizzes.curriculum.languages import language_for
from quizzes.curriculum.question import AnyGenerated
from quizzes.curriculum.registry import SKILLS, SUBJECTS, generate, opened_by_level
from quizzes.questions.question import Prompt

TRIES_FOR_A_NEW_SUM = 10


class PrintedCard(NamedTuple):
    number: int  # Finds it in the key.
    card: owl_deck.Card
    question: AnyGenerated | None
    task: Task | None = None  # A topic's question, laid out.


def months(level: int, rng: Random) -> dict[str, Any]:
    language = language_for()
    return {
        "months": language.months,
        "weekdays": language.weekdays,
        "tokens": months_layout.TOKEN_PICTURES.values(),
    }


def owl(level: int, rng: Random) -> dict[str, Any]:
    opened = opened_by_level(level, language_for().code)
    cards = [card for card, count in owl_deck.COPIES.items() for _ in range(count)]
    cards.sort(key=lambda card: card.kind == "story")  # On a sheet of their own, to leave out.
    stories = [slug for slug in STORY_SKILLS if SKILLS[slug].level <= level]
    # This year's sums and last year's.
    sums = [one for one in opened if SKILLS[one].is_arithmetic and SKILLS[one].level >= level - 1]
    deck: list[PrintedCard] = []
    for number, card in enumerate(cards, 1):
        question = None
        if card.kind == "sum":
            question = _new_sum(rng.choice(sums), deck, rng)
        elif card.kind == "story":
            limit = story_limit(opened)
            question = story_with_solution(card.value, rng, skills=stories, limit=limit)
        deck.append(PrintedCard(number, card, question))
    return {"deck": deck, "families": owl_layout.FAMILIES}


def owl_on_topic(level: int, rng: Random, topic: str, school_class: SchoolClass) -> dict[str, Any]:
    """The sum cards ask the topic. If one needs more room, the whole deck is larger."""
    pieces = owl(level, rng)
    skills = cycle(skills_in_subject(topic, school_class, level))
    deck: list[PrintedCard] = []
    for printed in pieces["deck"]:
        if printed.card.kind == "sum":
            question = _new_sum(next(skills), deck, rng, school_class.country)
            printed = printed._replace(question=question, task=task_of(question))
        deck.append(printed)
    is_large = not all(_is_a_bare_sum(each.task.prompt) for each in deck if each.task)
    return pieces | {"deck": deck, "is_large": is_large, "topic": SUBJECTS[topic].title}


def _is_a_bare_sum(prompt: Prompt) -> bool:
    is_plain = prompt.control == "keypad" and not prompt.figure
    return is_plain and "=" in prompt.display and "?" in prompt.display and len(prompt.text) < 30


def _new_sum(skill: str, deck: list[PrintedCard], rng: Random, country: str = "") -> AnyGenerated:
    """A repeat only where the skill has too few sums."""
    tries = [generate(skill, rng, country=country) for _ in range(TRIES_FOR_A_NEW_SUM)]
    dealt = {printed.question for printed in deck}
    return next((question for question in tries if question not in dealt), tries[0])
