"""One question for a whole class."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from classroom.models import SchoolClass
from games.models import BoardActivity
from games.rules.core import Due
from groundwork import clock
from quizzes.authoring.sets import questions_in
from quizzes.curriculum import cards
from quizzes.curriculum.countries.registry import COUNTRIES
from quizzes.curriculum.question import AnyGenerated
from quizzes.curriculum.registry import SKILLS, generate
from quizzes.curriculum.sampling import mistakes_in
from quizzes.progress import stretching
from quizzes.progress.status import Status
from quizzes.progress.summary import summaries_of
from quizzes.progress.syllabus import opened_for, taught_in
from quizzes.questions.question import Question

SKILLS_NEEDED = 4
# What a pupil's status adds to the class's need of a skill that was asked lately.
NEED = {Status.NEEDS_HELP: 3, Status.PRACTISING: 1}
LATELY = 28  # Days.
DRAWS, DRAWS_FOR_A_RULE = 12, 300


def class_needs(school_class: SchoolClass, rng: Random) -> list[str]:
    """What most pupils are struggling with, filled up from what was taught, or else is due."""
    opened, need = opened_for(school_class, school_class.level), Counter[str]()
    today = clock.now().toordinal()
    for summary in summaries_of(school_class.active_pupils()):
        for slug, record in summary.knowledge.skills.items():
            if slug in SKILLS and today - record.last_day <= LATELY:
                missed = record.status == Status.TOO_FEW and "0" in record.latest
                need[slug] += NEED.get(summary.status_of(slug), missed)
    needed = [slug for slug, count in need.most_common() if count > 1][:SKILLS_NEEDED]
    years = {slug: _year_of(slug, school_class) for slug in opened}
    reached = [year for year in years.values() if year <= school_class.level]
    latest = max(reached, default=min(years.values()))
    due = [slug for slug in opened if years[slug] == latest]
    # With nothing to go by, the first of each topic is the safest to put before everybody.
    firsts = list({SKILLS[slug].topic: slug for slug in reversed(due)}.values())
    others = [slug for slug in taught_in(school_class) or firsts if slug not in needed]
    return needed + rng.sample(others, min(len(others), SKILLS_NEEDED - len(needed)))


def skills_in(subject_skills: Sequence[str], school_class: SchoolClass) -> list[str]:
    """Of a whole topic or strand, the skills that are nearest the class's year."""
    off = {slug: abs(_year_of(slug, school_class) - school_class.level) for slug in subject_skills}
    return [slug for slug in subject_skills if off[slug] == min(off.values())]


def skills_showing(rule: str, likely: Sequence[str]) -> list[str]:
    return [slug for slug in likely if slug in SKILLS and rule in mistakes_in(slug)]


def next_question(activity: BoardActivity, due: Due, rng: Random) -> Question:
    assignment = activity.assignment
    if due.kind in ("month", "day") and not assignment.questions_win_tiles:
        return (cards.announce_month if due.kind == "month" else cards.announce_day)(due.value)
    asked = [each.question for each in activity.questions.all()]
    if assignment.question_set is not None and (own := _from_the_set(activity, asked, rng)):
        return own
    times = Counter(each.skill for each in asked)
    skill = min(activity.skills, key=times.__getitem__)
    made = _candidates(activity, skill, rng)
    fresh = [each for each in made if each not in asked] or made
    if due.stretch:
        by_place = dict(enumerate(fresh))
        return by_place[rng.choice(stretching.half_for(due.stretch, list(by_place), by_place))]
    return fresh[0]


def _from_the_set(activity: BoardActivity, asked: list[Question], rng: Random) -> Question | None:
    """Each is asked once before any is asked again."""
    assert activity.assignment.question_set is not None
    own = [
        each for each in questions_in(activity.assignment.question_set) if not each.lacks_a_picture
    ]
    times = Counter(each.summary() for each in asked)
    rng.shuffle(own)
    return min(own, key=lambda each: times[each.summary()]).as_asked(rng) if own else None


def _candidates(activity: BoardActivity, skill: str, rng: Random) -> list[AnyGenerated]:
    """For a mistake, those on which it can be made."""
    school_class, rule = activity.assignment.school_class, activity.rule
    language, country = school_class.language, school_class.country
    opened, made = opened_for(school_class, school_class.level), []
    for _draw in range(DRAWS_FOR_A_RULE):
        question = generate(skill, rng, language=language, open_skills=opened, country=country)
        if not rule or rule in question.faulty_answers(language):
            made.append(question)
        if len(made) == DRAWS:
            break
    return made or [question]


def _year_of(skill: str, school_class: SchoolClass) -> int:
    country = school_class.country
    return COUNTRIES[country].year_of(skill) if country else SKILLS[skill].level
