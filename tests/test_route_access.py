"""Every route, by GET and POST, as everybody. A new route needs one line in `RULES`.

Each path points at Pia, her class, her teacher's set and so on: see `tests.support.school`.
"""

import re
from itertools import islice

import pytest
from django.conf import settings
from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from classroom.tablets import TABLET_COOKIE
from tests.support.school import (
    NOTE_ON_PIA,
    PAT,
    PIA,
    PIAS_FAMILY_NAME,
    path_of,
    routes,
    small_school,
)
from tests.support.streams import open_stream

PUPIL = {"pupil"}  # Pia herself.
CLASS = PUPIL | {"classmate"}
PHONE = {"pupil at home"}  # Pia on her parent's phone.
TABLETS = CLASS | PHONE | {"other pupil"}
PARENT = {"parent"}  # Hers.
TEACHER = {"teacher"}  # Hers.
ADMINISTRATOR = {"administrator"}
HEAD_TEACHER = ADMINISTRATOR | {"other teacher"}  # She has that view, and no more.
TEACHERS = TEACHER | HEAD_TEACHER
ADULTS = TEACHERS | PARENT | {"classmate's parent"}
ANYBODY = TABLETS | ADULTS | {"visitor", "signed-out pupil", "signed-out teacher"}
SECRET_LINK = ANYBODY | {"who holds the link"}  # With any other token, nobody.

