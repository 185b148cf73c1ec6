from datetime import timedelta

from django.test import Client

from classroom import codes
from classroom.cards import card_path
from groundwork import clock
from tests.support.cast import signed_in
from tests.support.signing_in import pupils_on


def scanned(pupil, client=None, **form):
    client = client or Client()
    client.post(card_path(pupil), form)
    return client


def test_a_card_asks_first_and_lasts_until_revoked(client, tess, pia):
    path = card_path(pia)
    with clock.frozen_at(clock.now() + timedelta(days=400)):
        assert "Is this you?" in client.get(path).text
        assert pupils_on(client) == []
        assert client.post(path).url == "/play/?go=1"
        assert pupils_on(client) == [pia]
        signed_in(tess).post(f"/pupils/{pia.pk}/card/revoke/")
        assert pupils_on(client) == []
    assert client.post(path).status_code == 404
    assert card_path(pia) != path


def test_printing_again_gives_the_same_cards(tess, school_class, pia, pat):
    school_class.picture_passwords = True
    school_class.save()
    path = card_path(pia)
    page = signed_in(tess).get(f"/classes/{school_class.pk}/cards/").text
    assert path in page
    assert card_path(pat) in page
    assert page.count('class="qr"') == page.count('class="secret"') == 2


def test_one_card_can_be_printed_but_not_a_strangers(tess, school_class, pia, pat, otto):
    def printed(pupil):
        page = signed_in(tess).get(f"/classes/{school_class.pk}/cards/", {"pupil": pupil})
        return page.text.count('class="qr"')

    assert [printed(pupil) for pupil in (pia.pk, otto.pk, "x", "9" * 30)] == [1, 0, 0, 0]


def test_a_card_at_home_reaches_no_classmate(school_class, pia, pat):
    codes.open_class(school_class, seating=[[pat.pk]])
    tablet = scanned(pia)
    assert "Pat" not in tablet.get("/play/companions/").text
    assert tablet.post(f"/play/companions/{pat.pk}/").status_code == 404
    codes.close_class(school_class)
    assert pupils_on(tablet) == [pia]


def test_a_card_used_in_a_lesson_is_signed_out_with_it(school_class, pia, pat):
    codes.open_class(school_class, seating=[[pia.pk, pat.pk]])
    tablet = Client()
    assert tablet.post(card_path(pia)).url == "/play/companions/"
    codes.close_class(school_class)
    assert pupils_on(tablet) == []


def test_two_cards_share_a_tablet_only_within_a_class(pia, pat, otto):
    tablet = scanned(pat, scanned(pia), together=1)
    assert pupils_on(tablet) == [pia, pat]
    assert pupils_on(scanned(otto, tablet, together=1)) == [otto]
