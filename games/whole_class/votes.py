"""What pupils answered to the class's question on their tablets."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from games.models import BoardActivity, BoardMember, BoardQuestion
from quizzes.curriculum.question import GeneratedQuestion
from quizzes.models import Answer, OpenQuestion, Outcome, Source
from quizzes.questions.marking import likeness
from quizzes.questions.question import Entry, Question

FEWEST_FOR_A_SPREAD = 5  # With fewer, the class could tell whose an answer is.
MOST_IN_A_SPREAD = 5


def place_of(activity_id: int) -> str:
    return f"board:{activity_id}"


@dataclass(frozen=True)
class Share:
    """One answer and how many gave it. It names nobody."""

    entry: tuple[str, ...]  # Empty for "I don't know".
    count: int
    is_right: bool


@dataclass(frozen=True)
class Votes:
    asked: BoardQuestion
    members: list[BoardMember]
    answers: dict[int, Answer]  # By the member's pupil.

    @cached_property
    def awaited(self) -> list[BoardMember]:
        """Those who are still on a tablet, and have not answered."""
        waiting = (each for each in self.members if each.pupil_id not in self.answers)
        return [each for each in waiting if hasattr(each.pupil, "sign_in")]

    @property
    def expected(self) -> int:
        return len(self.answers) + len(self.awaited)

    @property
    def spread(self) -> list[Share]:
        if len(self.answers) < FEWEST_FOR_A_SPREAD:
            return []
        shares = _shares(self.asked.question, self.answers.values())
        shown = sorted(shares, key=lambda share: not share.is_right)[:MOST_IN_A_SPREAD]
        return [share for share in shares if share in shown]

    def of_team(self, team: int | None) -> list[Share]:
        """The commonest first. "I don't know" is no vote."""
        own = (self.answers.get(each.pupil_id) for each in self.members if each.team == team)
        return _shares(self.asked.question, [answer for answer in own if answer and answer.entry])

    @property
    def tied(self) -> list[Share]:
        shares = self.of_team(self.asked.team)
        return [share for share in shares if share.count == shares[0].count]


def votes_on(activity: BoardActivity, asked: BoardQuestion) -> Votes:
    members = list(activity.members.select_related("pupil__sign_in").order_by("pupil__given_name"))
    pupil_of = {asked.key_of(each.pupil_id): each.pupil_id for each in members}
    answers = Answer.objects.filter(key__in=pupil_of, source=Source.BOARD)
    counted = answers.exclude(outcome__in=(Outcome.VOIDED, Outcome.SKIPPED))
    return Votes(asked, members, {pupil_of[answer.key]: answer for answer in counted})


def stop_asking(activity: BoardActivity) -> None:
    """Whoever has not answered by now has no answer recorded."""
    OpenQuestion.objects.filter(place=place_of(activity.pk)).delete()


def _shares(question: Question, answers: Iterable[Answer]) -> list[Share]:
    alike = defaultdict(list)
    for answer in answers:
        alike[_what_it_says(question, answer.entry)].append(answer)
    shares = (
        Share(tuple(each[0].entry), len(each), each[0].outcome == Outcome.RIGHT)
        for each in alike.values()
    )
    return sorted(shares, key=lambda share: (-share.count, share.entry))


def _what_it_says(question: Question, entry: Entry) -> object:
    """Any coins that make 30 are one answer."""
    if entry and isinstance(question, GeneratedQuestion):
        return question.comes_to(entry)
    return likeness(entry)