RULES = {
    "class_home": TEACHER,
    "confirm_clock": ADMINISTRATOR,
    "erase_pupil": TEACHER,
    "export_pupil": TEACHER,
    "front_page": ANYBODY,
    "health": ANYBODY,
    "play_with": PARENT,
    "pupil_called": TABLETS,
    "pupil_home": TABLETS,
    "retention": ADMINISTRATOR,
    "speech": TABLETS | ADULTS,
    "static_file": ANYBODY,
    "teacher_home": TEACHERS,
    "waiting": ADULTS,
    "classroom:account": ADULTS,
    "classroom:add_companion": CLASS,
    "classroom:archive_class": TEACHER,
    "classroom:audit_log": ADMINISTRATOR,
    "classroom:cancel_invitation": ADMINISTRATOR,
    "classroom:cancel_invitations": TEACHER,
    "classroom:card": SECRET_LINK,
    "classroom:cards": TEACHER,
    "classroom:change_password": ADULTS,
    "classroom:change_pupils": TEACHER,
    "classroom:class_settings": TEACHER,
    "classroom:class_teachers": TEACHER,
    "classroom:companion": TABLETS,
    "classroom:confirm_pupil": SECRET_LINK,
    "classroom:export_roster": TEACHER,
    "classroom:grown_ups": ANYBODY,  # It sends on whoever has not handed a phone over.
    "classroom:hand_out_class": ADMINISTRATOR,
    "classroom:import_roster": TEACHER,
    "classroom:invitation": SECRET_LINK,
    "classroom:invite_parent": TEACHER,
    "classroom:invite_teacher": ADMINISTRATOR,
    "classroom:join": ANYBODY,
    "classroom:leave": ANYBODY,
    "classroom:move_up": TEACHER,
    "classroom:new_class": TEACHERS,
    "classroom:parent_letters": TEACHER,
    "classroom:parent_password_link": TEACHER,
    "classroom:password_link": ADMINISTRATOR,
    "classroom:pick_pupil": SECRET_LINK,
    "classroom:picture_password": TEACHER,
    "classroom:printed_code": ANYBODY,
    "classroom:privacy": ANYBODY,
    "classroom:public_address": ADMINISTRATOR,
    "classroom:pupil_settings": TEACHER,
    "classroom:pupils": TEACHER,
    "classroom:restore_class": TEACHER,
    "classroom:restore_pupil": TEACHER,
    "classroom:revoke_card": TEACHER,
    "classroom:revoke_parent": TEACHER,
    "classroom:school": ADMINISTRATOR,
    "classroom:sign_in": ANYBODY,
    "classroom:sign_out": ANYBODY,
    "classroom:teacher": ADMINISTRATOR,
    "games:answer": PUPIL,
    "games:board": TEACHER,
    "games:board_remote": TEACHER,
    "games:board_tablet": CLASS,
    "games:change_group": TEACHER,
    "games:changeover": ANYBODY,
    "games:continue_lesson": TEACHER,
    "games:control_lesson": TEACHER,
    "games:control_table": TEACHER,
    "games:group": TEACHER,
    "games:groups": TEACHER,
    "games:lesson": TEACHER,
    "games:lesson_pupil": TEACHER,
    "games:move": PUPIL,
    "games:new_lesson": TEACHER,
    "games:new_team_game": TEACHER,
    "games:new_warm_up": TEACHER,
    "games:play_again": PUPIL,
    "games:play_alone": TABLETS,
    "games:print": TEACHER,
    "games:projector": TEACHER,
    "games:show_mistake": TEACHER,
    "games:table": PUPIL,
    "groundwork:font": ANYBODY,
    "groundwork:picture": ANYBODY,
    "quizzes:accept_quiz_answer": TEACHER,
    "quizzes:add_question": TEACHER,
    "quizzes:assessment": TEACHER,
    "quizzes:assign_practice": TEACHER,
    "quizzes:child_answers": PARENT,
    "quizzes:child_report_pdf": PARENT,
    "quizzes:choose_digest": ADULTS,
    "quizzes:class_corrections": TEACHER,
    "quizzes:class_facts": TEACHER,
    "quizzes:class_year": TEACHER,
    "quizzes:mark_taught": TEACHER,
    "quizzes:skill_examples": TEACHER,
    "quizzes:skills_worksheet": TEACHER,
    "quizzes:class_progress": TEACHER,
    "quizzes:class_reports_pdf": TEACHER,
    "quizzes:close_quiz": TEACHER,
    "quizzes:delete_note": TEACHER,
    "quizzes:edit_note": TEACHER,
    "quizzes:save_note": TEACHER,
    "quizzes:collection": PUPIL | PHONE,
    "quizzes:open_gift": PUPIL | PHONE,
    "quizzes:move_thing": PUPIL | PHONE,
    "quizzes:class_goal": TABLETS,
    "quizzes:copy_set": TEACHER,
    "quizzes:correct_name": TEACHER,
    "quizzes:corrections": TEACHER,
    "quizzes:delete_question": TEACHER,
    "quizzes:delete_quiz": TEACHER,
    "quizzes:delete_set": TEACHER,
    "quizzes:edit_question": TEACHER,
    "quizzes:export_class_progress": TEACHER,
    "quizzes:export_overview": HEAD_TEACHER,
    "quizzes:export_pupil_progress": TEACHER,
    "quizzes:export_set": TEACHER,
    "quizzes:family": ADULTS,
    "quizzes:import_questions": TEACHERS,
    "quizzes:lesson_report": TEACHER,
    "quizzes:move_question": TEACHER,
    "quizzes:new_quiz": TEACHER,
    "quizzes:parent_reports": TEACHER,
    "quizzes:practise": PUPIL | PHONE,
    "quizzes:choose_walk": PUPIL | PHONE,
    "quizzes:preview_question": TEACHER,
    "quizzes:print_reports": TEACHER,
    "quizzes:pupil_evening": TEACHER,
    "quizzes:pupil_progress": TEACHER,
    "quizzes:pupil_report": TEACHER,
    "quizzes:pupil_report_pdf": TEACHER,
    "quizzes:question_picture": CLASS | PHONE | TEACHERS | PARENT,
    "quizzes:quiz_results": TEACHER,
    "quizzes:quiz_settings": TEACHER,
    "quizzes:quiz_worksheet": TEACHER,
    "quizzes:new_paper": TEACHER,
    "quizzes:paper": TEACHER,
    "quizzes:paper_pdf": TEACHER,
    "quizzes:print_paper": TEACHER,
    "quizzes:mark_sheet": TEACHER,
    "quizzes:delete_paper": TEACHER,
    "quizzes:reopen_quiz": TEACHER,
    "quizzes:review_import": TEACHER,
    "quizzes:school_overview": HEAD_TEACHER,
    "quizzes:set": TEACHER,
    "quizzes:set_settings": TEACHER,
    "quizzes:set_worksheet": TEACHER,
    "quizzes:sets": TEACHERS,
    "quizzes:share_assessments": TEACHER,
    "quizzes:show_quiz_code": TEACHER,
    "quizzes:stop_digest": TEACHER,
    "quizzes:take": PUPIL,
    "quizzes:term": TEACHER,
    "quizzes:term_document": TEACHER,
    "quizzes:term_settings": TEACHER,
    "quizzes:terms": TEACHER,
    "quizzes:undo_correction": TEACHER,
    "quizzes:unsubscribe": SECRET_LINK,
    "quizzes:withdraw_assessment": TEACHER,
}
STREAMS = {
    "/live/tables/{table_id}/": PUPIL,
    "/live/board/{activity_id}/": TEACHER,
    "/live/board/{activity_id}/tablet/": CLASS,
}
WITHOUT_CSRF = {"quizzes:unsubscribe"}  # Mail programs post to it.
# Who may be shown each name.
NAMES = {
    PIA: CLASS | PHONE | PARENT | TEACHER,
    PAT: CLASS | {"classmate's parent"} | TEACHER,
    PIAS_FAMILY_NAME: PARENT | TEACHER,
    NOTE_ON_PIA: TEACHER,
}
ONLY_LAST_SEEN = re.compile(r'UPDATE "classroom_tablet" SET "(last_seen_at|expires_at)"')


