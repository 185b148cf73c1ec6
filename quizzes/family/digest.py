"""The weekly e-mail to parents: who is owed one, and sending each just once."""

import logging
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from email.utils import parseaddr
from smtplib import SMTPRecipientsRefused

from django.conf import settings
from django.core.mail import EmailMultiAlternatives, get_connection
from django.db.models import Exists, OuterRef, QuerySet
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _

from classroom.models import Pupil, School, User
from groundwork import clock, jobs, outcomes
from groundwork.addresses import is_reachable_from_home
from groundwork.clock_jumps import clock_is_trusted
from quizzes.delivery.assigning import counted_answers
from quizzes.family.report import report_on
from quizzes.models import Digest, Subscription

logger = logging.getLogger(__name__)

FRIDAY, SEND_FROM = 5, time(16)
WEEK = timedelta(days=7)


def can_send_mail() -> bool:
    return bool(settings.EMAIL_HOST)


def wants_digest(parent: User) -> bool:
    return not Subscription.objects.filter(parent=parent, wanted=False).exists()


def set_wanted(parent: User, wanted: bool) -> None:
    Subscription.objects.update_or_create(parent=parent, defaults={"wanted": wanted})


def last_week_end() -> datetime:
    """The latest Friday afternoon that has passed, by the school's clock."""
    now = clock.now().astimezone(School.current().zone)
    friday = now.date() - timedelta(days=(now.isoweekday() - FRIDAY) % 7)
    end = datetime.combine(friday, SEND_FROM, now.tzinfo)
    return end if end <= now else end - WEEK


def queue_digests() -> None:
    """Queue what this week still owes. A week in which a child answered nothing owes nothing."""
    if not can_send_mail():
        return
    end = last_week_end()
    if clock_is_trusted():  # Or this week's would be sent again once the clock is put right.
        Digest.objects.filter(week_ending__lt=end.date() - 4 * WEEK).delete()
    answered = counted_answers().filter(pupil=OuterRef("pk"), answered_at__range=(end - WEEK, end))
    parents = list(
        _reachable_parents()
        .filter(guardianships__pupil__in=_enrolled().filter(Exists(answered)))
        .exclude(subscription__digests__in=_digests_of(end.date()).exclude(handled_at=None))
        .distinct()
    )
    for done, parent in enumerate(parents, 1):
        subscription, _created = Subscription.objects.get_or_create(parent=parent)
        digest, _created = Digest.objects.get_or_create(
            subscription=subscription, week_ending=end.date()
        )
        jobs.enqueue("quizzes.send_digest", digest.pk)
        jobs.report_progress(done, len(parents))


def send_digest(digest_id: int) -> None:
    """Raises if the mail server is away, leaving the digest to be tried again."""
    unsent = _digests_of(last_week_end().date()).filter(pk=digest_id, handled_at=None)
    digest = unsent.filter(subscription__parent__in=_reachable_parents()).first()
    if digest is None or not can_send_mail():
        return
    children = list(_enrolled().filter(guardianships__parent=digest.subscription.parent))
    if not children:  # Access was revoked while this waited.
        return
    message = _compose(digest, children)
    server = get_connection()
    try:
        with outcomes.noting_failure(outcomes.MAIL):
            server.open()
        # Claimed just before sending: a crash in that instant loses a digest, never doubles it.
        if unsent.update(handled_at=clock.now()):
            try:
                with outcomes.noting(outcomes.MAIL):
                    server.send_messages([message])
            except Exception as error:
                if not _is_refused_for_good(error):
                    Digest.objects.filter(pk=digest_id).update(handled_at=None)
                    raise
                logger.warning("The mail server refused the address of digest %d.", digest_id)
    finally:
        with suppress(OSError):  # A failed goodbye does not undo a delivery.
            server.close()


def _digests_of(week_ending: date) -> QuerySet[Digest]:
    return Digest.objects.filter(week_ending=week_ending).select_related("subscription__parent")


def _enrolled() -> QuerySet[Pupil]:
    pupils = Pupil.objects.filter(archived_at=None, school_class__archived_at=None)
    return pupils.select_related("school_class")


def _reachable_parents() -> QuerySet[User]:
    return User.objects.filter(is_active=True).exclude(email="").exclude(subscription__wanted=False)


def _is_refused_for_good(error: Exception) -> bool:
    return isinstance(error, SMTPRecipientsRefused) and all(
        code >= 500 for code, _reason in error.recipients.values()
    )


def _compose(digest: Digest, children: list[Pupil]) -> EmailMultiAlternatives:
    parent = digest.subscription.parent
    site = settings.PUBLIC_URL if is_reachable_from_home() else ""
    sender = parseaddr(settings.DEFAULT_FROM_EMAIL)[1]
    stop_url = site and site + reverse("quizzes:unsubscribe", args=[digest.subscription.token])
    headers = {
        "Auto-Submitted": "auto-generated",
        "List-Unsubscribe": f"<{stop_url or f'mailto:{sender}?subject=unsubscribe'}>",
        # The same on every attempt, and without this machine's name.
        "Message-ID": f"<digest.{digest.week_ending}.{digest.pk}@{sender.rpartition('@')[2]}>",
    }
    if stop_url:
        headers["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    with translation.override(parent.language):
        context = {
            "reports": [report_on(child) for child in children],
            "school": School.current(),
            "family_url": site and site + reverse("quizzes:family"),
            "stop_url": stop_url,
        }
        names = " ".join(", ".join(child.given_name for child in children).split())
        message = EmailMultiAlternatives(
            _("This week in Owlwood: %(names)s") % {"names": names},
            render_to_string("quizzes/family/digest.txt", context),
            to=[parent.email],
            headers=headers,
        )
        message.attach_alternative(
            render_to_string("quizzes/family/digest.html", context), "text/html"
        )
    return message
