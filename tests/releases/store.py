"""What `scripts/store-release` runs. It writes tests/releases/VERSION and leaves other releases be.

data-folder.zip   the data folder of a small school, stopped in mid-lesson
backup.zip        what `backup` made of it
expected.json     how to sign in, and what must be found

Beside that folder, names-VERSION.json lists the release's public names.
"""

import json
import os
import shutil
import tempfile
import tomllib
from pathlib import Path

import django

HERE = Path(__file__).parent


def store(data_dir, release):
    from django.db import connection

    from groundwork import database
    from groundwork.backups import write_backup
    from groundwork.datafolder import secret_key
    from tests.releases.names import public_names
    from tests.releases.school import invent_school

    secret_key(data_dir)
    database.migrate()
    expected = invent_school()
    release.mkdir(exist_ok=True)
    write_backup(release / "backup.zip")
    (release / "expected.json").write_text(json.dumps(expected, indent=1) + "\n", encoding="utf-8")
    names = json.dumps(public_names(), indent=0) + "\n"
    (HERE / f"names-{release.name}.json").write_text(names, encoding="utf-8")
    connection.close()
    shutil.make_archive(release / "data-folder", "zip", data_dir)


if __name__ == "__main__":
    project = tomllib.loads((HERE.parents[1] / "pyproject.toml").read_text(encoding="utf-8"))
    release = HERE / project["project"]["version"]
    for name in list(os.environ):
        if name.startswith("OWLWOOD_") or name in ("DATABASE_URL", "REDIS_URL"):
            del os.environ[name]
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"OWLWOOD_DATA_DIR": folder, "DJANGO_SETTINGS_MODULE": "owlwood.settings"}
        django.setup()
        store(Path(folder), release)
    print(f"Wrote {release}")
