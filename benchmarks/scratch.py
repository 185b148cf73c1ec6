"""Start the product in this process, on a throwaway SQLite folder."""

import atexit
import os
import shutil
import tempfile

import environment


def start_django() -> None:
    environment.enter()
    folder = tempfile.mkdtemp(prefix="owlwood-benchmark-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    os.environ.pop("DATABASE_URL", None)
    os.environ.pop("REDIS_URL", None)
    os.environ.update(OWLWOOD_DATA_DIR=folder, DJANGO_SETTINGS_MODULE="owlwood.settings")

    import django
    from django.core.management import call_command
    from django.db import connection

    django.setup()
    call_command("migrate", verbosity=0)
    with connection.cursor() as cursor:  # Nothing here times a write to disk.
        cursor.execute("PRAGMA synchronous=OFF")
