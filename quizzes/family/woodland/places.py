"""The places that a walk can go to. Each stands for a strand."""

from dataclasses import dataclass, replace
from random import Random

from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from quizzes.curriculum.registry import STRANDS
from quizzes.family.woodland.kinds import KINDS, Kind, kinds_named

_SIGNS = {"counting": "1 2 3", "place-value": "10", "sums": "+ −", "fractions": "½"}


@dataclass(frozen=True)
class Place:
    strand: str  # Empty where any strand may come.
    name: StrOrPromise
    land: str  # The class `land--LAND` in land.css.
    landmark: Kind
    dwellers: list[Kind]

    @property
    def subject(self) -> StrOrPromise:
        if self.strand:
            return STRANDS[self.strand].title
        return pgettext_lazy("place", "A bit of everything")

    @property
    def sign(self) -> str:
        """Its maths without words, where symbols say it better than `emblem`."""
        return _SIGNS.get(self.strand, "")

    @property
    def emblem(self) -> str:
        return STRANDS[self.strand].topics[0].picture if self.strand else "owl"

    def met_on(self, seed: int, stops: int) -> list[Kind]:
        """Who and what hides along one walk."""
        return Random(seed).sample(self.dwellers, stops)


OWLS_PATH = Place(
    "",
    pgettext_lazy("place", "Owl's Path"),
    "wood",
    KINDS["hut"],
    kinds_named(
        "hedgehog squirrel toadstool deer fox-face badger "
        "rabbit blueberries snail boar bird nest-with-eggs"
    ),
)
PLACES = {
    place.strand: place
    for place in [
        Place(
            "counting",
            pgettext_lazy("place", "Ladybird Meadow"),
            "meadow",
            KINDS["ladybird"],
            kinds_named(
                "ladybird butterfly tulip daisy caterpillar snail "
                "clover cricket rabbit mouse sunflower beetle"
            ),
        ),
        Place(
            "place-value",
            pgettext_lazy("place", "Crystal Mountain"),
            "mountain",
            KINDS["gem-stone"],
            kinds_named(
                "goat ram eagle gem-stone bear-face wolf-face llama fir crown old-key dragon lizard"
            ),
        ),
        Place(
            "sums",
            pgettext_lazy("place", "Apple Orchard"),
            "orchard",
            KINDS["apple"],
            kinds_named(
                "apple pear cherries peach hedgehog basket bird worm squirrel grapes ladder pie"
            ),
        ),
        Place(
            "times",
            pgettext_lazy("place", "Bee Garden"),
            "garden",
            KINDS["bee"],
            kinds_named(
                "bee honey-pot sunflower rose mallow butterfly "
                "bear-face tulip strawberry peacock cherry-blossom carrot"
            ),
        ),
        Place(
            "stories",
            pgettext_lazy("place", "Story Camp"),
            "dusk",
            KINDS["tent"],
            kinds_named(
                "fire guitar dragon unicorn crown magic-wand "
                "fox-face izakaya-lantern raccoon teddy-bear crystal-ball frog-face"
            ),
        ),
        Place(
            "fractions",
            pgettext_lazy("place", "Picnic Glade"),
            "meadow",
            KINDS["basket"],
            kinds_named(
                "slice-of-pizza watermelon birthday-cake sandwich pie cookie "
                "cheese-wedge ant teapot pancakes dog kite"
            ),
        ),
        Place(
            "calendar",
            pgettext_lazy("place", "Falling Leaf Hill"),
            "autumn",
            KINDS["fallen-leaf"],
            kinds_named(
                "tulip sunflower fallen-leaf snowman-without-snow chestnut jack_o_lantern "
                "hatching-chick strawberry sled toadstool hedgehog squirrel"
            ),
        ),
        Place(
            "time",
            pgettext_lazy("place", "Moonlight Hill"),
            "night",
            KINDS["crescent-moon"],
            kinds_named(
                "bat glowing-star shooting-star badger wolf-face telescope "
                "rocket ringed-planet rooster cat izakaya-lantern flying-saucer"
            ),
        ),
        Place(
            "money",
            pgettext_lazy("place", "Forest Market"),
            "orchard",
            KINDS["circus-tent"],
            kinds_named(
                "bread cheese-wedge carrot honey-pot pretzel balloon "
                "teddy-bear lollipop tomato bouquet yo_yo pig"
            ),
        ),
        Place(
            "measures",
            pgettext_lazy("place", "Beaver River"),
            "river",
            KINDS["beaver"],
            kinds_named(
                "beaver otter wood canoe fish bucket "
                "frog-face reeds crocodile tortoise sailboat duck"
            ),
        ),
        Place(
            "shapes",
            pgettext_lazy("place", "Snow Castle"),
            "snow",
            KINDS["european-castle"],
            kinds_named(
                "snowflake penguin snowman-without-snow seal sled ice-skate "
                "gem-stone mammoth deer christmas-tree crown rabbit"
            ),
        ),
        Place(
            "position",
            pgettext_lazy("place", "Treasure Island"),
            "shore",
            KINDS["palm-tree"],
            kinds_named(
                "world-map compass parrot crab spiral-shell old-key "
                "monkey coconut octopus gem-stone dolphin tortoise"
            ),
        ),
        Place(
            "data",
            pgettext_lazy("place", "Duck Pond"),
            "river",
            KINDS["duck"],
            kinds_named(
                "duck swan frog-face lily fish reeds "
                "flamingo snail hatching-chick otter feather butterfly"
            ),
        ),
    ]
}


def place_of(strand: str) -> Place:
    """A strand with no place of its own borrows the owl's."""
    return PLACES.get(strand) or replace(OWLS_PATH, strand=strand)
