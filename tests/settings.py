"""The product's settings on a throwaway folder, deaf to the environment of whoever runs them."""

import atexit
import gc
import os
import shutil
import tempfile

gc.set_threshold(50_000)  # Here, because nothing is imported sooner.

ON_POSTGRESQL = os.environ.get("TEST_DATABASE") == "postgresql"

for name in list(os.environ):
    if name.startswith("OWLWOOD_") or name in ("DATABASE_URL", "REDIS_URL", "EMAIL_URL"):
        del os.environ[name]
os.environ["OWLWOOD_DATA_DIR"] = tempfile.mkdtemp(prefix="owlwood-tests-")
os.environ["OWLWOOD_SECRET_KEY"] = "only-for-tests" * 4
# Playwright keeps an event loop in the tests' thread, which Django takes for asynchronous code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"
atexit.register(shutil.rmtree, os.environ["OWLWOOD_DATA_DIR"], ignore_errors=True)

from owlwood.settings import *  # noqa: E402, F403
from owlwood.settings import DATABASES  # noqa: E402

if ON_POSTGRESQL:
    # tests/conftest.py starts the server and fills in its port.
    DATABASES["default"] = {
        "ENGINE": "django.db.backends.postgresql",
        "NAME": "postgres",
        "USER": "postgres",
        "HOST": "127.0.0.1",
    }
else:
    # A file, not memory, so that threads and a real server can share it.
    DATABASES["default"]["TEST"] = {"NAME": DATABASES["default"]["NAME"]}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"

PASSWORD_HASHERS = [
    "django.contrib.auth.hashers.MD5PasswordHasher",
    "django.contrib.auth.hashers.PBKDF2PasswordHasher",
]
