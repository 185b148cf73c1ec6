"""Which question a pupil gets next."""

from collections.abc import Callable, Sequence
from itertools import chain
from random import Random
from typing import NamedTuple

from classroom.models import Pupil
from classroom.tablets import cannot_be_read_to
from groundwork import one_row
from quizzes.curriculum import cards
from quizzes.curriculum.question import AnyGenerated
from quizzes.curriculum.registry import SKILLS, SUBJECTS, generate, load_generated, opened_by_level
from quizzes.models import Answer, Assignment, Learner
from quizzes.progress import decks, shared_ratings, stretching, suiting
from quizzes.progress.aims import Aim, aim_of
from quizzes.progress.ladder import Ladder, leading_up_to
from quizzes.progress.learners import LearnerState, read_learner
from quizzes.progress.model import predict
from quizzes.progress.plan import TOO_EASY, Plan
from quizzes.progress.skill_chances import RUNGS, Outlook
from quizzes.progress.status import SECURE_CHANCE, Status
from quizzes.progress.syllabus import open_to, taught_in
from quizzes.progress.unlocking import open_in_topic, reading_in_the_way
from quizzes.questions.question import Question

CANDIDATES = 20
# Outside sums, questions cost more to make, and few come often enough to get a rating of their own.
ENOUGH_FRESH = 9
NEAREST = 3
REVISIT_EVERY = 8
# A revisit leaves out skills far beyond the pupil, and untried ones that lie years behind them.
LEAST_REVISIT_CHANCE, LEAST_WHEN_STRUGGLING = 0.45, 0.7
YEARS_BEHIND = 1.5
FADES_AFTER = 14  # Days.
READY_CHANCE = 0.5  # From here a pupil is ready for what the teacher chose.

_system_rng = Random()


class Wanted(NamedTuple):
    """The first three are those of a game's `Due`."""

    kind: str = "topic"
    value: int = 0
    stretch: int = 0
    subject: str = ""  # A topic or strand that the pupil chose.


class Choice(NamedTuple):
    question: Question
    together: bool = False  # Nothing is easier, so it is to be worked through with the pupil.


ANYTHING = Wanted()


def choose_question(
    pupil: Pupil,
    assignment: Assignment | None,
    kind: str = "topic",
    value: int = 0,
    *,
    after: Answer | None = None,
    rng: Random | None = None,
    subject: str = "",
) -> Question:
    wanted = Wanted(kind, value, subject=subject)
    return choose(pupil, assignment, wanted, after=after, rng=rng).question


def choose(
    pupil: Pupil,
    assignment: Assignment | None,
    wanted: Wanted,
    *,
    after: Answer | None = None,
    rng: Random | None = None,
) -> Choice:
    """`after` is the answer that `asking.record` has just returned, in the same transaction. If it
    is this pupil's, their learner is not read again."""
    rng, kind, value = rng or _system_rng, wanted.kind, wanted.value
    aim = aim_of(pupil, assignment, wanted.subject)
    quietly = cannot_be_read_to(pupil)
    if (quietly or pupil.no_reading) and kind in ("number", "story", "reading"):
        kind = "sum"
    if _gives_way(kind, assignment, aim):
        kind = "topic"
    match kind:
        case "month":
            return Choice(cards.announce_month(value))
        case "day":
            return Choice(cards.announce_day(value))
        case "number":
            return Choice(suiting.suited_to(pupil, cards.read_numeral(value, rng)))
    handed_on = after.learner if after is not None and after.pupil_id == pupil.pk else None
    learner = handed_on if isinstance(handed_on, LearnerState) else read_learner(pupil)
    chooser = Chooser(pupil, aim, learner, rng, stretch=wanted.stretch, quietly=quietly)
    match kind:
        case "story":
            question: Question = chooser.story(value)
        case "reading":
            question = chooser.numeral() or chooser.on_topic(sums_by_default=False)
        case _:
            question = chooser.on_topic(sums_by_default=kind == "sum")
    if (plan := chooser.plan.to_json()) != learner.plan:
        learner.plan = plan
        one_row.update(Learner, pupil.pk, plan=plan)
    return Choice(suiting.suited_to(pupil, question), chooser.together)


def _gives_way(kind: str, assignment: Assignment | None, aim: Aim) -> bool:
    """Whether the teacher's questions take the place of this card or announcement."""
    if kind in ("month", "day"):
        return assignment is not None and assignment.questions_win_tiles
    return kind == "reading" and bool(aim.skills or aim.topic or aim.set_id)


