import pytest

from groundwork.files.errors import FileError
from tests.support.files import TABLE_SAVINGS, TEXT_SAVINGS, as_xlsx, as_zip
from tests.support.readings import pupils_of, roster_of

PUPILS = ["Łucja|Żółć|1a", "Ana Marija|Kovač|1b"]
TABLES = {
    "english": [
        ["First name", "Last name", "Class", "Date of birth"],
        ["Łucja", "Żółć", "1a", "2018-03-01"],
        ["Ana Marija", "Kovač", "1b", "2018-04-01"],
    ],
    "polish": [
        ["Lp.", "Nazwisko", "Imiona", "Imię ojca", "PESEL", "Oddział"],
        [1, "Żółć", "Łucja", "Jan", "18230100000", "1a"],
        [2, "Kovač", "Ana Marija", "Piotr", "18240100000", "1b"],
    ],
    "slovenian": [
        ["Zap. št.", "Priimek in ime učenca", "Razred", "Oddelek"],
        ["1.", "Żółć Łucja", 1, "a"],
        ["2.", "Kovač Ana Marija", 1, "b"],
    ],
}


@pytest.mark.parametrize("save", TABLE_SAVINGS.values(), ids=TABLE_SAVINGS)
@pytest.mark.parametrize("language", TABLES)
def test_a_table_saved_again(language, save):
    assert pupils_of(save(TABLES[language])) == PUPILS


@pytest.mark.parametrize("save", TEXT_SAVINGS.values(), ids=TEXT_SAVINGS)
def test_a_typed_list_saved_again(save):
    typed = "1. Łucja Żółć\n2) Kovač, Ana\n3 Tom\n"
    assert pupils_of(save(typed)) == ["Łucja|Żółć", "Ana|Kovač", "Tom"]


@pytest.mark.parametrize(
    "file",
    [
        "Surname,Name\nLee,Tom",
        "Legal Surname,Legal Forename,Preferred Forename\nLee,Tom,Tommy",
        "Preferred name,Surname\nTom,Lee",
        "Name of pupil,Parent name\nTom Lee,Ann Lee",
        '"Name (Last, First)"\nLee Tom',
        "Students\nTom Lee",
        "Name\nLee, Tom",
        "Name,Born\nLee, Tom,2018",
        "Nazwisko i imię ucznia/uczennicy;Adres\nLee Tom;Leśna 1",
        "Nazwisko;Imię pierwsze;Imię drugie\nLee;Tom;Jan",
        "Lp.;Uczeń;\n;Nazwisko;Imię\n1;Lee;Tom",
        "Name:,Autumn register\nNo,Pupil\n1,Tom Lee",
        "| First name | Last name |\n|---|---|\n| Tom | Lee |",
        "Name,Role\nTom Lee,Student\nAnn Lee,Teacher",
        "First Name [Required],Last Name [Required]\nTom,Lee",
        "First name* (required),Last name - required\nTom,Lee",
        "Imię / First name;Nazwisko / Last name\nTom;Lee",
        "Imię - wymagane;Nazwisko - wymagane\nTom;Lee",
        "1. What is your child's first name?,2. Your last name\nTom,Lee",
        "user_first_name,user_last_name\nTom,Lee",
        "First name,Last name\nImię,Nazwisko\nRequired,Required\ne.g. Jo,e.g. Fox\nTom,Lee",
        "Name\nMrs Ann Oak\nTom Lee\nAnn Lee (teacher)",
        "Name,Type\nTom Lee,Boarder\nAnn Lee,Staff",
        "Name,Parent/Child\nTom Lee,Ann Lee",
        "FULL_NAME,USER_TYPE\nTom Lee,LEARNER\nAnn Lee,CLASS_COACH",
        "Name,Role\nTom Lee,\nAnn Lee,Coach",
        "Uczeń;Funkcja\nTom Lee;skarbnik\nAnn Lee;wychowawca",
        "Ime;Priimek;Vloga\nTom;Lee;učenka\nAnn;Lee;učiteljica",
        'Student,Quiz\nPoints Possible,10\n"Lee, Tom",9\n"Student, Test",1\nClass average,5',
        "Uczeń;Test\nMaks. liczba punktów;10\nTom Lee;9\nŚrednia klasy;9",
        "Ime;Priimek\nTom;Lee\nPovprečje;",
    ],
)
def test_headers(file):
    assert pupils_of(file) == ["Tom|Lee"]


