import errno
import os
import threading
from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from groundwork import clock
from groundwork.backups import BackupError, automatic, write_backup, writing
from quizzes.models import Answer
from tests.support.backups import members_of, rows_of
from tests.support.cast import make_pupil


def test_pupils_play_on_and_the_backup_is_of_one_moment(backup_file, school_class, monkeypatch):
    def answer():
        Answer.objects.create(pupil=make_pupil(school_class, "Newcomer"), content={})
        connection.close()

    def answer_between_batches(*progress):
        player = threading.Thread(target=answer)
        player.start()
        player.join()

    before = rows_of(backup_file)
    monkeypatch.setattr(writing, "report_progress", answer_between_batches)
    write_backup(backup_file)
    assert Answer.objects.count() > 55
    assert rows_of(backup_file) == before


def test_a_full_disk_is_named_and_the_earlier_backup_is_left_whole(backup_file, monkeypatch):
    def fill_up(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = backup_file.read_bytes()
    monkeypatch.setattr(os, "fsync", fill_up)
    with pytest.raises(BackupError, match=r"school\.zip could not be written: No space left"):
        write_backup(backup_file)
    assert backup_file.read_bytes() == before
    assert list(backup_file.parent.iterdir()) == [backup_file]


def test_another_kind_of_file_is_never_overwritten(tmp_path):
    letter = tmp_path / "letter.txt"
    letter.write_text("Dear parents")
    for path in (letter, tmp_path):
        with pytest.raises(BackupError, match="is not an Owlwood backup"):
            write_backup(path)
    assert letter.read_text() == "Dear parents"


def test_daily_backups_rotate_and_leave_other_files(transactional_db, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    folder = automatic.backups_folder()
    folder.mkdir()
    dailies = [f"daily-200001{day:02}-000000.zip" for day in range(1, 21)]
    for name in [*dailies, "mine.zip", "before-upgrade-old.zip", "before-restore-new.zip"]:
        (folder / name).touch()
    long_ago = (clock.now() - timedelta(days=91)).timestamp()
    for name in ("mine.zip", "before-upgrade-old.zip"):
        os.utime(folder / name, (long_ago, long_ago))
    automatic.back_up_daily()
    *others, newest, mine = sorted(folder.iterdir())
    assert [path.name for path in others] == ["before-restore-new.zip", *dailies[-13:]]
    assert members_of(newest)["secret-key"] == b"only-for-tests" * 4
    assert mine.name == "mine.zip"


def test_the_daily_backup_leaves_the_last_room_on_the_disk(settings, tmp_path, monkeypatch):
    settings.DATA_DIR = tmp_path
    monkeypatch.setattr(automatic, "ROOM_FOR_LESSONS", 2**70)
    with pytest.raises(OSError, match="Too little room"):
        automatic.back_up_daily()
    assert list(automatic.backups_folder().iterdir()) == []


@pytest.mark.parametrize("key", ["", "another school's"])
def test_only_the_same_school_replaces_a_backup(backup_file, settings, monkeypatch, tmp_path, key):
    call_command("backup", backup_file)
    before = backup_file.read_bytes()
    monkeypatch.setenv("OWLWOOD_SECRET_KEY", key)
    settings.SECRET_KEY = key or settings.SECRET_KEY
    settings.DATA_DIR = tmp_path / "mistyped"
    with pytest.raises(CommandError, match=r"another school than the one in .*mistyped"):
        call_command("backup", backup_file)
    assert backup_file.read_bytes() == before
    assert not settings.DATA_DIR.exists()
