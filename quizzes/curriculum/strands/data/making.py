"""The pupil makes the tally, the table or the chart."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from quizzes.curriculum.aloud import aloud
from quizzes.curriculum.by_hand import Dialling, Filling, Gathering, Numbers, TappingAny
from quizzes.curriculum.figures import drawing as draw
from quizzes.curriculum.figures.drawing import Shapes
from quizzes.curriculum.figures.figure import figure_of
from quizzes.curriculum.strand import Order
from quizzes.curriculum.strands.data import charts
from quizzes.curriculum.strands.data.charts import FLOOR, LINE_GAP, LINES, Chart
from quizzes.curriculum.strands.data.reading import counted_beside, some_chart
from quizzes.curriculum.strands.data.things import THINGS, some_things
from quizzes.questions.controls.boxes import Box, Boxes
from quizzes.questions.controls.dials import Dial, Dials
from quizzes.questions.controls.pieces import Piece, Pieces
from quizzes.questions.controls.regions import Regions, square_region
from quizzes.questions.question import Figure, Prompt

_PLACES = 10  # For a pictogram's discs.


@dataclass(frozen=True)
class MakeTally(Gathering):
    form = "data-make-tally"
    rules = {"data-bundle-as-four": lambda q, language: [q.count + q.count // 4]}

    count: int

    @property
    def answer(self) -> int:
        return self.count

    def item(self, language: str) -> str:
        return f"make {self.count}"

    def setup(self) -> Pieces:
        def piece(worth: int, left: float, most: int) -> Piece:
            name = charts.describe_tally(worth)
            return Piece(
                name, figure_of([charts.tally(worth, left, 24)], name, (64, 48)), worth, most
            )

        return Pieces([piece(5, 12, 6), piece(1, 32, 4)], "clipboard", are_drawn=True)

    def prompt(self) -> Prompt:
        text = _("Show this number with tally marks.")
        spoken = f"{text} {self.count}"
        return aloud(
            Prompt("pieces", text, spoken, str(self.count), by_ear=True, setup=self.setup())
        )

    def why(self) -> Shapes:
        bundles, singles = divmod(self.count, 5)
        yield draw.placed([charts.tally(self.count, 14, 0)], 0, 66, 0.9)
        parts = ["5"] * bundles + [str(singles)] * bool(singles)
        yield draw.text(draw.MIDDLE, 130, f"{' + '.join(parts)} = {self.count}", 25, draw.BLUE)


@dataclass(frozen=True)
class FillTable(Filling):
    form = "data-fill-table"
    rules = {
        "data-bundle-as-four": lambda q, language: (
            [tuple(n - n // 5 for n in q.counts)] * (q.style == "tally")
        )
    }

    style: str
    things: Numbers
    counts: Numbers

    @property
    def answer(self) -> Numbers:
        return self.counts

    def item(self, language: str) -> str:
        return f"fill {self.style} {list(self.counts)}"

    def label(self, value: Numbers) -> str:
        return "; ".join(map(str, value))

    def setup(self) -> Boxes:
        names = [str(THINGS[thing].name) for thing in self.things]
        digits = 2 if self.style == "tally" else 1
        return Boxes([[name, Box(place, name, digits)] for place, name in enumerate(names)])

    def prompt(self) -> Prompt:
        text, figure = (
            _("How many of each are there?"),
            Chart(self.style, self.things, self.counts).figure(),
        )
        return Prompt("boxes", text, text, figure=figure, setup=self.setup())

    def why(self) -> Shapes:
        chart = Chart(self.style, self.things, self.counts)
        return counted_beside(chart, range(len(self.counts)), self.solution())


@dataclass(frozen=True)
class MakePictogram(TappingAny):
    form = "data-make-pictogram"
    rules = {"data-scale-ignored": lambda question, language: [question.discs * question.step]}

    thing: int
    discs: int
    step: int

    @property
    def answer(self) -> int:
        return self.discs

    def item(self, language: str) -> str:
        return f"make {self.discs}x{self.step}"

    def setup(self) -> Regions:
        places = [
            square_region(str(n + 1), 48 + n % 5 * 76, 100 + n // 5 * 76, 76)
            for n in range(_PLACES)
        ]
        shapes = [
            draw.picture(THINGS[self.thing].picture, 48, 30, 56),
            charts.key_of(self.step, 30),
            *(draw.box(each.x - 38, each.y - 38, 76, 76, draw.WHITE, 0) for each in places),
        ]
        description = _("One disc stands for %(step)d.") % {"step": self.step}
        return Regions(figure_of(shapes, description, (400, 220)), places, "dot", radius=24)

    def prompt(self) -> Prompt:
        text = _("Put in discs to show this number of %(things)s.")
        text %= {"things": THINGS[self.thing].counted}
        count = str(self.discs * self.step)
        return aloud(
            Prompt("regions", text, f"{text} {count}", count, by_ear=True, setup=self.setup())
        )

    def why(self) -> Shapes:
        yield draw.heading(draw.equation(self.discs * self.step, "divide", self.step, self.discs))
        for disc in range(self.discs):
            x = draw.MIDDLE + 37 * (disc - (self.discs - 1) / 2)
            yield draw.counter(x, 84, 15) + draw.text(x, 120, (disc + 1) * self.step, 20, draw.BLUE)


@dataclass(frozen=True)
class RaiseBars(Dialling):
    form = "data-raise-bars"
    rules = {"data-scale-ignored": lambda q, language: [tuple(n * q.step for n in q.counts)]}

    things: Numbers
    counts: Numbers
    step: int

    @property
    def answer(self) -> Numbers:
        return self.counts

    def item(self, language: str) -> str:
        return f"raise {list(self.counts)}/{self.step}"

    def label(self, value: Numbers) -> str:
        return "; ".join(map(str, value))

    def _drawn(self, *heights: int) -> Figure:
        """Each bar slides up from behind the strip of pictures."""
        rise, shapes = -LINE_GAP / self.step, list(charts.axis(self.step))
        columns = [charts.column_at(place, len(heights)) for place in range(len(heights))]
        for place, (x, height) in enumerate(zip(columns, heights, strict=True)):
            moving = {
                "data_slide": f"{place} 0 {rise:g}",
                "transform": f"translate(0 {height * rise:g})",
            }
            shapes.append(draw.group([charts.bar(place, x, FLOOR, LINES * LINE_GAP)], **moving))
        strip = {"width": charts.WIDTH - charts.AXIS, "height": (LINES + 1) * LINE_GAP}
        shapes.append(draw.shape("rect", x=charts.AXIS, y=FLOOR + 1, fill=draw.SKY, **strip))
        for thing, x in zip(self.things, columns, strict=True):
            shapes.append(draw.picture(THINGS[thing].picture, x, FLOOR + 27, 48))
        return figure_of(shapes, charts.describe_scale(self.step), charts.SIZE)

    def setup(self) -> Dials:
        values = range(0, LINES * self.step + 1, self.step)
        said = [charts.describe_height(value, self.step) for value in values]
        dials = [Dial(str(THINGS[thing].name), values, 0, said) for thing in self.things]
        blank = self._drawn(*[0] * len(dials))
        return Dials(dials, self._drawn, blank, _("Draw the bars."), upright=True)

    def prompt(self) -> Prompt:
        text, table = _("Make the bars match the table."), Chart("table", self.things, self.counts)
        return Prompt("dials", text, text, figure=table.figure(), setup=self.setup())

    def why(self) -> Shapes:
        chart = Chart("bars", self.things, self.counts, self.step)
        return counted_beside(chart, range(len(self.counts)), self.solution())


def make_tally(order: Order) -> MakeTally:
    return MakeTally(order.skill, order.rng.randint(6, 24))


def fill_table(styles: str, order: Order) -> FillTable:
    chart = some_chart(order.rng.choice(styles.split()), [1], 2, order.rng)
    return FillTable(order.skill, chart.style, tuple(chart.things), tuple(chart.counts))


def make_pictogram(order: Order) -> MakePictogram:
    rng = order.rng
    return MakePictogram(
        order.skill, some_things(1, rng)[0], rng.randint(2, 9), rng.choice((2, 2, 5, 10))
    )


def raise_bars(steps: Numbers, order: Order) -> RaiseBars:
    rng = order.rng
    step = rng.choice(steps)
    counts = tuple(step * line for line in rng.sample(range(1, LINES + 1), 3))
    return RaiseBars(order.skill, some_things(3, rng), counts, step)
