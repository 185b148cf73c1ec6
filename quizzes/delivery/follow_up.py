"""Practice, or a check alone, that a teacher gives from a report.

Questions from before every set had a topic have none. Those are kept apart by the lesson or quiz
that asked them, which is called `after` here.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from random import Random

from django.db import transaction
from django.db.models import Count, Max, Q, QuerySet
from django.utils import translation
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from classroom.models import Pupil, SchoolClass, User
from quizzes.curriculum.registry import SKILLS, generate, skill_title
from quizzes.delivery.assigning import (
    CHECK_LENGTH,
    LONGEST_TITLE,
    USUAL_LENGTH,
    give_quiz,
    open_work,
)
from quizzes.models import Answer, Assignment, Outcome, QuizQuestion
from quizzes.questions.question import Question

NO_TOPIC = ""
_MISSED = Q(outcome__in=(Outcome.WRONG, Outcome.PASSED))


class Given:
    """The practice that pupils have still to do, and any given since `done_since`."""

    def __init__(
        self,
        pupils: Sequence[Pupil],
        after: Assignment | None = None,
        done_since: datetime | None = None,
    ) -> None:
        to_do = {(w.assignment.pk, pupil.pk) for w in open_work(pupils) for pupil in w.pupils}
        wanted = Q(assignment__in={pk for pk, _pupil in to_do})
        if done_since:
            wanted |= Q(assignment__created_at__gt=done_since, assignment__closed_at=None)
        classes = {pupil.pk: pupil.school_class_id for pupil in pupils}
        wanted &= Q(assignment__school_class__in=set(classes.values()))
        rows = Assignment.pupils.through.objects.filter(
            wanted, pupil__in=pupils, assignment__kind=Assignment.Kind.PRACTICE
        ).select_related("assignment")
        self._practice: defaultdict[int, list[Assignment]] = defaultdict(list)
        self._skills: dict[int, set[str]] = {}
        for row in rows:
            practice = row.assignment
            is_recent = done_since is not None and practice.created_at > done_since
            if practice.school_class_id == classes[row.pupil_id] and (
                is_recent or (practice.pk, row.pupil_id) in to_do
            ):
                self._practice[row.pupil_id].append(practice)
                self._skills[practice.pk] = set(practice.skills)
        questions = QuizQuestion.objects.filter(assignment__in=list(self._skills))
        if after is not None:
            same_set = Answer.objects.filter(_same_set_as(after), skill=NO_TOPIC).values("item")
            questions = questions.filter(~Q(content__skill=NO_TOPIC) | Q(item__in=same_set))
        for practice_id, content in questions.values_list("assignment", "content"):
            self._skills[practice_id].add(content["skill"])

    def covering(
        self, pupil: Pupil, skills: Sequence[str], *, check_alone: bool
    ) -> Assignment | None:
        """One of the pupil's practices on these skills, if they have one for each."""
        covered: set[str] = set()
        for practice in self._practice[pupil.pk]:
            on = self._skills[practice.pk]
            if practice.check_alone == check_alone and bool(on) == bool(skills):
                covered |= on
                if covered.issuperset(skills):
                    return practice
        return None


@transaction.atomic
def assign_practice(
    teacher: User,
    school_class: SchoolClass,
    pupils: Iterable[Pupil],
    skills: Sequence[str],
    *,
    check_alone: bool = False,
    after: Assignment | None = None,
) -> Assignment:
    """Give it to those who do not have it to do already. If all do, return theirs.

    A teacher's own topic is practised on its questions that these pupils, then the class, missed
    most.
    """
    SchoolClass.objects.select_for_update(no_key=True).get(pk=school_class.pk)  # A double click.
    pupils, length = list(pupils), CHECK_LENGTH if check_alone else USUAL_LENGTH
    asked = asked_in(school_class).filter(skill__in=[s for s in skills if s not in SKILLS])
    after = _origin(asked, pupils, after) if NO_TOPIC in skills else None
    if after is not None:
        asked = asked.filter(~Q(skill=NO_TOPIC) | _same_set_as(after))
    given = Given(pupils, after)
    held = {pupil: given.covering(pupil, skills, check_alone=check_alone) for pupil in pupils}
    without = [pupil for pupil in pupils if held[pupil] is None]
    if not without and (earlier := next(iter(held.values()), None)):
        return earlier
    with translation.override(school_class.language):
        pattern = _("Check: %(skills)s") if check_alone else _("Practice: %(skills)s")
        about = ", ".join(topic_title(skill, after) for skill in skills) or _("Mixed questions")
    practice = Assignment(
        school_class=school_class,
        kind=Assignment.Kind.PRACTICE,
        title=Truncator(pattern % {"skills": about}).chars(LONGEST_TITLE),
        question_set=after.question_set if after else None,
        skills=[skill for skill in skills if skill in SKILLS],
        length=length,
        check_alone=check_alone,
        created_by=teacher,
    )
    questions = _most_missed(asked, without, length)
    if questions and practice.skills:
        rng, share = Random(), length // 2
        questions[share:] = [
            generate(
                rng.choice(practice.skills),
                rng,
                language=school_class.language,
                country=school_class.country,
            )
            for _each in range(share)
        ]
    return give_quiz(practice, without, questions)


def asked_in(school_class: SchoolClass) -> QuerySet[Answer]:
    return Answer.objects.filter(pupil__school_class=school_class)


def topic_title(skill: str, after: Assignment | None) -> str:
    """Questions with no topic go by their set's name, where that is known."""
    if skill == NO_TOPIC and after is not None and after.question_set is not None:
        return after.question_set.title
    return skill_title(skill)


def _origin(
    asked: QuerySet[Answer], pupils: Sequence[Pupil], named: Assignment | None
) -> Assignment | None:
    """Where these pupils missed most questions with no topic, unless the teacher has said where.

    Practice comes last, since it may have mixed several sets.
    """
    asked = asked.filter(skill=NO_TOPIC).exclude(assignment=None)
    if named is not None and asked.filter(assignment=named).exists():
        return named
    ranked = asked.values("assignment").annotate(
        in_practice=Count("pk", filter=Q(assignment__kind=Assignment.Kind.PRACTICE)),
        misses=Count("pk", filter=_MISSED & Q(pupil__in=pupils)),
        theirs=Count("pk", filter=Q(pupil__in=pupils)),
    )
    first = ranked.order_by("in_practice", "-misses", "-theirs", "-assignment").first()
    return None if first is None else Assignment.objects.get(pk=first["assignment"])


def _same_set_as(after: Assignment) -> Q:
    if after.question_set_id is None:
        return Q(assignment=after)
    return Q(assignment__question_set=after.question_set_id)


def _most_missed(asked: QuerySet[Answer], pupils: Sequence[Pupil], most: int) -> list[Question]:
    ranked = asked.values("item").annotate(
        own_misses=Count("pk", filter=_MISSED & Q(pupil__in=pupils)),
        misses=Count("pk", filter=_MISSED),
        last=Max("pk"),
    )
    ids = [row["last"] for row in ranked.order_by("-own_misses", "-misses", "item")[:most]]
    answers = Answer.objects.in_bulk(ids)
    return [answers[pk].question for pk in ids]
