"""Parts of a figure that are tapped: to shade them, to put a counter there, or to pick them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Literal, cast

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from quizzes.questions.controls.control import Control
from quizzes.questions.question import Entry, Figure, Invalid, Prompt

Mark = Literal["shade", "dot", "ring"]
_LOOKS = {
    "shade": '<path d="{path}" fill="#1c5fa8" fill-opacity=".6" stroke="#2b2a26"/>',
    "dot": '<circle cx="{x}" cy="{y}" r="{radius}" fill="#1c5fa8" stroke="#fff" stroke-width="2"/>',
    "ring": '<path d="{path}" fill="#ffc93c" fill-opacity=".3" stroke="#1c5fa8" stroke-width="4"/>',
}


@dataclass(frozen=True)
class Region:
    name: str  # For a blind pupil. Like a description, it does not tell whether it is right.
    path: str  # Its outline, as an SVG path in the figure's view box.
    x: float  # A point well inside it.
    y: float


def square_region(name: str, x: float, y: float, width: float, height: float = 0) -> Region:
    """Centred on the point."""
    height = height or width
    path = f"M{x - width / 2:g} {y - height / 2:g}h{width:g}v{height:g}h{-width:g}z"
    return Region(name, path, x, y)


@dataclass(frozen=True)
class Regions:
    """A prompt's `setup`. The figure gets about 450 by 340 pixels, and a region needs 48 by 48."""

    figure: Figure
    regions: Sequence[Region]
    mark: Mark = "shade"
    only_one: bool = False
    radius: float = 12  # Of a dot.

    def mark_of(self, region: Region) -> SafeString:
        place = {"x": f"{region.x:.1f}", "y": f"{region.y:.1f}", "radius": f"{self.radius:g}"}
        return format_html(_LOOKS[self.mark], path=region.path, **place)

    def marked(self, places: Collection[int]) -> Figure:
        marks = "".join(self.mark_of(self.regions[place]) for place in places)
        return replace(self.figure, svg=SafeString(f"{self.figure.svg[:-6]}{marks}</svg>"))

    def read(self, entry: Entry) -> tuple[int, ...] | Invalid:
        return read_places(entry, len(self.regions), only_one=self.only_one)


def read_places(entry: Entry, count: int, *, only_one: bool = False) -> tuple[int, ...] | Invalid:
    places = {str(place): place for place in range(count)}
    if not entry or not set(entry) <= set(places) or (only_one and len(entry) > 1):
        return Invalid(_("Tap the picture first."))
    return tuple(sorted({places[each] for each in entry}))


class RegionPicker(Control):
    template = "quizzes/controls/regions.html"
    assets = ("owlwood/css/controls/regions.css",)

    def how_on_paper(self, prompt: Prompt) -> str:
        setup = cast(Regions, prompt.setup)
        words = {
            "shade": _("Colour it in."),
            "dot": _("Draw a dot.") if setup.only_one else _("Draw dots."),
            "ring": _("Circle your answer.") if setup.only_one else _("Circle them."),
        }
        return words[setup.mark]

    def figure(self, prompt: Prompt) -> Figure:
        return cast(Regions, prompt.setup).figure

    def state(self, prompt: Prompt, typed: str) -> dict[str, object]:
        setup = cast(Regions, prompt.setup)
        return {
            "view_box": "0 0 {:g} {:g}".format(*setup.figure.size),
            "input": "radio" if setup.only_one else "checkbox",
            "regions": [(region, setup.mark_of(region)) for region in setup.regions],
        }
