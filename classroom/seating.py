"""Who is meant to share a tablet."""

from collections.abc import Sequence

from classroom.models import ClassCode, Pupil


def missing_partners(code: ClassCode, pupils: Sequence[Pupil]) -> list[Pupil]:
    """Those seated with these pupils who have not yet signed in to this lesson."""
    partner_ids = {partner for pupil in pupils for partner in code.group_of(pupil)}
    partner_ids -= {pupil.pk for pupil in pupils}
    if not partner_ids:
        return []
    partners = Pupil.objects.filter(
        pk__in=partner_ids, school_class=code.school_class_id, archived_at=None
    )
    return list(partners.exclude(sign_in__tablet__class_code=code))
