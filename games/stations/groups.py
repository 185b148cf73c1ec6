"""A class's saved groups. A pupil is in one of them, or in none."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from classroom.locks import lock_classes
from classroom.models import Pupil, SchoolClass
from games.own_topics import Topic
from games.stations.grouping import Draft
from games.stations.models import LONGEST_NAME, Group, GroupMember
from groundwork import clock


def groups_of(school_class: SchoolClass) -> QuerySet[Group]:
    return Group.objects.filter(school_class=school_class)


def with_pupils(school_class: SchoolClass) -> dict[Group, list[Pupil]]:
    members = GroupMember.objects.filter(group__school_class=school_class)
    group_ids = dict(members.values_list("pupil", "group"))
    pupils = list(school_class.active_pupils())
    return {
        group: [pupil for pupil in pupils if group_ids.get(pupil.pk) == group.pk]
        for group in groups_of(school_class)
    }


def as_drafts(school_class: SchoolClass) -> list[Draft]:
    return [
        Draft(group.sign, pupils, group.name, group.topic)
        for group, pupils in with_pupils(school_class).items()
        if pupils
    ]


def label_fields(name: str, topic: Topic) -> dict[str, Any]:
    return {"name": name[:LONGEST_NAME], "topic_choice": topic.choice, "skills": list(topic.skills)}


@transaction.atomic
def replace_groups(school_class: SchoolClass, drafts: Sequence[Draft]) -> None:
    lock_classes(school_class.pk)
    groups_of(school_class).delete()
    for draft in drafts:
        Group.objects.create(
            school_class=school_class,
            sign_number=draft.sign.number,
            **label_fields(draft.name, draft.topic),
        )
    move_pupils(school_class, {one.pk: each.sign.number for each in drafts for one in each.pupils})


@transaction.atomic
def move_pupils(school_class: SchoolClass, signs: Mapping[int, int | None]) -> None:
    """`signs` has, by pupil, the sign of a group, which is made if need be; or None for none."""
    lock_classes(school_class.pk)
    groups = {group.sign_number: group for group in groups_of(school_class)}
    pupils = list(school_class.active_pupils().filter(pk__in=signs))
    members = []
    for pupil in pupils:
        if (sign := signs[pupil.pk]) is not None:
            if sign not in groups:
                groups[sign] = Group.objects.create(school_class=school_class, sign_number=sign)
            members.append(GroupMember(group=groups[sign], pupil=pupil))
    GroupMember.objects.filter(pupil__in=pupils).delete()
    GroupMember.objects.bulk_create(members)
    note_used(school_class)


@transaction.atomic
def relabel(group: Group, name: str, topic: Topic) -> None:
    lock_classes(group.school_class_id)
    Group.objects.filter(pk=group.pk).update(used_at=clock.now(), **label_fields(name, topic))


@transaction.atomic
def delete_group(group: Group) -> None:
    lock_classes(group.school_class_id)
    Group.objects.filter(pk=group.pk).delete()


def note_used(school_class: SchoolClass) -> None:
    groups_of(school_class).update(used_at=clock.now())


def drop_leavers(sender: SchoolClass, **_signal: Any) -> None:
    members = GroupMember.objects.filter(group__school_class=sender)
    members.exclude(pupil__in=sender.active_pupils()).delete()
