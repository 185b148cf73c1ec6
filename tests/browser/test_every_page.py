"""Every page that the routes lead to: accessible, no wider than its screen, with a way onward.

The `browsers` fixture adds that none logs an error, breaks the content security policy or asks
another host. The play screen has tests of its own.
"""

import pytest

from classroom import audit
from classroom.models import Pupil, SchoolClass, User
from quizzes.models import Assignment, Source
from tests.support.answers import add_to_ten, show_smaller_from_larger
from tests.support.browser import PHONE, SMALL, assert_accessible
from tests.support.school import path_of, routes, small_school

# A page is looked at by the first of these who is shown it.
SCREENS = {
    "visitor": PHONE,
    "pupil": SMALL,
    "parent": PHONE,
    "teacher": PHONE,
    "administrator": PHONE,
}
TESTED_ELSEWHERE = {"games:table", "classroom:grown_ups"}
QUERIES = {"games:control_lesson": "?do=last_round"}
# A redirect, files made on demand, and what shows only while groups take turns.
NO_PAGE = {"front_page", "quizzes:class_reports_pdf", "quizzes:paper_pdf", "games:changeover"}


@pytest.fixture
def school(server):
    """With enough in it that pages show more than their empty state."""
    school = small_school()
    pia = Pupil.objects.get(pk=school.arguments["pupil_id"])
    lesson = Assignment.objects.get(pk=school.arguments["lesson_id"])
    add_to_ten(pia, "11011111101", assignment=lesson, source=Source.GAME)
    show_smaller_from_larger(pia, assignment=lesson, source=Source.GAME)
    audit.log(User.objects.get(username="tess"), audit.Action.EXPORTED_PUPIL, pia)
    SchoolClass.objects.update(picture_passwords=True)
    return school


def find_pages(school):
    """Each role's paths by route, and the routes that show nobody anything to look at."""
    pages, unseen = {role: {} for role in SCREENS}, set()
    for route, names, _ in routes():
        if route in TESTED_ELSEWHERE:
            continue
        path, statuses = path_of(school, route, names) + QUERIES.get(route, ""), set()
        for role in SCREENS:
            response = school.browsers[role].get(path)
            statuses.add(response.status_code)
            if response.status_code == 200 and b"<html" in response.getvalue()[:200]:
                pages[role][route] = path
                break
        if not statuses & {200, 400, 405}:
            unseen.add(route)
    return pages, unseen


def faults_of(page):
    try:
        assert_accessible(page)
    except AssertionError as error:
        yield str(error)
    if page.evaluate("document.documentElement.scrollWidth > document.documentElement.clientWidth"):
        yield "is wider than the screen"
    if not page.locator("a[href]:visible, :is(form button, button[form]):visible").count():
        yield "is a dead end"
    if page.locator("h1").count() != 1:
        yield "does not have one main heading"


def test_every_page_is_accessible_fits_and_leads_on(server, browsers, school):
    pages, unseen = find_pages(school)
    assert unseen == NO_PAGE, "`small_school` must hold what these routes show."
    faults = []
    for role, paths in pages.items():
        page = browsers.open(server, school.browsers[role], "/privacy/", size=SCREENS[role])
        if role == "pupil":  # Her table calls her, and a slow check would be taken along.
            page.route("**/tables/*/", lambda request: request.fulfill(status=204))
        for route, path in paths.items():
            assert page.goto(path).status == 200, route
            faults += [f"{route} {fault}" for fault in faults_of(page)]
        page.close()
    assert not faults, "\n".join(faults)
