"""25 pupils, 6 tablets, and one lesson from its form to its report."""

from playwright.sync_api import expect

from classroom.models import SignIn
from games import lessons
from games.models import Lesson
from quizzes.models import Answer
from tests.support.browser import PHONE, assert_accessible
from tests.support.cast import signed_in
from tests.support.children import Child
from tests.support.stations import class_of_25, latest_rota, let_the_round_settle


def sit_down(page, sharers):
    page.get_by_role("link", name=sharers[0].display_name, exact=True).tap()
    page.get_by_role("button", name="Yes").tap()
    if len(sharers) > 1:
        page.get_by_role("button", name=sharers[1].display_name).tap()
    page.wait_for_url("**/tables/*/")
    return Child(page)


def answer_at_two_tables(children):
    for table_id in {children[0].table_id, children[-1].table_id}:
        at_table = [child for child in children if child.table_id == table_id]
        while not any(child.given for child in at_table):
            played = [child.play() for child in at_table]
            assert any(played)


def test_groups_take_turns_and_each_answer_is_its_own_childs(server, browsers, tess, school_class):
    browsers.allow("net::ERR_|htmx:(afterRequest|sendError)")  # Her page polls during a restart.
    browsers.allow("404.*/live/tables/")  # A stream that reconnects once signed out.
    pupils = {pupil.pk: pupil for pupil in class_of_25(school_class)}
    late = next(iter(pupils.values()))
    form = f"/classes/{school_class.pk}/lessons/new/?game=owl&chosen_skills=add-10"
    teacher = browsers.open(server, signed_in(tess), form, PHONE)
    teacher.get_by_label("Tablets", exact=True).fill("6")
    teacher.keyboard.press("Tab")
    expect(teacher.locator("#verdict")).to_contain_text("Pupils: 25 · Groups: 3")
    teacher.get_by_role("checkbox", name=late.display_name, exact=True).uncheck()
    expect(teacher.locator("#verdict")).to_contain_text("Pupils: 24 · Groups: 2")
    teacher.get_by_role("button", name="Start the lesson").click()
    teacher.wait_for_url("**/lessons/*/")
    lesson = Lesson.objects.get()
    teacher.locator(f"#late-{late.pk}").click()
    expect(teacher.locator(f"#member-{late.pk}")).to_be_visible()
    path = school_class.code.path
    tablets = [browsers.open(server, path=path, reduced_motion="reduce") for _ in range(6)]

    given, signed_in_once = {}, []
    while True:
        seating = lessons.seating_codes().get().seating
        sharers = [[pupils[pk] for pk in group] for group in seating]
        children = [sit_down(*pair) for pair in zip(tablets, sharers, strict=True)]
        signed_in_once += SignIn.objects.values_list("pupil", flat=True)
        if not given:
            server.restart()
            tablets[0].reload()
        answer_at_two_tables(children)
        for child, own in zip(children, sharers, strict=True):
            assert set(child.given) <= {pupil.display_name for pupil in own}
            given |= child.given
        if (coming := latest_rota().next) is None:
            break
        let_the_round_settle()
        teacher.get_by_role("button", name="Next group").dblclick()
        for page in tablets:
            expect(page.get_by_role("heading", name="Well played!")).to_be_visible()
        assert not SignIn.objects.exists()
        assert_accessible(tablets[0])
        tablets[1].reload()
        for page in tablets:
            page.get_by_role("link", name=coming.sign.title).tap()

    assert sorted(signed_in_once) == sorted(pupils)
    stored = {}
    for answer in Answer.objects.filter(assignment=lesson.pk).order_by("pk"):
        told = (answer.question.summary(), *answer.entry, answer.outcome)
        stored.setdefault(answer.pupil.display_name, []).append(told)
    assert stored == given
    teacher.goto(f"/classes/{school_class.pk}/")
    teacher.get_by_role("link", name="What to teach again", exact=True).click()
    for name in given:
        expect(teacher.locator("main")).to_contain_text(name)
