"""The weekly e-mail, to a real SMTP server on loopback."""

import email.policy
from contextlib import suppress
from datetime import UTC, datetime, timedelta

import pytest
from aiosmtpd.controller import Controller
from django.test import Client
from django.urls import reverse

from classroom.models import Guardianship, School
from groundwork import clock, jobs
from groundwork.jobs import broker
from groundwork.models import Job
from quizzes.family import digest
from quizzes.models import Digest, Subscription
from tests.support.cast import signed_in
from tests.support.learning import practise
from tests.support.servers import shared_with_test
from tests.support.services import free_port, wait_until

SENDER = "Owlwood <owlwood@school.invalid>"


class PostOffice:
    def __init__(self):
        self.port, self.letters, self.refusal = free_port(), [], None

    async def handle_RCPT(self, server, session, envelope, address, options):
        envelope.rcpt_tos.append(address)
        return self.refusal or "250 OK"

    async def handle_DATA(self, server, session, envelope):
        self.letters.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"


@pytest.fixture
def post(settings):
    office = PostOffice()
    server = Controller(office, hostname="127.0.0.1", port=office.port, server_hostname="test")
    server.start()
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", office.port
    settings.DEFAULT_FROM_EMAIL = SENDER
    yield office
    server.stop()


@pytest.fixture
def owed(paul, pia):
    """Paul has an address, and Pia played in the week that has just ended."""
    paul.email = "paul@home.invalid"
    paul.save()
    with clock.frozen_at(digest.last_week_end()):
        practise(pia, "add-10", "110", days_ago=1)


def send_all():
    digest.queue_digests()
    jobs.run_pending()


def text_of(letter, kind="plain"):
    return letter.get_body(kind).get_content()


def test_one_letter_covers_every_child_and_is_whole_without_a_link(post, owed, paul, pat, otto):
    otto.given_name = "Žan\r\nBcc: <b>"
    otto.save()
    Guardianship.objects.create(parent=paul, pupil=otto)
    send_all()
    send_all()
    digest.send_digest(Digest.objects.get().pk)
    (letter,) = post.letters
    assert (letter["To"], letter["Bcc"]) == ("paul@home.invalid", None)
    assert "Žan Bcc: <b>" in letter["Subject"]
    assert "<b>" not in text_of(letter, "html")
    for text in (text_of(letter), text_of(letter, "html")):
        assert "Pia" in text
        assert text.count("One thing to try at home") == 2
        assert "Pat" not in text
        assert "http" not in text


def test_it_is_sent_once_when_the_mail_server_is_back(post, owed, settings):
    def try_again():
        Job.objects.exclude(due_at=None).update(due_at=clock.now())
        send_all()

    settings.EMAIL_PORT = free_port()
    for _ in range(6):  # Longer than one job keeps trying.
        try_again()
    settings.EMAIL_PORT, post.refusal = post.port, "451 Try later"
    try_again()
    assert post.letters == []
    post.refusal = None
    try_again()
    try_again()
    assert len(post.letters) == 1


def test_an_address_that_does_not_exist_is_not_tried_again(post, owed):
    post.refusal = "550 No such user"
    send_all()
    post.refusal = None
    send_all()
    assert post.letters == []
    assert Job.objects.get(task="quizzes.send_digest").state == "done"


def test_a_link_revoked_while_the_letter_waits_stops_it(post, owed):
    digest.queue_digests()
    Guardianship.objects.all().delete()
    jobs.run_pending()
    assert (Digest.objects.count(), post.letters) == (1, [])


def test_a_week_without_answers_sends_nothing_and_the_next_with_some_does(post, owed, pia):
    send_all()
    counts = []
    for weeks, marks in ((1, ""), (2, "1")):
        with clock.frozen_at(digest.last_week_end() + timedelta(weeks=weeks)):
            practise(pia, "add-10", marks, days_ago=1)
            send_all()
        counts.append(len(post.letters))
    assert counts == [1, 2]


def test_the_week_ends_by_the_schools_clock_across_a_clock_change(db):
    School.objects.create(time_zone="Europe/Warsaw")
    with clock.frozen_at(datetime(2026, 4, 3, 13, 59, tzinfo=UTC)):
        assert digest.last_week_end().isoformat() == "2026-03-27T16:00:00+01:00"
    with clock.frozen_at(datetime(2026, 4, 3, 14, 0, tzinfo=UTC)):
        assert digest.last_week_end().isoformat() == "2026-04-03T16:00:00+02:00"


