"""Where one pupil's questions come from: the assignment, their own topic in it, or their choice."""

from typing import Any, NamedTuple

from django.db.models import QuerySet

from classroom.models import Pupil
from groundwork.prepared import prepared
from quizzes.curriculum.registry import SKILLS, SUBJECTS
from quizzes.models import Assignment, OwnTopic


class Aim(NamedTuple):
    """The set if there is one, else these skills, else the topic, else what is needed next."""

    name: str  # A change of it starts a pupil's plan afresh.
    kind: str = ""
    set_id: int | None = None
    skills: tuple[str, ...] = ()
    topic: str = ""


def aim_of(pupil: Pupil, assignment: Assignment | None, subject: str = "") -> Aim:
    if assignment is None:
        return Aim(f"0{subject}", topic=subject if subject in SUBJECTS else "")
    name, set_id = str(assignment.pk), assignment.question_set_id
    skills, topic = assignment.skills, assignment.topic
    if assignment.kind == Assignment.Kind.GAME and (own := _own_topic(assignment.pk, pupil.pk)):
        number, skills, topic = own[0]
        name, set_id = f"{name}.{number}", None
    known = tuple(slug for slug in skills if slug in SKILLS)
    return Aim(name, assignment.kind, set_id, known, topic if topic in SUBJECTS else "")


@prepared
def _own_topic(assignment_id: int, pupil_id: int) -> QuerySet[OwnTopic, Any]:
    rows = OwnTopic.objects.filter(assignment=assignment_id, pupil=pupil_id)
    return rows.values_list("pk", "skills", "topic")
