"""Every mistake pattern's rule: the answers that a child who follows it would give.

The order matters where answers are picked: with too few places, the earlier ones are offered.
"""

from collections.abc import Callable, Iterable

from quizzes.curriculum import faulty_sums as sums
from quizzes.curriculum.calendar import LENGTHS, SEASONS, Cycle, wrap
from quizzes.curriculum.generated import Form, GeneratedQuestion
from quizzes.curriculum.languages import language_for
from quizzes.curriculum.story_types import STORY_TYPES

Rule = Callable[[GeneratedQuestion, str], Iterable[int]]
OnOperands = Callable[[int, int], Iterable[int]]

_KEYWORD_STORIES = {
    f"story-{name}"
    for name in (
        "join-change",
        "join-start",
        "separate-start",
        "compare-difference",
        "compare-referent",
    )
}


def _plain(rule: OnOperands) -> Rule:
    return lambda question, language: rule(question.a, question.b)


def _only(cycle: Cycle, rule: Rule) -> Rule:
    return lambda question, language: rule(question, language) if question.cycle == cycle else ()


def _digits_reversed(question: GeneratedQuestion, language: str) -> list[int]:
    tens, ones = divmod(question.answer, 10)
    return [10 * ones + tens] if 1 <= tens <= 9 and ones else []


def _teen_for_ty(number: int, _: int) -> list[int]:
    tens, ones = divmod(number, 10)
    if tens == 1 and ones >= 2:
        return [10 * ones]
    return [10 + tens] if 2 <= tens <= 9 and ones == 0 else []


def _written_as_heard(number: int, _: int) -> list[int]:
    hundreds, rest = number - number % 100, number % 100
    parts = (rest - rest % 10, rest % 10) if rest > 20 else (rest,)
    spellings = ((hundreds, rest), (hundreds, *parts))
    return [int("".join(str(part) for part in spelling if part)) for spelling in spellings]


def _zero_dropped(number: int, _: int) -> list[int]:
    return [int(str(number).replace("0", ""))] if 100 <= number <= 999 else []


def _story_keyword(question: GeneratedQuestion, language: str) -> list[int]:
    if question.skill not in _KEYWORD_STORIES:
        return []
    return [question.a + question.b, abs(question.a - question.b)]  # One of them is right.


def _story_always_adds(question: GeneratedQuestion, language: str) -> list[int]:
    return [] if question.skill in _KEYWORD_STORIES else [question.a + question.b]


def _number_repeated(comparing: bool) -> Rule:
    return lambda q, language: (q.a, q.b) if ("compare" in q.skill) == comparing else ()


def _groups_multiplied(question: GeneratedQuestion, language: str) -> list[int]:
    return [question.a * question.b] if STORY_TYPES[question.skill].operation == "divide" else []


def _miscounted(shift: int) -> Rule:
    """A name gets a number too high by `shift`; so a number gets a name that much too early."""

    def rule(question: GeneratedQuestion, language: str) -> list[int]:
        forwards = question.form == "name-to-number"
        return [wrap(question.a + (shift if forwards else -shift), LENGTHS[question.cycle])]

    return rule


def _partners(number: int, pairs: Iterable[tuple[int, int]]) -> list[int]:
    return [sum(pair) - number for pair in pairs if number in pair]


def _lookalike(question: GeneratedQuestion, language: str) -> list[int]:
    return _partners(question.a, language_for(language).lookalikes[question.cycle])


def _steps_swapped(question: GeneratedQuestion, language: str) -> list[int]:
    return [wrap(question.a - question.b, LENGTHS[question.cycle])]


def _start_counted(question: GeneratedQuestion, language: str) -> list[int]:
    steps = question.b - (1 if question.b > 0 else -1)
    return [wrap(question.a + steps, LENGTHS[question.cycle])] if steps else []


def _not_wrapped(question: GeneratedQuestion, language: str) -> list[int]:
    return [min(max(question.a + question.b, 1), LENGTHS[question.cycle])]


