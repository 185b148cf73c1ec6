import pytest
from django.db import IntegrityError, transaction
from django.forms import model_to_dict

from groundwork import clock, one_row
from quizzes.models import Answer, Learner


def an_answer(pupil, **fields):
    content = {"text": '100% "żółw" it\'s', "parts": [1, None]}
    return Answer(pupil=pupil, content=content, skill="%s", outcome="right", **fields)


def test_an_inserted_row_reads_back_as_one_that_django_saved(pia):
    moment = clock.now()
    theirs = an_answer(pia, answered_at=moment)
    theirs.save()
    ours = one_row.insert(an_answer(pia, answered_at=moment))

    def stored(answer):
        return model_to_dict(Answer.objects.get(pk=answer.pk), exclude=["id", "key"])

    assert ours.pk > theirs.pk
    assert stored(ours) == stored(theirs)
    assert Answer.objects.filter(standing__isnull=True, answered_at=moment).count() == 2
    with pytest.raises(IntegrityError), transaction.atomic():
        one_row.insert(an_answer(pia, key=ours.key))


def test_saving_updating_and_deleting_touch_one_row(pia, pat):
    first, second = one_row.insert(an_answer(pia)), one_row.insert(an_answer(pia))
    first.pupil, first.entry = pat, ["7"]
    one_row.save(first)
    one_row.update(Answer, second.pk, standing=[0.5], outcome="wrong")
    stored = Answer.objects.order_by("pk").values_list("pupil", "entry", "standing", "outcome")
    assert list(stored) == [(pat.pk, ["7"], None, "right"), (pia.pk, [], [0.5], "wrong")]
    one_row.delete(first)
    assert list(Answer.objects.all()) == [second]


def test_a_row_is_found_by_whatever_its_key_is_called(pia):
    Learner.objects.create(pupil=pia)
    one_row.update(Learner, pia.pk, setbacks=2)
    assert Learner.objects.get().setbacks == 2
