"""Help with shapes, and what a child is told after each mistake."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from quizzes.curriculum import number_help
from quizzes.curriculum.figures import aids
from quizzes.curriculum.figures import drawing as draw
from quizzes.curriculum.figures.figure import figure_of
from quizzes.curriculum.help import Help, Hint, helps
from quizzes.curriculum.strands.shapes import (
    angles,
    flat,
    lines,
    naming,
    on_paper,
    parts,
    solids,
    symmetry,
)
from quizzes.curriculum.strands.shapes.specimens import Specimen, described, drawn, traits
from quizzes.curriculum.strands.shapes.terms import NAMES
from quizzes.questions.question import Figure

_EVERY = (*flat.TRAITS, *lines.TRAITS, *solids.TRAITS)


def _in_a_row(*specimens: tuple[Specimen, str]) -> Figure:
    shapes, width = [], min(112, 340 / len(specimens))
    for place, (specimen, caption) in enumerate(specimens):
        x = 170 + width * (place - (len(specimens) - 1) / 2)
        shapes.append(draw.placed(drawn(specimen, True), x, 56, width / 140))
        if caption:
            shapes.append(aids.scale([draw.text(x, 118, caption, 17, room=width - 4)]))
    words = " ".join(f"{caption} {described(specimen)}".strip() for specimen, caption in specimens)
    return figure_of(shapes, words, (340, 132))


def _example_of(term: str, unlike: str = "") -> Specimen:
    fitting = [
        (name, turn, 100) for name in _EVERY for turn in (0, 90, 45) if term in traits(name, turn)
    ]
    return next((each for each in fitting if each[0] != unlike), fitting[0])


def _book_corner() -> Hint:
    words = _("A right angle is like the corner of a book. Hold a corner up to each angle.")
    return Hint(words, aside=_in_a_row((("angle-90", 0, 100), "")))


@helps.register
def _tap_all(question: naming.TapAll) -> Help:
    words = _("Here is an example. Others may be turned, or of another size.")
    step = _("Check each picture for this: %(sign)s.")
    example = _in_a_row((_example_of(question.wanted), ""))
    return Help(Hint(words, example), Hint(step % {"sign": question.sign()}))


@helps.register
def _name_it(question: naming.NameIt) -> Help:
    words = _(
        "Go over it with your finger. What is straight, what is round, and where does it end?"
    )
    step = _("Here is an example for each name. Which is most like yours?")
    terms = [list(NAMES)[each] for each in question.offered]
    examples = ((_example_of(term, question.specimen[0]), str(NAMES[term])) for term in terms)
    return Help(Hint(words), Hint(step, aside=_in_a_row(*examples)))


@helps.register
def _congruent(question: naming.Congruent) -> Help:
    words = _("These would cover each other, though they are turned differently.")
    step = _("Find the pictures with the same shape first. Then compare their sizes.")
    pair = _in_a_row((("tall", 0, 100), ""), (("tall", 120, 100), ""))
    return Help(Hint(words, pair), Hint(step))


@helps.register
def _count_parts(question: parts.CountParts) -> Help:
    marking = _("Mark each with your finger as you count it.")
    if question.part == "right":
        return Help(_book_corner(), Hint(marking))
    if question.part == "mirrors":
        step = _("Try folding it across, down, and through its corners. Do the halves match?")
        return Help(Hint(_("Draw each fold line with your finger.")), Hint(step))
    step = _("Start at the top and go round. Stop when you are back at your first mark.")
    if question.specimen[0] in solids.TRAITS:
        step = _(
            "Count the top, then the bottom, then the middle. The dashes show what is at the back."
        )
    return Help(Hint(marking), Hint(step))


@helps.register
def _order_angles(question: angles.OrderAngles) -> Help:
    step = _("Open your hands like each angle. The length of the arms does not matter.")
    return number_help.ordering(Hint(step))


@helps.register
def _angles_in_turn(question: angles.AnglesInTurn) -> Help:
    step = _("Draw a cross through the middle. Count the corners that the arrow passes through.")
    return Help(_book_corner(), Hint(step))


@helps.register
def _crossing(question: angles.Crossing) -> Help:
    words = _("Go along both lines with your finger.")
    step = _("Which point lies on both lines at once?")
    return Help(Hint(words), Hint(step))


@helps.register
def _last_corner(question: on_paper.LastCorner) -> Help:
    words = _("Here is an example. Others may be turned, or of another size.")
    step = _("Opposite sides are equally long and go the same way. Count the squares of a side.")
    return Help(Hint(words, _in_a_row((_example_of(question.name), ""))), Hint(step))


@helps.register
def _draw_segment(question: on_paper.DrawSegment) -> Help:
    words = _("Put your finger on the dot, and go along the paper's line.")
    step = _("Where you start is not a step. Move first, then count.")
    return Help(Hint(words), Hint(step))


@helps.register
def _draw_rectangle(question: on_paper.DrawRectangle) -> Help:
    words = _("Colour a row first, as long as the rectangle.")
    step = _("Put rows like it underneath, until it is wide enough.")
    return Help(Hint(words), Hint(step))


def _butterfly() -> Hint:
    words = _("Folded along a mirror line, the halves match like a butterfly's wings.")
    shapes = [
        draw.group(
            [
                draw.shape(
                    "path",
                    d="M0 50C30 -10 90 0 62 56C90 110 20 116 0 66z",
                    fill=draw.SUN,
                    stroke=draw.INK,
                    stroke_width=2,
                ),
                draw.counter(42, 32, 9),
            ],
            transform=f"translate(170 8) scale({side} 1)",
        )
        for side in (1, -1)
    ]
    return Hint(words, figure_of([*shapes, aids.guide("M170 2v124")], words, (340, 128)))


@helps.register
def _mirror_lines(question: symmetry.MirrorLines) -> Help:
    step = _("Pick a corner. Is there a corner straight across the line, just as far away?")
    return Help(_butterfly(), Hint(step))


@helps.register
def _finish_mirror(question: symmetry.FinishMirror) -> Help:
    step = _(
        "Start next to the line. Each square's partner is just as far away, on the other side."
    )
    return Help(_butterfly(), Hint(step))


MISTAKES = {
    "shape-turned-not-known": gettext_lazy(
        "A shape keeps its name when it is turned. Tilt your head and look again."
    ),
    "shape-thin-triangle": gettext_lazy("Thin shapes count too. Count their sides."),
    "shape-only-regular": gettext_lazy("The sides need not be equally long. Just count them."),
    "shape-square-no-rectangle": gettext_lazy(
        "Look only at the corners. The sides may be all equal, or not."
    ),
    "shape-right-angle-upright": gettext_lazy(
        "An angle stays the same when it is turned. Look at the tilted ones too."
    ),
    "shape-parallel-not-touching": gettext_lazy(
        "Imagine the lines going on and on. Would they ever meet?"
    ),
    "shape-only-parts-in-view": gettext_lazy("Some are hiding at the back. Count those too."),
    "shape-edges-for-corners": gettext_lazy(
        "An edge is a line. A corner is a point where edges meet."
    ),
    "shape-longer-arms": gettext_lazy(
        "Long arms do not make an angle larger. Look how wide it opens."
    ),
    "shape-any-halving-line": gettext_lazy(
        "Equal halves are not enough. Folded, they must lie on each other."
    ),
    "shape-slides-for-mirror": gettext_lazy(
        "A mirror turns the picture round. What is near the line stays near it."
    ),
}
