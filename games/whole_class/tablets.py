"""A tablet's part in an activity on the board: join, answer in private, and look up."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from django.db.models import Q, QuerySet

from classroom.models import Pupil, Tablet
from games.models import BoardActivity, BoardMember, BoardQuestion
from games.whole_class.holding import Held, activities, holding
from games.whole_class.votes import place_of
from groundwork import clock
from groundwork.prepared import prepared
from quizzes.delivery import answering
from quizzes.delivery.answering import Sent, Unfinished
from quizzes.models import Answer, OpenQuestion, Source
from quizzes.progress.learners import lock_learners
from quizzes.progress.suiting import suited_to

# An activity that nobody ended calls no tablet once her page has been shut for this long.
FORGOTTEN_AFTER = timedelta(seconds=45)


@dataclass
class TabletScreen:
    stage: Literal["look_up", "hand_over", "question", "sent", "told", "over"]
    step: int
    team: int | None = None
    asked: OpenQuestion | None = None
    typed: str = ""
    notice: str = ""
    answer: Answer | None = None  # Its own, once revealed, for a pupil who is alone on it.


def activity_for(tablet: Tablet) -> BoardActivity | None:
    """What is on the board now."""
    if tablet.at_home:
        return None
    return next(iter(_on_the_board(tablet.school_class_id, clock.now() - FORGOTTEN_AFTER)), None)


@prepared
def _on_the_board(class_id: int, lately: datetime) -> QuerySet[BoardActivity]:
    running = activities().filter(
        Q(stepped_at__gte=lately) | Q(watched_at__gte=lately),
        assignment__school_class=class_id,
        assignment__closed_at=None,
    )
    return running.order_by("-pk")[:1]


def take_part(
    activity: BoardActivity, tablet: Tablet, reply: Sent, ready: str = ""
) -> TabletScreen:
    """Record the reply, once, and say what to show. `ready` is the question a sharer asks for."""
    with holding(activity) as held:
        if not held.activity.is_running:
            return TabletScreen("over", held.activity.step)
        team, latest = _join(held, tablet), held.latest
        screen = TabletScreen("look_up", held.activity.step, team)
        if latest is None or latest.owls_entry or not held.activity.showing:
            return screen
        if latest.stage != BoardQuestion.Stage.ASKING:
            return _after_asking(screen, latest, tablet)
        waiting = _open_questions(held, latest, tablet)
        if waiting and (asked := next((a for a in waiting if a.key == reply.key), None)):
            asked.helped = max(asked.helped, latest.helped)  # What the board showed was help too.
            settled = answering.settle(asked, reply, shared_tablet=tablet.is_shared)
            if isinstance(settled, Unfinished):
                screen.stage, screen.asked = "question", asked
                screen.typed, screen.notice = settled.typed, settled.notice
                return screen
            waiting.remove(asked)
            held.changed = True
        screen.asked = waiting[0] if waiting else None
        is_next_sharer = 0 < len(waiting) < len(tablet.pupils) and ready != waiting[0].key
        screen.stage = "hand_over" if is_next_sharer else "question" if waiting else "sent"
        return screen


def _after_asking(screen: TabletScreen, latest: BoardQuestion, tablet: Tablet) -> TabletScreen:
    """A shared tablet tells nobody how they did, since the other would see it."""
    if latest.is_revealed and not tablet.is_shared:
        screen.answer = answering.earlier_answer(latest.key_of(tablet.pupils[0].pk), tablet.pupils)
        screen.stage = "told" if screen.answer else "look_up"
    return screen


def _join(held: Held, tablet: Tablet) -> int | None:
    """Sharers are on one team. A new tablet goes to the smallest of those who are here."""
    activity = held.activity
    teams = dict(activity.members.values_list("pupil", "team"))
    known = [teams[pupil.pk] for pupil in tablet.pupils if pupil.pk in teams]
    team = known[0] if known else _smallest_team(activity)
    for pupil in tablet.pupils:
        if pupil.pk not in teams or teams[pupil.pk] != team:
            BoardMember.objects.update_or_create(
                activity=activity, pupil=pupil, defaults={"team": team}
            )
            activity.assignment.pupils.add(pupil)
            held.changed = True
    return team


def _smallest_team(activity: BoardActivity) -> int | None:
    if activity.table is None:
        return None
    here = activity.members.filter(pupil__sign_in__isnull=False)
    sizes = Counter(here.values_list("team", flat=True))
    return min(range(activity.table.seats.count()), key=sizes.__getitem__)


def _open_questions(held: Held, latest: BoardQuestion, tablet: Tablet) -> list[OpenQuestion]:
    """Of the pupils here who have not answered. Sharers take turns to go first."""
    first = latest.number % len(tablet.pupils)
    pupils = {
        latest.key_of(each.pk): each for each in tablet.pupils[first:] + tablet.pupils[:first]
    }
    lock_learners(pupil.pk for pupil in tablet.pupils)
    answered = set(Answer.objects.filter(key__in=pupils).values_list("key", flat=True))
    stored = OpenQuestion.objects.in_bulk(pupils, field_name="key")
    waiting = []
    for key, pupil in pupils.items():
        if key not in answered:
            asked = stored.get(key) or _ask(held.activity, latest, key, pupil)
            asked.pupil = pupil
            waiting.append(asked)
    return waiting


def _ask(activity: BoardActivity, latest: BoardQuestion, key: str, pupil: Pupil) -> OpenQuestion:
    return OpenQuestion.objects.create(
        key=key,
        pupil=pupil,
        assignment_id=activity.pk,
        place=place_of(activity.pk),
        source=Source.BOARD,
        content=suited_to(pupil, latest.question).to_json(),
    )
