"""Links, QR codes and picture passwords, as they are shown to a teacher or printed."""

from django import template
from django.conf import settings

from classroom.picture_passwords import pictures_of
from groundwork.addresses import absolute_url
from groundwork.qr import qr_svg

register = template.Library()
register.filter("qr_code", qr_svg)
register.filter("password_pictures", pictures_of)


@register.simple_tag(takes_context=True)
def address(context: template.Context, path: str) -> str:
    return absolute_url(context["request"], path)


@register.simple_tag
def is_reachable_from_home() -> bool:
    return bool(settings.PUBLIC_URL)