def visit(browser, method, path):
    """The response and what it wrote, leaving the school and the browser as they were."""
    cookies = {name: cookie.value for name, cookie in browser.cookies.items()}
    with transaction.atomic(), CaptureQueriesContext(connection) as queries:
        response = getattr(browser, method)(path)
        transaction.set_rollback(True)
    browser.cookies = Client().cookies
    browser.cookies.load(cookies)
    statements = [query["sql"] for query in queries if not ONLY_LAST_SEEN.match(query["sql"])]
    return response, [sql for sql in statements if sql.startswith(("INSERT", "UPDATE", "DELETE"))]


def is_refusal(response):
    sent_to = response.get("Location", "")
    return response.status_code in (404, 405) or sent_to == "/" or "/sign-in/?next=" in sent_to


def faults_of(school, role, route, names):
    rule, path = RULES[route], path_of(school, route, names)
    refusals = []
    for method in ("get", "post"):
        response, writes = visit(school.browsers[role], method, path)
        refusals.append(is_refusal(response))
        if response.status_code >= 500:
            yield f"{method} failed: {response.exc_info and response.exc_info[1]!r}"
        if role not in rule and (writes or not refusals[-1]):
            yield f"{method} got in: {response.status_code} {writes}"
        signed_in = [
            response.cookies.get(name) for name in (TABLET_COOKIE, settings.SESSION_COOKIE_NAME)
        ]
        if method == "get" and any(cookie and cookie.value for cookie in signed_in):
            yield "get signed somebody in"
        page = response.getvalue().decode(errors="ignore")
        for name, knowers in NAMES.items():
            by_link = rule is SECRET_LINK and name in (PIA, PAT)
            if name in page and role not in knowers and not by_link:
                yield f"{method} showed {name}"
        if any(name in page for name in NAMES) and "no-store" not in response["Cache-Control"]:
            yield f"{method} lets a child's name be stored"
    if role in rule and all(refusals):
        yield "was refused"


def test_every_route_has_a_rule_and_every_rule_a_route():
    names = [route for route, _, _ in routes()]
    assert set(names) == set(RULES)
    assert len(names) == len(RULES), "Two routes share a name."


# The others are mostly refused, by the same queries, so PostgreSQL would show nothing new.
LET_IN = PUPIL | PARENT | TEACHER | ADMINISTRATOR
ROLES = [
    pytest.param(role, marks=() if role in LET_IN else pytest.mark.sqlite_only)
    for role in sorted(ANYBODY)
]


@pytest.mark.parametrize("role", ROLES)
def test_each_gets_in_where_the_rule_says_and_nowhere_else(db, public_address, role):
    school = small_school()
    school.browsers[role].raise_request_exception = False
    faults = [
        f"{route}: {fault}"
        for route, names, _ in routes()
        if route in RULES
        for fault in faults_of(school, role, route, names)
    ]
    assert not faults, "\n".join(faults)


def test_a_wrong_secret_opens_nothing(db):
    school = small_school()
    for route, names, _ in routes():
        if RULES.get(route) is SECRET_LINK:
            path = path_of(school, route, names, token="not-the-token")
            for method in ("get", "post"):
                response, writes = visit(Client(), method, path)
                assert (is_refusal(response), writes) == (True, []), route


def test_a_huge_id_is_not_found(db):
    school = small_school()
    for route, names, _ in routes():
        for name in (name for name in names if isinstance(school.arguments.get(name), int)):
            browser = school.browsers[min(RULES.get(route, ANYBODY) & ANYBODY)]
            path = path_of(school, route, names, **{name: 10**30})
            for method in ("get", "post"):
                assert is_refusal(visit(browser, method, path)[0]), (route, name, method)


def test_every_form_is_guarded_against_other_sites():
    assert {
        route for route, _, view in routes() if getattr(view, "csrf_exempt", False)
    } == WITHOUT_CSRF


def test_live_streams_follow_their_rules_and_end_with_access(server):
    school = small_school()
    for pattern, rule in STREAMS.items():
        path = pattern.format(**school.arguments)
        for role, browser in school.browsers.items():
            with server.client(browser) as client, client.stream("GET", path) as response:
                assert response.status_code == (200 if role in rule else 404), (path, role)

    path = "/live/tables/{table_id}/".format(**school.arguments)
    with (
        server.client(school.browsers["pupil"]) as tablet,
        server.client(school.browsers["teacher"]) as teacher,
        open_stream(tablet, path) as messages,
    ):
        assert isinstance(next(messages), int)
        teacher.get("/account/")
        revoke = reverse("classroom:revoke_card", args=[school.arguments["pupil_id"]])
        teacher.post(revoke, headers={"X-CSRFToken": teacher.cookies[settings.CSRF_COOKIE_NAME]})
        assert "gone" in islice(messages, 2)
