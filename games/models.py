import secrets
from functools import cached_property

from django.db import models
from django.utils.translation import gettext_lazy

from classroom.models import Guardianship, Pupil, SchoolClass
from games.registry import GAMES
from groundwork import clock
from groundwork.read_often import ReadOften
from quizzes.curriculum.registry import SUBJECTS, skill_titles
from quizzes.models import Assignment
from quizzes.models.answers import shared_key
from quizzes.models.stored import load_question
from quizzes.questions.question import Question


def new_seed() -> int:
    return secrets.randbits(63)


def _subject_of(assignment: Assignment, skills: list[str], *, letters: int) -> str:
    if source := assignment.question_set or SUBJECTS.get(assignment.topic):
        return str(source.title)
    return skill_titles(skills, letters)


class Lesson(models.Model):
    """An assignment that is played at tables. It shares the assignment's id."""

    assignment = models.OneToOneField(
        Assignment, models.CASCADE, primary_key=True, related_name="lesson"
    )
    game = models.CharField(max_length=20)
    preset = models.CharField(max_length=10)
    # What the teacher chose. Options that she left open are fitted to the time, table by table.
    options = models.JSONField(default=dict)
    minutes = models.PositiveSmallIntegerField()
    tablets = models.PositiveSmallIntegerField()
    last_round_at = models.DateTimeField(null=True)  # None: carry on another day.
    paused = models.BooleanField(default=False)
    continued_at = models.DateTimeField(null=True)

    @property
    def is_running(self) -> bool:
        return self.assignment.closed_at is None

    @property
    def picture(self) -> str:
        return GAMES[self.game].picture

    @property
    def subject(self) -> str:
        """The set, topic or skills that its questions come from, if the teacher chose any."""
        return _subject_of(self.assignment, self.assignment.skills, letters=80)


class Table(ReadOften):
    """One game. `seed`, `options`, `first_seat` and the actions replay to `state`."""

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="tables")
    # A table outside any lesson is a game that pupils started by themselves.
    lesson = models.ForeignKey(Lesson, models.CASCADE, null=True, related_name="tables")
    number = models.PositiveSmallIntegerField(default=1)
    rematch = models.OneToOneField("self", models.SET_NULL, null=True, related_name="+")
    # At stations: the round that it waits for, while another group has the tablets.
    set_aside_for = models.PositiveSmallIntegerField(null=True)

    game = models.CharField(max_length=20)
    options = models.JSONField()
    seed = models.BigIntegerField(default=new_seed)
    first_seat = models.PositiveSmallIntegerField(null=True)  # None until the table has picked.
    state = models.JSONField()
    step = models.PositiveIntegerField(default=0)  # Counts the turns' own actions.
    revision = models.PositiveIntegerField(default=0)  # Counts every write.
    recent_events = models.JSONField(default=list)  # `[revision, events]`, for the boards to show.

    along_open = models.JSONField(default=list)  # Seats whose question along is on screen.
    along_rota = models.JSONField(default=list)  # Every seat, the longest unasked first.
    growth = models.PositiveIntegerField(default=0)  # Right answers: the tree that all share.

    paused = models.BooleanField(default=False)
    last_round_at = models.DateTimeField(null=True)
    due_at = models.DateTimeField(null=True)  # A computer's move or the last round.
    turn_started_at = models.DateTimeField(default=clock.now)
    timed_turns = models.PositiveIntegerField(default=0)  # These two give the class's pace.
    timed_seconds = models.FloatField(default=0)
    created_at = models.DateTimeField(default=clock.now)
    finished_at = models.DateTimeField(null=True)

    # A game at home is played on this parent's phone, and on no school tablet.
    guardianship = models.ForeignKey(Guardianship, models.CASCADE, null=True, related_name="tables")
    adults_seat = models.PositiveSmallIntegerField(null=True)
    adults_question = models.JSONField(null=True)  # Only the latest: see `games.adults`.

    class Meta:
        indexes = [
            models.Index(
                fields=["due_at"], condition=models.Q(due_at__isnull=False), name="tables_due"
            )
        ]

    @property
    def at_home(self) -> bool:
        return self.guardianship_id is not None


