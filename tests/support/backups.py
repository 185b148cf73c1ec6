"""A small school in a backup file, and ways to look into such a file or spoil it."""

import json
import zipfile

import pytest
from django.conf import settings
from django.test import override_settings

from classroom.models import School
from groundwork.backups import write_backup
from groundwork.backups.archive import MANIFEST
from quizzes.models import Answer, ReportBatch
from tests.support.homes import PUBLIC_URL, handed_over

PICTURE = f"{'0' * 32}.png"
AWKWARD_TEXT = "Żółć 'č' \"\\N\"\t\n%s"


@pytest.fixture
def backup_file(transactional_db, tmp_path, pia, paul, otto):
    """It has a value of every kind that the two databases store differently."""
    School.objects.create(name=AWKWARD_TEXT)
    ReportBatch.objects.create(school_class=pia.school_class, pdf=bytes(range(256)))
    Answer.objects.bulk_create(
        Answer(pupil=pia, content={"n": n / 3, "text": AWKWARD_TEXT}, shared_tablet=n % 2)
        for n in range(50)
    )
    with override_settings(PUBLIC_URL=PUBLIC_URL):
        handed_over(paul, pia, game="owl")
    settings.MEDIA_ROOT.mkdir(exist_ok=True)
    (settings.MEDIA_ROOT / PICTURE).write_bytes(b"picture")
    write_backup(tmp_path / "school.zip")
    return tmp_path / "school.zip"


def members_of(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def rows_of(path):
    """Each table's rows, written so that both databases' come out equal."""
    members = members_of(path)
    tables = {}
    for table in json.loads(members[MANIFEST])["tables"]:
        lines = members[f"tables/{table['name']}.jsonl"].splitlines()
        rows = [row for line in lines for row in json.loads(line)]
        named = [dict(zip(table["columns"], map(_plain, row), strict=True)) for row in rows]
        tables[table["name"]] = sorted(named, key=lambda row: json.dumps(row, sort_keys=True))
    return tables


def _plain(value):
    if isinstance(value, str) and value.startswith(("{", "[")):
        return json.loads(value)
    return int(value) if isinstance(value, bool) else value


def altered(path, members=None, **manifest):
    """A copy with other members (None removes one) or other entries in its manifest."""
    contents = members_of(path)
    contents[MANIFEST] = json.dumps(json.loads(contents[MANIFEST]) | manifest)
    copy = path.with_name(f"altered-{path.name}")
    with zipfile.ZipFile(copy, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in (contents | (members or {})).items():
            if content is not None:
                archive.writestr(name, content)
    return copy


def zipped_again(path):
    """As a Mac leaves it after Safari has unpacked it and Finder has compressed the folder."""
    members = members_of(path)
    litter = {"school/": "", "school/.DS_Store": "x", f"__MACOSX/school/._{MANIFEST}": "x"}
    moved = {f"school/{name}": content for name, content in members.items()}
    return altered(path, dict.fromkeys(members) | litter | moved)
