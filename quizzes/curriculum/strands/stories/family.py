"""What a family is told of each mistake, and what they can try at home."""

from django.utils.translation import gettext_lazy as _

from quizzes.curriculum.strand import ForFamily

MISTAKES = {
    "story-keyword": ForFamily(
        _("One word, such as “more”, sometimes decides the sum before the whole story is heard."),
        _(
            "Tell a puzzle at the table: “I have seven peas. That is two more than you have.” Lay "
            "it out on your plates before anyone works it out."
        ),
    ),
    "story-always-adds": ForFamily(
        _(
            "The numbers in a story tend to get added, whatever happens in it. Adding is the most "
            "familiar tool."
        ),
        _(
            "Tell tiny stories with toys and no numbers: some ducks swim away, some arrive. Are "
            "there more now, or fewer? Only then tell them with numbers."
        ),
    ),
    "story-number-repeated": ForFamily(
        _(
            "The answer is sometimes a number that the story already gave. The next step is to "
            "hear what is being asked."
        ),
        _(
            "Play detectives with a picture book. Make up a number puzzle about a page, then draw "
            "what you know, and a question mark for what you must find."
        ),
    ),
    "story-compare-as-amount": ForFamily(
        _(
            "“How many more?” is sometimes heard as “how many?”. It is one of the trickiest "
            "phrases in early maths."
        ),
        _(
            "Build two towers of bricks side by side. Snap off the part that sticks up, and count "
            "only that: it is how many more."
        ),
    ),
    "story-groups-multiplied": ForFamily(
        _(
            "In stories about sharing, the numbers sometimes get multiplied. Seeing the equal "
            "groups is already a good start."
        ),
        _(
            "Before sharing out twelve apple slices among three people, ask whether anyone can "
            "get more than twelve. Then share them and see."
        ),
    ),
}
