"""What `scripts/screenshots` runs: the demo's class, with a game of each kind under way."""

import io
import os
import tempfile
from pathlib import Path
from types import SimpleNamespace

import django
from PIL import Image
from playwright.sync_api import sync_playwright

PICTURES = Path(__file__).parents[2] / "docs" / "pictures"


def save(page, name):
    page.wait_for_load_state()
    page.evaluate("document.fonts.ready")
    Image.open(io.BytesIO(page.screenshot())).save(PICTURES / f"{name}.webp", quality=88)
    page.close()


def take_pictures(browsers, server):
    from django.urls import reverse

    from classroom.models import Pupil, User
    from games.models import Lesson
    from tests.support.browser import PHONE
    from tests.support.cast import signed_in, tablet_of
    from tests.support.playing import start_table
    from tests.support.scenes import holding, wind_to

    teacher, parent = (User.objects.get(is_teacher=teaches) for teaches in (True, False))
    report = reverse("quizzes:lesson_report", args=[Lesson.objects.filter(tablets=12).get().pk])
    save(browsers.open(server, signed_in(teacher), report), "report")
    save(browsers.open(server, signed_in(parent), reverse("quizzes:family"), PHONE), "parent")

    pupils = list(Pupil.objects.order_by("pk")[:4])
    for game, options, moment in (
        ("owl", {"pawns": 3}, lambda now: now.turns > 70 and holding("sum", "question")(now)),
        ("months", {}, lambda now: now.turns > 40 and now.phase == "roll"),
    ):
        table = start_table(teacher, [pupils[:2], pupils[2:]], game, options=options)
        wind_to(table, moment)
        tablet, path = tablet_of(*pupils[:2]), reverse("games:table", args=[table.pk])
        tablet.get(path)  # Past the tour.
        save(browsers.open(server, tablet, path, reduced_motion="reduce"), game)


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.conf import settings

    from groundwork import database
    from owlwood.demo import prepare_demo
    from scripts import programs
    from tests.support.browser import FLAGS, Browsers
    from tests.support.servers import Launcher, shared_with_test

    settings.ALLOWED_HOSTS = ["testserver"]
    database.migrate()
    prepare_demo()
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        launcher = Launcher(SimpleNamespace(mktemp=lambda name: Path(folder)))
        server = launcher.server(**shared_with_test())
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