class Seat(ReadOften):
    """A seat with no pupil is played by the computer, unless it is its table's `adults_seat`."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField()
    pupil = models.ForeignKey(Pupil, models.SET_NULL, null=True, related_name="seats")
    # Who gets this seat back from the computer on returning.
    kept_for = models.ForeignKey(Pupil, models.SET_NULL, null=True, related_name="+")
    # Seats of one table with the same group are meant to share a tablet.
    tablet_group = models.PositiveSmallIntegerField(default=0)

    # The tablet on which the pupil is signed in; filled by `games.tables.seats_with_tablets`.
    tablet_id: int | None

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["table", "number"], name="one_seat_per_number"),
            models.UniqueConstraint(fields=["table", "pupil"], name="one_seat_per_pupil"),
        ]


class StoredAction(models.Model):
    """A replay needs only seats and verdicts, so erasing a pupil leaves it whole."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="actions")
    step = models.PositiveIntegerField(null=True)  # None for what is not a turn's own action.
    seat = models.PositiveSmallIntegerField()
    # Who had the seat then. Read it through `games.moves`: an action's `Answer` has the last word.
    pupil = models.ForeignKey(Pupil, models.SET_NULL, null=True, related_name="+")
    kind = models.CharField(max_length=20)
    value = models.CharField(max_length=40, blank=True)
    played_at = models.DateTimeField(default=clock.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "step"], name="one_action_a_step")]


class BoardActivity(models.Model):
    """An assignment that the whole class does on the projector. It shares the assignment's id."""

    class Purpose(models.TextChoices):
        WARM_UP = "warm_up", gettext_lazy("Warm-up")
        MISTAKE = "mistake", gettext_lazy("Show the class")
        TEAMS = "teams", gettext_lazy("Team game")

    assignment = models.OneToOneField(
        Assignment, models.CASCADE, primary_key=True, related_name="on_board"
    )
    purpose = models.CharField(max_length=10, choices=Purpose)
    skills = models.JSONField(default=list)  # Her choice, or what the class needed at the start.
    rule = models.CharField(max_length=60, blank=True)  # The mistake that is shown.
    # A team game's. Its seats have no pupils, so the ticker leaves it alone.
    table = models.OneToOneField(Table, models.SET_NULL, null=True, related_name="+")
    seconds_left = models.IntegerField(default=0)  # Of play, so breaks and nights do not count.
    showing = models.PositiveIntegerField(default=0)  # The number of the question up, if any.
    step = models.PositiveIntegerField(default=0)  # Counts what tablets must be told of.
    revision = models.PositiveIntegerField(default=0)  # Counts every write.
    stepped_at = models.DateTimeField(default=clock.now)
    watched_at = models.DateTimeField(null=True)  # When a teacher's page last followed it.
    knows_who_is_here = models.BooleanField(default=False)  # Then the assignment's pupils are.

    @property
    def is_running(self) -> bool:
        return self.assignment.closed_at is None

    @property
    def subject(self) -> str:
        return _subject_of(self.assignment, self.skills, letters=60)

    def question_up(self) -> "BoardQuestion | None":
        return self.questions.filter(number=self.showing).first()

    @property
    def minutes_left(self) -> int:
        return max(round(self.seconds_left / 60), 1)

    @property
    def can_go_on(self) -> bool:
        """A warm-up that has ended is not offered again, though it can be given more questions."""
        if self.purpose == self.Purpose.TEAMS:
            return self.table is not None and self.table.finished_at is None
        return self.is_running

    @property
    def picture(self) -> str:
        if self.table is not None:
            return GAMES[self.table.game].picture
        return "electric-light-bulb" if self.rule else "black-sun-with-rays"


class BoardQuestion(models.Model):
    """One question that the whole class was asked. It holds nothing of any one child."""

    class Stage(models.TextChoices):
        ASKING = "asking"  # Tablets may answer.
        AGREEING = "agreeing"  # The team says its answer, and someone taps it in.
        TIED = "tied"  # The team picks one of its commonest answers.
        EXPLAINED = "explained"  # The owl's mistake has been named.
        REVEALED = "revealed"

    activity = models.ForeignKey(BoardActivity, models.CASCADE, related_name="questions")
    number = models.PositiveIntegerField()
    content = models.JSONField()
    stage = models.CharField(max_length=10, choices=Stage, default=Stage.ASKING)
    helped = models.PositiveSmallIntegerField(default=0)
    owls_entry = models.JSONField(null=True)  # The owl's faulty answer, for the class to mend.
    team = models.PositiveSmallIntegerField(null=True)
    entry = models.JSONField(default=list)  # The team's answer,
    outcome = models.CharField(max_length=10, blank=True)  # and how it was marked.
    is_ticked = models.BooleanField(default=False)  # The teacher has said who missed it.

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["activity", "number"], name="one_question_a_number")
        ]

    @cached_property
    def question(self) -> Question:
        return load_question(self.content)

    @property
    def is_revealed(self) -> bool:
        return self.stage == self.Stage.REVEALED

    def key_of(self, pupil_id: int) -> str:
        return shared_key(self.pk, pupil_id)


class BoardMember(models.Model):
    """A pupil who has joined an activity on a tablet."""

    activity = models.ForeignKey(BoardActivity, models.CASCADE, related_name="members")
    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="+")
    team = models.PositiveSmallIntegerField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["activity", "pupil"], name="joins_once")]
