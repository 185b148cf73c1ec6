"""What a parent is told about a child, in the active language. The page, the e-mail and the PDF
all show this. It says nothing of any other child, and gives no mark."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classroom.models import Pupil, School
from groundwork import clock
from quizzes.curriculum.skills import SKILLS, skill_title
from quizzes.family.standing import Standing, standing_of
from quizzes.models.answers import GRADED

MOST_CAN_DO, MOST_GROWN, MOST_NEXT = 6, 3, 3


@dataclass(frozen=True)
class Section:
    picture: str
    heading: str
    items: list[str]
    note: str = ""
    stands_out: bool = False


@dataclass(frozen=True)
class Report:
    pupil: Pupil
    date: str
    effort: str
    can_do: Section
    grown: Section
    comes_next: Section
    at_home: Section
    caveat: str

    @property
    def sections(self) -> list[Section]:
        return [self.can_do, self.grown, self.comes_next, self.at_home]


def report_on(pupil: Pupil) -> Report:
    standing = standing_of(pupil)
    next_up = standing.next_up[:MOST_NEXT]
    return Report(
        pupil=pupil,
        date=date_format(clock.now().astimezone(School.current().zone)),
        effort=_effort(pupil, standing),
        can_do=_can_do(standing),
        grown=_grown(standing),
        comes_next=Section(
            "footprints",
            _("Goals that come next"),
            _phrases(next_up),
            "" if next_up else _("The teacher will choose what comes next."),
        ),
        at_home=Section(
            "house-with-garden",
            _("One thing to try at home"),
            [],
            str(SKILLS[next_up[0]].at_home)
            if next_up
            else _("Play a board game with dice together."),
            stands_out=True,
        ),
        caveat=_("This comes from games and quizzes in Owlwood. It is a hint, not a mark."),
    )


def _effort(pupil: Pupil, standing: Standing) -> str:
    since = clock.now() - timedelta(days=7)
    if count := pupil.answers.filter(outcome__in=GRADED, answered_at__gt=since).count():
        return ngettext(
            "%(count)d question answered in the last 7 days.",
            "%(count)d questions answered in the last 7 days.",
            count,
        ) % {"count": count}
    if count := standing.answers:
        return ngettext(
            "%(count)d question answered so far.", "%(count)d questions answered so far.", count
        ) % {"count": count}
    return _("No questions answered yet.")


def _can_do(standing: Standing) -> Section:
    note = ""
    if not standing.secure:
        note = _("It is too early to say. A skill is listed once it goes well on two days.")
    elif (count := len(standing.secure) - MOST_CAN_DO) > 0:
        note = ngettext("And %(count)d more skill.", "And %(count)d more skills.", count)
        note %= {"count": count}
    return Section("glowing-star", _("Can do now"), _phrases(standing.secure[:MOST_CAN_DO]), note)


def _grown(standing: Standing) -> Section:
    items = [_("%(skill)s (new)") % {"skill": each} for each in _phrases(standing.newly_secure)]
    items += [
        _("%(skill)s (getting better)") % {"skill": each} for each in _phrases(standing.rising)
    ]
    note = "" if items else _("Growth shows here after some more practice.")
    return Section("seedling", _("Has grown in the last four weeks"), items[:MOST_GROWN], note)


def _phrases(slugs: Sequence[str]) -> list[str]:
    return [str(SKILLS[slug].can_do) if slug in SKILLS else skill_title(slug) for slug in slugs]
