import argparse
from difflib import get_close_matches
from pathlib import Path
from random import Random
from typing import Any

from django.core.management import CommandError, CommandParser
from django.utils import translation

from groundwork import commands
from quizzes.authoring.sample_page import sample_page
from quizzes.curriculum.countries.registry import COUNTRIES
from quizzes.curriculum.help import help_for
from quizzes.curriculum.languages import LANGUAGES
from quizzes.curriculum.question import AnyGenerated
from quizzes.curriculum.registry import SKILLS
from quizzes.curriculum.sampling import sample
from quizzes.curriculum.statements import written
from quizzes.questions.controls.registry import CONTROLS

MOST_OF_A_SKILL = 1000


def count_of_questions(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 4 and 1 <= int(text) <= MOST_OF_A_SKILL):
        raise argparse.ArgumentTypeError(f"must be a number from 1 to {MOST_OF_A_SKILL}")
    return int(text)


class Command(commands.Command):
    help = "Draw questions from skills, with their key, or write them as a pupil sees them."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("skills", nargs="+", metavar="SKILL", help="slugs, as `skills` lists")
        parser.add_argument("--count", type=count_of_questions, default=10, help="of each skill")
        parser.add_argument("--seed", type=int, help="the same seed gives the same questions")
        parser.add_argument("--language", choices=list(LANGUAGES), default="en")
        parser.add_argument("--country", choices=list(COUNTRIES), help="for money and units")
        parser.add_argument("--html", type=Path, metavar="FILE", help="a page with no answers")
        self.add_json_flag(parser)

    def handle(
        self, *, skills: list[str], language: str, html: Path | None, **options: Any
    ) -> None:
        for slug in skills:
            if slug not in SKILLS:
                alike = get_close_matches(slug, SKILLS, 1)
                hint = f"Did you mean {alike[0]}?" if alike else "`skills` lists them."
                raise CommandError(f"There is no skill {slug!r}. {hint}")
        rng = Random(options["seed"])
        with translation.override(language):
            drawn = [
                each
                for slug in skills
                for each in sample(slug, options["count"], rng, language, options["country"] or "")
            ]
            if html is not None:
                _write(html, sample_page(drawn))
            if options["json"]:
                self.print_json({"questions": [_key(question, language) for question in drawn]})
            elif html is not None:
                self.stdout.write(
                    f"Wrote {len(drawn)} questions to {html}. --json gives their key."
                )
            else:
                for number, question in enumerate(drawn, 1):
                    self.stdout.write(f"{number}. {question.summary()}  →  {question.solution()}")


def _write(path: Path, page: str) -> None:
    try:
        Path(path).write_text(page, encoding="utf-8")
    except OSError as error:
        raise CommandError(f"Cannot write --html {path}: {error.strerror}.") from error


def _key(question: AnyGenerated, language: str) -> dict[str, Any]:
    prompt, found = question.prompt(), help_for(question)
    figure = prompt.figure or CONTROLS[prompt.control].figure(prompt)
    return {
        "skill": question.skill,
        "item": question.item(language),
        "text": prompt.text,
        "display": prompt.display,
        "control": prompt.control,
        "options": [
            option.label or (option.figure and option.figure.description)
            for option in prompt.options
        ],
        "figure": figure and figure.description,
        "hints": [
            f"{hint.words} {written(hint.working)}".strip() for hint in (found.tool, found.step)
        ],
        "solution": question.solution(),
    }
