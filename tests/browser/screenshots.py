"""What `scripts/screenshots` runs: the manual's pictures, from the demo's class."""

import io
import os
import tempfile
from datetime import timedelta
from pathlib import Path
from random import Random
from types import SimpleNamespace

import django
from PIL import Image
from playwright.sync_api import sync_playwright

PICTURES = Path(__file__).parents[2] / "docs" / "pictures"


def save(page, name):
    page.wait_for_load_state()
    page.evaluate("document.fonts.ready")
    Image.open(io.BytesIO(page.screenshot())).save(PICTURES / f"{name}.webp", quality=80)
    page.close()


class Studio:
    def __init__(self, browsers, server):
        from classroom.models import Pupil, User

        self.browsers, self.server = browsers, server
        self.teacher, self.parent = (User.objects.get(is_teacher=does) for does in (True, False))
        self.pupils = list(Pupil.objects.order_by("pk"))
        self.school_class = self.pupils[0].school_class

    def open(self, client, route, *arguments, **options):
        from django.urls import reverse

        path = reverse(route, args=arguments)
        return self.browsers.open(self.server, client, path, reduced_motion="reduce", **options)

    def as_teacher(self, route, *arguments, **options):
        from tests.support.cast import signed_in

        return self.open(signed_in(self.teacher), route, *arguments, **options)


def reports(studio):
    from django.utils import timezone

    from games.models import Lesson
    from tests.support.assessments import make_term
    from tests.support.browser import PHONE
    from tests.support.cast import signed_in

    class_id, today = studio.school_class.pk, timezone.localdate()
    save(studio.as_teacher("class_home", class_id), "class")
    save(studio.as_teacher("quizzes:lesson_report", Lesson.objects.latest("pk").pk), "report")
    skills = studio.as_teacher("quizzes:class_progress", class_id)
    skills.locator("#matrix").evaluate("heading => scrollTo(0, heading.offsetTop - 30)")
    save(skills, "skills")
    term = make_term(studio.school_class, today - timedelta(days=100), today)
    save(studio.as_teacher("quizzes:term", term.pk), "assessment")
    save(studio.as_teacher("quizzes:school_overview", size=(1024, 1200)), "overview")
    save(studio.as_teacher("quizzes:pupil_evening", studio.pupils[0].pk), "evening")
    family = studio.open(signed_in(studio.parent), "quizzes:family", size=PHONE)
    family.locator("#child-1").evaluate("report => scrollTo(0, report.offsetTop - 10)")
    save(family, "parent")


def preparing(studio):
    from games.whole_class import driving
    from quizzes.models import Assignment, SetQuestion
    from quizzes.paper.sheets import give_sheets
    from tests.support.browser import PHONE

    school_class, question = studio.school_class, SetQuestion.objects.earliest("pk")
    save(studio.as_teacher("games:new_lesson", school_class.pk), "new-lesson")
    save(
        studio.as_teacher("quizzes:edit_question", question.question_set_id, question.pk), "editor"
    )
    paper = Assignment(school_class=school_class, kind="paper", title="Sums", topic="sums-20")
    give_sheets(paper, studio.pupils, Random(1))
    save(
        studio.as_teacher("quizzes:mark_sheet", paper.pk, studio.pupils[0].pk, size=PHONE),
        "results",
    )
    warm_up = driving.start(studio.teacher, school_class, driving.Plan(["fraction-write"]))
    save(studio.as_teacher("games:board", warm_up.pk), "warm-up")
    Assignment.objects.filter(pk=warm_up.pk).delete()


def working_alone(studio):
    from quizzes.curriculum.registry import generate
    from tests.support.cast import tablet_of
    from tests.support.questions import quiz_for
    from tests.support.scenes import reword

    pupil = studio.pupils[2]
    tablet = tablet_of(pupil)
    save(
        studio.open(tablet_of(studio.pupils[0]), "quizzes:collection", studio.pupils[0].pk), "wood"
    )
    for skill, name, taps in (
        ("money-pay", "coins", [".gather__piece >> nth=1", ".gather__piece >> nth=3"]),
        ("add-20-cross", "show-me", ["text=Show me"]),
    ):
        pupil.open_questions.all().delete()
        page = studio.open(tablet, "quizzes:take", quiz_for([pupil], skills=[skill]).pk)
        reword(pupil, generate(skill, Random(3), language="en"))
        page.reload()
        for button in taps:
            page.click(button)
            page.wait_for_timeout(700)
        save(page, name)


def at_home(studio):
    from tests.support.browser import SMALL_PHONE
    from tests.support.homes import handed_over, table_on
    from tests.support.scenes import wind_to

    phone = handed_over(studio.parent, studio.pupils[0], game="owl")
    wind_to(table_on(phone), lambda now: now.turns > 10 and now.phase == "draw")
    phone.get(phone.first_page)  # Past the tour.
    save(studio.open(phone, "games:table", table_on(phone).pk, size=SMALL_PHONE), "home")


def playing(studio):
    from django.urls import reverse

    from classroom import codes
    from tests.support.cast import tablet_of
    from tests.support.playing import start_lesson, start_table
    from tests.support.scenes import holding, wind_to

    pupils = studio.pupils
    pairs = [pupils[start : start + 2] for start in range(0, len(pupils), 2)]
    for game, options, moment in (
        ("owl", {"pawns": 3}, lambda now: now.turns > 70 and holding("sum", "question")(now)),
        ("months", {}, lambda now: now.turns > 40 and now.phase == "roll"),
    ):
        table = start_table(studio.teacher, pairs[:2], game, options=options)
        wind_to(table, moment)
        tablet = tablet_of(*pairs[0])
        tablet.get(reverse("games:table", args=[table.pk]))  # Past the tour.
        save(studio.open(tablet, "games:table", table.pk), game)

    lesson = start_lesson(studio.teacher, [pairs[0:2], pairs[2:4], pairs[4:6]], topic="clock")
    for pair in pairs[:4]:
        tablet_of(*pair, code=codes.current_code(studio.school_class))
    save(studio.as_teacher("games:projector", studio.school_class.pk), "projector")
    for pair in pairs[4:]:
        tablet_of(*pair, code=codes.current_code(studio.school_class))
    for turns, table in enumerate(lesson.tables.all(), 20):
        wind_to(table, lambda now, turns=turns: now.turns > turns)
    save(studio.as_teacher("games:lesson", lesson.pk), "live")


def take_pictures(browsers, server):
    studio = Studio(browsers, server)
    for scene in (reports, preparing, working_alone, playing, at_home):
        scene(studio)


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.conf import settings

    from groundwork import database
    from owlwood.demo import prepare_demo
    from scripts import programs
    from tests.support.browser import FLAGS, Browsers
    from tests.support.homes import PUBLIC_URL
    from tests.support.servers import Launcher, shared_with_test

    settings.ALLOWED_HOSTS, settings.IS_DEMO = ["testserver"], True
    database.migrate()
    prepare_demo()
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        launcher = Launcher(SimpleNamespace(mktemp=lambda name: Path(folder)))
        server = launcher.server(**shared_with_test(), OWLWOOD_PUBLIC_URL=PUBLIC_URL)
        try:
            chromium = playwright.chromium.launch(
                executable_path=programs.find("Chromium"), args=FLAGS
            )
            take_pictures(Browsers(chromium), server)
        finally:
            server.stop()
    print(f"Wrote {PICTURES}")


if __name__ == "__main__":
    main()
