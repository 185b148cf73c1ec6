import csv
import io
import json
import zipfile

from django.urls import reverse

from classroom.cards import card_path
from classroom.models import AuditEntry
from tests.support.cast import signed_in, tablet_of
from tests.support.playing import Player, play_until, start_table


def test_the_export_holds_all_of_one_pupil_and_no_key_or_classmate(tess, pia, pat, paul):
    table = start_table(tess, [[pia], [pat]])
    players = [Player(tablet_of(pupil), table) for pupil in (pia, pat)]
    play_until(players, lambda: pia.answers.count() >= 3 and pat.answers.exists())
    card_path(pia)

    response = signed_in(tess).post(reverse("export_pupil", args=[pia.pk]))
    archive = zipfile.ZipFile(io.BytesIO(response.content))
    text = archive.read("pupil.json").decode()
    held = json.loads(text)
    assert (held["pupil"]["given_name"], held["class"], held["parents"]) == ("Pia", "1A", ["Paul"])
    assert [row["key"] for row in held["records"]["quizzes_answer"]] == list(
        pia.answers.order_by("pk").values_list("key", flat=True)
    )
    assert len(held["games"][0]["moves"]) == table.actions.filter(seat=0).count() > 0
    for name in ("quizzes_learner", "classroom_card", "classroom_signin", "games_seat"):
        assert len(held["records"][name]) == 1
    assert pia.card.token not in text
    assert "Pat" not in text
    rows = list(csv.DictReader(io.StringIO(archive.read("answers.csv").decode("utf-8-sig"))))
    assert [row["Outcome"] for row in rows] == [
        answer.get_outcome_display() for answer in pia.answers.order_by("pk")
    ]
    assert AuditEntry.objects.filter(actor=tess, action="exported_pupil", pupil=pia).exists()


def test_only_the_pupils_teacher_can_export_or_erase(olga, paul, pia):
    for outsider in (olga, paul):
        for route in ("export_pupil", "erase_pupil"):
            response = signed_in(outsider).post(reverse(route, args=[pia.pk]), {"understood": "on"})
            assert response.status_code == 404
