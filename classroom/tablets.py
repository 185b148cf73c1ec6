"""Which pupils a browser holds, and for how long."""

import hashlib
import secrets
from collections.abc import Iterable, Mapping, Sequence
from datetime import timedelta

from django.db import transaction
from django.db.models import Q, QuerySet

from classroom.locks import Outdated, lock_classes
from classroom.models import Card, ClassCode, Pupil, SchoolClass, SignIn, Tablet
from classroom.seating import sharing
from groundwork import clock, live, one_row
from groundwork.prepared import prepared

TABLET_COOKIE = "owlwood_tablet"
MUTE_COOKIE = "owlwood_muted"  # Set by `sound.js`.
# Signing in sets both. The second ends with the browser, so the first alone means a restart.
LASTING_COOKIE, PASSING_COOKIE = "owlwood_lasting", "owlwood_passing"
PHONE_PREFIX = "home."  # Begins the token of a parent's phone, and no other.
SEEN_INTERVAL = timedelta(seconds=20)
# A tablet is signed out once it has been silent this long. Past its time limit, being online is
# not enough: a pupil must have done something.
IDLE_LIMIT = timedelta(minutes=45)
_EXTEND_INTERVAL = timedelta(minutes=5)


def hash_token(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


@transaction.atomic
def open_tablet(
    pupils: Sequence[Pupil],
    *,
    code: ClassCode | None = None,
    card: Card | None = None,
    token: str = "",
) -> str:
    """Sign these classmates in on a new tablet, and return its cookie's value.

    It lasts as long as the code or card that it came in by. The same `token` is the same tablet.
    """
    lock_classes(pupils[0].school_class_id)
    token = token or secrets.token_urlsafe(32)
    tablet = Tablet(
        token_hash=hash_token(token),
        school_class_id=pupils[0].school_class_id,
        class_code=code,
        card=card,
    )
    if code or card:
        tablet.expires_at = code.expires_at if code else clock.now() + IDLE_LIMIT
    Tablet.objects.bulk_create(
        [tablet],
        update_conflicts=True,
        unique_fields=["token_hash"],
        update_fields=["school_class", "class_code", "card", "last_seen_at", "expires_at"],
    )
    if len(pupils) > 1:
        sharing.send(tablet.school_class, tablet=tablet, pupils=pupils)
    _sign_in(tablet, pupils)
    return token


@transaction.atomic
def add_to_tablet(tablet: Tablet, pupils: Iterable[Pupil]) -> None:
    """Sign classmates in here, which takes them off any other tablet.

    Raise `SitsElsewhere` for one whose seat is at another table than the tablet's.
    """
    pupils = list(pupils)
    (school_class,) = lock_classes(tablet.school_class_id)
    if not Tablet.objects.filter(pk=tablet.pk, guardianship=None).exists():
        raise Outdated
    sharing.send(school_class, tablet=tablet, pupils=pupils)
    _sign_in(tablet, pupils)


def _sign_in(tablet: Tablet, pupils: Sequence[Pupil]) -> None:
    were_elsewhere = SignIn.objects.filter(pupil__in=pupils).exclude(tablet=tablet).exists()
    SignIn.objects.bulk_create(
        (SignIn(tablet=tablet, pupil=pupil) for pupil in pupils),
        update_conflicts=True,
        unique_fields=["pupil"],
        update_fields=["tablet", "created_at"],
    )
    if were_elsewhere:
        live.recheck()


def find_tablet(token: str) -> Tablet | None:
    """The tablet with its class and pupils, in one query; None once it is signed out."""
    if not token:
        return None
    if token.startswith(PHONE_PREFIX):
        return _find_phone(hash_token(token))
    sign_ins = _sign_ins_on(hash_token(token))
    if not sign_ins or _has_lapsed(sign_ins[0].tablet):
        return None
    tablet = sign_ins[0].tablet
    # A sign-in can land just after its pupil was moved or archived.
    tablet.pupils = [
        sign_in.pupil
        for sign_in in sign_ins
        if sign_in.pupil.school_class_id == tablet.school_class_id and not sign_in.pupil.archived_at
    ]
    for sign_in in sign_ins:
        sign_in.pupil.signed_in_at = sign_in.created_at
    for pupil in tablet.pupils:
        pupil.school_class = tablet.school_class
    return tablet if tablet.pupils else None


@prepared
def _sign_ins_on(token_hash: str) -> QuerySet[SignIn]:
    sign_ins = SignIn.objects.filter(tablet__token_hash=token_hash).order_by("created_at", "pk")
    return sign_ins.select_related("tablet__school_class", "pupil")


def _find_phone(token_hash: str) -> Tablet | None:
    phone = next(iter(_phones_with(token_hash)), None)
    if phone is None or phone.guardianship is None or _has_lapsed(phone):
        return None
    child = phone.guardianship.pupil
    if child.school_class_id != phone.school_class_id or child.archived_at:
        return None
    child.school_class, child.signed_in_at = phone.school_class, phone.created_at
    child.at_home, child.phone_is_silent = True, phone.silent
    phone.pupils = [child]
    return phone


@prepared
def _phones_with(token_hash: str) -> QuerySet[Tablet]:
    phones = Tablet.objects.filter(token_hash=token_hash)
    return phones.select_related("school_class", "guardianship__pupil")


def company_of(tablet: Tablet) -> str:
    """Names who is on the tablet. A page that was drawn for another company is out of date."""
    return "-".join(str(pk) for pk in [tablet.pk, *sorted(pupil.pk for pupil in tablet.pupils)])


def was_restarted(cookies: Mapping[str, str]) -> bool:
    """Then somebody else may be holding the tablet."""
    return LASTING_COOKIE in cookies and PASSING_COOKIE not in cookies


def _has_lapsed(tablet: Tablet) -> bool:
    if tablet.expires_at is None:
        return False
    return min(tablet.expires_at, tablet.last_seen_at + IDLE_LIMIT) <= clock.now()


def mark_seen(tablet: Tablet, *, acting: bool = False) -> None:
    """Note that the tablet is online. Written seldom, since every request calls it.

    A pupil who is `acting` puts the time limit off, so that it never interrupts play.
    """
    now = clock.now()
    changes = {"last_seen_at": now} if now - tablet.last_seen_at > SEEN_INTERVAL else {}
    if acting and tablet.expires_at and tablet.expires_at - now < IDLE_LIMIT - _EXTEND_INTERVAL:
        changes["expires_at"] = now + IDLE_LIMIT
    if changes:
        one_row.update(Tablet, tablet.pk, **changes)


def note_sound(tablet: Tablet, *, silent: bool) -> None:
    if tablet.speaks and tablet.silent != silent:
        tablet.silent = silent
        one_row.update(Tablet, tablet.pk, silent=silent)


def cannot_be_read_to(pupil: Pupil) -> bool:
    """A child who cannot read, on a tablet that makes no sound."""
    if pupil.phone_is_silent is not None:
        return pupil.is_read_to and pupil.phone_is_silent
    return pupil.is_read_to and any(_silence_around(pupil.pk))


@prepared
def _silence_around(pupil_id: int) -> QuerySet[SignIn, bool]:
    return SignIn.objects.filter(pupil=pupil_id).values_list("tablet__silent", flat=True)


def close_tablet(token: str) -> None:
    tablets = Tablet.objects.filter(token_hash=hash_token(token))
    if token and (class_ids := list(tablets.values_list("school_class", flat=True))):
        with transaction.atomic():
            lock_classes(*class_ids)
            tablets.delete()
            live.recheck()


def sign_out_pupils(pupils: Iterable[Pupil]) -> None:
    """Whoever shares their tablets stays signed in."""
    SignIn.objects.filter(pupil__in=pupils).delete()
    live.recheck()


@transaction.atomic
def sign_out_class(school_class: SchoolClass) -> None:
    """Sign every tablet out, but no parent's phone. The class's code stays as it is."""
    lock_classes(school_class.pk)
    school_class.tablets.filter(guardianship=None).delete()
    live.recheck()


def forget_lapsed_tablets() -> None:
    now = clock.now()
    silent = Q(expires_at__isnull=False, last_seen_at__lte=now - IDLE_LIMIT)
    Tablet.objects.filter(Q(expires_at__lte=now) | silent).delete()
