"""What a class builds together. Every answer adds to it, and nobody's part is kept."""

from dataclasses import dataclass

from django.db.models import Count, Max
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from classroom.models import SchoolClass
from quizzes.family.woodland.gifts import EFFORT
from quizzes.family.woodland.kinds import Kind, kinds_named
from quizzes.models import Answer, ClassProgress

ANSWERS_PER_PUPIL = 300


@dataclass(frozen=True)
class Scene:
    name: StrOrPromise
    land: str
    pieces: list[Kind]  # In the order in which they come. The last stands in the middle.


SCENES = [
    Scene(
        pgettext_lazy("class goal", "A picnic in the wood"),
        "meadow",
        kinds_named("sandwich watermelon cheese-wedge teapot pie cupcake basket birthday-cake"),
    ),
    Scene(
        pgettext_lazy("class goal", "A home for the river animals"),
        "river",
        kinds_named("reeds lily frog-face duck fish otter beaver swan"),
    ),
    Scene(
        pgettext_lazy("class goal", "An autumn camp"),
        "autumn",
        kinds_named("wood fire chestnut jack_o_lantern izakaya-lantern guitar hedgehog tent"),
    ),
    Scene(
        pgettext_lazy("class goal", "A forest band"),
        "dusk",
        kinds_named(
            "drum-with-drumsticks trumpet violin banjo saxophone accordion guitar musical-keyboard"
        ),
    ),
    Scene(
        pgettext_lazy("class goal", "A castle in the snow"),
        "snow",
        kinds_named("sled snowman-without-snow ice-skate penguin fir deer crown european-castle"),
    ),
    Scene(
        pgettext_lazy("class goal", "A journey to the stars"),
        "night",
        kinds_named(
            "telescope glowing-star crescent-moon comet satellite ringed-planet robot-face rocket"
        ),
    ),
    Scene(
        pgettext_lazy("class goal", "A farm of our own"),
        "orchard",
        kinds_named("hatching-chick rooster pig sheep goat cow horse tractor"),
    ),
    Scene(
        pgettext_lazy("class goal", "A valley of dinosaurs"),
        "mountain",
        kinds_named("nest-with-eggs palm-tree lizard tortoise crocodile volcano t_rex sauropod"),
    ),
    Scene(
        pgettext_lazy("class goal", "A garden full of flowers"),
        "garden",
        kinds_named("seedling tulip daisy rose bee sunflower butterfly fountain"),
    ),
    Scene(
        pgettext_lazy("class goal", "A voyage to the island"),
        "shore",
        kinds_named("world-map compass spiral-shell crab parrot dolphin spouting-whale sailboat"),
    ),
    Scene(
        pgettext_lazy("class goal", "A dragon's treasure"),
        "mountain",
        kinds_named("old-key amphora gem-stone magic-wand crystal-ball crown unicorn dragon"),
    ),
    Scene(
        pgettext_lazy("class goal", "A summer fair"),
        "meadow",
        kinds_named(
            "balloon popcorn soft-ice-cream pinata "
            "playground-slide carousel-horse circus-tent ferris-wheel"
        ),
    ),
]


@dataclass(frozen=True)
class Goal:
    number: int
    share: float

    @property
    def scene(self) -> Scene:
        return SCENES[self.number % len(SCENES)]

    @property
    def picture(self) -> str:
        return self.scene.pieces[-1].picture

    @property
    def percent(self) -> int:
        return int(100 * self.share)

    @property
    def is_reached(self) -> bool:
        return self.share >= 1

    @property
    def pieces(self) -> list[tuple[Kind, bool]]:
        """Each with whether it has come."""
        come = int(self.share * len(self.scene.pieces))
        return [(kind, index < come) for index, kind in enumerate(self.scene.pieces)]

    @property
    def earlier(self) -> list["Goal"]:
        """Those reached before it, back to where the scenes repeat."""
        return [Goal(number, 1) for number in range(self.number)[1 - len(SCENES) :]]

    @property
    def on_show(self) -> "Goal":
        """A reached goal is celebrated until the next has its first piece."""
        has_begun = self.pieces[0][1]
        return self if has_begun or not self.number else Goal(self.number - 1, 1)


def goal_of(school_class: SchoolClass) -> Goal:
    """Answers are added as a share of a goal, so nobody's joining or leaving sets it back."""
    row, _ = ClassProgress.objects.get_or_create(school_class=school_class)
    pupils = list(school_class.pupils.filter(archived_at=None).values_list("pk", flat=True))
    since = Answer.objects.filter(EFFORT, pupil__in=pupils, pk__gt=row.counted_to)
    new = since.aggregate(count=Count("pk"), last=Max("pk"))
    if new["count"]:
        row.goals += new["count"] / (ANSWERS_PER_PUPIL * len(pupils))
        # Of two requests that counted the same answers, only one adds them.
        unchanged = ClassProgress.objects.filter(pk=row.pk, counted_to=row.counted_to)
        unchanged.update(goals=row.goals, counted_to=new["last"])
    reached, share = divmod(round(row.goals, 9), 1)
    return Goal(int(reached), share)
