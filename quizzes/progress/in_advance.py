"""Several questions chosen at once, for paper, where no answer comes between them."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

from classroom.models import Pupil, SchoolClass
from quizzes.curriculum.question import AnyGenerated
from quizzes.curriculum.registry import generate
from quizzes.models import Assignment
from quizzes.progress import shared_ratings, suiting
from quizzes.progress.aims import aim_of
from quizzes.progress.choosing import Chooser
from quizzes.progress.knowledge import Knowledge
from quizzes.progress.learners import read_learner
from quizzes.progress.model import predict
from quizzes.progress.status import SkillRecord
from quizzes.progress.syllabus import opened_for
from quizzes.questions.question import Question

TRIES_FOR_A_NEW_QUESTION = 6
CANDIDATES_FOR_A_TWIN = 60


def questions_for(pupil: Pupil, assignment: Assignment, count: int, rng: Random) -> list[Question]:
    """As a tablet would choose them. Only a copy of what is known of the pupil moves on."""
    chooser = _SheetChooser(pupil, assignment, rng, most_of_a_skill=max(count // 2, 1))
    return [chooser.next_question() for _each in range(count)]


class _SheetChooser(Chooser):
    def __init__(
        self, pupil: Pupil, assignment: Assignment, rng: Random, *, most_of_a_skill: int
    ) -> None:
        aim = aim_of(pupil, assignment)
        # Paper reads nothing aloud. Where the teacher chose the topic, she will.
        quietly = pupil.is_read_to and not (aim.skills or aim.topic)
        super().__init__(pupil, aim, read_learner(pupil), rng, stretch=0, quietly=quietly)
        self.most_of_a_skill = most_of_a_skill
        self.chosen: Counter[tuple[str, str]] = Counter()
        self.used_up: set[str] = set()

    def next_question(self) -> Question:
        question = self.on_topic(sums_by_default=False)
        knowledge, skill = self.knowledge, question.skill
        key = self._key(question)
        self.chosen[key] += 1
        so_far = sum(times for (slug, _item), times in self.chosen.items() if slug == skill)
        if so_far >= self.most_of_a_skill or self.chosen[key] > 1:
            self.used_up.add(skill)
        knowledge.questions += 1
        record = knowledge.skills.setdefault(skill, SkillRecord(last_day=self.day))
        record.asked_at = knowledge.questions
        waiting = [each for each in knowledge.returns if (each.skill, each.item) != key]
        if len(waiting) < len(knowledge.returns):
            knowledge.returns, knowledge.returned_at = waiting, knowledge.questions
        return question

    def _key(self, question: Question) -> tuple[str, str]:
        return question.skill, question.item(self.language)

    def _suitable(self, skills: Sequence[str]) -> list[str]:
        """A skill that has had its share gives way to another that the pupil is ready for."""
        suitable = super()._suitable(skills)
        if self.quietly:
            suitable = suiting.without_reading(suitable) or suitable
        if self.aim.skills or not self.used_up:
            return suitable
        return self._ready_for([slug for slug in suitable if slug not in self.used_up]) or suitable

    def _nearest(self, skills: Sequence[str], make: Callable[[str], AnyGenerated]) -> AnyGenerated:
        def make_new(slug: str) -> AnyGenerated:
            for _try in range(TRIES_FOR_A_NEW_QUESTION):
                if self._key(question := make(slug)) not in self.chosen:
                    break
            return question

        for _try in range(TRIES_FOR_A_NEW_QUESTION):
            if self._key(question := super()._nearest(skills, make_new)) not in self.chosen:
                break
        return question


def twins_of(
    questions: Sequence[AnyGenerated], school_class: SchoolClass, rng: Random
) -> list[AnyGenerated]:
    """For each question, another of its skill that is as hard, with another answer if it can be."""
    language, country = school_class.language, school_class.country
    opened = opened_for(school_class, school_class.level)
    twins: list[AnyGenerated] = []
    for model in questions:
        made = [
            generate(model.skill, rng, language=language, open_skills=opened, country=country)
            for _each in range(CANDIDATES_FOR_A_TWIN)
        ]
        ranks = [
            (each.form != model.form, each in twins, *_unlikeness(each, model, language))
            for each in made
        ]
        twins.append(made[ranks.index(min(ranks))])
    return twins


def _unlikeness(one: AnyGenerated, other: AnyGenerated, language: str) -> tuple[float, ...]:
    """The mistakes that a question invites tell, for one, whether it needs a carry."""
    return (
        one.solution() == other.solution(),  # Of a choice, `answer` may be only its place.
        one.answer == other.answer,
        len(one.faulty_answers(language).keys() ^ other.faulty_answers(language).keys()),
        round(abs(_chance(one, language) - _chance(other, language)), 1),
        abs(_size(one, language) - _size(other, language)),
    )


def _chance(question: AnyGenerated, language: str) -> float:
    """For a pupil of whom nothing is known."""
    skill, item = question.skill, question.item(language)
    standing = Knowledge().ratings.standing(skill, item)
    return predict(standing, shared_ratings.hurdles(skill).of(item))


def _size(question: AnyGenerated, language: str) -> int:
    return sum(map(int, re.findall(r"[0-9]+", question.item(language))))
