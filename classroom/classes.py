"""A class through the school year: made, shared, moved up and archived."""

from collections.abc import Iterable, Sequence

from django.db import transaction

from classroom import audit
from classroom.class_names import class_key
from classroom.codes import close_class
from classroom.locks import lock_adults, lock_classes
from classroom.models import Pupil, SchoolClass, User
from classroom.models.pupils import LEVELS
from classroom.phones import close_phones_of_children
from classroom.pupils import PupilName, add_pupils, archive_pupils
from classroom.seating import shutting
from classroom.tablets import sign_out_class
from groundwork import clock, live

TOP_LEVEL = LEVELS[-1][0]


class NameTaken(Exception):
    pass


@transaction.atomic
def create_class(
    teacher: User, school_class: SchoolClass, names: Iterable[PupilName]
) -> SchoolClass:
    """Sending the form twice makes no second class. An empty one of that name is filled instead."""
    lock_adults(teacher.pk)
    for existing in teacher.classes.filter(archived_at=None):
        if existing.name.casefold() == school_class.name.casefold():
            lock_classes(existing.pk)
            if existing.pupils.exists():
                raise NameTaken
            school_class.pk = existing.pk
    chosen = ["name", "level", "country", "language"]
    school_class.save(update_fields=chosen if school_class.pk else None)
    school_class.teachers.add(teacher)
    add_pupils(school_class, names)
    return school_class


@transaction.atomic
def save_class(teacher: User, school_class: SchoolClass, fields: Sequence[str]) -> None:
    _lock_for_naming(teacher, school_class, school_class.name)
    school_class.save(update_fields=fields)


@transaction.atomic
def mark_taught(school_class: SchoolClass, added: set[str], removed: set[str]) -> None:
    """Only what this teacher changed, so that a colleague's marks since then stay."""
    (stored,) = lock_classes(school_class.pk)
    school_class.taught = " ".join(sorted({*stored.taught.split(), *added} - removed))
    school_class.save(update_fields=["taught"])


@transaction.atomic
def set_teachers(actor: User, school_class: SchoolClass, teachers: Iterable[User]) -> None:
    lock_classes(school_class.pk)
    before, after = set(school_class.teachers.all()), set(teachers)
    school_class.teachers.set(after)
    live.recheck()
    for teacher in before ^ after:
        action = audit.Action.ADDED_TEACHER if teacher in after else audit.Action.REMOVED_TEACHER
        audit.log(actor, action, school_class=school_class, adult=teacher)


@transaction.atomic
def move_up(
    teacher: User, school_class: SchoolClass, *, name: str, level: int, leavers: Sequence[Pupil]
) -> None:
    """It stays the same class, so its history stays too. Sending the same form again is harmless.

    A pupil with a level of their own moves up as far as the class does. A running lesson ends.
    """
    stored = _lock_for_naming(teacher, school_class, name)
    _shut(school_class)
    archive_pupils(teacher, list(school_class.pupils.filter(pk__in=[one.pk for one in leavers])))
    for pupil in school_class.active_pupils():
        if pupil.own_level is not None:
            pupil.own_level = max(0, min(pupil.own_level + level - stored.level, TOP_LEVEL))
            pupil.save(update_fields=["own_level"])
    school_class.name, school_class.level = name, level
    school_class.taught = stored.taught if level == stored.level else ""
    school_class.save(update_fields=["name", "level", "taught"])
    audit.log(teacher, audit.Action.MOVED_CLASS_UP, school_class=school_class)


@transaction.atomic
def archive_class(teacher: User, school_class: SchoolClass) -> None:
    """Nobody can sign in to it, by code or by card, until it is restored. Its reports stay."""
    _lock_afresh(school_class)
    if school_class.archived_at is None:
        school_class.archived_at = clock.now()
        school_class.save(update_fields=["archived_at"])
        _shut(school_class)
        audit.log(teacher, audit.Action.ARCHIVED_CLASS, school_class=school_class)


@transaction.atomic
def restore_class(teacher: User, school_class: SchoolClass) -> None:
    _lock_afresh(school_class)
    if school_class.archived_at is not None:
        school_class.archived_at = None
        school_class.save(update_fields=["archived_at"])
        audit.log(teacher, audit.Action.RESTORED_CLASS, school_class=school_class)


def _lock_afresh(school_class: SchoolClass) -> None:
    lock_classes(school_class.pk)
    school_class.refresh_from_db(fields=["archived_at"])


def _lock_for_naming(teacher: User, school_class: SchoolClass, name: str) -> SchoolClass:
    """The class as it is stored. Raise `NameTaken` if a new name is another class's of hers."""
    lock_adults(teacher.pk)
    (stored,) = lock_classes(school_class.pk)
    others = teacher.classes.filter(archived_at=None).exclude(pk=school_class.pk)
    taken = {class_key(other.name) for other in others} - {class_key(stored.name)}
    if class_key(name) in taken:
        raise NameTaken
    return stored


def _shut(school_class: SchoolClass) -> None:
    shutting.send(school_class)
    close_class(school_class)
    sign_out_class(school_class)
    close_phones_of_children(school_class.pupils.all())
