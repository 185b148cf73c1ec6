"""All that can be found. A wood stores keys, so a key is never changed or taken away."""

from dataclasses import dataclass

from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from quizzes.family import wood
from quizzes.family.woodland.first_glade import GROWN_AT, HORIZON

SMALL, MIDDLING, LARGE = 7, 9, 13  # Percentages of a glade's width.


@dataclass(frozen=True)
class Kind(wood.Thing):
    size: float
    flies: bool


def _kinds(size: int, named: list[tuple[str, StrOrPromise]], flies: bool = False) -> list[Kind]:
    return [Kind(picture, picture, name, size, flies) for picture, name in named]


def _as_grown(thing: wood.Thing) -> Kind:
    _, top, size = GROWN_AT[thing.key]
    return Kind(thing.key, thing.picture, thing.name, size, flies=top < HORIZON)


_GROWING = _kinds(
    SMALL,
    [
        ("cherry-blossom", pgettext_lazy("wood", "cherry blossom")),
        ("herb", pgettext_lazy("wood", "herbs")),
        ("maple-leaf", pgettext_lazy("wood", "maple leaf")),
        ("fallen-leaf", pgettext_lazy("wood", "autumn leaves")),
        ("potted-plant", pgettext_lazy("wood", "pot plant")),
        ("bouquet", pgettext_lazy("wood", "bouquet")),
        ("ear-of-maize", pgettext_lazy("wood", "sweetcorn")),
        ("tomato", pgettext_lazy("wood", "tomato")),
        ("grapes", pgettext_lazy("wood", "grapes")),
        ("watermelon", pgettext_lazy("wood", "watermelon")),
        ("melon", pgettext_lazy("wood", "melon")),
        ("tangerine", pgettext_lazy("wood", "tangerine")),
        ("lemon", pgettext_lazy("wood", "lemon")),
        ("banana", pgettext_lazy("wood", "banana")),
        ("pineapple", pgettext_lazy("wood", "pineapple")),
        ("peach", pgettext_lazy("wood", "peach")),
        ("kiwifruit", pgettext_lazy("wood", "kiwi")),
        ("coconut", pgettext_lazy("wood", "coconut")),
        ("broccoli", pgettext_lazy("wood", "broccoli")),
        ("cucumber", pgettext_lazy("wood", "cucumber")),
        ("bell-pepper", pgettext_lazy("wood", "pepper")),
        ("jack_o_lantern", pgettext_lazy("wood", "pumpkin")),
        ("nest-with-eggs", pgettext_lazy("wood", "nest")),
        ("feather", pgettext_lazy("wood", "feather")),
        ("spiral-shell", pgettext_lazy("wood", "shell")),
        ("coral", pgettext_lazy("wood", "coral")),
        ("rock", pgettext_lazy("wood", "rock")),
        ("wood", pgettext_lazy("wood", "log")),
        ("gem-stone", pgettext_lazy("wood", "crystal")),
        ("spider-web", pgettext_lazy("wood", "cobweb")),
    ],
)
_TREATS = _kinds(
    SMALL,
    [
        ("honey-pot", pgettext_lazy("wood", "honey")),
        ("basket", pgettext_lazy("wood", "basket")),
        ("birthday-cake", pgettext_lazy("wood", "cake")),
        ("cupcake", pgettext_lazy("wood", "cupcake")),
        ("cookie", pgettext_lazy("wood", "biscuit")),
        ("doughnut", pgettext_lazy("wood", "doughnut")),
        ("soft-ice-cream", pgettext_lazy("wood", "ice cream")),
        ("lollipop", pgettext_lazy("wood", "lollipop")),
        ("pancakes", pgettext_lazy("wood", "pancakes")),
        ("pretzel", pgettext_lazy("wood", "pretzel")),
        ("pie", pgettext_lazy("wood", "pie")),
        ("cheese-wedge", pgettext_lazy("wood", "cheese")),
        ("slice-of-pizza", pgettext_lazy("wood", "pizza")),
        ("sandwich", pgettext_lazy("wood", "sandwich")),
        ("popcorn", pgettext_lazy("wood", "popcorn")),
        ("teapot", pgettext_lazy("wood", "teapot")),
        ("bread", pgettext_lazy("wood", "bread")),
        ("croissant", pgettext_lazy("wood", "croissant")),
    ],
)
_PLAYTHINGS = _kinds(
    MIDDLING,
    [
        ("teddy-bear", pgettext_lazy("wood", "teddy bear")),
        ("soccer-ball", pgettext_lazy("wood", "football")),
        ("yo_yo", pgettext_lazy("wood", "yo-yo")),
        ("boomerang", pgettext_lazy("wood", "boomerang")),
        ("magic-wand", pgettext_lazy("wood", "magic wand")),
        ("crown", pgettext_lazy("wood", "crown")),
        ("top-hat", pgettext_lazy("wood", "top hat")),
        ("artist-palette", pgettext_lazy("wood", "paints")),
        ("guitar", pgettext_lazy("wood", "guitar")),
        ("violin", pgettext_lazy("wood", "violin")),
        ("trumpet", pgettext_lazy("wood", "trumpet")),
        ("drum-with-drumsticks", pgettext_lazy("wood", "drum")),
        ("accordion", pgettext_lazy("wood", "accordion")),
        ("saxophone", pgettext_lazy("wood", "saxophone")),
        ("banjo", pgettext_lazy("wood", "banjo")),
        ("musical-keyboard", pgettext_lazy("wood", "piano")),
        ("telescope", pgettext_lazy("wood", "telescope")),
        ("compass", pgettext_lazy("wood", "compass")),
        ("world-map", pgettext_lazy("wood", "map")),
        ("old-key", pgettext_lazy("wood", "key")),
        ("izakaya-lantern", pgettext_lazy("wood", "lantern")),
        ("fire", pgettext_lazy("wood", "campfire")),
        ("ladder", pgettext_lazy("wood", "ladder")),
        ("bucket", pgettext_lazy("wood", "bucket")),
        ("chair", pgettext_lazy("wood", "chair")),
        ("amphora", pgettext_lazy("wood", "jug")),
        ("pinata", pgettext_lazy("wood", "piñata")),
        ("skateboard", pgettext_lazy("wood", "skateboard")),
        ("roller-skate", pgettext_lazy("wood", "roller skate")),
        ("ice-skate", pgettext_lazy("wood", "ice skate")),
        ("sled", pgettext_lazy("wood", "sledge")),
        ("scooter", pgettext_lazy("wood", "scooter")),
        ("bicycle", pgettext_lazy("wood", "bicycle")),
        ("fishing-pole-and-fish", pgettext_lazy("wood", "fishing rod")),
        ("ring-buoy", pgettext_lazy("wood", "life ring")),
        ("direct-hit", pgettext_lazy("wood", "target")),
        ("crystal-ball", pgettext_lazy("wood", "crystal ball")),
        ("snowman-without-snow", pgettext_lazy("wood", "snowman")),
        ("cactus", pgettext_lazy("wood", "cactus")),
        ("robot-face", pgettext_lazy("wood", "robot")),
        ("umbrella-on-ground", pgettext_lazy("wood", "sunshade")),
    ],
)
_LANDMARKS = _kinds(
    LARGE,
    [
        ("tent", pgettext_lazy("wood", "tent")),
        ("hut", pgettext_lazy("wood", "hut")),
        ("house-with-garden", pgettext_lazy("wood", "cottage")),
        ("european-castle", pgettext_lazy("wood", "castle")),
        ("fountain", pgettext_lazy("wood", "fountain")),
        ("playground-slide", pgettext_lazy("wood", "slide")),
        ("carousel-horse", pgettext_lazy("wood", "merry-go-round")),
        ("ferris-wheel", pgettext_lazy("wood", "big wheel")),
        ("circus-tent", pgettext_lazy("wood", "circus")),
        ("palm-tree", pgettext_lazy("wood", "palm tree")),
        ("christmas-tree", pgettext_lazy("wood", "tree with lights")),
        ("volcano", pgettext_lazy("wood", "volcano")),
        ("snow-capped-mountain", pgettext_lazy("wood", "mountain")),
        ("desert-island", pgettext_lazy("wood", "island")),
        ("sailboat", pgettext_lazy("wood", "sailing boat")),
        ("canoe", pgettext_lazy("wood", "canoe")),
        ("speedboat", pgettext_lazy("wood", "speedboat")),
        ("tractor", pgettext_lazy("wood", "tractor")),
        ("steam-locomotive", pgettext_lazy("wood", "train")),
        ("fire-engine", pgettext_lazy("wood", "fire engine")),
        ("recreational-vehicle", pgettext_lazy("wood", "camper van")),
        ("racing-car", pgettext_lazy("wood", "racing car")),
        ("bus", pgettext_lazy("wood", "bus")),
    ],
)
_IN_THE_SKY = _kinds(
    MIDDLING,
    [
        ("sun-with-face", pgettext_lazy("wood", "sun")),
        ("crescent-moon", pgettext_lazy("wood", "moon")),
        ("glowing-star", pgettext_lazy("wood", "star")),
        ("shooting-star", pgettext_lazy("wood", "shooting star")),
        ("cloud", pgettext_lazy("wood", "cloud")),
        ("snowflake", pgettext_lazy("wood", "snowflake")),
        ("ringed-planet", pgettext_lazy("wood", "planet")),
        ("comet", pgettext_lazy("wood", "comet")),
        ("balloon", pgettext_lazy("wood", "balloon")),
        ("kite", pgettext_lazy("wood", "kite")),
        ("parachute", pgettext_lazy("wood", "parachute")),
        ("rocket", pgettext_lazy("wood", "rocket")),
        ("helicopter", pgettext_lazy("wood", "helicopter")),
        ("small-airplane", pgettext_lazy("wood", "aeroplane")),
        ("flying-saucer", pgettext_lazy("wood", "flying saucer")),
        ("satellite", pgettext_lazy("wood", "satellite")),
    ],
    flies=True,
)
_LITTLE_ANIMALS = _kinds(
    SMALL,
    [
        ("frog-face", pgettext_lazy("wood", "frog")),
        ("ant", pgettext_lazy("wood", "ant")),
        ("beetle", pgettext_lazy("wood", "beetle")),
        ("cricket", pgettext_lazy("wood", "grasshopper")),
        ("worm", pgettext_lazy("wood", "worm")),
        ("spider", pgettext_lazy("wood", "spider")),
        ("hatching-chick", pgettext_lazy("wood", "chick")),
        ("hamster-face", pgettext_lazy("wood", "hamster")),
        ("crab", pgettext_lazy("wood", "crab")),
        ("shrimp", pgettext_lazy("wood", "shrimp")),
        ("lobster", pgettext_lazy("wood", "lobster")),
        ("tropical-fish", pgettext_lazy("wood", "angelfish")),
        ("blowfish", pgettext_lazy("wood", "pufferfish")),
    ],
)
_MIDDLING_ANIMALS = _kinds(
    MIDDLING,
    [
        ("fox-face", pgettext_lazy("wood", "fox")),
        ("wolf-face", pgettext_lazy("wood", "wolf")),
        ("bear-face", pgettext_lazy("wood", "bear")),
        ("raccoon", pgettext_lazy("wood", "raccoon")),
        ("skunk", pgettext_lazy("wood", "skunk")),
        ("cat", pgettext_lazy("wood", "cat")),
        ("dog", pgettext_lazy("wood", "dog")),
        ("poodle", pgettext_lazy("wood", "poodle")),
        ("sheep", pgettext_lazy("wood", "sheep")),
        ("ram", pgettext_lazy("wood", "ram")),
        ("goat", pgettext_lazy("wood", "goat")),
        ("pig", pgettext_lazy("wood", "pig")),
        ("rooster", pgettext_lazy("wood", "cockerel")),
        ("turkey", pgettext_lazy("wood", "turkey")),
        ("peacock", pgettext_lazy("wood", "peacock")),
        ("flamingo", pgettext_lazy("wood", "flamingo")),
        ("penguin", pgettext_lazy("wood", "penguin")),
        ("seal", pgettext_lazy("wood", "seal")),
        ("koala", pgettext_lazy("wood", "koala")),
        ("panda-face", pgettext_lazy("wood", "panda")),
        ("sloth", pgettext_lazy("wood", "sloth")),
        ("monkey", pgettext_lazy("wood", "monkey")),
        ("snake", pgettext_lazy("wood", "snake")),
        ("octopus", pgettext_lazy("wood", "octopus")),
        ("squid", pgettext_lazy("wood", "squid")),
        ("dodo", pgettext_lazy("wood", "dodo")),
        ("lion-face", pgettext_lazy("wood", "lion")),
        ("zebra-face", pgettext_lazy("wood", "zebra")),
    ],
)
_LARGE_ANIMALS = _kinds(
    LARGE,
    [
        ("horse", pgettext_lazy("wood", "horse")),
        ("cow", pgettext_lazy("wood", "cow")),
        ("llama", pgettext_lazy("wood", "llama")),
        ("kangaroo", pgettext_lazy("wood", "kangaroo")),
        ("tiger", pgettext_lazy("wood", "tiger")),
        ("leopard", pgettext_lazy("wood", "leopard")),
        ("elephant", pgettext_lazy("wood", "elephant")),
        ("giraffe-face", pgettext_lazy("wood", "giraffe")),
        ("hippopotamus", pgettext_lazy("wood", "hippo")),
        ("rhinoceros", pgettext_lazy("wood", "rhino")),
        ("bactrian-camel", pgettext_lazy("wood", "camel")),
        ("gorilla", pgettext_lazy("wood", "gorilla")),
        ("orangutan", pgettext_lazy("wood", "orangutan")),
        ("crocodile", pgettext_lazy("wood", "crocodile")),
        ("dolphin", pgettext_lazy("wood", "dolphin")),
        ("spouting-whale", pgettext_lazy("wood", "whale")),
        ("shark", pgettext_lazy("wood", "shark")),
        ("mammoth", pgettext_lazy("wood", "mammoth")),
        ("sauropod", pgettext_lazy("wood", "diplodocus")),
        ("t_rex", pgettext_lazy("wood", "tyrannosaur")),
    ],
)
_FLYING_ANIMALS = _kinds(
    MIDDLING,
    [
        ("bird", pgettext_lazy("wood", "bird")),
        ("parrot", pgettext_lazy("wood", "parrot")),
        ("dragon", pgettext_lazy("wood", "dragon")),
    ],
    flies=True,
)

# What belongs in a wood comes first, and is offered more often.
FOR_EFFORT = [
    *map(_as_grown, wood.PLANTS),
    *_LANDMARKS,
    *_IN_THE_SKY,
    *_PLAYTHINGS,
    *_GROWING,
    *_TREATS,
]
FOR_SKILLS = [
    *map(_as_grown, wood.ANIMALS),
    *_FLYING_ANIMALS,
    *_MIDDLING_ANIMALS,
    *_LITTLE_ANIMALS,
    *_LARGE_ANIMALS,
]
KINDS = {kind.key: kind for kind in FOR_EFFORT + FOR_SKILLS}


def kinds_named(keys: str) -> list[Kind]:
    return [KINDS[key] for key in keys.split()]
