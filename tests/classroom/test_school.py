"""The administrator's pages, and the log."""

import pytest
from django.test import Client

from classroom import audit
from classroom.models import AuditEntry, Guardianship, Invitation, School, SchoolClass, User
from tests.support.cast import signed_in
from tests.support.signing_in import PASSWORD, is_signed_in_adult


@pytest.fixture
def administrator(tess):
    tess.is_administrator = True
    tess.save()
    return signed_in(tess)


def test_an_invited_teacher_is_no_administrator(administrator, client):
    page = administrator.post("/school/invitations/", {"teacher_name": "Nina"}, follow=True)
    path = Invitation.objects.get().path
    assert path in page.text
    client.post(path, {"name": "Nina", "username": "nina", "password": PASSWORD, "language": "en"})
    assert client.get("/classes/new/").status_code == 200
    assert client.get("/school/").status_code == 404


def test_a_cancelled_invitation_stops_working(administrator, client):
    administrator.post("/school/invitations/", {"teacher_name": "Nina"})
    invitation = Invitation.objects.get()
    administrator.post(f"/school/invitations/{invitation.pk}/cancel/")
    assert client.get(invitation.path).status_code == 404


def test_a_removed_teacher_is_out_at_once_and_her_class_stays(administrator, olga, otto):
    browser = signed_in(olga)
    page = administrator.post(f"/school/teachers/{olga.pk}/", {"change": "remove"}, follow=True)
    assert not is_signed_in_adult(browser)
    assert "2B" in page.text
    assert "No teacher" in page.text


def test_a_removed_teacher_stays_her_own_childs_parent(administrator, olga, otto, pia):
    Guardianship.objects.create(parent=olga, pupil=pia)
    browser = signed_in(olga)
    administrator.post(f"/school/teachers/{olga.pk}/", {"change": "remove"})
    assert is_signed_in_adult(browser)
    assert browser.get(f"/classes/{otto.school_class_id}/pupils/").status_code == 404


@pytest.mark.parametrize("change", ["remove", "demote"])
def test_the_school_always_keeps_an_administrator(administrator, tess, olga, change):
    administrator.post(f"/school/teachers/{tess.pk}/", {"change": change})
    assert User.objects.get(is_administrator=True) == tess
    administrator.post(f"/school/teachers/{olga.pk}/", {"change": "promote"})
    administrator.post(f"/school/teachers/{tess.pk}/", {"change": change})
    assert User.objects.get(is_administrator=True) == olga


def test_a_class_of_the_schools_is_handed_to_a_teacher_not_a_parent(administrator, olga, paul):
    imported = SchoolClass.objects.create(name="3C")
    path = f"/school/classes/{imported.pk}/teachers/"
    assert administrator.post(path, {"teachers": [paul.pk]}).context["form"].errors
    administrator.post(path, {"teachers": [olga.pk]})
    assert list(imported.teachers.all()) == [olga]
    assert administrator.get(f"/classes/{imported.pk}/pupils/").status_code == 404


def test_name_and_time_zone(administrator):
    administrator.post("/school/", {"name": "Oak Lane", "time_zone": "Europe/Warsaw"})
    assert administrator.post("/school/", {"time_zone": "Mars/Base"}).context["form"].errors
    assert (School.current().name, School.current().time_zone) == ("Oak Lane", "Europe/Warsaw")


def test_a_new_password_link_replaces_the_last_and_is_logged(administrator, olga):
    first, second = (
        administrator.post("/school/password-link/", {"username": "olga"}).context["invitation"]
        for _ in range(2)
    )
    assert [Client().get(link.path).status_code for link in (first, second)] == [404, 200]
    assert "Link for a new password made: Olga" in administrator.get("/school/log/").text


def test_the_log_says_who_did_what_and_forgets_an_erased_pupils_name(administrator, olga, otto):
    audit.log(olga, audit.Action.DROPPED_ANSWERS, otto, count=7)
    page = administrator.get("/school/log/", {"page": "9" * 30}).text
    assert all(word in page for word in ("Olga", "Answers dropped (7)", "2B", "Otto"))
    otto.delete()
    page = administrator.get("/school/log/").text
    assert "Answers dropped (7)" in page
    assert "Otto" not in page + str(AuditEntry.objects.values())


def test_anybody_can_read_the_privacy_page_and_its_credits(db, client):
    page = client.get("/privacy/").text
    assert all(name in page for name in ("OpenMoji", "Nunito", "Miesiące i pory roku", "Sovica"))
