import sys
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db.migrations.recorder import MigrationRecorder

from groundwork.backups.automatic import backups_folder

WORKS, FAILS = "SELECT 1", "SELECT * FROM no_such_table"


@pytest.fixture
def release(transactional_db, settings, tmp_path, monkeypatch):
    """Installs a later version, with a migration for each statement."""

    def install(*statements):
        folder = tmp_path / "later_steps"
        folder.mkdir()
        (folder / "__init__.py").touch()
        for number, statement in enumerate(statements):
            earlier = [("owlwood", f"step{number - 1}")] if number else []
            (folder / f"step{number}.py").write_text(
                "from django.db import migrations\n"
                "class Migration(migrations.Migration):\n"
                f"    dependencies = {earlier!r}\n"
                f"    operations = [migrations.RunSQL({statement!r})]\n"
            )
        monkeypatch.syspath_prepend(tmp_path)
        settings.MIGRATION_MODULES = {"owlwood": "later_steps"}

    settings.DATA_DIR = tmp_path
    yield install
    MigrationRecorder.Migration.objects.filter(app="owlwood").delete()
    for name in [name for name in sys.modules if name.startswith("later_steps")]:
        del sys.modules[name]


def test_an_upgrade_names_its_backup_beside_the_json(release):
    release(WORKS)
    out, err = StringIO(), StringIO()
    call_command("rebuild_progress", "--json", stdout=out, stderr=err)
    (backup,) = backups_folder().iterdir()
    assert str(backup) in err.getvalue()
    assert out.getvalue() == '{"pupils": 0}\n'


def test_a_failed_upgrade_keeps_one_backup_however_often_it_is_tried(release):
    release(WORKS, FAILS)
    with pytest.raises(CommandError, match=r"part of the way.*no_such_table") as first:
        call_command("rebuild_progress")
    with pytest.raises(CommandError, match=r"changed nothing.*no_such_table"):
        call_command("rebuild_progress")
    (backup,) = backups_folder().iterdir()
    assert str(backup) in str(first.value)
