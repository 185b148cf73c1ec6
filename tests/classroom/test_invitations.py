"""One-time links: the first teacher, colleagues, parents and forgotten passwords."""

from datetime import timedelta

import pytest
from django.test import Client

from classroom import invitations
from classroom.access import children_of
from classroom.models import Guardianship, Invitation, School, User
from groundwork import clock
from tests.support.cast import signed_in
from tests.support.signing_in import PASSWORD, is_signed_in_adult

ACCOUNT = {"name": "Nina", "username": "Nina", "password": PASSWORD, "language": "sl"}


def nina():
    return User.objects.get(username="nina")


def test_the_first_teacher_becomes_administrator_and_goes_on_to_a_class(db, client):
    path = invitations.first_teacher_path()
    page = client.get(path, headers={"Accept-Language": "sl"})
    assert '<option value="sl" selected>' in page.text
    assert invitations.first_teacher_path() == path  # Opening it used nothing up.
    reply = client.post(path, ACCOUNT | {"time_zone": "Europe/Ljubljana"})
    assert reply.url == "/classes/new/"
    assert (nina().is_teacher, nina().is_administrator) == (True, True)
    assert School.current().time_zone == "Europe/Ljubljana"
    assert invitations.first_teacher_path() is None
    assert Client().post(path, ACCOUNT | {"username": "second"}).status_code == 404


@pytest.mark.parametrize(
    "fault", [{"username": "TESS"}, {"password": "short"}, {"time_zone": "../x"}, {"name": "\0"}]
)
def test_a_refused_form_keeps_the_link(tess, client, fault):
    path = invitations.first_teacher_path()
    page = client.post(path, ACCOUNT | {"time_zone": "UTC"} | fault)
    assert list(page.context["form"].errors) == list(fault)
    assert client.get(path).status_code == 200


def test_of_two_who_send_one_link_at_once_only_one_gets_an_account(tess, pia):
    invitation = invitations.invite_parent(tess, pia)
    invitations.accept(invitation, User(username="first"))
    with pytest.raises(invitations.AlreadyUsed):
        invitations.accept(invitation, User(username="second"))
    assert not User.objects.filter(username="second").exists()


def test_a_sign_in_link_needs_a_post_and_works_once(client, tess):
    path = invitations.sign_in_path(tess)
    client.get(path)
    assert not is_signed_in_adult(client)
    client.post(path)
    assert is_signed_in_adult(client)
    assert Client().post(path).status_code == 404


class TestParents:
    def test_a_printed_code_however_it_is_typed_leads_to_one_child(self, client, tess, pia, pat):
        invitation = invitations.invite_parent(tess, pia)
        typed = f" {invitation.spaced_code.lower()} "
        assert client.post("/invitation/", {"code": typed}).url == invitation.path
        client.post(invitation.path, ACCOUNT)
        assert list(children_of(nina())) == [pia]
        assert not nina().is_teacher

    def test_several_children_and_several_parents(self, tess, olga, paul, pia, otto):
        signed_in(paul).post(invitations.invite_parent(olga, otto).path)
        Client().post(invitations.invite_parent(tess, pia).path, ACCOUNT)
        assert set(children_of(paul)) == {pia, otto}
        assert pia.guardianships.count() == 2

    def test_wrong_codes_are_throttled_but_never_block_the_link(self, client, tess, pia):
        invitation = invitations.invite_parent(tess, pia)
        for _ in range(invitations.WRONG_PRINTED_CODES.limit):
            invitations.find_by_printed_code("wrong")
        assert "Too many" in client.post("/invitation/", {"code": invitation.printed_code}).text
        assert client.get(invitation.path).status_code == 200

    def test_letters_for_the_class_are_in_its_language_and_can_be_printed_again(
        self, tess, school_class, paul, pat
    ):
        school_class.language = "pl"
        school_class.save()
        teacher, path = signed_in(tess), f"/classes/{school_class.pk}/parents/letters/"
        assert teacher.get(path).context["uninvited"] == 1
        pages = [teacher.post(path, follow=True).text for _ in range(2)]
        invitation = Invitation.objects.get()
        assert invitation.pupil == pat
        assert all(invitation.spaced_code in page and 'letter" lang="pl"' in page for page in pages)

    @pytest.mark.parametrize(("url", "warned"), [("", True), ("https://school.example", False)])
    def test_a_letter_promises_home_only_with_a_public_address(
        self, settings, tess, pia, url, warned
    ):
        settings.PUBLIC_URL = url
        path = f"/classes/{pia.school_class_id}/parents/letters/"
        assert (
            "It works only on the school" in signed_in(tess).post(path, follow=True).text
        ) == warned

    def test_the_teacher_revokes_a_parent_and_an_invitation(self, client, tess, paul, pia):
        path = invitations.invite_parent(tess, pia).path
        signed_in(tess).post(f"/pupils/{pia.pk}/parents/{paul.pk}/revoke/")
        signed_in(tess).post(f"/pupils/{pia.pk}/parents/cancel-invitations/")
        assert not children_of(paul)
        assert client.get(path).status_code == 404

    def test_an_invitation_ends_with_time_or_with_its_teachers_access(
        self, client, tess, olga, pia
    ):
        path = invitations.invite_parent(tess, pia).path
        pia.school_class.teachers.add(olga)
        assert client.get(path).status_code == 200
        with clock.frozen_at(clock.now() + timedelta(days=61)):
            assert client.get(path).status_code == 404
        pia.school_class.teachers.remove(tess)
        assert client.get(path).status_code == 404


class TestAParentsForgottenPassword:
    def ask(self, teacher, pupil, parent):
        return signed_in(teacher).post(f"/pupils/{pupil.pk}/parents/{parent.pk}/password/")

    def test_the_teacher_gives_a_link(self, client, tess, paul, pia):
        before = signed_in(paul)
        client.post(self.ask(tess, pia, paul).context["invitation"].path, {"password": PASSWORD})
        paul.refresh_from_db()
        assert paul.check_password(PASSWORD)
        assert (is_signed_in_adult(client), is_signed_in_adult(before)) == (True, False)

    def test_not_for_a_colleague(self, tess, olga, pia):
        Guardianship.objects.create(parent=olga, pupil=pia)
        assert self.ask(tess, pia, olga).status_code == 403

    def test_not_if_it_opens_another_class_even_later(self, client, tess, paul, pia, otto):
        early = self.ask(tess, pia, paul).context["invitation"].path
        Guardianship.objects.create(parent=paul, pupil=otto)
        assert self.ask(tess, pia, paul).status_code == 403
        assert client.post(early, {"password": PASSWORD}).status_code == 404

    def test_not_for_somebody_who_is_no_parent_of_this_pupil(self, tess, paul, pat):
        assert self.ask(tess, pat, paul).status_code == 404
