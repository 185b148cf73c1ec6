"""Every release's stored school opens in this one. `scripts/store-release` adds a release."""

import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from tests.support.servers import CHECKOUT, product_environment

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/expected.json"))
every_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


def resume(*arguments, **variables):
    done = subprocess.run(
        [sys.executable, "-m", "tests.releases.resume", *arguments],
        cwd=CHECKOUT,
        env=product_environment(
            DJANGO_SETTINGS_MODULE="owlwood.settings", OWLWOOD_SECRET_KEY=None, **variables
        ),
        capture_output=True,
        text=True,
    )
    assert done.stdout == "Resumed.\n", done.stderr


def test_this_release_is_stored():
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))
    assert project["project"]["version"] in [release.name for release in RELEASES]


@every_release
def test_its_data_folder_opens(release, tmp_path):
    shutil.unpack_archive(release / "data-folder.zip", tmp_path)
    resume(release, OWLWOOD_DATA_DIR=tmp_path)


@every_release
@pytest.mark.both_databases
def test_its_backup_is_restored(release, tmp_path, new_database_url):
    backup = release / "backup.zip"
    resume(release, backup, OWLWOOD_DATA_DIR=tmp_path, DATABASE_URL=new_database_url)
