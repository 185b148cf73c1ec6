"""A parent's phone in a child's hands: what it opens, what it leaves alone, and how it ends."""

from datetime import timedelta

import pytest
from django.test import Client

from classroom import accounts, classes, codes, invitations, pupils
from classroom.cards import card_path
from classroom.models import AuditEntry, Guardianship, SignIn, Tablet
from games import lessons, watching
from games.models import Table
from games.whole_class import driving
from groundwork import clock
from owlwood.privacy.erasure import erase_pupil
from quizzes.delivery.assigning import give_quiz
from quizzes.models import Assignment
from tests.support.cast import make_class, signed_in, tablet_of
from tests.support.homes import handed_over, table_on
from tests.support.playing import start_table
from tests.support.signing_in import PASSWORD, give_password, is_signed_in_adult, joined, pupils_on

pytestmark = pytest.mark.usefixtures("public_address")


def cookies_of(client):
    return {name: cookie.value for name, cookie in client.cookies.items()}


def test_the_parents_session_ends_on_the_server_and_every_way_asks_for_the_password(paul, pia):
    phone, old_tab = signed_in(paul), Client()
    old_tab.cookies.load(cookies_of(phone))
    phone.post(f"/family/{pia.pk}/play/", {"practice": "1"})

    assert pupils_on(phone) == [pia]
    assert not is_signed_in_adult(old_tab)
    for path in ("/family/", "/account/", f"/family/{pia.pk}/answers/", "/sign-in/"):
        assert phone.get(path, follow=True).request["PATH_INFO"] == "/grown-ups/"
    assert "username" in phone.get("/sign-in/?other=1").text


def test_the_password_alone_takes_the_phone_back_also_for_a_teacher(tess, otto):
    Guardianship.objects.create(parent=tess, pupil=otto)
    give_password(tess)
    phone = handed_over(tess, otto, game="owl")
    assert phone.get("/teacher/").status_code == 302

    assert "not your password" in phone.post("/grown-ups/", {"password": "owl"}).text
    assert pupils_on(phone) == [otto]
    assert phone.post("/grown-ups/", {"password": PASSWORD})["Location"] == "/family/"
    assert is_signed_in_adult(phone)
    assert not Tablet.objects.exists()
    assert phone.get("/grown-ups/")["Location"] == "/family/"


def test_guesses_at_the_password_run_out(paul, pia):
    give_password(paul)
    phone = handed_over(paul, pia)
    for _ in range(accounts.WRONG_PASSWORDS.limit):
        phone.post("/grown-ups/", {"password": "owl"})
    assert "Too many" in phone.post("/grown-ups/", {"password": PASSWORD}).text


def test_a_phone_left_overnight_asks_for_the_password_and_school_just_works(paul, pia):
    phone = handed_over(paul, pia, game="owl")
    with clock.frozen_at(clock.now() + timedelta(hours=12)):
        assert phone.get(phone.first_page, follow=True).request["PATH_INFO"] == "/grown-ups/"
        assert pupils_on(joined(codes.open_class(pia.school_class), pia)) == [pia]


def test_playing_at_work_leaves_the_lesson_alone(tess, school_class, paul, pia, pat):
    table = start_table(tess, [[pia], [pat]])
    at_school = tablet_of(pia, code=codes.current_code(school_class))
    board = driving.start(tess, school_class, driving.Plan(["add-10"]))
    phone = handed_over(paul, pia, game="owl")

    assert pupils_on(at_school) == pupils_on(phone) == [pia]
    assert SignIn.objects.get().tablet.at_home is False
    assert phone.get("/play/called/").content == b""
    home = phone.get("/play/?go=1").text
    assert phone.first_page in home
    for stranger in ("Pat", f"/tables/{table.pk}/", "/play/board/", "companions"):
        assert stranger not in home
    assert phone.get(f"/play/board/{board.pk}/").status_code == 404
    for client, path in ((phone, f"/tables/{table.pk}/"), (at_school, phone.first_page)):
        assert client.get(path).status_code == 404
        assert watching.watch(f"/live{path}", cookies_of(client)) is None
    assert watching.watch(f"/live{phone.first_page}", cookies_of(phone))

    lessons.end_lesson(table.lesson)
    assert (pupils_on(at_school), pupils_on(phone)) == ([], [pia])


