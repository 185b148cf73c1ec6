"""The questions of a parent who plays with their child.

They never pass through `quizzes.delivery`, so no answer, learner or rating hears of them. The table
holds the latest one, with its outcome until the next is asked.
"""

from random import Random

from games.rules.core import Due
from games.tables import Sitting
from quizzes.curriculum import cards
from quizzes.curriculum.registry import SKILLS, generate
from quizzes.delivery.answering import Judged, Unfinished
from quizzes.models import Answer, OpenQuestion, Outcome, Source
from quizzes.models.answers import new_question_key
from quizzes.questions.entries import Passing, Submitted, Typing
from quizzes.questions.question import Invalid, Question

_TOP_LEVEL = max(skill.level for skill in SKILLS.values() if skill.is_arithmetic)
# The hardest sums that are done in the head, so that the child has a fair chance.
SUMS = [
    slug
    for slug, skill in SKILLS.items()
    if skill.is_arithmetic and skill.level == _TOP_LEVEL and not skill.by_year
]


def ask(sitting: Sitting, due: Due, rng: Random | None = None) -> None:
    content = _question_for(sitting, due, rng or Random()).to_json()
    sitting.table.adults_question = {"key": new_question_key(), "content": content, "helped": 0}


def open_question(sitting: Sitting) -> OpenQuestion | None:
    stored = sitting.table.adults_question
    if stored is None or sitting.adult is None or "outcome" in stored:
        return None
    return OpenQuestion(pupil=sitting.adult, source=Source.GAME, **stored)


def answer_to(sitting: Sitting, key: str) -> Answer | None:
    """For showing how it was marked. It is never saved."""
    stored = sitting.table.adults_question
    if stored is None or sitting.adult is None or "outcome" not in stored or stored["key"] != key:
        return None
    return Answer(pupil=sitting.adult, source=Source.GAME, **stored)


def judge(
    sitting: Sitting, asked: OpenQuestion, sent: Typing | Passing | Submitted
) -> Judged | Unfinished:
    """An adult has no second try. "Show me" works, so they can see how it is taught."""
    if isinstance(sent, Typing):
        if sent.help and sent.help == asked.next_help:
            _note(sitting, helped=sent.help)
        return Unfinished(sent.typed)
    judged = Judged(Outcome.PASSED)
    if isinstance(sent, Submitted):
        marked = asked.question.grade(sent.entry)
        if isinstance(marked, Invalid):
            return Unfinished(sent.typed, marked.reason)
        judged = Judged(Outcome.RIGHT if marked.right else Outcome.WRONG, marked.entry)
    _note(sitting, outcome=judged.outcome.value, entry=list(judged.entry))
    return judged


def _note(sitting: Sitting, **changes: object) -> None:
    sitting.table.adults_question = {**(sitting.table.adults_question or {}), **changes}


def _question_for(sitting: Sitting, due: Due, rng: Random) -> Question:
    school_class = sitting.table.school_class
    match due.kind:
        case "month":
            return cards.announce_month(due.value)
        case "day":
            return cards.announce_day(due.value)
        case "number":
            return cards.read_numeral(due.value, rng)
        case "story":
            return cards.story_with_solution(due.value, rng)
    language, country = school_class.language, school_class.country
    return generate(rng.choice(SUMS), rng, language=language, country=country)
