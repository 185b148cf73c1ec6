"""What the question's templates cannot work out for themselves."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from quizzes.delivery.showing import Shown, showing
from quizzes.models import OpenQuestion
from quizzes.questions.controls.control import Room
from quizzes.questions.controls.registry import CONTROLS, is_ornament
from quizzes.questions.question import Prompt, Question

register = template.Library()

LONGEST_SHORT_TEXT = 44
_BEFORE_A_UNIT = re.compile(r"(?<=[0-9]) (?=(?:[mcdk]?m|k?g|dag|[md]?l|zł|gr|€|°C)(?!\w))")


@dataclass(frozen=True)
class DrawnControl:
    template: str
    state: object
    needs_ok: bool
    how: str
    spoken: str
    classes: str
    is_short: bool
    ornament: str
    photo: str


@register.simple_tag
def control_for(prompt: Prompt, typed: str = "") -> DrawnControl:
    control, how = CONTROLS[prompt.control], CONTROLS[prompt.control].how(prompt)
    looks = {
        prompt.control: True,
        "crowded": control.room(prompt) == Room.WHOLE_SCREEN,
        "figured": prompt.figure,
        "displayed": prompt.figure and prompt.display,
    }
    ornament = prompt.picture_url if is_ornament(prompt.picture_url) else ""
    return DrawnControl(
        template=control.template,
        state=control.state(prompt, typed or ""),
        needs_ok=control.needs_ok,
        how=how,
        spoken=f"{prompt.spoken} {how}".rstrip(),
        classes=" ".join(["question", *(f"question--{look}" for look in looks if looks[look])]),
        is_short=not prompt.display and len(prompt.text) <= LONGEST_SHORT_TEXT,
        ornament=ornament,
        photo="" if ornament else prompt.picture_url,
    )


@register.filter
def as_shown(asked: Any) -> Shown:
    """A teacher's preview is asked of nobody."""
    if isinstance(asked, OpenQuestion) and hasattr(asked, "pupil"):
        return showing(asked)
    return Shown((asked["question"] if isinstance(asked, dict) else asked.question).prompt())


@register.simple_tag
@cache
def control_assets() -> SafeString:
    """A board or a quiz may come to show any control without a new page."""
    tags = {".js": '<script src="{}" defer></script>', "css": '<link rel="stylesheet" href="{}">'}
    paths = dict.fromkeys(path for control in CONTROLS.values() for path in control.assets)
    return SafeString("\n".join(format_html(tags[path[-3:]], static(path)) for path in paths))


@register.filter
def why_picture(question: Question) -> str:
    return question.why_picture()


@register.filter
def with_units_attached(text: str) -> str:
    """A line never breaks between a number and its unit."""
    return _BEFORE_A_UNIT.sub("\N{NO-BREAK SPACE}", text)
