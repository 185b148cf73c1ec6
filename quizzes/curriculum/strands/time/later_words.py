"""What the skills and mistakes beyond the first clock are called."""

from django.utils.translation import gettext_lazy as _

from quizzes.curriculum.strand import Mistake, Words

_TALK = _("Talk about the day: what came first, what took longest, and what is on tomorrow.")
_CALENDAR = _("Mark a day to look forward to on a calendar, and count the weeks and days to it.")
_CLOCKS = _("Compare a clock with hands and the clock on a phone, at different times of day.")
_TIMING = _("Note when a meal or a journey begins and ends, and work out how long it took.")

SKILL_WORDS = {
    "time-events": Words(
        _("Putting events in order"),
        _("Puts events and parts of the day in order"),
        _("put events and parts of the day in order"),
        _TALK,
    ),
    "time-longer": Words(
        _("Longer and quicker"),
        _("Says which of two things takes longer"),
        _("say which of two things takes longer"),
        _TALK,
    ),
    "time-yesterday": Words(
        _("Yesterday and tomorrow"),
        _("Names yesterday and tomorrow"),
        _("name yesterday and tomorrow"),
        _TALK,
    ),
    "time-calendar": Words(
        _("Using a calendar page"),
        _("Finds days and dates on a calendar"),
        _("find days and dates on a calendar"),
        _CALENDAR,
    ),
    "time-days-in": Words(
        _("Days in a month and a year"),
        _("Knows how many days each month and year has"),
        _("say how many days each month and year has"),
        _CALENDAR,
    ),
    "time-facts": Words(
        _("Hours, days, weeks and years"),
        _("Knows how long an hour, a day, a week and a year are"),
        _("say how long an hour, a day, a week and a year are"),
        _CALENDAR,
    ),
    "time-convert": Words(
        _("Changing units of time"),
        _("Changes one unit of time into another"),
        _("change one unit of time into another"),
        _CALENDAR,
    ),
    "time-minute": Words(
        _("Reading the clock: single minutes"),
        _("Reads a clock to the minute"),
        _("read a clock to the minute"),
        _CLOCKS,
    ),
    "time-roman": Words(
        _("Clocks with Roman numerals"),
        _("Reads a clock with Roman numerals"),
        _("read a clock with Roman numerals"),
        _CLOCKS,
    ),
    "time-am-pm": Words(
        _("Before and after noon"),
        _("Uses a.m., p.m., noon and midnight"),
        _("use a.m., p.m., noon and midnight"),
        _CLOCKS,
    ),
    "time-24": Words(
        _("The 24-hour clock"),
        _("Changes between 12-hour and 24-hour time"),
        _("change between 12-hour and 24-hour time"),
        _CLOCKS,
    ),
    "time-hours-passed": Words(
        _("Counting hours"),
        _("Counts the hours that have passed"),
        _("count the hours that have passed"),
        _TIMING,
    ),
    "time-compare": Words(
        _("Comparing lengths of time"),
        _("Puts lengths of time in order"),
        _("put lengths of time in order"),
        _TIMING,
    ),
    "time-seconds": Words(
        _("Minutes and seconds"),
        _("Changes minutes into seconds"),
        _("change minutes into seconds"),
        _TIMING,
    ),
    "time-how-long": Words(
        _("How long it takes"),
        _("Works out how long something takes"),
        _("work out how long something takes"),
        _TIMING,
    ),
    "time-end": Words(
        _("When it ends"),
        _("Works out when something ends"),
        _("work out when something ends"),
        _TIMING,
    ),
}

MISTAKES = {
    "time-wrong-way": Mistake(
        _("Goes the wrong way in time"),
        _("Stand on a row of days. Step forward for tomorrow, and back for yesterday."),
    ),
    "time-counts-today": Mistake(
        _("Counts the starting day or hour as well"),
        _("Move a counter, and count its jumps, not the places it stands on."),
    ),
    "time-ten-for-twelve": Mistake(
        _("Takes 15:00 for five o'clock"),
        _("Write 13 to 24 round the outside of a clock. Each is 12 more, not 10."),
    ),
    "time-hundred-minutes": Mistake(
        _("Counts time in hundreds, not sixties"),
        _("Count round a clock to 60. On a time line, stop at each whole hour."),
    ),
    "time-units-ignored": Mistake(
        _("Compares times by their numbers alone"),
        _("Change them all into the smaller unit before comparing."),
    ),
}
