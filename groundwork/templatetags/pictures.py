from functools import lru_cache

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from groundwork import pictures

register = template.Library()
register.filter("picture_url", pictures.picture_url)


@register.simple_tag
def picture(name: str, alt: str = "", css: str = "picture") -> SafeString:
    return _tag(name, alt, css) if alt else _ornament(name, css)


@lru_cache(maxsize=512)
def _ornament(name: str, css: str) -> SafeString:
    """A board shows dozens of these on every move."""
    return _tag(name, "", css)


def _tag(name: str, alt: str, css: str) -> SafeString:
    return format_html('<img class="{}" src="{}" alt="{}">', css, pictures.picture_url(name), alt)