def test_the_unsubscribe_link_acts_on_a_post_and_not_on_being_opened(post, owed, paul, settings):
    settings.PUBLIC_URL = "http://owlwood.example.org"
    send_all()
    (letter,) = post.letters
    link = letter["List-Unsubscribe"].strip().strip("<>")
    assert link in text_of(letter)
    mail_program = Client(enforce_csrf_checks=True)
    assert "Stop these e-mails" in mail_program.get(link).text
    assert digest.wants_digest(paul)
    mail_program.post(link, {"List-Unsubscribe": "One-Click"})
    assert not digest.wants_digest(paul)
    Digest.objects.all().delete()
    send_all()
    assert len(post.letters) == 1
    assert mail_program.post(reverse("quizzes:unsubscribe", args=["guess"])).status_code == 404


def test_the_teacher_can_stop_it_and_the_parent_can_start_it_again(tess, olga, paul, pia):
    url = reverse("quizzes:stop_digest", args=[pia.pk, paul.pk])
    assert signed_in(olga).post(url).status_code == 404
    signed_in(tess).post(url)
    assert not Subscription.objects.get().wanted
    signed_in(paul).post(reverse("quizzes:choose_digest"), {"wanted": "yes"})
    assert Subscription.objects.get().wanted


@pytest.mark.both_databases
def test_celery_sends_what_was_queued_while_redis_was_down(
    transactional_db, post, owed, redis_server, launch, monkeypatch, caplog
):
    monkeypatch.setattr(broker.app.conf, "broker_write_url", redis_server.url)
    redis_server.stop()
    job = jobs.enqueue("quizzes.queue_digests")
    broker.dispatch()
    assert "Redis cannot be reached" in caplog.text

    redis_server.start()
    variables = shared_with_test() | {
        "REDIS_URL": redis_server.url,
        "OWLWOOD_SMTP_URL": f"smtp+plain://127.0.0.1:{post.port}",
        "OWLWOOD_MAIL_FROM": SENDER,
    }
    launch.celery("worker", "--pool", "solo", "--without-mingle", **variables)
    launch.celery("beat", **variables)
    wait_until(lambda: post.letters, "the digest")

    again = jobs.enqueue("quizzes.send_digest", Digest.objects.get().pk)
    broker.dispatch()
    wait_until(lambda: Job.objects.filter(pk=again.pk, state="done").exists(), "the repeat")
    job.refresh_from_db()
    assert (job.state, len(post.letters)) == ("done", 1)
    assert "One thing to try at home" in text_of(post.letters[0])


def test_goals_are_goals_in_the_letter_too(post, owed, paul, pia):
    paul.language = "pl"
    paul.save()
    practise(pia, "sub-10", "0" * 9)
    send_all()
    for kind in ("plain", "html"):
        assert "Nauczyć się odejmować w zakresie 10" in text_of(post.letters[0], kind)


def test_dropped_answers_owe_no_letter(post, owed, pia):
    pia.answers.update(outcome="voided")
    send_all()
    assert not post.letters


def test_the_administrator_sees_how_the_last_letter_went(post, owed, tess, settings):
    def page_after_an_attempt():
        with suppress(OSError):
            digest.send_digest(Digest.objects.get().pk)
        return administrator.get(reverse("classroom:school")).text

    tess.is_administrator = True
    tess.save()
    administrator = signed_in(tess)
    digest.queue_digests()
    settings.EMAIL_PORT = free_port()
    assert "can be reached" in page_after_an_attempt()
    settings.EMAIL_PORT, post.refusal = post.port, "451 Try later"
    page = page_after_an_attempt()
    assert ("refused the parent" in page, "Last e-mail sent" in page) == (True, False)
    post.refusal = None
    page = page_after_an_attempt()
    assert ("could not be sent" in page, "Last e-mail sent" in page) == (False, True)


def test_a_clock_that_was_a_year_ahead_does_not_double_the_letter(post, owed):
    send_all()
    with clock.frozen_at(clock.now() + timedelta(days=366)):
        digest.queue_digests()
    send_all()
    assert len(post.letters) == 1
