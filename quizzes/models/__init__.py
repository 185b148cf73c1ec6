from quizzes.models.answers import Answer, OpenQuestion, Outcome, Source
from quizzes.models.assignments import Assignment, QuizQuestion
from quizzes.models.sets import QuestionSet, SetQuestion

__all__ = [
    "Answer",
    "Assignment",
    "OpenQuestion",
    "Outcome",
    "QuestionSet",
    "QuizQuestion",
    "SetQuestion",
    "Source",
]
