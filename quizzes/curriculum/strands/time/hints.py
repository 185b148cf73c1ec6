"""Help with time, and what a child is told after each mistake."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from quizzes.curriculum.figures import aids, calendar_page, clock
from quizzes.curriculum.figures import drawing as draw
from quizzes.curriculum.figures.cycles import names_in_a_ring
from quizzes.curriculum.figures.figure import figure_of
from quizzes.curriculum.help import Help, Hint, helps
from quizzes.curriculum.languages import language_for
from quizzes.curriculum.strands.time import days, durations, questions, whole_day
from quizzes.curriculum.strands.time.saying import digital
from quizzes.questions.question import Figure

_RIM = 30


def _with_minutes(face: Sequence[str], description: str) -> Figure:
    """The minutes in fives, round the outside of a face."""
    fives = (
        draw.text(*clock.on_face(minute, 114), minute, 17, clock.LONG_COLOUR)
        for minute in range(0, 60, 5)
    )
    side = clock.SIZE + 2 * _RIM
    return figure_of(
        [draw.placed([*face, aids.scale(fives)], _RIM, _RIM)], description, (side, side)
    )


def _minutes_round() -> str:
    return _("The blue numbers are the minutes. They belong to the long blue hand.")


def _bare_face() -> Figure:
    return _with_minutes([aids.scale(clock.dial())], _minutes_round())


@helps.register
def _read_clock(question: questions.ReadClock | questions.ReadClockInDigits) -> Help:
    time = question.answer
    drawing = clock.ROMAN_CLOCK if isinstance(question, whole_day.ReadRomanClock) else clock.CLOCK
    face = _with_minutes([aids.scale(drawing.shapes(*time))], drawing.describe(*time))
    step = _("Start with the short red hand. Which hour has it reached?")
    return Help(Hint(_minutes_round(), face), Hint(step))


@helps.register
def _set_clock(question: questions.SetClock) -> Help:
    step = _("Set the long hand first. Then put the short hand at the hour that has begun.")
    return Help(Hint(_minutes_round(), _bare_face()), Hint(step))


def _both_rounds(time: tuple[int, int] | None = None) -> Figure:
    """The afternoon's hours, outside those of the face."""
    face = clock.CLOCK.shapes(*time) if time else clock.dial()
    later = (draw.text(*clock.on_face(5 * n, 114), n + 12, 17, draw.RED) for n in range(1, 13))
    words = _("The outer numbers are the hours of the clock's second time round.")
    side = clock.SIZE + 2 * _RIM
    return figure_of([draw.placed([aids.scale([*face, *later])], _RIM, _RIM)], words, (side, side))


@helps.register
def _whole_day(question: whole_day.To12Hours | whole_day.To24Hours) -> Help:
    step = _("Is it in the first half of the day, or the second? Decide that first.")
    figure = _both_rounds(whole_day.on_a_face(question.time) if question.on_face else None)
    own = question.prompt().figure
    described = replace(figure, description=own.description) if own else figure
    return Help(Hint(figure.description, described), Hint(step))


@helps.register
def _set_from_24(question: whole_day.SetClockFrom24) -> Help:
    figure = _both_rounds()
    return Help(Hint(figure.description, figure), _set_clock(question).step)


@helps.register
def _order_events(question: days.OrderEvents) -> Help:
    day = _("Think of your own day, from waking up to going to sleep.")
    life = _("Think how we grow, from a cot to grey hair.")
    step = _("Mark the picture that comes before all the others. Tap that first.")
    return Help(Hint(day if question.sequence < 2 else life), Hint(step))


@helps.register
def _takes_longer(question: days.TakesLonger) -> Help:
    words = _("Pretend to do each of them. Which is over first?")
    step = _("Could you sing a whole song meanwhile? Could you sing many?")
    figure = aids.pictured(("high-voltage-sign", _("quick")), ("snail", _("slow")))
    return Help(Hint(words, figure), Hint(step))


