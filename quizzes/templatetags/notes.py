from django import template

from classroom.models.notes import LONGEST_NOTE

register = template.Library()


@register.simple_tag
def longest_note() -> int:
    return LONGEST_NOTE
