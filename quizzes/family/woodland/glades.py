"""A wood is a row of glades, each a screen of spots. One thing stands on a spot."""

from dataclasses import dataclass

from quizzes.family.woodland.first_glade import GROWN_AT, HORIZON
from quizzes.family.woodland.kinds import KINDS, Kind
from quizzes.family.woodland.places import PLACES, Place

Layout = dict[str, str]  # The key of what stands on each spot, by the spot's name.

# Fewer than any glade has spots on the ground, so that there is always room.
THINGS_TO_A_GLADE = 30
_FIRST = [(left, top) for left, top, _ in GROWN_AT.values()]
_FURTHER = [(14 + 14.5 * column, 12 + 11 * (column % 2)) for column in range(6)] + [
    (7 + 10.75 * (column + row % 2 / 2), 48 + 14 * row + 2 * (column % 2))
    for row in range(4)
    for column in range(9 - row % 2)
]
_LANDS = list(PLACES.values())


@dataclass(frozen=True)
class Spot:
    name: str  # `GLADE-NUMBER`
    left: float
    top: float
    kind: Kind | None

    @property
    def css(self) -> str:
        size = self.kind.size if self.kind else 0
        return f"left: {self.left:g}%; top: {self.top:g}%; --size: {size:g}"

    def has_room_for(self, kind: Kind) -> bool:
        return self.kind is None and (kind.flies or self.top >= HORIZON)


@dataclass(frozen=True)
class Glade:
    number: int
    layout: Layout

    @property
    def place(self) -> Place | None:
        """Whose landscape it has. The first has its own."""
        return _LANDS[(self.number - 1) % len(_LANDS)] if self.number else None

    @property
    def spots(self) -> list[Spot]:
        """The farthest first, so that what is nearer is drawn over it."""
        spots = []
        for index, (left, top) in enumerate(_FURTHER if self.number else _FIRST):
            name = f"{self.number}-{index}"
            spots.append(Spot(name, left, top, KINDS.get(self.layout.get(name, ""))))
        return sorted(spots, key=lambda spot: spot.top)

    def room_for(self, kind: Kind) -> list[Spot]:
        return [spot for spot in self.spots if spot.has_room_for(kind)]


def glades_of(layout: Layout) -> list[Glade]:
    return [Glade(number, layout) for number in range(1 + len(layout) // THINGS_TO_A_GLADE)]


def glade_with(layout: Layout, spot_name: str) -> Glade | None:
    number = spot_name.partition("-")[0]
    return next((glade for glade in glades_of(layout) if str(glade.number) == number), None)


def has_room(layout: Layout, spot_name: str, kind: Kind) -> bool:
    glade = glade_with(layout, spot_name)
    return glade is not None and any(spot.name == spot_name for spot in glade.room_for(kind))


def as_grown(keys: list[str]) -> Layout:
    """Things that grew by themselves, each where it always stood."""
    return {f"0-{index}": key for index, key in enumerate(GROWN_AT) if key in keys}
