from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from groundwork import pictures

register = template.Library()
register.filter("picture_url", pictures.picture_url)


@register.simple_tag
def picture(name: str, alt: str = "", css: str = "picture") -> SafeString:
    return format_html('<img class="{}" src="{}" alt="{}">', css, pictures.picture_url(name), alt)
