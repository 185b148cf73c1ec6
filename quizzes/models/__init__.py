from quizzes.models.answers import Answer, Helped, OpenQuestion, Outcome, Source
from quizzes.models.assessments import Assessment, Term
from quizzes.models.assignments import Assignment, OwnTopic, QuizQuestion
from quizzes.models.corrections import CorrectedAnswer, Correction
from quizzes.models.family import ClassProgress, Collection, Digest, ReportBatch, Subscription
from quizzes.models.imports import PendingImport
from quizzes.models.paper import Sheet, SheetBatch
from quizzes.models.progress import Learner, SharedRating, Shelves
from quizzes.models.sets import QuestionSet, SetQuestion

__all__ = [
    "Answer",
    "Assessment",
    "Assignment",
    "ClassProgress",
    "Collection",
    "CorrectedAnswer",
    "Correction",
    "Digest",
    "Helped",
    "Learner",
    "OpenQuestion",
    "Outcome",
    "OwnTopic",
    "PendingImport",
    "QuestionSet",
    "QuizQuestion",
    "ReportBatch",
    "SetQuestion",
    "SharedRating",
    "Sheet",
    "SheetBatch",
    "Shelves",
    "Source",
    "Subscription",
    "Term",
]
