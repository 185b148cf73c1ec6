"""Which pupils a browser holds."""

import hashlib
import secrets
from collections.abc import Sequence
from datetime import timedelta

from django.db import transaction

from classroom.models import Pupil, SignIn, Tablet
from groundwork import clock

TABLET_COOKIE = "owlwood_tablet"
SEEN_INTERVAL = timedelta(seconds=20)


def hash_token(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


@transaction.atomic
def open_tablet(pupils: Sequence[Pupil]) -> str:
    """Sign these classmates in on a new tablet, and return its cookie's value."""
    token = secrets.token_urlsafe(32)
    tablet = Tablet.objects.create(
        token_hash=hash_token(token), school_class_id=pupils[0].school_class_id
    )
    SignIn.objects.filter(pupil__in=pupils).delete()
    SignIn.objects.bulk_create(SignIn(tablet=tablet, pupil=pupil) for pupil in pupils)
    return token


def find_tablet(token: str) -> Tablet | None:
    """The tablet with its class and pupils, in one query; None once it is signed out."""
    sign_ins = list(
        SignIn.objects.filter(tablet__token_hash=hash_token(token))
        .select_related("tablet__school_class", "pupil")
        .order_by("pk")
    )
    if not sign_ins:
        return None
    tablet = sign_ins[0].tablet
    tablet.pupils = [sign_in.pupil for sign_in in sign_ins]
    for pupil in tablet.pupils:
        pupil.school_class = tablet.school_class
    return tablet


def mark_seen(tablet: Tablet) -> None:
    """Note that the tablet is online. Written seldom, since every request calls it."""
    now = clock.now()
    if now - tablet.last_seen_at > SEEN_INTERVAL:
        Tablet.objects.filter(pk=tablet.pk).update(last_seen_at=now)
