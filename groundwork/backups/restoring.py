"""Put a backup in place of the present installation, keeping what it replaces."""

import sqlite3
import tempfile
import zipfile
from dataclasses import dataclass
from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from django.db import Error, connection

from groundwork.backups import archive, automatic, schema
from groundwork.backups.archive import Archive, BackupError, Manifest
from groundwork.backups.exclusive import sole_use_of_database
from groundwork.backups.loading import replace_database
from groundwork.datafolder import SECRET_KEY_FILE, check_writable


@dataclass(frozen=True)
class Restored:
    manifest: Manifest
    kept: Path | None  # What was there before, if anything was.
    secret_key: str


def restore(path: Path) -> Restored:
    """Raise BackupError, with the installation as it was, if that cannot be done."""
    data_dir = Path(settings.DATA_DIR)
    with archive.open_checked(path, data_dir) as (packed, manifest):
        if unknown := schema.unknown_migrations(manifest.migrations):
            raise BackupError(
                f"{path} was made by a newer Owlwood (it has migration {'.'.join(unknown[0])!r})."
                " Upgrade this one first."
            )
        try:
            check_writable(data_dir)
            kept = _replace_everything(packed, manifest, data_dir)
        except OSError as error:
            raise BackupError(f"{data_dir} could not be written: {error.strerror}.") from error
        except Error as error:
            cause = str(error).partition("\n")[0]
            raise BackupError(f"The database was left as it was: {cause}.") from error
        secret_key = packed.read(archive.SECRET_KEY).decode(errors="replace")
    call_command("migrate", verbosity=0)
    return Restored(manifest, kept, secret_key)


def _replace_everything(packed: Archive, manifest: Manifest, data_dir: Path) -> Path | None:
    # Files are unpacked first and only renamed after the commit, when no space is needed.
    with tempfile.TemporaryDirectory(prefix="restoring-", dir=data_dir) as folder:
        staged = Path(folder)
        (staged / archive.PICTURES).mkdir()
        for name in packed.members:
            if name == archive.SECRET_KEY or name.startswith(archive.PICTURES):
                packed.extract(name, staged)
        (staged / archive.SECRET_KEY).chmod(0o600)
        kept = _keep_present_data()
        with sole_use_of_database():
            replace_database(packed, manifest)
            pictures = Path(settings.MEDIA_ROOT)
            if pictures.exists():
                pictures.replace(staged / "replaced")
            (staged / archive.PICTURES).replace(pictures)
            (staged / archive.SECRET_KEY).replace(data_dir / SECRET_KEY_FILE)
    return kept


def _keep_present_data() -> Path | None:
    try:
        with sole_use_of_database():
            is_new = not schema.applied_migrations(connection)
        return None if is_new else automatic.back_up("before-restore")
    except (BackupError, Error) as error:
        if not _is_corruption(error):
            raise
    return _set_damaged_database_aside()


def _is_corruption(error: BaseException | None) -> bool:
    while error is not None and not isinstance(error, sqlite3.Error):
        error = error.__cause__
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _set_damaged_database_aside() -> Path:
    """A damaged file cannot be backed up, and it is the likeliest reason for a restore."""
    connection.close()
    kept = automatic.unused_path("before-restore", "-damaged.zip")
    database, pictures = Path(connection.settings_dict["NAME"]), Path(settings.MEDIA_ROOT)
    files = list(database.parent.glob(f"{database.name}*"))  # With its write-ahead log.
    kept.touch(mode=0o600)
    with zipfile.ZipFile(kept, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as packed:
        for file in files:
            packed.write(file, file.name)
        for file in pictures.rglob("*"):
            packed.write(file, file.relative_to(pictures.parent))
        packed.writestr(archive.SECRET_KEY, str(settings.SECRET_KEY))
    for file in files:
        file.unlink()
    return kept
