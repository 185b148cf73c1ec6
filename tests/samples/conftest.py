"""These tests read other people's files, kept beside the checkout. Without them, none is run."""

from tests.support.files import SAMPLES

collect_ignore_glob = [] if SAMPLES.is_dir() else ["test_*.py"]
