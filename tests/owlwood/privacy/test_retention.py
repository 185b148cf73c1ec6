from datetime import timedelta

import pytest
from django.urls import reverse

from classroom.models import AuditEntry, Pupil, School, SchoolClass
from games.models import Table
from groundwork import clock, jobs
from owlwood.privacy.retention import apply_retention
from quizzes.progress.summary import summary_of
from tests.support.cast import make_pupil, signed_in
from tests.support.learning import practise
from tests.support.playing import start_table


def days_ago(days):
    return clock.now() - timedelta(days=days)


@pytest.fixture
def history(tess, school_class, pia, pat, otto):
    with clock.frozen_at(days_ago(370)):
        start_table(tess, [[pia], [pat]])
    practise(pia, "add-10", "110", days_ago=370)
    practise(pia, "sub-10", "10", days_ago=360)
    make_pupil(school_class, "Gone", archived_at=days_ago(370))
    make_pupil(school_class, "Lately", archived_at=days_ago(360))
    SchoolClass.objects.filter(pupils=otto).update(archived_at=days_ago(370))


def test_with_no_period_everything_is_kept(history, pia):
    apply_retention()
    assert (Pupil.objects.count(), pia.answers.count(), Table.objects.count()) == (5, 5, 1)


def test_a_period_is_confirmed_and_then_erases_only_what_is_older(history, tess, pia):
    url = reverse("retention")
    assert signed_in(tess).post(url, {"months": 12, "confirmed": ""}).status_code == 404
    tess.is_administrator = True
    tess.save()
    administrator = signed_in(tess)
    assert administrator.post(url, {"months": 0, "confirmed": ""}).context["form"].errors
    assert "cannot be undone" in administrator.post(url, {"months": 12}).text
    assert School.current().retention_months is None

    administrator.post(url, {"months": 12, "confirmed": ""})
    jobs.run_pending()
    apply_retention()
    assert [pupil.given_name for pupil in Pupil.objects.all()] == ["Lately", "Pat", "Pia"]
    assert [(skill.slug, skill.answers) for skill in summary_of(pia).skills] == [("sub-10", 2)]
    assert not Table.objects.exists()
    assert list(AuditEntry.objects.order_by("pk").values_list("action", "count")) == [
        ("changed_retention", 12),
        ("erased_pupil", None),
        ("erased_pupil", None),
        ("erased_old_data", 3),
    ]


def test_the_administrator_is_told_when_the_daily_backup_fails(tess, settings, tmp_path):
    tess.is_administrator = True
    tess.save()
    settings.DATA_DIR = tmp_path
    (tmp_path / "backups").touch()  # A file, where the folder should be.
    jobs.enqueue("groundwork.back_up_daily")
    jobs.run_pending()
    assert "backup failed" in signed_in(tess).get(reverse("retention")).text
