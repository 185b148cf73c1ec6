"""A sheet to do at home, on one child's own mistake and goals. Nothing of it is stored."""

from random import Random

from classroom.models import Pupil, School
from groundwork import clock
from quizzes.authoring.worksheets import drawn_for
from quizzes.curriculum import mistakes
from quizzes.curriculum.registry import SKILLS
from quizzes.family.examples import Printable
from quizzes.family.own_mistake import OwnMistake
from quizzes.family.report import MOST_NEXT
from quizzes.family.standing import ChildOutline
from quizzes.models import Outcome, Sheet
from quizzes.progress.suiting import suited_to
from quizzes.questions.question import Question

QUESTIONS = 8
DRAWN_FOR_A_MISTAKE = 40


def home_sheet(pupil: Pupil, standing: ChildOutline) -> Sheet:
    """The goals take turns, so a sheet that is cut short still has each. Until they change, every
    copy that is printed in one week is the same."""
    year, week, _day = clock.now().astimezone(School.current().zone).isocalendar()
    rng = Random(f"{pupil.pk} {year} {week}")
    piles = [_on_goal(pupil, slug, rng) for slug in standing.next_up[:MOST_NEXT]]
    if standing.mistake:
        piles.insert(0, _inviting(pupil, standing.mistake, rng))
    if not any(piles):
        piles = [drawn_for(pupil.school_class, standing.secure[:MOST_NEXT], QUESTIONS, rng)]
    language = pupil.school_class.language
    different = {
        (question.skill, question.item(language)): question
        for turn in range(QUESTIONS)
        for pile in piles
        for question in pile[turn : turn + 1]
    }
    chosen = list(different.values())[:QUESTIONS]
    return Sheet(pupil=pupil, questions=[suited_to(pupil, each).to_json() for each in chosen])


def _on_goal(pupil: Pupil, slug: str, rng: Random) -> list[Question]:
    """A teacher's topic has only her questions, so they come again, the hard ones first."""
    if slug in SKILLS:
        return drawn_for(pupil.school_class, [slug], QUESTIONS, rng)
    printable = Printable(pupil)
    hard = printable.among(skill=slug, outcome__in=(Outcome.WRONG, Outcome.PASSED))
    asked = (*hard, *printable.among(skill=slug))
    return list({answer.item: answer.question for answer in asked}.values())


def _inviting(pupil: Pupil, mistake: OwnMistake, rng: Random) -> list[Question]:
    """Questions on which it could be made."""
    school_class = pupil.school_class
    drawn = drawn_for(school_class, mistake.skills[:1], DRAWN_FOR_A_MISTAKE, rng)
    return [each for each in drawn if mistake.rule in mistakes.fitting(each, school_class.language)]
