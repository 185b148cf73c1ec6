"""Help with position and patterns, and what a child is told after each mistake."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from quizzes.curriculum.figures import aids
from quizzes.curriculum.figures import drawing as draw
from quizzes.curriculum.figures.figure import figure_of
from quizzes.curriculum.help import Help, Hint, helps
from quizzes.curriculum.strands.position import coordinates, moves, patterns, places, tokens
from quizzes.questions.question import Figure


def _ways() -> Figure:
    """Four arrows, each with its word."""
    spots = ((170, 40), (216, 76), (170, 112), (124, 76))
    captions = ((170, 10), (286, 76), (170, 144), (54, 76))
    shapes = [moves.arrow(spot, way) for way, spot in enumerate(spots)]
    names = [moves.way_name(way) for way in range(4)]
    shapes.append(
        aids.scale(
            draw.text(*at, name, 19, room=96) for at, name in zip(captions, names, strict=True)
        )
    )
    return figure_of(shapes, ", ".join(names), (340, 156))


def _one_step_at_a_time() -> str:
    return _("Where you start is not a step. Move first, then count.")


def _turning(*, clockwise: bool) -> Figure:
    words = _("A quarter turn goes from the top to the side.")
    side = 1 if clockwise else -1
    shapes = [
        draw.shape(
            "circle", cx=170, cy=70, r=50, fill=draw.WHITE, stroke=draw.BARK, stroke_width=4
        ),
        draw.line(f"M170 28V70h{42 * side}", draw.INK, 4),
        draw.arrow((170, 8), (170 + 62 * side, 8), (170 + 62 * side, 70)),
    ]
    return figure_of(shapes, words, (340, 126))


@helps.register
def _across_then_up(question: coordinates.ReadPoint | coordinates.Plot) -> Help:
    words = _("Start in the corner where the two axes meet.")
    step = _("The first number goes across. The second goes up.")
    arrows = [
        draw.arrow((110, 62), (160, 62), (210, 62)),
        draw.arrow((222, 62), (222, 36), (222, 6)),
    ]
    return Help(Hint(words), Hint(step, aside=figure_of(arrows, step, (340, 72))))


@helps.register
def _translate(question: coordinates.Translate) -> Help:
    words = _("Pick a corner of the first triangle. Draw its way to the same corner of the other.")
    step = _("Count the steps sideways first, and then the others.")
    return Help(Hint(words), Hint(step))


@helps.register
def _follow_arrows(question: moves.FollowArrows) -> Help:
    words = _("Hold your finger over the mouse. Take the arrows in turn.")
    return Help(Hint(words, _ways()), Hint(_one_step_at_a_time()))


@helps.register
def _find_way(question: moves.FindWay) -> Help:
    words = _("Draw the mouse's way to the cheese with your finger.")
    return Help(Hint(words), Hint(_one_step_at_a_time()))


@helps.register
def _steer(question: moves.Steer) -> Help:
    way, _first, next_way, _second = question.route
    words = _("Forward is where the ladybird is looking. Turning does not move it.")
    figure = _turning(clockwise=(next_way - way) % 4 == 1)
    return Help(Hint(words), Hint(figure.description, figure))


@helps.register
def _turn(question: moves.Turn) -> Help:
    figure = _turning(clockwise=question.quarters > 0)
    step = _("Find who it faces now. Each quarter turn brings the next animal.")
    return Help(Hint(figure.description, figure), Hint(step))


@helps.register
def _pattern(question: patterns.Pattern) -> Help:
    words = _("Say the pattern aloud, from the beginning.")
    if question.row[0] in tokens.TOWERS:
        step = _("Count each heap. How does the number change from heap to heap?")
        return Help(Hint(words), Hint(step))
    step = _("The part with a line under it comes again and again.")
    return Help(Hint(words), Hint(step, over=[question.bracket(0)]))


@helps.register
def _sort(question: patterns.Sort) -> Help:
    words = _("This piece fits. Find all that are like it in the way that was asked.")
    step = _("Go along each row. Ask about every piece: does it fit?")
    fitting = [each for each in tokens.SHAPED if tokens.looks(each)[question.by] == question.value]
    example = next((each for each in fitting if each not in question.pieces), fitting[0])
    figure = figure_of([tokens.drawn(example, 170, 40, 1.2)], tokens.name(example), (340, 80))
    return Help(Hint(words, figure), Hint(step))


@helps.register
def _sorted_how(question: patterns.SortedHow) -> Help:
    words = _("Look into a single box. What is the same about all its pieces?")
    step = _("Try each answer in turn. It must be true of every piece.")
    return Help(Hint(words), Hint(step))


@helps.register
def _on_page(question: places.OnPage) -> Help:
    words = _("These arrows show the ways on a page.")
    step = _("Start at a star, and look at its neighbours.")
    if not question.stars:
        step = _("Choose the row first, and then its end.")
    return Help(Hint(words, _ways()), Hint(step))


@helps.register
def _in_room(question: places.InRoom) -> Help:
    words = _("First find the thing that the question names.")
    step = _("Look for the animal that this is true of: %(sign)s.")
    return Help(Hint(words), Hint(step % {"sign": question.sign()}))


@helps.register
def _on_child(question: places.OnChild) -> Help:
    words = _("Find that side on your own body first.")
    step = _("Now turn, so that you stand just as the child does.")
    return Help(Hint(words, _ways()), Hint(step))


MISTAKES = {
    "position-left-for-right": gettext_lazy("That was the other side. Check the arrows."),
    "position-own-left": gettext_lazy(
        "Somebody who faces you has their sides the other way round."
    ),
    "position-counts-start": gettext_lazy("Where you start is not a step. Move first, then count."),
    "position-turns-wrong-way": gettext_lazy(
        "That was the other way round. Think how a clock's hands go."
    ),
    "position-coordinates-swapped": gettext_lazy(
        "Along the corridor first, and then up the stairs."
    ),
    "position-pattern-restarts": gettext_lazy("The repeating part is not finished yet."),
    "position-pattern-alternates": gettext_lazy(
        "This pattern does more than take turns. Say all of it aloud."
    ),
}
