"""Putting a question on the board, and revealing its answer."""

from random import Random

from games.models import BoardQuestion
from games.rules.core import Due
from games.whole_class import choosing, votes
from games.whole_class.holding import Held
from quizzes.curriculum.question import GeneratedQuestion
from quizzes.questions.question import Marked, Question


def ask(held: Held, due: Due, team: int | None = None) -> BoardQuestion:
    activity, rng, latest = held.activity, Random(), held.latest
    question = choosing.next_question(activity, due, rng)
    asked = BoardQuestion(
        activity=activity,
        number=latest.number + 1 if latest else 1,
        content=question.to_json(),
        team=team,
    )
    if activity.rule and latest is None:
        asked.owls_entry = _faulty_entry(question, activity.rule, held.school_class.language, rng)
    asked.save()
    activity.showing, held.stepped = asked.number, True
    return asked


def move_to(held: Held, asked: BoardQuestion, stage: BoardQuestion.Stage) -> None:
    """No stage after the first takes answers from tablets."""
    votes.stop_asking(held.activity)
    asked.stage, held.stepped = stage, True
    asked.save()


def _faulty_entry(question: Question, rule: str, language: str, rng: Random) -> list[str] | None:
    if not isinstance(question, GeneratedQuestion):
        return None
    wrong = sorted(question.faulty_answers(language).get(rule, ()))
    marked = question.grade(question.entry_for(rng.choice(wrong))) if wrong else None
    return list(marked.entry) if isinstance(marked, Marked) else None
