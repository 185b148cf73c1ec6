import secrets
import time
from functools import cached_property

from django.db import models
from django.utils.translation import gettext_lazy as _

from classroom.models import Pupil
from groundwork import clock
from groundwork.read_often import ReadOften
from quizzes.models.assignments import Assignment
from quizzes.models.stored import load_question
from quizzes.questions.question import Question


class Source(models.TextChoices):
    GAME = "game", _("Game move")
    ALONG = "along", _("Answered along")
    QUIZ = "quiz", _("Quiz")
    PRACTICE = "practice", _("Practice")
    BOARD = "board", _("On a tablet, with the board")
    TICKED = "ticked", _("Ticked by the teacher")
    PAPER = "paper", _("On paper")


class Outcome(models.TextChoices):
    RIGHT = "right", _("Right")
    WRONG = "wrong", _("Wrong")
    PASSED = "passed", _("Did not know")
    SKIPPED = "skipped", _("Skipped")
    FORGOT = "forgot", _("Not announced")
    UNGRADED = "ungraded", _("Not graded")
    VOIDED = "voided", _("Dropped")


class Helped(models.IntegerChoices):
    """How far a pupil was helped. Each step includes those before it."""

    NO = 0, _("No help")
    TOOL = 1, _("Shown something to work with")
    STEP = 2, _("Shown the first step")
    TOGETHER = 3, _("Worked through together")
    TO_THE_END = 4, _("Worked through to the answer")


GRADED = (Outcome.RIGHT, Outcome.WRONG)
AIDED = models.Q(helped__gt=0) | models.Q(second_try__isnull=False)
# What the key turned down, whether or not that counted against the pupil.
REJECTED = models.Q(outcome=Outcome.WRONG) | models.Q(outcome=Outcome.UNGRADED, unheard=True)


def new_question_key() -> str:
    """Unique and rising with time, so that the index grows at its end."""
    return f"{time.time_ns() // 1_000_000:012x}{secrets.token_hex(6)}"


def shared_key(question_id: int, pupil_id: int) -> str:
    """One pupil's key to a question that the whole class is asked, so that none answers twice."""
    return f"00{question_id:012x}{pupil_id:010x}"


def second_key(key: str) -> str:
    """A second try's key leads back to its answer with no index: a first key begins with 0."""
    return f"f{key[1:]}"


def first_key(key: str) -> str:
    return f"0{key[1:]}" if key.startswith("f") else key


class Asked(ReadOften):
    """A question put to one pupil."""

    key = models.CharField(max_length=24, unique=True, default=new_question_key)
    source = models.CharField(max_length=10, choices=Source)
    content = models.JSONField()  # The question as asked: `Question.to_json()`.
    helped = models.PositiveSmallIntegerField(choices=Helped, default=0, db_default=0)

    class Meta:
        abstract = True

    @cached_property
    def question(self) -> Question:
        return load_question(self.content)


class OpenQuestion(Asked):
    """Stored when it is asked, so that a reload shows the same one. Answering removes it."""

    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="open_questions")
    assignment = models.ForeignKey(Assignment, models.CASCADE, null=True, related_name="+")
    # Where it is shown, such as `table:12` or `quiz:7`. A pupil has one question in each place.
    place = models.CharField(max_length=40)
    asked_at = models.DateTimeField(default=clock.now)
    # Set on a second try: the first answer's `outcome` and `entry`, the faulty `rule` that it
    # matched, and whether this question `is_new`.
    missed = models.JSONField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["place", "pupil"], name="one_open_question_per_place")
        ]

    @property
    def next_help(self) -> int | None:
        """What "Show me" would give now. Only working together goes on to the answer."""
        is_over = self.helped in (Helped.STEP, Helped.TO_THE_END)
        return None if is_over or self.content["type"] != "generated" else self.helped + 1


class Answer(Asked):
    """The one record of what pupils answered. The unique key keeps it from counting twice."""

    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="answers")
    assignment = models.ForeignKey(Assignment, models.SET_NULL, null=True, related_name="answers")
    skill = models.CharField(max_length=100)
    item = models.CharField(max_length=80)
    entry = models.JSONField(default=list)
    outcome = models.CharField(max_length=10, choices=Outcome)
    shared_tablet = models.BooleanField(default=False)
    # The question needed sound, and there was none. Only a right answer is marked then, so the
    # learner model, which would see no misses, is shown neither.
    unheard = models.BooleanField(default=False)
    language = models.CharField(max_length=8, blank=True)  # The one that it was asked in.
    signed_in_at = models.DateTimeField(null=True)  # Tells apart the sign-ins under one name.
    duration_ms = models.PositiveIntegerField(default=0)
    answered_at = models.DateTimeField(default=clock.now)
    action_id = models.BigIntegerField(null=True)  # The game action that this answer made.
    # The shared ratings that it was judged against, so that a rebuild gives the same result.
    hurdle = models.JSONField(null=True)
    # The pupil's side of the prediction, kept until it is folded into the shared ratings.
    standing = models.JSONField(null=True)

    # A second try, which is never graded: empty while it is open, then its `outcome` and `entry`,
    # and its `content` if it was a new question.
    second_try = models.JSONField(null=True)
    at_home = models.BooleanField(default=False, db_default=False)  # An adult may have helped.

    # The second try that this answer has just opened.
    retry: OpenQuestion | None = None
    # What `asking.record` read of the pupil, for whoever chooses their next question.
    learner: object = None

    class Meta:
        indexes = [
            models.Index(
                fields=["id"], condition=models.Q(standing__isnull=False), name="answers_to_fold"
            ),
            models.Index(fields=["pupil", "answered_at"], condition=AIDED, name="aided_answers"),
            models.Index(
                fields=["pupil", "answered_at"],
                condition=models.Q(at_home=True),
                name="answers_at_home",
            ),
            # How far a pupil has got in a quiz, read without touching their other answers.
            models.Index(fields=["assignment", "pupil", "outcome"], name="answers_in_a_quiz"),
            # Holds all that the reports count, already in the order of their groups.
            models.Index(
                fields=[
                    "pupil",
                    "skill",
                    "item",
                    "outcome",
                    "shared_tablet",
                    "source",
                    "answered_at",
                    "assignment",
                    "at_home",
                    "helped",
                    "unheard",
                ],
                name="answers_for_reports",
            ),
        ]

    @property
    def needs_reading(self) -> bool:
        """Its feedback says more than "Right!", so it stays until the pupil goes on."""
        return self.outcome != Outcome.RIGHT or bool(getattr(self.question, "explanation", ""))

    @property
    def awaits_second_try(self) -> bool:
        """Its pupil must not be shown the right answer yet."""
        return self.second_try is not None and not self.second_try

    @property
    def is_right_at_second_try(self) -> bool:
        return bool(self.second_try and self.second_try["outcome"] == Outcome.RIGHT)

    def last_try(self) -> "Answer":
        """What its pupil is given feedback on. A second try is a copy that is never saved."""
        if not self.second_try or self.second_try["outcome"] == Outcome.SKIPPED:
            return self
        tried = {"content": self.content, **self.second_try}
        return Answer(key=second_key(self.key), pupil=self.pupil, source=self.source, **tried)


def is_rated(outcome: str, *, unheard: bool, helped: int) -> bool:
    """Whether the learner model sees it. Right with help says nothing of what is known alone."""
    return outcome in GRADED and not unheard and not (helped and outcome == Outcome.RIGHT)
