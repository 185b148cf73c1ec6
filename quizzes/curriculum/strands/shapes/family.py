"""What a family is told of each mistake, and what they can try at home."""

from django.utils.translation import gettext_lazy as _

from quizzes.curriculum.strand import ForFamily

MISTAKES = {
    "shape-turned-not-known": ForFamily(
        _(
            "A square that stands on its corner seems to be another shape. Books nearly always "
            "draw them sitting flat."
        ),
        _(
            "Spin a square napkin on the table. Each time it stops, check its sides and corners, "
            "and ask whether it is still a square."
        ),
    ),
    "shape-thin-triangle": ForFamily(
        _(
            "Long, thin triangles are not yet counted as triangles. They look little like the "
            "usual picture."
        ),
        _(
            "Hold a loop of wool tight at three points. Pull it into the oddest, thinnest shapes "
            "you can, and count the sides each time."
        ),
    ),
    "shape-only-regular": ForFamily(
        _(
            "Shapes with five or six sides are known when they are neat and even, but not yet "
            "when they are lopsided."
        ),
        _(
            "Break dry spaghetti into six uneven pieces, and join them into a closed shape. How "
            "many different hexagons can you make?"
        ),
    ),
    "shape-square-no-rectangle": ForFamily(
        _(
            "A square is not yet seen as a special kind of rectangle. That surprises many adults "
            "too."
        ),
        _(
            "Go on a rectangle hunt with one rule: four straight sides and four corners like a "
            "book’s. Test a door, a tray and a square tile."
        ),
    ),
    "shape-right-angle-upright": ForFamily(
        _("Right angles are spotted when they stand upright, but not yet when they are tilted."),
        _(
            "Tear the corner off an envelope. Fit it into the corner of a book, then tilt the "
            "book and try again. Hunt for more at home."
        ),
    ),
    "shape-parallel-not-touching": ForFamily(
        _(
            "Any two lines that do not touch are taken as parallel, even if they would meet "
            "further on."
        ),
        _(
            "Lay two pencils on the floor as a railway. Carry each rail on with string: do they "
            "stay the same distance apart, or meet?"
        ),
    ),
    "shape-only-parts-in-view": ForFamily(
        _(
            "In a picture of a solid shape, only the parts that can be seen get counted. "
            "Imagining the back takes practice."
        ),
        _(
            "Stand a box on the table, and count the sides you can see without moving. Then pick "
            "it up, and number every side with a pen."
        ),
    ),
    "shape-edges-for-corners": ForFamily(
        _("The words “edge” and “corner” sometimes change places."),
        _(
            "Build a cube from cocktail sticks and bits of apple. The sticks are its edges and "
            "the apple bits its corners. Count each, then eat the corners."
        ),
    ),
    "shape-longer-arms": ForFamily(
        _(
            "An angle drawn with longer lines seems bigger. The next step is to look at how wide "
            "it opens."
        ),
        _(
            "Make an angle with two teaspoons, and lay two wooden spoons along them. The arms are "
            "longer now, but has the opening changed?"
        ),
    ),
    "shape-any-halving-line": ForFamily(
        _(
            "Any line that cuts a shape in half is taken for a mirror line, even when the halves "
            "would not fold onto each other."
        ),
        _(
            "Fold a sheet of paper down the middle, and another from corner to corner. Hold them "
            "up to the window: which halves match exactly?"
        ),
    ),
    "shape-slides-for-mirror": ForFamily(
        _("A mirror picture is sometimes copied across just as it is, without being flipped."),
        _(
            "Paint a flag on one half of a sheet, and fold it while it is wet. Before you open "
            "it, guess which way the new flag points."
        ),
    ),
}
