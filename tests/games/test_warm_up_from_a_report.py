from games.models import BoardActivity
from tests.support.answers import add_to_ten, make_lesson
from tests.support.reports import read, tap


def test_a_class_with_no_tablets_can_practise_what_it_missed(tess, school_class, pia):
    lesson = make_lesson(school_class, pia, kind="quiz")
    add_to_ten(pia, "0010", assignment=lesson)
    form = read(tess, "lesson_report", lesson.pk).select_one(".need form[action$='warm-up/']")
    assert tap(tess, form).url == f"/board/{BoardActivity.objects.get().pk}/"
    assert BoardActivity.objects.get().skills == ["add-10"]
