"""Help with charts, and what a child is told after each mistake."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from quizzes.curriculum.figures import aids, counters
from quizzes.curriculum.help import Help, Hint, helps
from quizzes.curriculum.strands.data import charts, diagrams, making, over_time, reading
from quizzes.curriculum.strands.data.charts import Chart


def _how_to_read(chart: Chart) -> Hint:
    match chart.style:
        case "tally":
            words = _("A bundle with a line across is a full hand of fingers.")
        case "pictogram":
            words = _("Look at the key. It tells what each disc is worth.")
        case "bars":
            words = _("Draw a line from the top of a bar across to the numbers.")
        case "pie":
            words = _("Is the slice a half of the circle, a quarter, or less?")
        case "table":
            words = _("Find each picture, and read the number beside it.")
        case _:
            words = _("Count each sort by itself. Mark what you have counted.")
    return Hint(words)


@helps.register
def _read_chart(question: reading.ReadChart) -> Help:
    counts, signs = question.named_counts, reading.SIGNS[question.ask]
    if len(counts) == 1:
        words = _("Find the right sort first, and look at nothing else.")
        return Help(_how_to_read(question.chart), Hint(words))
    words = _("The first amount is read for you. Read the rest, and work it out.")
    line = str(counts[0]) + "".join(f" {'+' if sign > 0 else '-'} …" for sign in signs[1:])
    return Help(_how_to_read(question.chart), Hint(words, working=line))


def _write_the_counts() -> Hint:
    return Hint(_("Write each count down with your finger. Then compare them."))


@helps.register
def _comparing(question: reading.MostOrFewest | reading.RankThings) -> Help:
    return Help(_how_to_read(question.chart), _write_the_counts())


@helps.register
def _fill_table(question: making.FillTable) -> Help:
    step = _("Fill in the first box before you count the next sort.")
    return Help(_how_to_read(Chart(question.style, question.things, question.counts)), Hint(step))


@helps.register
def _make_tally(question: making.MakeTally) -> Help:
    words = _("Each full row of counters makes a bundle.")
    step = _("Take the bundles first, counting in fives. Then add single marks.")
    return Help(Hint(words, counters.in_fives(question.count)), Hint(step))


@helps.register
def _make_pictogram(question: making.MakePictogram) -> Help:
    chart = Chart("pictogram", (question.thing,), (), question.step)
    step = _("Count in steps of that size, and put in a disc for each step.")
    line = f"? * {question.step} = {question.discs * question.step}"
    return Help(_how_to_read(chart), Hint(step, working=line))


@helps.register
def _raise_bars(question: making.RaiseBars) -> Help:
    step = _("Raise a bar until its top is level with that number on the scale.")
    return Help(_how_to_read(Chart("table", question.things, question.counts)), Hint(step))


@helps.register
def _read_graph(question: over_time.ReadGraph) -> Help:
    words = _("Find the time along the bottom, and draw a line up to the graph.")
    step = _("From there, go straight across to the numbers.")
    xs = (charts.column_at(place, len(over_time.HOURS)) for place in question.named)
    return Help(
        Hint(words), Hint(step, over=[aids.guide(f"M{x:.1f} {charts.FLOOR}V10") for x in xs])
    )


@helps.register
def _sort_number(question: diagrams.SortNumber) -> Help:
    words = _("Ask two questions about the number, one for each label.")
    step = _("Does its last digit make pairs? Answer that first, and then compare its size.")
    return Help(Hint(words), Hint(step))


MISTAKES = {
    "data-scale-ignored": gettext_lazy(
        "Each symbol or line is worth more here. Check the key or the scale."
    ),
    "data-bundle-as-four": gettext_lazy("The line across a bundle counts too."),
    "data-half-as-whole": gettext_lazy("Half a disc is worth only half as much."),
    "data-larger-for-difference": gettext_lazy("We want how many more. Compare the amounts."),
    "data-one-property": gettext_lazy("A number can belong in both rings at once."),
}
