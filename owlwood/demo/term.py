"""The invented class's weeks of quizzes. Questions come from a plan, and answers are stored
together, because choosing and recording each in turn would take several times as long."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import datetime, timedelta
from random import Random

from django.utils import translation
from django.utils.translation import gettext as _

from classroom.models import Pupil, School, SchoolClass
from groundwork import clock
from owlwood.demo.children import Child
from quizzes.curriculum.countries.registry import COUNTRIES
from quizzes.curriculum.registry import STRAND_PREFIX, STRANDS, generate
from quizzes.models import Answer, Assignment, Outcome, Source
from quizzes.progress import shared_ratings
from quizzes.progress.learners import rebuild
from quizzes.questions.question import Marked

# By strand, in the order taught: skills from easy to hard, of which each child meets a few.
UNITS = {
    "counting": "count-things-10 count-things-20 count-bonds-10 count-on-100 count-steps-2-5-10",
    "sums": "add-10 add-20 add-20-cross sub-20-cross add-100 sub-100",
    "shapes": "shape-flat shape-sides shape-mirror-upright",
    "place-value": "read-10 place-blocks-100 place-digits-100 place-compare-100 place-line-100",
    "measures": "measure-longer measure-heavier measure-ruler",
    "fractions": "fraction-half-shape fraction-half-amount",
    "money": "money-know money-count-20 money-count-100 money-pay",
    "time": "time-events clock-read-hour clock-set-hour clock-read-half clock-read-quarter",
}
SKILLS_IN_A_UNIT, QUESTIONS_ON_A_SKILL = 3, 6
# School days ago. A unit has one quiz, and another a week later.
FIRST_DAY, BETWEEN_UNITS, BETWEEN_QUIZZES = 45, 5, 6
REVISION_DAYS, REVISED_SKILLS, REVISION_QUESTIONS = (8, 3), 2, 8
SECONDS_PER_ANSWER = 25


def school_morning(days_ago: int) -> datetime:
    """Counted in school days, which leave out weekends."""
    morning = clock.now().astimezone(School.current().zone).replace(hour=9, minute=0)
    earlier = (morning - timedelta(days=days) for days in range(1, 2 * days_ago + 7))
    return [day for day in earlier if day.weekday() < 5][days_ago - 1]


class Term:
    def __init__(self, school_class: SchoolClass, children: dict[Pupil, Child]) -> None:
        self.school_class, self.children = school_class, children
        self.misses: dict[Pupil, Counter[str]] = defaultdict(Counter)

    def hold_quizzes(self) -> None:
        quizzes = [
            (FIRST_DAY - number * BETWEEN_UNITS - later, strand)
            for number, strand in enumerate(UNITS)
            for later in (0, BETWEEN_QUIZZES)
        ]
        with translation.override(self.school_class.language):
            for each in sorted([*quizzes, *((day, "") for day in REVISION_DAYS)], reverse=True):
                self._hold_quiz(*each)
        for pupil in self.children:
            rebuild(pupil)

    def _hold_quiz(self, days_ago: int, strand: str) -> None:
        """With no strand, it is revision."""
        start = school_morning(days_ago) + timedelta(hours=1)
        asked = {
            pupil: self._unit_for(child, strand) if strand else self._revision_for(pupil)
            for pupil, child in self.children.items()
        }
        quiz = Assignment.objects.create(
            school_class=self.school_class,
            kind=Assignment.Kind.QUIZ,
            title=str(STRANDS[strand].title) if strand else _("Mixed questions"),
            topic=strand and STRAND_PREFIX + strand,
            length=max(map(len, asked.values())),
            created_by=self.school_class.teachers.first(),
            created_at=start,
            closed_at=start + timedelta(minutes=20),
        )
        quiz.pupils.set(self.children)
        for number, (pupil, skills) in enumerate(asked.items()):
            child = self.children[pupil].weeks_ago(days_ago / 5)
            rng = Random(f"{number} {days_ago}")
            Answer.objects.bulk_create(self._answers(quiz, pupil, child, skills, rng))

    def _unit_for(self, child: Child, strand: str) -> list[str]:
        year, country = self.school_class.level, COUNTRIES[self.school_class.country]
        taught = [slug for slug in UNITS[strand].split() if country.year_of(slug) <= year]
        spare = max(len(taught) - SKILLS_IN_A_UNIT, 0)
        first = round(spare * min(max((child.age - 5.5) / 3, 0), 1))
        return taught[first : first + SKILLS_IN_A_UNIT] * QUESTIONS_ON_A_SKILL

    def _revision_for(self, pupil: Pupil) -> list[str]:
        hardest = [slug for slug, _count in self.misses[pupil].most_common(REVISED_SKILLS)]
        return hardest * REVISION_QUESTIONS

    def _answers(
        self, quiz: Assignment, pupil: Pupil, child: Child, skills: list[str], rng: Random
    ) -> Iterator[Answer]:
        language, country = self.school_class.language, self.school_class.country
        for number, skill in enumerate(skills, 1):
            question = generate(skill, rng, language=language, country=country)
            marked, item = question.grade(child.entry(question, rng)), question.item(language)
            assert isinstance(marked, Marked)
            self.misses[pupil][skill] += not marked.right
            yield Answer(
                pupil=pupil,
                assignment=quiz,
                source=Source.QUIZ,
                content=question.to_json(),
                skill=skill,
                item=item,
                entry=list(marked.entry),
                outcome=Outcome.RIGHT if marked.right else Outcome.WRONG,
                language=language,
                duration_ms=1000 * SECONDS_PER_ANSWER,
                answered_at=quiz.created_at + timedelta(seconds=number * SECONDS_PER_ANSWER),
                hurdle=shared_ratings.hurdles(skill).of(item),
            )