def _season_neighbour(question: GeneratedQuestion, language: str) -> list[int]:
    return [wrap(season + step, len(SEASONS)) for season in question.accepted for step in (-1, 1)]


_ANY_SUM: dict[str, Rule] = {"digits-reversed": _digits_reversed}
_READING = _ANY_SUM | {"teen-for-ty": _plain(_teen_for_ty), "zero-dropped": _plain(_zero_dropped)}
_MISSING = _ANY_SUM | {
    "missing-addend-summed": _plain(lambda part, total: [part + total]),
    "missing-addend-total": _plain(lambda part, total: [total]),
}
_NUMBERING = {
    "month-from-september": _only("month", _miscounted(4)),
    "month-lookalike": _only("month", _lookalike),
    "month-off-by-one": _only("month", _plain(lambda m, _: {max(m - 1, 1), min(m + 1, 12)})),
    "weekday-sunday-first": _only("weekday", _miscounted(1)),
    "weekday-lookalike": _only("weekday", _lookalike),
}
_ROMAN = {
    "roman-order-ignored": _plain(lambda m, _: _partners(m, ((4, 6), (9, 11)))),
    "roman-v-for-x": _plain(lambda m, _: _partners(m, ((4, 9), (5, 10), (6, 11), (7, 12)))),
    "month-off-by-one": _NUMBERING["month-off-by-one"],
}

RULES: dict[Form, dict[str, Rule]] = {
    "read": _READING,
    "write": _READING | {"written-as-heard": _plain(_written_as_heard)},
    "add": _ANY_SUM
    | {
        "count-on-from-start": _plain(lambda a, b: [a + b - 1]),
        "subtracted-instead": _plain(lambda a, b: [abs(a - b)]),
        "carry-dropped": _plain(sums.carry_dropped),
        "carry-written-out": _plain(sums.carry_written_out),
        "carry-swapped": _plain(sums.carry_swapped),
        "place-misaligned": _plain(sums.misaligned_sum),
        "all-digits-added": _plain(sums.all_digits_added),
    },
    "subtract": _ANY_SUM
    | {
        "count-back-from-start": _plain(lambda a, b: [a - b + 1]),
        "added-instead": _plain(lambda a, b: [a + b]),
        "place-misaligned": _plain(sums.misaligned_difference),
        "smaller-from-larger": _plain(sums.smaller_from_larger),
        "borrow-not-paid": _plain(sums.borrow_not_paid),
        "zero-for-borrow": _plain(sums.zero_for_borrow),
        "borrow-across-zero": _plain(sums.borrow_across_zero),
        "borrow-not-needed": _plain(sums.borrow_not_needed),
    },
    "missing-first": _MISSING,
    "missing-second": _MISSING,
    "multiply": _ANY_SUM
    | {
        "times-as-plus": _plain(sums.times_as_plus),
        "times-neighbour": _plain(sums.times_neighbour),
        "times-zero-keeps": _plain(sums.times_zero_keeps),
        "times-carry-dropped": _plain(sums.times_carry_dropped),
    },
    "divide": {
        "divide-as-minus": _plain(lambda a, b: [a - b]),
        "quotient-neighbour": _plain(lambda a, b: [a // b - 1, a // b + 1]),
    },
    "remainder": {"divide-as-minus": _plain(lambda a, b: [a - b])},
    "story": _ANY_SUM
    | {
        "story-keyword": _story_keyword,
        "story-always-adds": _story_always_adds,
        "story-number-repeated": _number_repeated(comparing=False),
        "story-compare-as-amount": _number_repeated(comparing=True),
        "story-groups-multiplied": _groups_multiplied,
    },
    "name-to-number": _NUMBERING,
    "number-to-name": _NUMBERING,
    "step": {
        "before-after-swapped": _steps_swapped,
        "count-includes-start": _start_counted,
        "cycle-not-wrapped": _not_wrapped,
    },
    "season": {"season-neighbour": _season_neighbour},
    "roman-to-name": _ROMAN,
    "name-to-roman": _ROMAN,
}
