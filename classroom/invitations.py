"""One-time links for adults: making them, finding them and using them up."""

import secrets
from collections.abc import Sequence
from datetime import timedelta

from django.db import transaction
from django.db.models import F, Q, QuerySet

from classroom import audit
from classroom.access import may_reset_password
from classroom.locks import lock_adults, lock_pupils
from classroom.models import Guardianship, Invitation, Pupil, School, User
from classroom.phones import close_phones_of_parent
from classroom.throttle import Budget
from groundwork import clock

Kind = Invitation.Kind

LIFETIMES = {
    Kind.FIRST_TEACHER: timedelta(days=7),
    Kind.TEACHER: timedelta(days=14),
    Kind.PARENT: timedelta(days=60),
    Kind.NEW_PASSWORD: timedelta(days=3),
    Kind.SIGN_IN: timedelta(days=1),
}
# All that each kind of link changes in an account that exists.
_GIVES: dict[str, list[str]] = {
    Kind.FIRST_TEACHER: ["is_teacher", "is_administrator"],
    Kind.TEACHER: ["is_teacher"],
    Kind.NEW_PASSWORD: ["password"],
}
_CODE_SIGNS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # None that can be misread as another.
_CODE_LENGTH = 10
# Generous, since a parents' evening shares one address. The link does not draw on it.
WRONG_PRINTED_CODES = Budget("printed-code", 100, timedelta(minutes=10))


class AlreadyUsed(Exception):
    pass


def first_teacher_path() -> str | None:
    """The link that makes the first teacher, while the school has no administrator."""
    if _has_administrator():
        return None
    waiting = open_invitations().filter(kind=Kind.FIRST_TEACHER).first()
    return (waiting or _issue(Kind.FIRST_TEACHER)).path


def sign_in_path(user: User) -> str:
    """A link that signs this adult in once, with no password."""
    return _issue(Kind.SIGN_IN, account=user).path


def invite_teacher(administrator: User, name: str) -> Invitation:
    return _issue(Kind.TEACHER, issued_by=administrator, name=name)


def invite_parent(teacher: User, pupil: Pupil) -> Invitation:
    code = "".join(secrets.choice(_CODE_SIGNS) for _ in range(_CODE_LENGTH))
    return _issue(Kind.PARENT, issued_by=teacher, pupil=pupil, printed_code=code)


@transaction.atomic
def invite_families(teacher: User, pupils: Sequence[Pupil]) -> None:
    """See that each has an invitation waiting. A letter that has gone home stays good."""
    pupils = lock_pupils(pupils)
    invited = set(open_invitations().filter(pupil__in=pupils).values_list("pupil", flat=True))
    for pupil in pupils:
        if pupil.pk not in invited:
            invite_parent(teacher, pupil)


@transaction.atomic
def offer_new_password(issuer: User | None, account: User) -> Invitation:
    Invitation.objects.filter(kind=Kind.NEW_PASSWORD, account=account).delete()
    audit.log(issuer, audit.Action.ISSUED_PASSWORD_LINK, adult=account)
    return _issue(Kind.NEW_PASSWORD, issued_by=issuer, account=account)


def open_invitations() -> QuerySet[Invitation]:
    """An invitation is good only while whoever made it could make it again."""
    issuer_teaches = Q(pupil__school_class__teachers=F("issued_by"), pupil__archived_at=None)
    return (
        Invitation.objects.filter(expires_at__gt=clock.now())
        .filter(~Q(kind=Kind.PARENT) | issuer_teaches)
        .filter(~Q(kind=Kind.TEACHER) | Q(issued_by__is_administrator=True))
        .select_related("pupil__school_class", "account", "issued_by")
        .order_by("pk")
    )


def find_invitation(token: str) -> Invitation | None:
    invitation = open_invitations().filter(token=token).first()
    if invitation is None or (invitation.kind == Kind.FIRST_TEACHER and _has_administrator()):
        return None
    issuer, account = invitation.issued_by, invitation.account
    if account and not (account.is_active and (not issuer or may_reset_password(issuer, account))):
        return None
    return invitation


def find_by_printed_code(typed: str) -> Invitation | None:
    """Raise `TooManyGuesses` while the budget for wrong codes is spent."""
    WRONG_PRINTED_CODES.check()
    code = "".join(sign for sign in typed.upper() if sign.isalnum())
    invitation = open_invitations().filter(printed_code=code).first()
    if invitation is None:
        WRONG_PRINTED_CODES.spend()
    return invitation


@transaction.atomic
def accept(invitation: Invitation, user: User, *, time_zone: str = "") -> None:
    """Use the invitation up, save the new or changed account, and give it what was offered."""
    if invitation.kind == Kind.FIRST_TEACHER:
        School.objects.update_or_create(pk=School.current().pk, defaults={"time_zone": time_zone})
    # Hashing a password takes long enough for the account or the link's issuer to be removed.
    adults = lock_adults(*filter(None, (user.pk, invitation.issued_by_id)))
    lock_pupils([invitation.pupil] if invitation.pupil else [])
    is_removed = user.pk and not any(adult == user and adult.is_active for adult in adults)
    if is_removed or find_invitation(invitation.token) is None:
        raise AlreadyUsed
    if not Invitation.objects.filter(pk=invitation.pk).delete()[0]:
        raise AlreadyUsed
    if invitation.kind == Kind.FIRST_TEACHER:
        user.is_teacher = user.is_administrator = True
    elif invitation.kind == Kind.TEACHER:
        user.is_teacher = True
    user.save(update_fields=_GIVES.get(invitation.kind, []) if user.pk else None)
    if "password" in _GIVES.get(invitation.kind, []):
        close_phones_of_parent(user)
    if invitation.pupil:
        Guardianship.objects.get_or_create(parent=user, pupil=invitation.pupil)
        audit.log(invitation.issued_by, audit.Action.ADDED_PARENT, invitation.pupil, adult=user)
    elif invitation.account is None:
        audit.log(invitation.issued_by, audit.Action.ADDED_TEACHER, adult=user)


def forget_old_invitations() -> None:
    Invitation.objects.filter(expires_at__lte=clock.now()).delete()


def _has_administrator() -> bool:
    return User.objects.filter(is_administrator=True, is_active=True).exists()


def _issue(kind: Kind, **fields: object) -> Invitation:
    return Invitation.objects.create(
        kind=kind,
        token=secrets.token_urlsafe(18),
        expires_at=clock.now() + LIFETIMES[kind],
        **fields,
    )
