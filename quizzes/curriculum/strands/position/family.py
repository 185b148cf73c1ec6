"""What a family is told of each mistake, and what they can try at home."""

from django.utils.translation import gettext_lazy as _

from quizzes.curriculum.strand import ForFamily

MISTAKES = {
    "position-left-for-right": ForFamily(
        _("Left and right sometimes change places. They take years to become automatic."),
        _(
            "Put a hair band on your child’s left wrist. Hide a toy, and lead the way to it with "
            "only “left”, “right” and “forward”."
        ),
    ),
    "position-own-left": ForFamily(
        _(
            "Left and right are known, but it is still a surprise that they swap for someone "
            "facing us."
        ),
        _(
            "Tie a ribbon on a teddy’s right paw while it sits facing the same way as you. Turn "
            "it to face you, and see where the ribbon goes."
        ),
    ),
    "position-counts-start": ForFamily(
        _(
            "When moving on a grid, the starting square gets counted as a step, so the move ends "
            "one short."
        ),
        _(
            "Play robots on floor tiles or paving stones. Give orders such as “three forward”, "
            "and beep only when a foot lands on a new tile."
        ),
    ),
    "position-turns-wrong-way": ForFamily(
        _("Turns sometimes go the other way round. “Clockwise” is a new word for a new idea."),
        _(
            "Watch which way a clock’s hands go. Then stir a pot, close a jar and spin round "
            "yourselves, saying “with the clock” or “against it”."
        ),
    ),
    "position-coordinates-swapped": ForFamily(
        _(
            "The two numbers that name a point sometimes swap. Their order is simply an agreement "
            "to be learnt."
        ),
        _(
            "Hide treasure on squared paper, and take turns to guess where. Walk a finger from 0 "
            "each time: first along, then up."
        ),
    ),
    "position-pattern-restarts": ForFamily(
        _(
            "A pattern that stops partway is sometimes started again from its beginning, and not "
            "carried on."
        ),
        _(
            "Lay fork, spoon, cup, over and over, and stop in the middle. Put each full set on "
            "its own napkin, and see what the last one lacks."
        ),
    ),
    "position-pattern-alternates": ForFamily(
        _(
            "Every pattern is expected to be two things taking turns. Longer repeats are the next "
            "step."
        ),
        _(
            "Make up a dance such as clap, clap, stamp. Repeat it until the other can join in, "
            "then lay the same pattern with socks."
        ),
    ),
}