def test_a_classmates_card_cannot_join_the_phone(paul, pia, pat):
    phone = handed_over(paul, pia)
    phone.post(card_path(pat), {"together": "1"})
    assert pupils_on(phone) == [pat]
    assert not Tablet.objects.filter(guardianship__isnull=False).exists()


def test_only_homework_is_offered_or_opened(school_class, paul, pia):
    quizzes = [
        give_quiz(Assignment(school_class=school_class, kind="quiz", homework=homework), [pia])
        for homework in (True, False)
    ]
    phone = handed_over(paul, pia, homework=quizzes[0].pk)
    in_class = phone.first_page.replace(str(quizzes[0].pk), str(quizzes[1].pk))
    assert phone.get(phone.first_page).status_code == 200
    assert phone.get(in_class).status_code == 404
    assert in_class not in phone.get("/play/").text
    assert handed_over(paul, pia, homework=quizzes[1].pk).first_page == "/play/"


def test_each_child_and_each_parent_has_games_of_their_own(paul, pia, otto, olga):
    Guardianship.objects.create(parent=paul, pupil=otto)
    Guardianship.objects.create(parent=olga, pupil=pia)
    page = signed_in(paul).get("/family/").text
    assert "Play with Pia" in page
    assert "Play with Otto" in page

    pairs = ((paul, pia), (paul, otto), (olga, pia))
    phones = [handed_over(parent, child, game="owl") for parent, child in pairs]
    assert len({table_on(phone) for phone in phones}) == 3
    assert [phone.get(phones[0].first_page).status_code for phone in phones] == [200, 404, 404]


def new_password_by_link(tess, paul, pia):
    paul.set_password(PASSWORD)
    invitations.accept(invitations.offer_new_password(tess, paul), paul)


ENDINGS = {
    "revoked": lambda tess, paul, pia: accounts.revoke_parent(tess, pia, paul),
    "archived": lambda tess, paul, pia: pupils.archive_pupils(tess, [pia]),
    "moved": lambda tess, paul, pia: pupils.move_pupils(tess, [pia], make_class(tess, "2A")),
    "erased": lambda tess, paul, pia: erase_pupil(tess, pia),
    "class archived": lambda tess, paul, pia: classes.archive_class(tess, pia.school_class),
    "password changed": lambda tess, paul, pia: accounts.save_account(paul, ["password"]),
    "password link": new_password_by_link,
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_the_sign_in_ends_with_the_right_to_it(tess, paul, pia, ending):
    phone = handed_over(paul, pia, game="months")
    ENDINGS[ending](tess, paul, pia)
    assert not Tablet.objects.exists()
    assert phone.get(phone.first_page)["Location"] == "/"
    assert phone.get("/", follow=True).status_code == 200
    assert Table.objects.exists() == (ending not in ("revoked", "erased"))


def test_after_a_move_a_new_game_starts_and_a_leaver_is_offered_none(tess, paul, pia):
    before = table_on(handed_over(paul, pia, game="owl"))
    pupils.move_pupils(tess, [pia], make_class(tess, "2A"))
    phone = handed_over(paul, pia, game="owl")
    assert table_on(phone) != before
    assert phone.get(phone.first_page).status_code == 200

    pupils.archive_pupils(tess, [pia])
    assert "Play with" not in signed_in(paul).get("/family/").text
    assert signed_in(paul).post(f"/family/{pia.pk}/play/").status_code == 404


def test_the_log_has_one_line_a_day(paul, pia):
    for days in (0, 0, 1):
        with clock.frozen_at(clock.now().replace(hour=12) + timedelta(days=days)):
            handed_over(paul, pia)
    assert AuditEntry.objects.filter(action="played_at_home", actor=paul, pupil=pia).count() == 2
