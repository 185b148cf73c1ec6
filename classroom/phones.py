"""A parent's phone, handed to their child.

It is a `Tablet` with no `SignIn`. So it takes the child off no school tablet, and nothing that
counts, seats or calls a class's tablets can find it.
"""

import secrets
from collections.abc import Iterable

from django.db import transaction
from django.db.models import QuerySet

from classroom import audit
from classroom.locks import Outdated, lock_pupils
from classroom.models import AuditEntry, Guardianship, Pupil, School, Tablet, User
from classroom.tablets import IDLE_LIMIT, PHONE_PREFIX, hash_token
from groundwork import clock, live
from groundwork.addresses import is_reachable_from_home


def may_play_at_home(child: Pupil) -> bool:
    has_left = child.archived_at or child.school_class.archived_at
    return is_reachable_from_home() and not has_left


@transaction.atomic
def open_phone(parent: User, child: Pupil) -> str:
    """Return its cookie's value. It takes the place of this parent's last one for the child."""
    stored = lock_pupils([child])
    link = Guardianship.objects.filter(parent=parent, pupil=child).first()
    if not stored or link is None or not may_play_at_home(stored[0]):
        raise Outdated
    _close(Tablet.objects.filter(guardianship=link))
    token = PHONE_PREFIX + secrets.token_urlsafe(32)
    Tablet.objects.create(
        token_hash=hash_token(token),
        school_class_id=stored[0].school_class_id,
        guardianship=link,
        expires_at=clock.now() + IDLE_LIMIT,
    )
    _log_once_a_day(parent, stored[0])
    return token


def close_phones_of_children(children: Iterable[Pupil]) -> None:
    _close(Tablet.objects.filter(guardianship__pupil__in=children))


def close_phones_of_parent(parent: User) -> None:
    _close(Tablet.objects.filter(guardianship__parent=parent))


def _close(phones: QuerySet[Tablet]) -> None:
    if phones.delete()[0]:
        live.recheck()


def _log_once_a_day(parent: User, child: Pupil) -> None:
    """Or family evenings would bury the rest of the log."""
    now, action = clock.now().astimezone(School.current().zone), audit.Action.PLAYED_AT_HOME
    midnight = now.replace(hour=0, minute=0, second=0, microsecond=0)
    today = AuditEntry.objects.filter(pupil=child, created_at__gte=midnight)
    if not today.filter(actor=parent, action=action).exists():
        audit.log(parent, action, child)
