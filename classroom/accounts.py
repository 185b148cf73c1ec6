"""Adults' accounts: checking a password, and giving and taking away what they may see."""

import hashlib
import unicodedata
from collections.abc import Collection, Iterable
from datetime import timedelta

from django.contrib.auth import authenticate
from django.db import transaction

from classroom import audit
from classroom.locks import Outdated, lock_adults, lock_pupils
from classroom.models import Guardianship, Invitation, Pupil, User
from classroom.phones import close_phones_of_parent
from classroom.throttle import Budget, TooManyGuesses
from groundwork import live

_WINDOW = timedelta(minutes=15)
WRONG_PASSWORDS = Budget("password", 10, _WINDOW)
# A browser that the account has used has a budget of its own: a guesser cannot lock it out.
WRONG_PASSWORDS_IF_KNOWN = Budget("known-password", 10, _WINDOW)
# A school shares one address, so using this up shuts nobody out: each account has fewer tries.
WRONG_PASSWORDS_BY_ADDRESS = Budget("address", 30, _WINDOW)
TRIES_FROM_SUSPECT_ADDRESS = 3


class LastAdministrator(Exception):
    pass


def plain_username(typed: str) -> str:
    """Phones capitalise the first letter and add a space."""
    return unicodedata.normalize("NFKC", typed).strip().lower()


def check_password(
    username: str, password: str, *, address: str, known_accounts: Collection[int]
) -> User | None:
    """The account, if this is its password. Raise `TooManyGuesses` past the budget."""
    user_id = User.objects.filter(username=username).values_list("pk", flat=True).first()
    known = user_id in known_accounts
    suspect = not known and not WRONG_PASSWORDS_BY_ADDRESS.has_room(address)
    if suspect and user_id is None:
        return None  # Hashing for made-up names would take the processor from a lesson.
    budget = WRONG_PASSWORDS_IF_KNOWN if known else WRONG_PASSWORDS
    # Counted before the slow hash, so that guesses sent together cannot outrun the count.
    if budget.spend(_subject(username)) > (TRIES_FROM_SUSPECT_ADDRESS if suspect else budget.limit):
        raise TooManyGuesses
    user = authenticate(username=username, password=password)
    if not isinstance(user, User):
        WRONG_PASSWORDS_BY_ADDRESS.spend(address)
        return None
    budget.reset(_subject(username))
    return user


def forgive_guesses(user: User) -> None:
    for budget in (WRONG_PASSWORDS, WRONG_PASSWORDS_IF_KNOWN):
        budget.reset(_subject(user.username))


def save_account(user: User, fields: Iterable[str]) -> None:
    """Only these fields, so that rights which were taken away meanwhile stay away."""
    changes = {name: getattr(user, name) for name in fields}
    if changes and not User.objects.filter(pk=user.pk).update(**changes):
        raise Outdated
    if "password" in changes:
        close_phones_of_parent(user)


@transaction.atomic
def remove_teacher(administrator: User, teacher: User) -> None:
    """Their classes stay with the school. A teacher who is a parent too stays a parent."""
    set_administrator(administrator, teacher, is_administrator=False)
    set_head_teacher(administrator, teacher, is_head_teacher=False)
    teacher.classes.clear()
    teacher.is_teacher = False
    teacher.is_active = teacher.guardianships.exists()
    teacher.save(update_fields=["is_teacher", "is_active"])
    Invitation.objects.filter(issued_by=teacher).delete()
    live.recheck()
    audit.log(administrator, audit.Action.REMOVED_TEACHER, adult=teacher)


@transaction.atomic
def set_administrator(administrator: User, teacher: User, *, is_administrator: bool) -> None:
    locked = lock_adults(teacher.pk, administrators=True)
    current = [adult for adult in locked if adult.is_administrator]
    if is_administrator and not any(adult == teacher and adult.is_teacher for adult in locked):
        raise Outdated
    if (teacher in current) == is_administrator:
        return
    if current == [teacher]:
        raise LastAdministrator
    teacher.is_administrator = is_administrator
    teacher.save(update_fields=["is_administrator"])
    added, removed = audit.Action.ADDED_ADMINISTRATOR, audit.Action.REMOVED_ADMINISTRATOR
    audit.log(administrator, added if is_administrator else removed, adult=teacher)


@transaction.atomic
def set_head_teacher(administrator: User, teacher: User, *, is_head_teacher: bool) -> None:
    lock_adults(teacher.pk)
    to_change = User.objects.filter(pk=teacher.pk, is_head_teacher=not is_head_teacher)
    if to_change.filter(is_teacher=True).update(is_head_teacher=is_head_teacher):
        added, removed = audit.Action.ADDED_HEAD_TEACHER, audit.Action.REMOVED_HEAD_TEACHER
        audit.log(administrator, added if is_head_teacher else removed, adult=teacher)


@transaction.atomic
def revoke_parent(teacher: User, pupil: Pupil, parent: User) -> None:
    """Their phone is signed out, and the games played on it go. The child's answers stay."""
    lock_pupils([pupil])
    Guardianship.objects.filter(pupil=pupil, parent=parent).delete()
    live.recheck()
    audit.log(teacher, audit.Action.REMOVED_PARENT, pupil, adult=parent)


def _subject(username: str) -> str:
    """People type their password into the wrong box, so what was typed is not stored."""
    return hashlib.sha256(username.encode()).hexdigest()[:32]
