import os
import tempfile

os.environ["OWLWOOD_DATA_DIR"] = tempfile.mkdtemp(prefix="owlwood-tests-")
os.environ["OWLWOOD_SECRET_KEY"] = "only-for-tests"

from owlwood.settings import *  # noqa: F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
