import json
from typing import Any

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.boards import months_layout, owl_layout
from groundwork.pictures import picture_url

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


@register.filter
def compact_json(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"))