@helps.register
def _day_beside(question: days.DayBeside) -> Help:
    words = _("The green day is today.")
    step = _("Follow the arrow. Each night's sleep is a move.")
    today, way = question.today, 1 if question.by > 0 else -1
    tool = Hint(words, names_in_a_ring("weekday", today))
    return Help(tool, Hint(step, names_in_a_ring("weekday", today, way=way)))


@helps.register
def _weekday_of_date(question: days.WeekdayOfDate) -> Help:
    words = _("Find the date on the page first.")
    step = _("Go straight up its column, to the name at the top.")
    x, y = calendar_page.middle_of(question.year, question.month, question.day)
    return Help(Hint(words), Hint(step, over=[aids.ring(x, y, 23)]))


@helps.register
def _tap_date(question: days.TapDate) -> Help:
    words = _("Each square is a day, and each row is a week.")
    step = _("Do not count today. The future is further on, and the past is further back.")
    return Help(Hint(words), Hint(step))


@helps.register
def _days_in(question: days.DaysIn) -> Help:
    words = _("Say the months on your knuckles. A bump is a long month, and a dip is a short one.")
    shapes = []
    for place, name in enumerate(language_for().months):
        row, column = divmod(place, 7)
        x, y = 26 + 48 * column, 26 + 84 * row + 26 * (column % 2)
        shapes.append(draw.box(x - 23, y - 22, 46, 44, draw.WHITE if column % 2 else draw.LEAF, 20))
        shapes.append(draw.text(x, y, name.short.rstrip("."), 17, room=42))
    tool = Hint(words, figure_of(shapes, words, (340, 162)))
    leap = _("A leap year has an extra day, in February.")
    if question.month == 2:
        return Help(tool, Hint(leap, working="4 * 7 = ?"))
    if not question.month:
        return Help(tool, Hint(leap, working="52 * 7 = 364"))
    step = _("A short month is four weeks and two days. A long month has a day more.")
    return Help(tool, Hint(step, working="4 * 7 = 28"))


@helps.register
def _hours_passed(question: durations.HoursPassed) -> Help:
    words = _("Look only at the short red hands.")
    step = _("Start at the ring. Draw hops round the clock, to where the other short hand is.")
    start = clock.on_face(question.start / 12, 73)
    return Help(Hint(words), Hint(step, over=[aids.ring(*start, 16)]))


@helps.register
def _from_start_to_end(question: durations.HowLong | durations.EndTime) -> Help:
    start = digital(divmod(question.start, 60))
    words = _("Count on from when it begins, in jumps.")
    tool = Hint(words, aside=aids.open_line(start, "+ ?"))
    to_the_hour = -question.start % 60
    if not 0 < to_the_hour < question.minutes:
        step = _("Count the minutes on in fives or tens.")
        return Help(tool, Hint(step))
    step = _("Jump to the full hour first. Then go on from there.")
    return Help(tool, Hint(step, aside=aids.open_line(start, f"+ {to_the_hour} min")))


MISTAKES = {
    "clock-hands-swapped": gettext_lazy(
        "The short hand tells the hour. The long hand tells the minutes."
    ),
    "clock-next-hour": gettext_lazy(
        "The short hand is still on its way. Which number has it passed?"
    ),
    "clock-half-to": gettext_lazy("Listen to the words. Is that hour over, or still to come?"),
    "clock-past-for-to": gettext_lazy("Is the long hand leaving the top, or climbing back to it?"),
    "clock-numeral-as-minutes": gettext_lazy("For the long hand, count round the clock in fives."),
    "time-wrong-way": gettext_lazy("Are we going forwards in time, or backwards?"),
    "time-counts-today": gettext_lazy("Where you start is not a step. Move first, then count."),
    "time-ten-for-twelve": gettext_lazy(
        "The short hand goes all the way round before it starts again."
    ),
    "time-hundred-minutes": gettext_lazy(
        "Time is not counted in hundreds. Think of the marks round a clock."
    ),
    "time-units-ignored": gettext_lazy("Look at the units as well as the numbers."),
}
