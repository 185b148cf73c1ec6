"""The one tap that assigns practice, or a check alone, from a report."""

from typing import NamedTuple

from django.http import QueryDict

from classroom.models import Pupil, SchoolClass
from quizzes.curriculum.skills import SKILLS
from quizzes.models import Answer

MOST_SKILLS = 5


class Practice(NamedTuple):
    pupils: list[Pupil]
    skills: list[str]
    check_alone: bool


def read_practice(sent: QueryDict, school_class: SchoolClass) -> Practice | None:
    """None unless every pupil is still in the class and every skill can be practised."""
    ids, skills = set(sent.get("pupils", "").split()), list(dict.fromkeys(sent.getlist("skill")))
    pupils = [pupil for pupil in school_class.active_pupils() if str(pupil.pk) in ids]
    if not 0 < len(pupils) == len(ids) or not 0 < len(skills) <= MOST_SKILLS:
        return None
    # A teacher's own topic is practised on questions that the class has been asked.
    asked = Answer.objects.filter(pupil__school_class=school_class)
    for skill in skills:
        if skill not in SKILLS and ("\0" in skill or not asked.filter(skill=skill).exists()):
            return None
    return Practice(pupils, skills, "check_alone" in sent)
