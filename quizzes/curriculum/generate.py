"""Make questions: any one for a skill, or the fixed one that a game's field or card calls for.

`language` only decides which look-alike names are offered; it defaults to the active one.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import permutations
from random import Random

from quizzes.curriculum import calendar, mistakes, operands
from quizzes.curriculum.generated import Form, GeneratedQuestion
from quizzes.curriculum.languages import language_for
from quizzes.curriculum.skills import SKILLS, TABLES
from quizzes.curriculum.story_types import STORY_TYPES, Operation

WORDS_OFFERED = 3
NAMES_OFFERED = 4

_READING_RANGES = {
    "read-10": range(1, 11),
    "read-20": range(11, 21),
    "read-100": range(21, 101),
    "read-1000": range(101, 1001),
}
_SIZES = ("10", "20", "20-cross", "100", "100-cross", "1000", "1000-cross")
_STORY_SOURCES: dict[Operation, list[str]] = {
    "add": [f"add-{size}" for size in _SIZES],
    "subtract": [f"sub-{size}" for size in _SIZES],
    "multiply": [f"times-{table}" for table in TABLES],
    "divide": [f"divide-{table}" for table in TABLES],
}


def generate(
    skill: str, rng: Random, *, language: str = "", open_skills: Collection[str] = ()
) -> GeneratedQuestion:
    """A story takes its numbers from the arithmetic among `open_skills`."""
    match SKILLS[skill].kind:
        case "sum":
            return GeneratedQuestion(skill, *operands.for_skill(skill, rng))
        case "reading":
            number = rng.choice(_READING_RANGES[skill])
            if rng.random() < 0.5:
                return GeneratedQuestion(skill, "write", number)
            return read_numeral(number, rng)
        case "story":
            return _story(skill, rng, open_skills)
    return _calendar(skill, rng, language)


def announce_month(month: int) -> GeneratedQuestion:
    return GeneratedQuestion("month-to-number", "name-to-number", month, 0, tuple(range(1, 13)))


def announce_day(day: int) -> GeneratedQuestion:
    return GeneratedQuestion("weekday-to-number", "name-to-number", day, 0, tuple(range(1, 8)))


def read_numeral(number: int, rng: Random) -> GeneratedQuestion:
    """Pick the word for a numeral from 1 to 1000."""
    skill = next(slug for slug, numbers in _READING_RANGES.items() if number in numbers)
    # With the same digits in each option, only reading their places tells the options apart.
    shuffled = sorted({int("".join(digits)) for digits in permutations(str(number))})
    alike = [other for other in shuffled if other >= 100]
    pool = alike if len(alike) >= WORDS_OFFERED else _READING_RANGES[skill]
    return _with_options(GeneratedQuestion(skill, "read", number), WORDS_OFFERED, pool, rng, "en")


def reading_question(skill: str, rng: Random) -> GeneratedQuestion:
    """A number card at a pupil's level: always a numeral to read, never one to write."""
    return read_numeral(rng.choice(_READING_RANGES[skill]), rng)


def story_limit(open_skills: Collection[str]) -> int:
    """The largest number that a story should hold for a pupil with these skills."""
    return next((limit for limit in (100, 20) if f"sub-{limit}-cross" in open_skills), 10)


def story_with_solution(
    solution: int, rng: Random, *, skills: Collection[str] = (), limit: int = 10
) -> GeneratedQuestion:
    """A story of one of these types, or else of the easiest that can have this solution.

    The solution is 1 to 10, and no number in the story is above `limit`, which is 10 or more.
    """
    fitting = {
        slug: seconds
        for slug, story in STORY_TYPES.items()
        if (seconds := _second_operands(story.operation, solution, limit))
    }
    slug = rng.choice(
        [slug for slug in fitting if slug in skills]
        or [slug for slug in fitting if STORY_TYPES[slug].level == 1]
    )
    b = rng.choice(fitting[slug])
    a = {
        "add": solution - b,
        "subtract": solution + b,
        "multiply": solution // b,
        "divide": solution * b,
    }[STORY_TYPES[slug].operation]
    return _told(slug, a, b, rng)


def _second_operands(operation: Operation, solution: int, limit: int) -> Sequence[int]:
    match operation:
        case "add":
            return range(1, solution)
        case "subtract":
            return range(1, limit - solution + 1)
        case "multiply":
            return [factor for factor in range(2, solution) if solution % factor == 0]
    return range(2, min(10, limit // solution) + 1)


def _story(skill: str, rng: Random, open_skills: Collection[str]) -> GeneratedQuestion:
    operation = STORY_TYPES[skill].operation
    sources = _STORY_SOURCES[operation]
    source = rng.choice([slug for slug in sources if slug in open_skills][-4:] or sources[:1])
    _, a, b = operands.for_skill(source, rng)
    if operation == "multiply":  # No story has no baskets, or only one.
        a, b = (factor if factor > 1 else rng.randint(2, 5) for factor in (a, b))
    return _told(skill, a, b, rng)


def _told(skill: str, a: int, b: int, rng: Random) -> GeneratedQuestion:
    wording = rng.randrange(len(STORY_TYPES[skill].pictures))
    return GeneratedQuestion(skill, "story", a, b, wording=wording)


def _calendar(skill: str, rng: Random, language: str) -> GeneratedQuestion:
    places = range(1, calendar.LENGTHS["weekday" if "weekday" in skill else "month"] + 1)
    place, steps = rng.choice(places), 0
    if skill.endswith("to-number"):
        return GeneratedQuestion(skill, "name-to-number", place, 0, tuple(places))
    if skill == "month-season":
        return GeneratedQuestion(skill, "season", place, 0, calendar.SEASONS)
    form: Form = "number-to-name"
    if skill == "month-roman":
        form = "roman-to-name" if rng.random() < 0.5 else "name-to-roman"
    elif skill.endswith("before-after"):
        form, steps = "step", rng.choice((-3, -2, -1, 1, 2, 3))
    question = GeneratedQuestion(skill, form, place, steps)
    return _with_options(question, NAMES_OFFERED, places, rng, language or language_for().code)


def _with_options(
    question: GeneratedQuestion, count: int, pool: Sequence[int], rng: Random, language: str
) -> GeneratedQuestion:
    """Offer one wrong answer for each mistake that fits, and fill up at random.

    Fillers are not the answer's neighbours, or the one in the middle would always be right.
    """
    offered = [question.answer]
    for wrong in mistakes.wrong_answers(question, language).values():
        if not wrong.intersection(offered):
            offered.append(rng.choice(sorted(wrong)))
    del offered[count:]
    while len(offered) < count:
        if (filler := rng.choice(pool)) not in offered:
            offered.append(filler)
    rng.shuffle(offered)
    return replace(question, offered=tuple(offered))
