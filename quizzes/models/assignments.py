from django.conf import settings
from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classroom.models import Pupil, SchoolClass
from groundwork import clock
from groundwork.read_often import ReadOften
from quizzes.models.sets import QuestionSet


class Assignment(ReadOften):
    """Work that a teacher has given out: games, a quiz, practice, the board or paper."""

    class Kind(models.TextChoices):
        GAME = "game", _("Game")
        QUIZ = "quiz", _("Quiz")
        PRACTICE = "practice", _("Practice")
        BOARD = "board", _("On the board")
        PAPER = "paper", _("On paper")

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="assignments")
    kind = models.CharField(max_length=10, choices=Kind)
    title = models.CharField(max_length=200)
    pupils = models.ManyToManyField(Pupil, related_name="assignments")
    # Where questions come from: the set if there is one, else these skills, else the topic,
    # else whatever each pupil needs next.
    question_set = models.ForeignKey(
        QuestionSet, models.SET_NULL, null=True, blank=True, related_name="assignments"
    )
    skills = models.JSONField(default=list, blank=True)
    topic = models.CharField(max_length=40, blank=True)
    # In a game with announcements, these questions are asked in their place.
    questions_win_tiles = models.BooleanField(default=False, db_default=False)
    created_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    created_at = models.DateTimeField(default=clock.now)
    closed_at = models.DateTimeField(null=True, blank=True)

    # The rest is for quizzes and practice.
    length = models.PositiveIntegerField(default=10)  # Questions for each pupil.
    # Its questions are its own `QuizQuestion` rows, whatever becomes of the set.
    has_fixed_questions = models.BooleanField(default=False)
    homework = models.BooleanField(default=False)
    feedback_at_end = models.BooleanField(default=False)
    check_alone = models.BooleanField(default=False)
    opens_at = models.DateTimeField(null=True, blank=True)
    due_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["-created_at", "-pk"]

    @property
    def shown_title(self) -> str:
        """A game's name follows the reader's language. What a teacher wrote stays as written."""
        is_ours = self.kind in (self.Kind.GAME, self.Kind.BOARD)
        return gettext(self.title) if is_ours else self.title

    @property
    def is_quiz(self) -> bool:
        """Or practice: pupils take it by themselves, on a tablet."""
        return self.kind in (self.Kind.QUIZ, self.Kind.PRACTICE)

    @property
    def is_waiting(self) -> bool:
        return not self.is_over and self.opens_at is not None and clock.now() < self.opens_at

    @property
    def is_over(self) -> bool:
        return self.closed_at is not None or (
            self.due_at is not None and clock.now() >= self.due_at
        )

    @property
    def is_open(self) -> bool:
        return not self.is_waiting and not self.is_over


class QuizQuestion(models.Model):
    """A set's question, copied when the quiz is given, so that editing the set cannot break it."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="questions")
    position = models.PositiveIntegerField()
    item = models.CharField(max_length=80)  # As in the answers to it.
    content = models.JSONField()  # `Question.to_json()`
    accepted = models.JSONField(default=list)  # Filled by version 0.1.0 alone: see `Correction`.

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["assignment", "item"], name="one_copy_per_quiz")
        ]


class OwnTopic(models.Model):
    """What one pupil is asked in place of the assignment's own questions."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="own_topics")
    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="+")
    skills = models.JSONField(default=list)
    topic = models.CharField(max_length=40, blank=True)  # With neither, what they need next.

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["assignment", "pupil"], name="one_own_topic_each")
        ]
