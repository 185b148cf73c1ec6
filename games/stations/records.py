"""What groups hold about a pupil, for export and retention. Erasure needs only the cascade."""

from datetime import datetime
from typing import Any

from django.db import transaction

from classroom.models import Pupil
from games.stations.models import Group, Labelled, Rotation, Round
from quizzes.models import OwnTopic


def groups_with(pupil: Pupil) -> list[dict[str, Any]]:
    """The saved group, which has no lesson, and the group of each rotation. No classmates."""
    saved = Group.objects.filter(members__pupil=pupil)
    rounds = Round.objects.filter(members__pupil=pupil).order_by("rotation")
    return [*(_told(one, None) for one in saved), *(_told(one, one.rotation_id) for one in rounds)]


@transaction.atomic
def erase_groups_before(cutoff: datetime) -> None:
    """A rotation's groups last as long as any of its games."""
    Group.objects.filter(used_at__lt=cutoff).delete()
    rotations = Rotation.objects.filter(changed_at__lt=cutoff, lesson__tables=None)
    OwnTopic.objects.filter(assignment__in=rotations.values("pk")).delete()
    rotations.delete()


def _told(group: Labelled, lesson_id: int | None) -> dict[str, Any]:
    return {
        "assignment_id": lesson_id,
        "sign": group.sign.title,
        "name": group.name,
        "topic": group.topic.title,
    }
