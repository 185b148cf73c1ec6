"""What the sign-in pages and printouts show: links, QR codes, picture passwords and speech."""

from django import template

from classroom.picture_passwords import pictures_of
from classroom.speech_passes import pass_for
from groundwork import addresses
from groundwork.qr import qr_svg

register = template.Library()
register.filter("qr_code", qr_svg)
register.filter("password_pictures", pictures_of)
register.filter("speech_pass", pass_for)


@register.simple_tag(takes_context=True)
def address(context: template.Context, path: str) -> str:
    return addresses.absolute_url(context["request"], path)


@register.simple_tag
def is_reachable_from_home() -> bool:
    return addresses.is_reachable_from_home()