@pytest.mark.parametrize(
    "file",
    [
        "Group,Name,Class\nRed,Tom Lee,3B",
        "Ime;Priimek;Razred;Oddelek\nTom;Lee;3;3B",
        "Name,Year,Reg\nTom Lee,3,3B",
        "Tom\tLee\t3B",
        "Tom Lee (3B)",
        "Tom Lee 3B",
        "imie;nazwisko;poziom;symbol\nTom;Lee;3;B",
        "Ime;Priimek;Letnik;Paralelka\nTom;Lee;3;B",
        "imie,nazwisko,poziom,symbol\nTom,Lee,3.0,B",
        "Name,Tutor\nTom Lee,3B",
        "Nazwisko;Imię;Rok;Oddział\nLee;Tom;3;B",
        "Name,Grade,Section\nTom Lee,3,B",
        "Name,Year group\nTom Lee,3B",
        "Name,Year,Form/Tutor Group\nTom Lee,3,3B",
        'Full name (FULL_NAME),Learner enrollment (ENROLLED_IN)\nTom Lee,"3B,Choir"',
    ],
)
def test_the_class(file):
    assert pupils_of(file) == ["Tom|Lee|3B"]


@pytest.mark.parametrize(
    "name",
    [
        "Femke|van der Molen",
        "Ana Maria|De Souza",
        "Łucja|Żurek - Wilk",
        "Łucja|Żurek -Wilk",
        "Anna - Maria|Wilk",
        "Jan|Kos vel Nowak",
        "Ana|NOVAK KOS",
        "Tom Ben|Lee",
        "Anh|Le",
        "Van|Tran",
    ],
)
def test_a_long_name_is_parted_at_the_same_place_in_either_order(name):
    given, family = name.split("|")
    assert pupils_of(f"Imię i nazwisko\n{given} {family}") == [name]
    assert pupils_of(f"Nazwisko i imię\n{family} {given}") == [name]


@pytest.mark.parametrize("more", ["01/02/2018", "18220100000", "<tom@example.org>", "+48 600 000"])
def test_what_follows_a_name_on_its_line_is_no_part_of_it(more):
    assert pupils_of(f"Tom Lee {more}\nAmy Fox") == ["Tom|Lee", "Amy|Fox"]


@pytest.mark.parametrize(
    "title",
    ["Rok szkolny 2025/2026", "Klasa II b", "OŠ Pod hrastom", "2. a razred", "Oakwood School"],
)
def test_a_title_over_a_bare_list_is_named_and_left_out(title):
    file = f"{title}\nTom Lee\nAmy Fox"
    assert pupils_of(file) == ["Tom|Lee", "Amy|Fox"]
    assert [remark.where for remark in roster_of(file).skipped] == ["row 1"]


@pytest.mark.parametrize("footer", ["Total;1", "Skupaj;1", "Class teacher;Ms Oak", "Razem: 1;"])
@pytest.mark.parametrize("header", ["Imię;Nazwisko", "Nazwisko;Imię"])
def test_a_footer_is_named_and_left_out(header, footer):
    roster = roster_of(f"{header}\nLee;Lee\n{footer}")
    assert (len(roster.pupils), [remark.where for remark in roster.skipped]) == (1, ["row 3"])


def test_a_year_does_not_replace_the_name_of_a_class():
    assert pupils_of("Name,Year,Class\nTom Lee,Year 3,Oak") == ["Tom|Lee|Oak"]


