from quizzes.curriculum.registry import SKILLS
from tests.support.answers import make_lesson
from tests.support.assessments import WEAK, answered
from tests.support.reports import read


def test_the_smallest_groups_wait_for_a_tap(tess, school_class, pia):
    for slug in list(SKILLS)[:17]:
        answered(pia, slug, WEAK)
    page = read(tess, "class_progress", school_class.pk, "source=game")
    assert (page.select_one("#groups summary").text, len(page.select("#groups li"))) == (
        "14 more groups",
        12,
    )
    query = page.select_one("#groups p a")["href"].strip("?").split("#")[0]
    assert (
        len(read(tess, "class_progress", school_class.pk, query).select("#groups[open] li")) == 14
    )


def test_the_oldest_games_wait_for_a_tap(tess, school_class, pia):
    for day in range(22):
        answered(pia, "add-10", "1", day=day, assignment=make_lesson(school_class, pia))
    page = read(tess, "pupil_progress", pia.pk, "source=game")
    assert len(page.select(".games li")) == 20
    query = page.select_one("#games p a")["href"].strip("?").split("#")[0]
    assert len(read(tess, "pupil_progress", pia.pk, query).select(".games li")) == 22
