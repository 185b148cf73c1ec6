"""A pupil's way in by the class's code."""

from datetime import timedelta

import pytest
from django.test import Client

from classroom import codes, picture_passwords
from classroom.models import Tablet
from classroom.pupils import PupilName, add_pupils
from classroom.tablets import TABLET_COOKIE, sign_out_class
from classroom.tasks import tidy
from groundwork import clock
from tests.support.cast import make_class, signed_in, tablet_of
from tests.support.signing_in import is_signed_in_adult, joined, pupils_on


@pytest.fixture
def code(school_class, pia, pat):
    return codes.open_class(school_class)


def later(**span):
    return clock.frozen_at(clock.now() + timedelta(**span))


def test_picture_then_yes_leads_to_the_game(client, code, pia):
    assert f'href="{code.path}{pia.pk}/"' in client.get(code.path).text
    assert "Pia. Is this you?" in client.get(f"{code.path}{pia.pk}/").text
    assert pupils_on(client) == []  # Looking signs nobody in.
    assert joined(code, pia, client).last.url == "/play/?go=1"
    assert pupils_on(client) == [pia]


def test_the_pages_speak_the_language_of_the_class(client, tess):
    code = codes.open_class(make_class(tess, "1.b", language="sl"))
    assert '<html lang="sl">' in client.get(code.path, headers={"Accept-Language": "pl"}).text


def test_the_short_code_can_be_tapped_with_scripts_off(client, code):
    entered = ""
    for key in ["7", "back", *code.short_code]:
        entered = client.post("/join/", {"entered": entered, "key": key}).context["entered"]
    assert client.post("/join/", {"entered": entered}).url == code.path


@pytest.mark.parametrize("entered", ["", "12", "\0", "9" * 5000, "²²²²²²", "<b>"])
def test_a_bad_short_code_is_asked_for_again(client, code, entered):
    assert client.post("/join/", {"entered": entered}).context["notice"]


def test_wrong_codes_never_block_the_link(client, code, pia):
    for _ in range(codes.WRONG_CODES.limit - 1):
        codes.WRONG_CODES.spend()
    assert client.post("/join/", {"entered": code.short_code}).url == code.path
    client.post("/join/", {"entered": code.short_code + "0"})
    assert client.post("/join/", {"entered": code.short_code}).status_code == 429
    assert pupils_on(joined(code, pia)) == [pia]
    with later(minutes=11):
        assert client.post("/join/", {"entered": code.short_code}).url == code.path


def test_thirty_sign_in_from_one_address_with_two_writes_each(
    school_class, django_assert_max_num_queries
):
    pupils = add_pupils(school_class, [PupilName(f"Child {n}") for n in range(30)])
    code = codes.open_class(school_class)
    for pupil in pupils:
        client = Client()
        with django_assert_max_num_queries(10) as captured:
            assert client.post("/join/", {"entered": code.short_code}).url == code.path
            joined(code, pupil, client)
        assert (
            sum(query["sql"].startswith(("INSERT", "UPDATE", "DELETE")) for query in captured) == 2
        )
        assert pupils_on(client) == [pupil]


def test_opening_again_keeps_the_code_and_changes_the_seating(code, school_class, pia, pat):
    again = codes.open_class(school_class, seating=[[pia.pk, pat.pk]])
    assert (again.token, again.short_code) == (code.token, code.short_code)
    assert codes.open_class(school_class).seating == [[pia.pk, pat.pk]]


def test_the_code_dies_with_the_lesson_and_signs_its_tablets_out(client, code, school_class, pia):
    tablet = joined(code, pia)
    codes.close_class(school_class)
    assert pupils_on(tablet) == []
    assert codes.open_class(school_class).token != code.token
    ended = client.get(code.path)
    assert (ended.status_code, "Pia" in ended.text) == (404, False)
    assert pupils_on(joined(code, pia)) == []


def test_signing_every_tablet_out_keeps_the_code(code, school_class, pia):
    tablet = joined(code, pia)
    sign_out_class(school_class)
    assert pupils_on(tablet) == []
    assert pupils_on(joined(code, pia)) == [pia]


def test_the_time_limit_never_interrupts_play(code, school_class, pia, pat):
    playing, left_open = joined(code, pia), joined(code, pat)
    for minutes in range(30, 301, 30):
        with later(minutes=minutes):
            playing.post("/play/companions/")
            left_open.get("/play/companions/")
            tidy()
    with later(minutes=301):
        assert (pupils_on(playing), pupils_on(left_open)) == ([pia], [])
        assert Client().get(code.path).status_code == 404
        assert codes.open_class(school_class).token != code.token
        assert pupils_on(playing) == [pia]


def test_a_tablet_put_away_is_signed_out_but_one_that_dozed_is_not(code, pia):
    tablet = joined(code, pia)
    with later(minutes=30):
        assert pupils_on(tablet) == [pia]
    with later(minutes=46):
        assert pupils_on(tablet) == []
        tidy()
    assert not Tablet.objects.exists()


def test_changing_tablet_moves_the_pupil(code, pia):
    old, new = joined(code, pia), joined(code, pia)
    assert (pupils_on(old), pupils_on(new)) == ([], [pia])


def test_the_next_child_replaces_whoever_had_the_tablet(code, pia, pat):
    tablet = joined(code, pia)
    stale = Client()
    stale.cookies[TABLET_COOKIE] = tablet.cookies[TABLET_COOKIE].value
    assert pupils_on(joined(code, pat, tablet)) == [pat]
    assert pupils_on(stale) == []


def test_either_reply_to_a_double_tap_signs_the_pupil_in(code, pia):
    replies = [joined(code, pia, csrfmiddlewaretoken="one page's token") for _ in range(2)]
    assert [pupils_on(reply) for reply in replies] == [[pia], [pia]]


