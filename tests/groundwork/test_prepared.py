from datetime import timedelta
from zoneinfo import ZoneInfo

import pytest
from django.db import transaction

from classroom.models import Pupil
from groundwork.prepared import prepared


def pupils_named(name, class_ids):
    pupils = Pupil.objects.filter(given_name=name, school_class__id__in=class_ids, archived_at=None)
    return pupils.select_related("school_class")


def test_it_finds_what_the_plain_query_finds(pia, pat, otto):
    fetch, ours, theirs = prepared(pupils_named), pia.school_class_id, otto.school_class_id
    for name in ("Pia", "Pat", "Otto", "' OR 1=1 --", "%s"):
        for ids in ([ours], [theirs], [ours, theirs], [ours, ours], []):
            assert fetch(name, ids) == list(pupils_named(name, ids))


def test_it_is_built_once_and_reads_fresh_whole_rows(pia, pat, django_assert_num_queries):
    builds = []

    @prepared
    def pupil(pupil_id):
        builds.append(pupil_id)
        return Pupil.objects.filter(pk=pupil_id).select_related("school_class").select_for_update()

    with transaction.atomic():
        pupil(pat.pk)
        Pupil.objects.update(pre_reader=True)
        with django_assert_num_queries(1):
            [found] = pupil(pia.pk)
            assert (found.created_at, found.school_class.name) == (pia.created_at, "1A")
    assert found.pre_reader is True
    assert len(builds) == 1
    assert pupil(10**30) == []


def test_a_query_that_works_on_its_argument_is_refused(db):
    with pytest.raises(ValueError, match="changes or ignores"):
        prepared(lambda number: Pupil.objects.filter(pk=number + 1))(1)


def test_it_compares_with_the_time_that_it_is_given(pia):
    made_by = prepared(lambda moment: Pupil.objects.filter(created_at__lte=moment, pk=pia.pk))
    just_before = pia.created_at - timedelta(microseconds=1)
    assert made_by(pia.created_at) == [pia]
    assert made_by(just_before) == []
    assert made_by(just_before.astimezone(ZoneInfo("Europe/Warsaw"))) == []
