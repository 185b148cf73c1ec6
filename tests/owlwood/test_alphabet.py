from django.urls import reverse

from tests.support.answers import make_lesson
from tests.support.cast import make_pupil, signed_in

IN_ORDER = ["Lena", "Łucja", "Małgorzata", "Marta", "Špela", "Tymon", "Zofia", "Żaneta"]


def test_every_list_of_pupils_follows_the_alphabet(tess, school_class):
    pupils = [make_pupil(school_class, name) for name in reversed(IN_ORDER)]
    quiz, teacher = make_lesson(school_class, *pupils, kind="quiz"), signed_in(tess)
    letters = f"/classes/{school_class.pk}/parents/letters/"
    teacher.post(letters)
    for path in (
        letters,
        reverse("classroom:pupils", args=[school_class.pk]),
        reverse("classroom:cards", args=[school_class.pk]),
        reverse("games:new_lesson", args=[school_class.pk]),
        reverse("quizzes:quiz_results", args=[quiz.pk]),
    ):
        assert sorted(IN_ORDER, key=teacher.get(path).text.index) == IN_ORDER, path
