"""Adding, changing, moving and archiving pupils, so that classmates can always be told apart."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.db import transaction

from classroom import audit
from classroom.animals import ANIMALS
from classroom.locks import Outdated, lock_classes, lock_pupils
from classroom.models import Card, Pupil, SchoolClass, User
from classroom.phones import close_phones_of_children
from classroom.rosters.listing import name_key
from classroom.seating import pupils_left
from classroom.tablets import sign_out_pupils
from groundwork import clock

# A pupil's place changes only by moving, archiving and restoring.
_PLACE = ("school_class", "archived_at")
_SETTINGS = [
    field.name for field in Pupil._meta.fields if not field.primary_key and field.name not in _PLACE
]


class PupilName(NamedTuple):
    given: str
    family: str = ""
    external_id: str = ""


@transaction.atomic
def add_pupils(school_class: SchoolClass, names: Iterable[PupilName]) -> list[Pupil]:
    """Add one pupil for each name, in order. Whether a name is new is for the caller to say."""
    classmates = _lock_classmates(school_class)
    pupils = [
        Pupil(
            school_class=school_class,
            given_name=name.given,
            family_name=name.family,
            external_id=name.external_id,
            listed_key=name_key(f"{name.given} {name.family}"),
            pre_reader=school_class.level == 0,
        )
        for name in names
    ]
    _give_animals(pupils, classmates)
    _name_apart([*classmates, *pupils])
    return Pupil.objects.bulk_create(pupils)


@transaction.atomic
def save_pupil(pupil: Pupil, fields: Sequence[str] = _SETTINGS) -> None:
    """Save these fields. A new name can change what a namesake is called."""
    if pupil.pk is None:
        lock_classes(pupil.school_class_id)
        pupil.save()
    elif _lock_places([pupil]):
        pupil.save(update_fields=fields)
    else:
        raise Outdated
    rename_namesakes(pupil.school_class)
    pupil.refresh_from_db(fields=["display_name"])


@transaction.atomic
def mark_pre_readers(pupils: Sequence[Pupil], *, pre_reader: bool) -> None:
    ids = [pupil.pk for pupil in lock_pupils(pupils)]
    Pupil.objects.filter(pk__in=ids).update(pre_reader=pre_reader)


@transaction.atomic
def move_pupils(teacher: User, pupils: Sequence[Pupil], target: SchoolClass) -> None:
    """Answers, parents and cards go with them. One who has just been archived stays so."""
    archived = {pupil for pupil in pupils if pupil.archived_at}
    pupils = [
        pupil
        for pupil in _lock_places(pupils, target.pk)
        if pupil.school_class != target and (pupil in archived or not pupil.archived_at)
    ]
    left = {pupil.school_class for pupil in pupils}
    sign_out_pupils(pupils)
    close_phones_of_children(pupils)
    _join(pupils, target)
    _close_ranks(left)
    for pupil in pupils:
        audit.log(teacher, audit.Action.MOVED_PUPIL, pupil)


@transaction.atomic
def archive_pupils(teacher: User, pupils: Sequence[Pupil]) -> None:
    """They can no longer sign in. Their answers stay."""
    pupils = [pupil for pupil in _lock_places(pupils) if pupil.archived_at is None]
    sign_out_pupils(pupils)
    close_phones_of_children(pupils)
    Card.objects.filter(pupil__in=pupils).delete()
    for pupil in pupils:
        pupil.archived_at = clock.now()
        pupil.save(update_fields=["archived_at"])
        audit.log(teacher, audit.Action.ARCHIVED_PUPIL, pupil)
    _close_ranks({pupil.school_class for pupil in pupils})


@transaction.atomic
def restore_pupil(teacher: User, pupil: Pupil) -> None:
    if _lock_places([pupil]) and pupil.archived_at is not None:
        _join([pupil], pupil.school_class)
        audit.log(teacher, audit.Action.RESTORED_PUPIL, pupil)


def rename_namesakes(school_class: SchoolClass) -> None:
    _name_apart(_lock_classmates(school_class))


def _lock_places(pupils: Sequence[Pupil], *more_class_ids: int) -> list[Pupil]:
    """Those who are not erased, each with their class and archiving as they are now."""
    given = {pupil.pk: pupil for pupil in pupils}
    stored = lock_pupils(pupils, *more_class_ids)
    for fresh in stored:
        for name in _PLACE:
            setattr(given[fresh.pk], name, getattr(fresh, name))
    return [given[fresh.pk] for fresh in stored]


def _close_ranks(classes: Iterable[SchoolClass]) -> None:
    for school_class in classes:
        rename_namesakes(school_class)
        pupils_left.send(school_class)


def _join(pupils: Sequence[Pupil], school_class: SchoolClass) -> None:
    classmates = _lock_classmates(school_class)
    for pupil in pupils:
        pupil.refresh_from_db(fields=_SETTINGS)
    _give_animals(pupils, classmates)
    for pupil in pupils:
        pupil.school_class, pupil.archived_at = school_class, None
        pupil.save(update_fields=["school_class", "archived_at", "animal"])
    _name_apart([*classmates, *pupils])


def _lock_classmates(school_class: SchoolClass) -> list[Pupil]:
    lock_classes(school_class.pk)
    return list(school_class.active_pupils().order_by("pk"))


def _give_animals(newcomers: Sequence[Pupil], classmates: Sequence[Pupil]) -> None:
    """A newcomer keeps their animal if it is free. When all are taken, namesakes still differ."""
    used = Counter(pupil.animal for pupil in classmates)
    used_by_name = Counter((pupil.name_in_class.casefold(), pupil.animal) for pupil in classmates)
    for pupil in newcomers:
        name = pupil.name_in_class.casefold()
        if not pupil.animal or used[pupil.animal]:
            ranks = {animal: (used_by_name[name, animal], used[animal]) for animal in ANIMALS}
            pupil.animal = min(ranks, key=ranks.__getitem__)
        used[pupil.animal] += 1
        used_by_name[name, pupil.animal] += 1


def _name_apart(pupils: Sequence[Pupil]) -> None:
    """Namesakes get their initial, never more of the family name; if that is shared, a number."""
    namesakes = Counter(pupil.name_in_class.casefold() for pupil in pupils)
    seen: Counter[str] = Counter()
    for pupil in pupils:
        name = pupil.name_in_class
        if namesakes[name.casefold()] > 1 and pupil.family_name:
            name = f"{name} {pupil.family_name[0].upper()}."
        seen[name.casefold()] += 1
        if seen[name.casefold()] > 1:
            name = f"{name} {seen[name.casefold()]}"
        if name != pupil.display_name:
            pupil.display_name = name
            if pupil.pk:
                pupil.save(update_fields=["display_name"])
