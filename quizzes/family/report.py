"""What a parent is told about a child, in the active language. The page, the e-mail and the PDF
all show this. It says nothing of any other child, and gives no mark."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Count, Q
from django.utils.formats import date_format
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classroom.models import Pupil, School
from groundwork import clock
from quizzes.curriculum.registry import FOR_FAMILIES, SKILLS, skill_title
from quizzes.family.answers import answers_to_show, week_start
from quizzes.family.examples import Printable
from quizzes.family.standing import ChildOutline, standing_of
from quizzes.models.answers import GRADED, Outcome

MOST_CAN_DO, MOST_GROWN, MOST_NEXT = 6, 3, 3
LONGEST_EXAMPLE = 150
_ANSWERED = Q(outcome__in=(*GRADED, Outcome.UNGRADED))


@dataclass(frozen=True)
class Section:
    picture: str
    heading: str
    items: list[str]
    note: str = ""
    stands_out: bool = False
    is_prose: bool = False  # Its note is what it has to say, and no aside.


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
    working_on: Section | None = None

    @property
    def sections(self) -> list[Section]:
        parts = (self.can_do, self.grown, self.comes_next, self.working_on, self.at_home)
        return [part for part in parts if part]


def report_on(pupil: Pupil) -> Report:
    return report_from(pupil, standing_of(pupil))


def report_from(pupil: Pupil, standing: ChildOutline) -> Report:
    next_up = standing.next_up[:MOST_NEXT]
    return Report(
        pupil=pupil,
        date=date_format(clock.now().astimezone(School.current().zone)),
        effort=effort_of(pupil),
        can_do=_can_do(standing),
        grown=_grown(standing),
        comes_next=Section(
            "footprints",
            _("Goals that come next"),
            [_goal(slug, standing) for slug in next_up],
            "" if next_up else _("The teacher will choose what comes next."),
        ),
        at_home=Section(
            "house-with-garden",
            _("One thing to try at home"),
            [],
            _at_home(pupil, standing),
            stands_out=True,
            is_prose=True,
        ),
        caveat=_("This comes from games and quizzes in Owlwood. It is a hint, not a mark."),
        working_on=_working_on(standing),
    )


def effort_of(pupil: Pupil) -> str:
    """Its first number counts rows of the page of answers: the last week's, or else all."""
    shown = answers_to_show(pupil)
    counts = {"asked": Count("pk"), "answered": Count("pk", filter=_ANSWERED)}
    week = shown.filter(answered_at__gt=week_start()).aggregate(**counts)
    found = week if week["asked"] else shown.aggregate(**counts)
    count = found["asked"]
    if not count:
        return _("No questions answered yet.")
    if found["answered"] < count and week["asked"]:
        words = ngettext(
            "%(count)d question in the last 7 days, %(answered)d answered.",
            "%(count)d questions in the last 7 days, %(answered)d answered.",
            count,
        )
    elif found["answered"] < count:
        words = ngettext(
            "%(count)d question so far, %(answered)d answered.",
            "%(count)d questions so far, %(answered)d answered.",
            count,
        )
    elif week["asked"]:
        words = ngettext(
            "%(count)d question answered in the last 7 days.",
            "%(count)d questions answered in the last 7 days.",
            count,
        )
    else:
        words = ngettext(
            "%(count)d question answered so far.", "%(count)d questions answered so far.", count
        )
    return words % {"count": count, "answered": found["answered"]}


def _can_do(standing: ChildOutline) -> Section:
    note = ""
    if not standing.secure:
        note = _("It is too early to say. A skill is listed once it goes well on two days.")
    elif (count := len(standing.secure) - MOST_CAN_DO) > 0:
        note = ngettext("And %(count)d more skill.", "And %(count)d more skills.", count)
        note %= {"count": count}
    return Section("glowing-star", _("Can do now"), _phrases(standing.secure[:MOST_CAN_DO]), note)


def _grown(standing: ChildOutline) -> Section:
    items = [_("%(skill)s (new)") % {"skill": each} for each in _phrases(standing.newly_secure)]
    items += [
        _("%(skill)s (getting better)") % {"skill": _under_way(slug, standing)}
        for slug in standing.rising
    ]
    note = "" if items else _("Growth shows here after some more practice.")
    return Section("seedling", _("Has grown in the last four weeks"), items[:MOST_GROWN], note)


def _phrases(slugs: Sequence[str]) -> list[str]:
    return [str(SKILLS[slug].can_do) if slug in SKILLS else skill_title(slug) for slug in slugs]


def _under_way(slug: str, standing: ChildOutline) -> str:
    """Only a secure skill is worded as something that the child does."""
    if slug in SKILLS and slug not in standing.secure:
        return _("Is learning to %(do)s") % {"do": SKILLS[slug].words.to_do}
    return _phrases([slug])[0]


def _goal(slug: str, standing: ChildOutline) -> str:
    if slug in SKILLS:
        goal = _("Learn to %(do)s") % {"do": SKILLS[slug].words.to_do}
    elif slug:
        goal = _("Get better at the topic “%(topic)s”") % {"topic": skill_title(slug)}
    else:
        goal = _("Get better at the teacher’s own questions")
    if slug in standing.nearly_secure:
        return _("%(goal)s (nearly there: it has started to go well)") % {"goal": goal}
    return goal


def _working_on(standing: ChildOutline) -> Section | None:
    if standing.mistake is None:
        return None
    words = str(FOR_FAMILIES[standing.mistake.rule].what_happens)
    return Section("electric-light-bulb", _("What we are working on"), [], words, is_prose=True)


def _at_home(pupil: Pupil, standing: ChildOutline) -> str:
    """For the child's own mistake, or else the first goal. Skills share activities, so theirs
    name the goal. For a teacher's topic it is one of its questions, without the answer."""
    if standing.mistake:
        return str(FOR_FAMILIES[standing.mistake.rule].at_home)
    if not standing.next_up:
        return _("Play a board game with dice together.")
    if (slug := standing.next_up[0]) in SKILLS:
        words = SKILLS[slug].words
        aim = _("This helps with learning to %(do)s.") % {"do": words.to_do}
        return f"{words.at_home} {aim}"
    missed = Printable(pupil).first(skill=slug, outcome__in=(Outcome.WRONG, Outcome.PASSED))
    if missed is None:
        return _("Ask your child to tell you what they have learnt in class this week.")
    question = Truncator(missed.question.summary()).chars(LONGEST_EXAMPLE)
    return _("Talk over the questions that were hard, such as: “%(question)s”") % {
        "question": question
    }