def test_a_pupil_called_child_is_no_header():
    assert pupils_of("Tom,Lee\nJo,Child\nAmy,Fox") == ["Tom|Lee", "Jo|Child", "Amy|Fox"]


def test_a_second_list_beside_the_first_is_not_dropped_in_silence():
    [remark] = roster_of("No;Pupil;;No;Pupil\n1;Tom Lee;;2;Amy Fox").skipped
    assert "first column headed “Pupil”" in remark.why


def test_a_sheet_for_each_class():
    book = as_xlsx([], **{"1a": [["Pupil"], ["Tom Lee"]], "1b": [["Pupil"], ["Amy Fox"]]})
    assert pupils_of(book) == ["Tom|Lee|1a", "Amy|Fox|1b"]


SYNC_1 = {
    "Export/STUDENT.CSV": "SIS ID,First Name,Last Name,Password\n7,Tom,Lee,x\n8,Tom,Lee,x",
    "Export/Section.csv": "SIS ID,Section Name\na,Oak\nb,Ash",
    "Export/StudentEnrollment.csv": "Section SIS ID,SIS ID\na,7\nb,7\nb,8",
}
SYNC_2 = {
    "users.csv": "sourcedId;givenName;familyName;role\n1;Ann;Oak;Teacher\n7;Tom;Lee;STUDENT\n"
    "8;Tom;Lee;Student",
    "classes.csv": "sourcedId,title\na,Oak\nb,Ash",
    "enrollments.csv": "classSourcedId,userSourcedId\na,1\na,7\nb,7\nb,8",
}
SYNC_2_1 = SYNC_2 | {
    "users.csv": "sourcedId,givenName,familyName\n1,Ann,Lee\n7,Tom,Lee\n8,Tom,Lee",
    "roles.csv": "userSourcedId,role\n7,student\n8,student",
}


@pytest.mark.parametrize("members", [SYNC_1, SYNC_2, SYNC_2_1], ids=["1", "2", "2.1"])
def test_school_data_sync_tells_pupils_by_their_id(members):
    assert pupils_of(as_zip(members)) == ["Tom|Lee|Oak", "Tom|Lee|Ash"]


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (as_zip({"Student.csv": "SIS ID,Username\n7,tlee"}), "has no names"),
        ("Who hoots? {=owl ~fox}", "holds questions"),
        ("<html><table>", "web page"),
        ("First name,Last name\n", "No pupils were found"),
        ("Please bring a packed lunch and a warm coat.", "does not look like a name"),
    ],
    ids=range(5),
)
def test_a_refusal_names_its_cause(file, cause):
    with pytest.raises(FileError, match=cause):
        roster_of(file)


def test_a_duty_in_class_is_a_pupils_and_an_unknown_role_is_named():
    rows = [
        "First name,Last name,Role",
        "Ada,Lis,Pupil",
        "Ola,Kot,Skarbnik",
        "Tom,Fox,Class monitor",
    ]
    roster = roster_of("\n".join([*rows, "Eve,Ash,Librarian"]))
    assert [pupil.given for pupil in roster.pupils] == ["Ada", "Ola", "Tom"]
    assert "“Librarian”" in str(roster.skipped)


@pytest.mark.parametrize(
    "file",
    [
        "1. Kowalska Zofia\n2. Nowak Jan\n3. Żak Ola",
        "Kowalska;Zofia\nNowak;Jan\nŻak;Ola",
        "Zofia Kowalska\nJan Nowak\nOla Żak",
    ],
)
def test_a_bare_list_in_a_registers_order_is_told_by_its_family_names(file):
    assert pupils_of(file) == ["Zofia|Kowalska", "Jan|Nowak", "Ola|Żak"]


def test_one_given_name_that_ends_like_a_family_name_turns_no_list():
    assert pupils_of("Vicki Lee\nTom Fox") == ["Vicki|Lee", "Tom|Fox"]
