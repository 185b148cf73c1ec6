"""A bad file is refused before anything is touched."""

import pytest

from groundwork.backups import BackupError, restore
from groundwork.backups.archive import MANIFEST
from tests.support.backups import altered

UNSAFE_PATHS = ["../x", "/x", "pictures/../../x", "pictures/..\\x", "pictures/C:x", "settings.py"]


def test_each_kind_of_bad_file_is_refused_by_its_cause(backup_file, settings, tmp_path):
    def refusal(path):
        with pytest.raises(BackupError) as raised:
            restore(path)
        assert path.name in str(raised.value)
        return str(raised.value)

    def holding(content):
        (tmp_path / "bad.zip").write_bytes(content)
        return tmp_path / "bad.zip"

    settings.DATA_DIR = tmp_path / "data"
    whole = backup_file.read_bytes()
    assert "cannot be read" in refusal(tmp_path / "absent.zip")
    assert "is a folder" in refusal(tmp_path)
    assert "not an Owlwood backup" in refusal(holding(b""))
    assert "cut short" in refusal(holding(whole[: len(whole) // 2]))
    assert "checksum" in refusal(holding(whole.replace(b"pngpicture", b"pngpictura")))
    assert "not an Owlwood backup" in refusal(altered(backup_file, {MANIFEST: None}))
    for manifest in ("[]", "{", '{"format": "1"}', "[" * 100_000):
        assert "damaged" in refusal(altered(backup_file, {MANIFEST: manifest}))
    assert "missing" in refusal(altered(backup_file, {"tables/quizzes_answer.jsonl": None}))
    assert "newer" in refusal(altered(backup_file, format=2))
    assert "newer" in refusal(altered(backup_file, migrations=[["quizzes", "9999_future"]]))
    for name in UNSAFE_PATHS:
        assert "path" in refusal(altered(backup_file, {name: "x"}))
    assert "would unpack" in refusal(altered(backup_file, {"pictures/a.png": bytes(30_000_000)}))
    assert not settings.DATA_DIR.exists()
