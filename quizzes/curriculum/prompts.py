"""Put a generated question into the words of the active language."""

from typing import TYPE_CHECKING

from django.utils.translation import gettext as _

from groundwork.pictures import picture_url
from quizzes.curriculum import calendar
from quizzes.curriculum.languages import language_for
from quizzes.curriculum.story_types import STORY_TYPES
from quizzes.question import Entry, Option, Prompt

if TYPE_CHECKING:
    from quizzes.curriculum.generated import GeneratedQuestion

_PLAIN_SUMS = ("add", "subtract", "multiply", "divide")
_MISSING = ("missing-first", "missing-second")


def prompt(question: "GeneratedQuestion") -> Prompt:
    if question.form in (*_PLAIN_SUMS, *_MISSING, "remainder"):
        return _sum(question)
    if question.form in ("read", "write"):
        return _reading(question)
    if question.form == "story":
        return _story(question)
    return _calendar(question)


def summary(question: "GeneratedQuestion") -> str:
    if question.form in (*_PLAIN_SUMS, *_MISSING):
        return _equation(question).removesuffix(" = ?")
    if question.form == "remainder":
        return _("Remainder of %(sum)s") % {"sum": _equation(question)}
    if question.form == "read":
        return _("%(number)s in words") % {"number": question.a}
    if question.form == "write":
        return _("“%(word)s” in digits") % {"word": language_for().word(question.a)}
    shown = prompt(question)
    return f"{shown.text} {shown.display}".rstrip()


def solution(question: "GeneratedQuestion") -> str:
    first, *others = (_label(question, number) for number in question.accepted)
    return _("%(first)s or %(second)s") % {"first": first, "second": others[0]} if others else first


def describe(question: "GeneratedQuestion", entry: Entry) -> str:
    stored = "".join(entry)
    if stored in map(str, question.offered):
        return _label(question, int(stored))
    return stored.replace(".", language_for().decimal_sign)


def _label(question: "GeneratedQuestion", number: int) -> str:
    """An answer as the pupil sees it."""
    language = language_for()
    match question.form:
        case "read":
            return language.word(number)
        case "number-to-name" | "roman-to-name" | "step":
            return language.names(question.cycle)[number - 1].plain
        case "season":
            return language.seasons[number - 1]
        case "name-to-roman":
            return calendar.ROMAN[number - 1]
    return str(number)


def _options(question: "GeneratedQuestion") -> tuple[Option, ...]:
    options = []
    for number in question.offered:
        label = spoken = _label(question, number)
        picture = ""
        if question.form == "name-to-number":
            spoken = language_for().word(number)
        elif question.form == "name-to-roman":
            spoken = language_for().spell_roman(label)  # Its number would give it away.
        elif question.form == "season":
            picture = picture_url(calendar.SEASON_PICTURES[number - 1])
        options.append(Option(question.entry_for(number)[0], label, spoken, picture))
    return tuple(options)


def _equation(question: "GeneratedQuestion") -> str:
    a, b, signs = question.a, question.b, language_for().signs
    match question.form:
        case "missing-first":
            return f"? + {a} = {b}"
        case "missing-second":
            return f"{a} + ? = {b}"
        case "remainder":
            return f"{a} {signs['divide']} {b}"
    return f"{a} {signs[question.form]} {b} = ?"


def _sum(question: "GeneratedQuestion") -> Prompt:
    if question.form in _MISSING:
        text = _("Which number is missing?")
    elif question.form == "remainder":
        text = _("How many are left over?")
    else:
        text = _("Work it out.")
    spoken = language_for().say_sum(question.form, question.a, question.b)
    return Prompt("keypad", text, spoken, _equation(question))


def _reading(question: "GeneratedQuestion") -> Prompt:
    if question.form == "read":
        text = _("Which number is this?")  # Spoken without the number, which is the answer.
        return Prompt("choice", text, text, str(question.a), _options(question), by_ear=True)
    text, word = _("Write this number in digits."), language_for().word(question.a)
    return Prompt("keypad", text, f"{text} {word.capitalize()}.", word, by_ear=True)


def _story(question: "GeneratedQuestion") -> Prompt:
    language = language_for()
    wording = language.stories[question.skill][question.wording]
    text, spoken = language.fill(wording, a=question.a, b=question.b)
    picture = picture_url(STORY_TYPES[question.skill].pictures[question.wording])
    return Prompt("keypad", text, spoken, picture_url=picture, by_ear=True)


def _calendar(question: "GeneratedQuestion") -> Prompt:
    language, form, a = language_for(), question.form, question.a
    if form == "step":
        text, spoken = language.ask_step(question.cycle, a, question.b)
        display = ""
    else:
        display = said = language.names(question.cycle)[a - 1].plain
        if form == "number-to-name":
            display, said = str(a), language.word(a)
        elif form == "roman-to-name":
            display = calendar.ROMAN[a - 1]
            said = language.spell_roman(display)
        text = _calendar_instruction(question)
        spoken = f"{said.capitalize()}. {text}"
    # An announcement is made from the board, on which a pupil may count round.
    off_board = form != "name-to-number"
    options = _options(question)
    return Prompt(
        "choice", text, spoken, display, options, covers_calendar=off_board, by_ear=off_board
    )


def _calendar_instruction(question: "GeneratedQuestion") -> str:
    match question.form, question.cycle:
        case "name-to-number", "month":
            return _("Which number is this month?")
        case "name-to-number", "weekday":
            return _("Which number is this day?")
        case "number-to-name", "weekday":
            return _("Which day has this number?")
        case "season", _any:
            return _("Which season is this month in?")
        case "name-to-roman", _any:
            return _("Which Roman numeral is this month?")
    return _("Which month has this number?")
