import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from classroom.models import Pupil, SchoolClass
from tests.support.cast import signed_in


@pytest.fixture
def make(tess):
    teacher = signed_in(tess)
    form = {"name": "1B", "level": 0, "language": "pl"}
    return lambda **fields: teacher.post("/classes/new/", form | fields)


@pytest.mark.parametrize("names", ["1. Ola\r\n\r\n2. Jan ", "Nazwisko\tImię\nŻak\tOla\nNowak\tJan"])
def test_a_clear_list_goes_straight_to_a_lesson(make, tess, names):
    reply = make(names=names)
    school_class = tess.classes.get()
    assert reply.url == f"/classes/{school_class.pk}/lessons/new/"
    assert (school_class.level, school_class.language) == (0, "pl")
    assert [pupil.display_name for pupil in school_class.active_pupils()] == ["Jan", "Ola"]


@pytest.mark.parametrize("names", ["Ola\nola", "Żak Ola\nNowak Jan", "Ola\nJan\nTotal: 2"])
def test_a_doubtful_list_is_shown_first(make, names):
    assert make(names=names).context["preview"]
    assert not Pupil.objects.exists()


def test_a_file_is_shown_first_and_going_back_doubles_no_class(make):
    for _ in range(2):
        file = SimpleUploadedFile("1B.csv", "Imię;Nazwisko\nOla;Żak".encode("cp1250"))
        assert "Żak" in make(file=file).text
    assert SchoolClass.objects.count() == 1


def test_a_double_click_makes_one_class(make):
    make(names="Ola\nJan")
    assert "already" in make(name="1b", names="Ola\nJan").text
    assert (SchoolClass.objects.count(), Pupil.objects.count()) == (1, 2)


@pytest.mark.parametrize(
    "fault",
    [{"name": "x" * 61}, {"level": "9" * 30}, {"language": "xx"}, {"names": "<html>Ola"}],
)
def test_a_refused_form_keeps_the_list_and_makes_nothing(make, fault):
    page = make(**{"names": "Ola"} | fault)
    assert list(page.context["form"].errors) == list(fault)
    assert "Ola</textarea>" in page.text
    assert not SchoolClass.objects.exists()


def test_a_class_can_start_empty(make):
    assert make().url.endswith("/pupils/")
