"""Questions laid out for paper."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from string import ascii_uppercase

from classroom.models import SchoolClass
from quizzes.curriculum.countries.registry import COUNTRIES
from quizzes.curriculum.registry import SKILLS, SUBJECTS, generate
from quizzes.models import Assignment
from quizzes.models.stored import load_question
from quizzes.progress.syllabus import opened_for, taught_in
from quizzes.questions.authored import AuthoredQuestion
from quizzes.questions.controls.options import needs_no_reading
from quizzes.questions.controls.registry import CONTROLS
from quizzes.questions.question import Figure, Option, Prompt, Question, as_text

TRIES_FOR_A_NEW_QUESTION = 20
LONGEST_KEY_BESIDE_FIGURE = 12


@dataclass(frozen=True)
class Task:
    prompt: Prompt
    options: list[tuple[str, Option]]  # Each with its letter, unless it is a bare number.
    letters: str  # Of the right options.
    solution: str
    question: Question | None = None
    how: str = ""  # What to do with a pencil, where the text does not say it.

    @property
    def reminder(self) -> str:
        """Enough to find it on the sheet by. A blank such as "? p" is not."""
        display = self.prompt.display
        is_blank = display.startswith("?") and not any(map(str.isdigit, display))
        return self.prompt.text if is_blank or not display else display

    @property
    def key_figure(self) -> Figure | None:
        """The finished drawing, where the pupil draws or colours."""
        is_drawn = self.question and CONTROLS[self.prompt.control].figure(self.prompt)
        wording = self.question.key_wording() if self.question and is_drawn else ()
        return next((piece for piece in wording if isinstance(piece, Figure)), None)

    @property
    def short_key(self) -> str:
        """What to look for on the sheet, beside the `key_figure`."""
        if self.key_figure:
            return self.solution if len(self.solution) <= LONGEST_KEY_BESIDE_FIGURE else ""
        has_words = all(option.label for _letter, option in self.options)
        if self.letters and has_words and self.prompt.control not in ("match", "order"):
            return f"{self.letters} ({self.solution})"
        return self.letters or self.solution


def questions_on_paper(quiz: Assignment) -> list[Question]:
    """The same each time, so that a key printed later still fits."""
    if quiz.has_fixed_questions:
        fixed = (load_question(row.content) for row in quiz.questions.all())
        return [question for question in fixed if not question.lacks_a_picture]
    return drawn_for(quiz.school_class, quiz.skills, quiz.length, Random(quiz.pk))


def drawn_for(
    school_class: SchoolClass, skills: Sequence[str], count: int, rng: Random
) -> list[Question]:
    """Spread evenly over these skills; with none, over those taught or else open to the class."""
    language, country = school_class.language, school_class.country
    opened = opened_for(school_class, school_class.level)
    skills = skills or taught_in(school_class) or opened
    questions: list[Question] = []
    gists = set()
    for index in range(count):
        skill = skills[index * len(skills) // count]
        for _try in range(TRIES_FOR_A_NEW_QUESTION):
            question = generate(skill, rng, language=language, open_skills=opened, country=country)
            if (gist := _gist_of(question)) not in gists:
                break
        gists.add(gist)
        questions.append(question)
    return questions


def _gist_of(question: Question) -> tuple[str, str]:
    """The same for two questions that differ only in their wrong options, or in their order."""
    return question.summary(), question.solution()


def skills_in_subject(
    subject: str, school_class: SchoolClass, level: int | None = None
) -> list[str]:
    """Of a topic or a strand, the skills of this year and the last, or else of the nearest."""
    level = school_class.level if level is None else level
    country = COUNTRIES.get(school_class.country)
    years = {
        slug: country.year_of(slug) if country else SKILLS[slug].level
        for slug in SUBJECTS[subject].skills
    }
    latest = max((year for year in years.values() if year <= level), default=min(years.values()))
    return [slug for slug, year in years.items() if latest - 1 <= year <= latest]


def lay_out(questions: Sequence[Question], seed: int) -> list[Task]:
    rng = Random(seed)
    return [
        task_of(question.as_asked(rng) if isinstance(question, AuthoredQuestion) else question)
        for question in questions
    ]


def task_of(question: Question, prompt: Prompt | None = None) -> Task:
    """`prompt` is for a pupil who is shown more than the question's own."""
    prompt = prompt or question.prompt()
    control = CONTROLS[prompt.control]
    options = _lettered(question, prompt)
    letters = control.letters_of_key(question, options)
    how = "" if prompt.on_paper else control.how_on_paper(prompt)
    printed = replace(prompt, text=prompt.on_paper or prompt.text)
    return Task(printed, options, letters, as_text(question.key_wording()), question, how)


def _lettered(question: Question, prompt: Prompt) -> list[tuple[str, Option]]:
    """An option has a letter only where one is written, or the key or another option needs it."""
    options = prompt.options
    if prompt.control == "order" and prompt.figure and all(map(_is_a_letter, options)):
        return [(each.label, replace(each, label="")) for each in options]
    if isinstance(question, AuthoredQuestion):
        is_bare = prompt.control == "choice" and all(
            needs_no_reading(each) or len(each.label) == 1 for each in options
        )
    else:
        is_bare = prompt.control in ("choice", "multi") and all(each.label for each in options)
    return [("" if is_bare else _letter(n), option) for n, option in enumerate(options)]


def _is_a_letter(option: Option) -> bool:
    return len(option.label) == 1 and option.label.isalpha()


def _letter(index: int) -> str:
    rounds, place = divmod(index, len(ascii_uppercase))
    return ascii_uppercase[place] * (rounds + 1)