class Chooser:
    def __init__(
        self,
        pupil: Pupil,
        aim: Aim,
        learner: LearnerState,
        rng: Random,
        *,
        stretch: int,
        quietly: bool,
    ) -> None:
        self.pupil, self.aim, self.rng = pupil, aim, rng
        self.stretch, self.quietly, self.together = stretch, quietly, False
        self.knowledge, self.day = learner.knowledge, learner.day
        self.lesson = f"{aim.name} {self.day}"
        self.language = pupil.school_class.language
        self.plan = Plan.current(learner.plan, pupil.level, self.knowledge)
        self.outlook = Outlook(self.knowledge, pupil.level, self.plan.level_since)
        self.open = open_to(pupil, self.knowledge, self.plan.level_since)
        self.country = pupil.school_class.country

    def story(self, solution: int) -> AnyGenerated:
        types, limit = self._open_among(cards.STORY_SKILLS), cards.story_limit(self.open)
        return self._nearest(
            types,
            lambda slug: cards.story_with_solution(solution, self.rng, skills=[slug], limit=limit),
        )

    def numeral(self) -> AnyGenerated | None:
        """None once the pupil reads the numbers of their level securely."""
        readings = cards.READING_SKILLS
        by_level = opened_by_level(self.pupil.level, self.language)
        record = self.knowledge.skills.get([slug for slug in readings if slug in by_level][-1])
        if record is not None and record.status == Status.SECURE:
            return None
        top_two = [slug for slug in readings if slug in self.open][-2:] or readings[:1]
        return self._nearest(top_two, lambda slug: cards.reading_question(slug, self.rng))

    def on_topic(self, *, sums_by_default: bool) -> Question:
        aim = self.aim
        if aim.set_id is not None:
            card = decks.draw(aim.set_id, self.pupil.pk, self.knowledge, self.plan, self.day)
            if card is not None:
                return card.as_asked(self.rng)
        if aim.skills:
            chosen = self._suitable_of_chosen(aim.skills) or self._in_place_of(aim.skills)
            return self._below(chosen) or self._in_turn(chosen)
        taught: list[str] = []
        if aim.topic:
            pool = self._open_in_subject(SUBJECTS[aim.topic].skills)
        else:
            taught = taught_in(self.pupil.school_class) if self.country else []
            sums = [slug for slug in self.open if SKILLS[slug].is_arithmetic]
            pool = sums if sums_by_default and sums and not taught else self.open
        suitable = self._suitable_of_chosen if aim.topic else self._suitable
        pool = suitable(pool) or self._suitable(self.open) or pool
        if easier := self._below(pool):
            return easier
        # What was taught this year comes first, until a pupil needs something easier.
        in_hand = [] if self.knowledge.is_struggling else self._ready_for(taught)
        in_hand = [slug for slug in in_hand if slug in pool]
        focus = self.plan.focus_within(in_hand or pool, self.lesson, self.outlook)
        if self.stretch:
            focus = stretching.skills_for(self.stretch, focus, in_hand or pool, self.outlook)
        return (self.stretch >= 0 and self._missed(pool)) or self._nearest(
            self._revisit(pool) or self._way_on(pool) or focus, self._generate
        )

    def _suitable(self, skills: Sequence[str]) -> list[str]:
        heard = suiting.without_sound(skills) if self.quietly else list(skills)
        return suiting.without_reading(heard) if self.pupil.no_reading else heard

    def _suitable_of_chosen(self, skills: Sequence[str]) -> list[str]:
        """Where every skill of a chosen topic has words, a pupil who cannot read may listen."""
        return self._suitable(skills) or ([] if self.quietly else suiting.by_listening(skills))

    def _to_step_down_to(self, skills: Sequence[str]) -> list[str]:
        """Written words are no step down for a child who is read to."""
        suitable = self._suitable(skills)
        return suiting.without_reading(suitable) if self.pupil.is_read_to else suitable

    def _in_place_of(self, chosen: Sequence[str]) -> list[str]:
        """For one who is asked nothing that needs reading, unless a quiz is on just that."""
        if not self.pupil.no_reading or self.aim.kind == Assignment.Kind.QUIZ:
            return list(chosen)
        return self._suitable(leading_up_to(chosen[0]))[-2:] or list(chosen)

    def _below(self, topic: Sequence[str]) -> AnyGenerated | None:
        """A question that leads up to the topic, for a pupil who has stepped down from it."""
        if self.aim.kind == Assignment.Kind.QUIZ:
            return None
        ladder = Ladder(**self.plan.ladder)
        if ladder.lesson != self.lesson:
            # Misses count from today, which needs no write until the first step down.
            today = self.knowledge.questions if self.knowledge.day != self.day else 0
            ladder = Ladder(self.lesson, since=today)
        self.together = ladder.move(topic, self.outlook, self._to_step_down_to, self.day)
        self.plan.ladder = vars(ladder) if ladder.top else {}
        if not ladder.rung:
            return None
        if ladder.top in self.plan.focus and not self._ready_for([ladder.top]):
            self.plan.focus = [slug for slug in self.plan.focus if slug != ladder.top]
        return self._nearest([ladder.rung], self._generate)

    def _in_turn(self, chosen: list[str]) -> AnyGenerated:
        """The teacher asked for every one of these. A game leaves out those beyond a pupil."""
        kind = self.aim.kind
        if kind == Assignment.Kind.GAME:
            chosen = self._ready_for(chosen) or [max(chosen, key=self.outlook.chance)]
        missed = None if kind == Assignment.Kind.QUIZ or self.stretch < 0 else self._missed(chosen)
        due = sorted(chosen, key=self._asked_at)[: 2 if self.stretch else 1]
        skill = min(due, key=lambda slug: self.stretch * self.outlook.chance(slug))
        return missed or self._nearest([skill], self._generate)

    def _ready_for(self, skills: Sequence[str]) -> list[str]:
        return [slug for slug in skills if self.outlook.chance(slug) >= READY_CHANCE]

    def _open_among(self, skills: Sequence[str]) -> list[str]:
        return open_in_topic(skills, self.knowledge, self.open, self.pupil.level, self.language)

    def _open_in_subject(self, skills: Sequence[str]) -> list[str]:
        """Nobody works up through what they are likely to know already."""
        untied = [slug for slug in skills if self.country or SKILLS[slug].by_year]
        opened = {*self._open_among(skills), *self._ready_for(untied)}
        return [slug for slug in skills if slug in opened]

    def _missed(self, pool: Sequence[str]) -> AnyGenerated | None:
        for missed in self.knowledge.due_returns(self.day):
            if missed.content and missed.skill in pool:
                question = load_generated(missed.content)
                # An item in words of another language could never be answered, and so never leave.
                if question.item(self.language) == missed.item:
                    return question
        return None

    def _revisit(self, pool: Sequence[str]) -> list[str]:
        """Every eighth question: a skill that one more right answer would secure, one about to
        fade, or else the one left longest."""
        if (self.knowledge.questions + 1) % REVISIT_EVERY:
            return []
        least = LEAST_WHEN_STRUGGLING if self.knowledge.is_struggling else LEAST_REVISIT_CHANCE
        oldest_first = self.knowledge.oldest_first(pool)
        waiting = filter(self.knowledge.may_lack_second_day().__contains__, oldest_first)
        fading = filter(self._is_fading, oldest_first if self.country else ())
        for slug in chain(filter(self._lacks_second_day, waiting), fading, oldest_first):
            if self.outlook.chance(slug) >= least and (
                self._asked_at(slug) > self.plan.level_since
                or RUNGS[slug] > self.outlook.age - YEARS_BEHIND
            ):
                return [slug]
        return []

    def _way_on(self, pool: Sequence[str]) -> list[str]:
        """A pupil who has outgrown their sums is asked the reading that opens larger ones."""
        if self.outlook.share_right <= TOO_EASY:
            return []
        reading = reading_in_the_way(self.knowledge, self.open)
        return [slug for slug in pool if slug == reading]

    def _lacks_second_day(self, slug: str) -> bool:
        record = self.knowledge.skills.get(slug)
        if record is None or not record.opens_next or record.chance < SECURE_CHANCE:
            return False
        if record.waits_for_school:
            return not self.pupil.at_home
        return not record.right_on_two_days and record.last_day != self.day

    def _is_fading(self, slug: str) -> bool:
        record = self.knowledge.skills.get(slug)
        return record is not None and self.day - record.last_day >= FADES_AFTER

    def _asked_at(self, slug: str) -> int:
        record = self.knowledge.skills.get(slug)
        return record.asked_at if record else 0

    def _generate(self, slug: str) -> AnyGenerated:
        return generate(
            slug, self.rng, language=self.language, open_skills=self.open, country=self.country
        )

    def _nearest(self, skills: Sequence[str], make: Callable[[str], AnyGenerated]) -> AnyGenerated:
        """One of the few candidates whose chance of success is nearest the aim."""
        by_item: dict[tuple[str, str], AnyGenerated] = {}
        fresh: list[tuple[str, str]] = []
        for index in range(CANDIDATES):
            skill = skills[index % len(skills)]
            if len(fresh) >= max(ENOUGH_FRESH, len(skills)) and not SKILLS[skill].is_arithmetic:
                continue
            made = make(skill)
            key = made.skill, made.item(self.language)
            if key not in by_item and " ".join(key) not in self.knowledge.items:
                fresh.append(key)
            by_item[key] = made
        if self.stretch:
            fresh = stretching.half_for(self.stretch, fresh, by_item)
        aim = stretching.AIMS.get(self.stretch) or self.outlook.aim
        ratings = self.knowledge.ratings

        def distance(key: tuple[str, str]) -> float:
            skill, item = key
            predicted = predict(
                ratings.standing(skill, item), shared_ratings.hurdles(skill).of(item)
            )
            return abs(self.outlook.chance(skill, predicted) - aim)

        return by_item[self.rng.choice(sorted(fresh or by_item, key=distance)[:NEAREST])]