def test_a_pupil_ends_the_teachers_sign_in(code, tess, pia):
    browser = signed_in(tess)
    kept = Client()
    kept.cookies.load({name: cookie.value for name, cookie in browser.cookies.items()})
    assert is_signed_in_adult(kept)
    joined(code, pia, browser)
    assert not is_signed_in_adult(browser)
    assert not is_signed_in_adult(kept)


def test_leaving_signs_the_tablet_out(code, pia):
    tablet = joined(code, pia)
    assert tablet.get("/play/leave/").status_code == 405
    tablet.post("/play/leave/")
    assert not Tablet.objects.exists()


def test_a_code_opens_only_its_own_class(code, otto):
    assert joined(code, otto).last.status_code == 404


def test_a_sign_in_page_has_a_pass_for_its_own_words_only(client, code, pia, monkeypatch):
    monkeypatch.setattr("classroom.views.speech.recording", lambda *arguments: None)
    passes = client.get(f"{code.path}{pia.pk}/").text.split('data-say-pass="')[1].split('"')[0]
    query = {"language": "en", "passes": passes}
    assert client.get("/speech/", query | {"text": "Pia. Is this you?"}).status_code == 202
    assert client.get("/speech/", query | {"text": "Anything else"}).status_code == 404


class TestSharing:
    def test_a_seated_partner_is_one_tap_away(self, school_class, pia, pat):
        code = codes.open_class(school_class, seating=[[pia.pk, pat.pk]])
        tablet = joined(code, pia)
        assert tablet.get(tablet.last.url).context["partners"] == [pat]
        assert tablet.post(f"/play/companions/{pat.pk}/").url == "/play/?go=1"
        assert pupils_on(tablet) == [pia, pat]

    def test_so_is_a_whole_table(self, school_class, pia, pat):
        (ola,) = add_pupils(school_class, [PupilName("Ola")])
        tablet = joined(codes.open_class(school_class, seating=[[pia.pk, pat.pk, ola.pk]]), pia)
        assert tablet.post("/play/companions/").url == "/play/?go=1"
        assert set(pupils_on(tablet)) == {pia, pat, ola}

    def test_a_partner_with_a_tablet_already_is_not_asked_for(self, school_class, pia, pat):
        code = codes.open_class(school_class, seating=[[pia.pk, pat.pk]])
        joined(code, pat)
        assert joined(code, pia).last.url == "/play/?go=1"

    def test_any_classmate_can_be_added_later_but_no_stranger(self, code, pia, pat, otto):
        tablet = joined(code, pia)
        assert "Is this you?" in tablet.get(f"/play/companions/{pat.pk}/").text
        assert pupils_on(tablet) == [pia]
        assert tablet.post(f"/play/companions/{otto.pk}/").status_code == 404
        for _ in range(2):
            tablet.post(f"/play/companions/{pat.pk}/")
        assert pupils_on(tablet) == [pia, pat]


class TestPicturePasswords:
    @pytest.fixture
    def code(self, school_class, pia, pat):
        school_class.picture_passwords = True
        school_class.save()
        school_class.pupils.update(picture_password="351")
        return codes.open_class(school_class, seating=[[pia.pk, pat.pk]])

    def test_yes_is_not_enough(self, code, pia):
        assert pupils_on(joined(code, pia)) == []
        assert pupils_on(joined(code, pia, entered="153")) == []
        assert pupils_on(joined(code, pia, entered="351")) == [pia]

    def test_key_by_key_a_double_tap_counts_once(self, code, pia):
        assert joined(code, pia, entered="3", key="3").last.context["entered"] == "3"
        assert pupils_on(joined(code, pia, entered="35", key="1")) == [pia]

    def test_a_partner_is_asked_too(self, code, pia, pat):
        tablet = joined(code, pia, entered="351")
        tablet.post("/play/companions/")
        tablet.post(f"/play/companions/{pat.pk}/")
        assert pupils_on(tablet) == [pia]
        tablet.post(f"/play/companions/{pat.pk}/", {"entered": "351"})
        assert pupils_on(tablet) == [pia, pat]

    def test_guessing_locks_one_pupil_until_the_teacher_unlocks(self, code, tess, pia, pat):
        for _ in range(picture_passwords.WRONG_PICTURES.limit):
            joined(code, pia, entered="123")
        assert joined(code, pia, entered="351").last.status_code == 429
        assert pupils_on(joined(code, pat, entered="351")) == [pat]
        teacher = signed_in(tess)
        assert teacher.get(f"/classes/{pia.school_class_id}/pupils/").context["locked"] == {pia.pk}
        teacher.post(f"/pupils/{pia.pk}/picture-password/")
        assert pupils_on(joined(code, pia, entered="351")) == [pia]

    def test_the_teacher_can_give_new_pictures(self, code, tess, pia, monkeypatch):
        monkeypatch.setattr(picture_passwords, "new_picture_password", lambda: "987")
        page = signed_in(tess).post(
            f"/pupils/{pia.pk}/picture-password/", {"renew": 1}, follow=True
        )
        assert 'alt="rainbow"' in page.text
        assert pupils_on(joined(code, pia, entered="351")) == []
        assert pupils_on(joined(code, pia, entered="987")) == [pia]


def test_error_pages_speak_the_language_of_whoever_is_signed_in(client, tess, pia):
    pia.school_class.language, tess.language = "sl", "pl"
    pia.school_class.save()
    tess.save()
    for browser, language in ((tablet_of(pia), "sl"), (signed_in(tess), "pl"), (client, "en")):
        browser.handler.enforce_csrf_checks = True
        for response, status in ((browser.get("/nowhere/"), 404), (browser.post("/join/"), 403)):
            assert response.status_code == status
            assert f'<html lang="{language}">' in response.text
