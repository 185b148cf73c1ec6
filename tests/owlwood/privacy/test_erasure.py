import subprocess
import sys

import pytest
from django.conf import settings
from django.db import connection
from django.urls import reverse

from classroom.models import AuditEntry, Guardianship, Pupil, User
from classroom.pupils import PupilName, add_pupils
from games.replay import replay
from groundwork import jobs
from groundwork.backups import write_backup
from groundwork.speech import cache
from owlwood.privacy.erasure import erase_pupil
from quizzes.family.batches import start_batch
from quizzes.models import ReportBatch
from tests.support.backups import members_of
from tests.support.cast import signed_in, tablet_of
from tests.support.playing import Player, play_to_the_end, play_until, start_table


def bytes_on_disk(folder):
    """Read by another process, since closing a file drops this one's locks on it."""
    code = "import sys; [sys.stdout.buffer.write(open(name, 'rb').read()) for name in sys.argv[1:]]"
    return subprocess.check_output([sys.executable, "-c", code, *folder.glob("owlwood.sqlite3*")])


def test_nothing_is_erased_until_it_is_confirmed(tess, pia):
    url = reverse("erase_pupil", args=[pia.pk])
    assert signed_in(tess).get(url).status_code == signed_in(tess).post(url).status_code == 200
    assert Pupil.objects.filter(pk=pia.pk).exists()


def test_no_trace_of_the_name_is_left(transactional_db, tess, school_class, pia, paul, tmp_path):
    Pupil.objects.filter(pk=pia.pk).update(given_name="Zyta", family_name="Quill")
    User.objects.filter(pk=paul.pk).update(name="Paul Quill")
    (namesake,) = add_pupils(school_class, [PupilName("Zyta", "Brook")])
    pia.refresh_from_db()
    table = start_table(tess, [[pia], [namesake]])
    play_until([Player(tablet_of(pupil), table) for pupil in (pia, namesake)], pia.answers.exists)
    start_batch(school_class)
    recording = cache.path_for("Zyta Q.", "en")
    recording.parent.mkdir(exist_ok=True)
    recording.touch()

    signed_in(tess).post(reverse("erase_pupil", args=[pia.pk]), {"understood": "on"})
    jobs.run_pending()
    write_backup(tmp_path / "after.zip")
    everything = b"".join(members_of(tmp_path / "after.zip").values())
    assert b"Brook" in everything
    assert b"Quill" not in everything
    assert b"Zyta Q" not in everything
    if connection.vendor == "sqlite":
        assert b"Brook" in bytes_on_disk(settings.DATA_DIR)
        assert b"Quill" not in bytes_on_disk(settings.DATA_DIR)
    assert not recording.exists()
    assert not ReportBatch.objects.exists()
    assert Pupil.objects.get().display_name == "Zyta"
    assert AuditEntry.objects.get(action="erased_pupil").actor == tess


def test_a_parent_with_another_child_and_a_teacher_keep_their_accounts(tess, paul, pia, pat):
    Guardianship.objects.create(parent=paul, pupil=pat)
    Guardianship.objects.create(parent=tess, pupil=pia)
    erase_pupil(tess, pia)
    assert set(User.objects.all()) == {tess, paul}


@pytest.mark.parametrize("game", ["months", "owl"])
def test_the_others_finish_the_game_and_it_still_replays(tess, pia, pat, game):
    table = start_table(tess, [[pia], [pat]], game)
    erased, stays = (Player(tablet_of(pupil), table) for pupil in (pia, pat))
    play_until([erased, stays], lambda: pat.answers.exists() and pia.open_questions.exists())
    answers = list(pat.answers.order_by("pk").values())

    erase_pupil(tess, pia)
    assert erased.client.get(erased.path).status_code == 302
    assert list(pat.answers.order_by("pk").values()) == answers
    table.refresh_from_db()
    step = table.step
    play_until([stays], lambda: table.actions.filter(step__gt=step, seat=0).count() > 2)
    table.refresh_from_db()
    assert replay(table) == table.state


def test_a_finished_game_keeps_its_result(tess, pia, pat):
    table = start_table(tess, [[pia], [pat]], options={"pawns": 1})
    play_to_the_end(table, [Player(tablet_of(pupil), table) for pupil in (pia, pat)])
    result = table.state, table.finished_at
    erase_pupil(tess, pia)
    table.refresh_from_db()
    assert (replay(table), table.finished_at) == result
    assert "Pia" not in Player(tablet_of(pat), table).look().text
