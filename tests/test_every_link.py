"""Every link, as every role, in an empty school and a full one; and every adult's form."""

import re

import pytest
from django.apps import apps
from django.db import connection, transaction
from django.test import Client

from classroom.models import Pupil, User
from games import lessons
from games.models import Lesson
from quizzes.authoring.sets import add_questions, create_set
from quizzes.models import Assignment, QuestionSet, Source
from tests.support.answers import add_to_ten, show_smaller_from_larger
from tests.support.cast import make_class, make_pupil, signed_in, tablet_of
from tests.support.crawling import offered_forms, pages_from, route_of
from tests.support.playing import start_lesson
from tests.support.questions import EVERY_KIND
from tests.support.school import adult, parent_of, small_school

pytestmark = pytest.mark.sqlite_only

ADULTS = ("teacher", "administrator", "parent")
# A download that is sent twice is logged twice.
NOT_COUNTED = {"classroom_sentform", "django_session", "classroom_auditentry"}


def empty_school():
    """One class with no pupils and one with a pupil, a set with no questions, and no answers."""
    tess = adult("Tess", is_teacher=True)
    make_class(tess, "1A")
    pia = make_pupil(make_class(tess, "1B"), "Pia")
    create_set(tess, "Trees")
    return {
        "visitor": Client(),
        "pupil": tablet_of(pia),
        "parent": signed_in(parent_of(pia, "Paul")),
        "teacher": signed_in(tess),
        "administrator": signed_in(adult("Ada", is_teacher=True, is_administrator=True)),
    }


def full_school():
    school = small_school()
    tess, pia = (
        User.objects.get(username="tess"),
        Pupil.objects.get(pk=school.arguments["pupil_id"]),
    )
    lesson = Assignment.objects.get(pk=school.arguments["lesson_id"])
    add_to_ten(pia, "11011111101", assignment=lesson, source=Source.GAME)
    show_smaller_from_larger(pia, assignment=lesson, source=Source.GAME)
    add_questions(QuestionSet.objects.get(), EVERY_KIND)
    lessons.end_lesson(Lesson.objects.get())
    start_lesson(tess, [[[pupil] for pupil in pia.school_class.pupils.all()]], "months")
    return school.browsers | {"pupil": tablet_of(pia)}


def row_counts():
    tables = sorted({model._meta.db_table for model in apps.get_models()} - NOT_COUNTED)
    with connection.cursor() as cursor:
        cursor.execute("SELECT " + ", ".join(f"(SELECT COUNT(*) FROM {name})" for name in tables))
        return cursor.fetchone()


def faults_in_sending(client, method, target, fields):
    """It is sent twice, as by a double click, and the school is then put back."""
    cookies = {name: cookie.value for name, cookie in client.cookies.items()}
    with transaction.atomic():
        send = getattr(client, method)
        first = send(target, fields)
        after_one = row_counts() if method == "post" else None
        second = send(target, fields)
        if after_one is not None and row_counts() != after_one:
            yield "counted twice"
        led_to = client.get(first["Location"], follow=True) if "Location" in first else first
        if max(each.status_code for each in (first, second, led_to)) >= 400:
            yield f"gave {first.status_code}, {second.status_code} and {led_to.status_code}"
        transaction.set_rollback(True)
    client.cookies = Client().cookies
    client.cookies.load(cookies)


@pytest.mark.parametrize("make_school", [empty_school, full_school])
@pytest.mark.parametrize("role", [*ADULTS, "pupil", "visitor"])
def test_no_link_and_no_form_fails(db, make_school, role):
    client, faults, sent, opened = make_school()[role], [], set(), set()
    for address, response, page in pages_from(client, "/"):
        opened.add(address)
        if response.status_code >= 400:
            faults.append(f"{address} gave {response.status_code}")
        for method, target, fields in offered_forms(address, page) if role in ADULTS else ():
            names = [re.sub(r"[0-9]+", "", name) for name in fields]
            kind = (method, re.sub(r"[0-9]+", "", target), *names, *fields.get("do", ()))
            if kind not in sent:
                sent.add(kind)
                found = faults_in_sending(client, method, target, fields)
                faults += [f"{route_of(target)} from {address} {fault}" for fault in found]
    assert not faults, "\n".join(faults)
    assert len(opened) > 1
    if role == "teacher":
        assert sum("/questions/new/" in address for address in opened) == len(EVERY_KIND)
        assert len(sent) > 30
