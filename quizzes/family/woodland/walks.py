"""Where a pupil may walk, what they meet on the way, and what has grown at the end."""

from collections import defaultdict
from dataclasses import dataclass

from classroom.models import Pupil
from classroom.tablets import cannot_be_read_to
from quizzes.curriculum.registry import STRAND_OF
from quizzes.delivery.practising import ROUND_LENGTH, Walk, skills_walked, under_way
from quizzes.family.woodland import meters
from quizzes.family.woodland.class_goal import goal_of
from quizzes.family.woodland.gifts import keep_up
from quizzes.family.woodland.kinds import Kind
from quizzes.family.woodland.places import Place, place_of
from quizzes.progress import suiting
from quizzes.progress.status import Status
from quizzes.progress.summary import Summary, summary_of
from quizzes.progress.syllabus import taught_in

PLACES_OFFERED = 3
_SETTLED = (Status.SECURE, Status.OUTGROWN)


@dataclass(frozen=True)
class Signpost:
    place: Place
    done: int = 0  # Of a walk that was left there.

    @property
    def steps(self) -> list[bool]:
        return [step < self.done for step in range(ROUND_LENGTH)]


@dataclass(frozen=True)
class Scene:
    place: Place
    met: list[Kind]
    hiding: range  # A bush for each stop that is still to come.
    has_moved: bool  # The last of `met` is to spring out now.

    @property
    def done(self) -> int:
        return len(self.met)


@dataclass(frozen=True)
class Growth:
    meters: list[meters.Meter]
    has_gift: bool


def signposts_for(pupil: Pupil) -> list[Signpost]:
    """The first is the owl's advice: a walk that was left, or else the strand most needed."""
    strands = [*strands_for(pupil)[:PLACES_OFFERED], ""]
    walk, done = under_way(pupil) or (None, 0)
    if walk is None or not done:
        return [Signpost(place_of(strand)) for strand in strands]
    others = [strand for strand in strands if strand != walk.strand][-PLACES_OFFERED:]
    return [Signpost(place_of(walk.strand), done), *(Signpost(place_of(each)) for each in others)]


def strands_for(pupil: Pupil) -> list[str]:
    """Those open to the pupil: the one most needed, then the others, longest unvisited first."""
    summary = summary_of(pupil)
    skills = summary.open_skills
    if cannot_be_read_to(pupil):
        skills = suiting.without_sound(skills)
    if pupil.no_reading:
        skills = suiting.without_reading(skills)
    by_strand = defaultdict(list)
    for slug in skills:
        by_strand[STRAND_OF[slug].slug].append(slug)
    records, taught = summary.knowledge.skills, set(taught_in(pupil.school_class))
    needs = {
        strand: max(_need(summary, slug, slug in taught) for slug in slugs)
        for strand, slugs in by_strand.items()
    }
    visited: dict[str, int] = defaultdict(int)
    for slug in records.keys() & STRAND_OF.keys():
        strand = STRAND_OF[slug].slug
        visited[strand] = max(visited[strand], records[slug].asked_at)
    coming = {STRAND_OF[slug].slug for slug in summary.next_skills}
    in_turn = sorted(
        by_strand, key=lambda strand: (not needs[strand], visited[strand], strand not in coming)
    )
    neediest = max(in_turn, key=needs.__getitem__, default=None)
    return sorted(in_turn, key=lambda strand: strand != neediest)


def _need(summary: Summary, slug: str, is_taught: bool) -> int:
    status = summary.status_of(slug) if slug in summary.knowledge.skills else None
    if status in _SETTLED:
        return 0
    if status == Status.NEEDS_HELP:
        return 3
    return 2 if is_taught else 1


def scene_of(walk: Walk, done: int, *, has_moved: bool = False) -> Scene:
    place = place_of(walk.strand)
    met = place.met_on(walk.seed, ROUND_LENGTH)[:done]
    return Scene(place, met, range(ROUND_LENGTH - done), has_moved)


def growth_of(pupil: Pupil) -> Growth:
    own = keep_up(pupil)
    shown = [
        meters.effort_meter(own),
        meters.animal_meter(own, skills_walked(pupil)),
        meters.class_meter(goal_of(pupil.school_class).on_show),
    ]
    return Growth(shown, bool(own.gifts))
