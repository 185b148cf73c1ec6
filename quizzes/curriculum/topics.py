"""The groups of skills that a teacher picks for a lesson. Each skill is in exactly one."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from quizzes.curriculum.skills import SKILLS


@dataclass(frozen=True)
class Topic:
    slug: str
    title: StrOrPromise
    picture: str
    skills: tuple[str, ...]  # Easiest first.


TOPICS: dict[str, Topic] = {
    slug: Topic(slug, title, picture, tuple(s.slug for s in SKILLS.values() if s.topic == slug))
    for slug, title, picture in (
        ("reading", _("Reading numbers"), "input-symbol-for-numbers"),
        ("sums-10", _("Adding and subtracting to 10"), "raised-hand"),
        ("sums-20", _("Adding and subtracting to 20"), "abacus"),
        ("sums-100", _("Adding and subtracting to 100"), "hundred-points-symbol"),
        ("sums-1000", _("Adding and subtracting to 1000"), "rocket"),
        ("missing", _("Missing numbers"), "left_pointing-magnifying-glass"),
        ("times", _("Multiplying"), "heavy-multiplication-x"),
        ("divide", _("Dividing"), "heavy-division-sign"),
        ("stories", _("Number stories"), "open-book"),
        ("week", _("Days of the week"), "spiral-calendar-pad"),
        ("year", _("Months and seasons"), "maple-leaf"),
    )
}
