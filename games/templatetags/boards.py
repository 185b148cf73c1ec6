import json
from math import sqrt
from typing import Any

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.boards import months_layout, owl_layout
from games.boards.geometry import Point, polar
from groundwork.pictures import picture_url

APPLES = 28

register = template.Library()
register.simple_tag(months_layout.artwork, name="months_artwork")
register.simple_tag(owl_layout.artwork, name="owl_artwork")


@register.simple_tag
def sprite(name: str, size: int, x: int = 0, y: int = 0) -> SafeString:
    """A picture inside an SVG, by its middle. Old tablets know only `xlink:href`."""
    return format_html(
        '<image xlink:href="{0}" x="{1}" y="{2}" width="{3}" height="{3}"/>',
        picture_url(name),
        x - size // 2,
        y - size // 2,
        size,
    )


@register.simple_tag
def apple_spots() -> list[Point]:
    """Where the shared tree's apples hang, from the middle of its crown outwards."""
    return [polar(9.5 * sqrt(n + 0.5), 137.5 * n).shifted(0, -96) for n in range(APPLES)]


@register.filter
def compact_json(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"))
