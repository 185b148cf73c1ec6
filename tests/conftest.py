"""`TEST_DATABASE=postgresql pytest` runs the tests that use a database on a real PostgreSQL."""

import gc
import os

import pytest
from django.conf import settings
from django.utils import translation

from quizzes.progress import shared_ratings

pytest_plugins = [
    "tests.support.cast",
    "tests.support.homes",
    "tests.support.backups",
    "tests.support.services",
    "tests.support.servers",
    "tests.support.browser",
]

DATABASE_FIXTURES = {"db", "transactional_db", "_django_db_helper"}
SERVER_FIXTURES = {"launch", "chromium"}


def pytest_collection_modifyitems(config, items):
    belongs = _runs_on_postgresql if settings.ON_POSTGRESQL else _runs_on_sqlite
    config.hook.pytest_deselected(items=[item for item in items if not belongs(item)])
    items[:] = filter(belongs, items)


def pytest_collection_finish():
    """Python would spend a seventh of the run in searching the loaded modules for garbage."""
    gc.freeze()


def _runs_on_sqlite(item):
    return not item.get_closest_marker("postgresql_only")


def _runs_on_postgresql(item):
    if item.get_closest_marker("sqlite_only"):
        return False
    if item.get_closest_marker("postgresql_only") or item.get_closest_marker("both_databases"):
        return True
    fixtures = set(item.fixturenames)
    uses_database = item.get_closest_marker("django_db") or fixtures & DATABASE_FIXTURES
    return bool(uses_database) and not fixtures & SERVER_FIXTURES


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI") == "true":
        report.outcome = "failed"
        report.longrepr = f"With CI=true, no test may be skipped: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def django_db_modify_db_settings(request):
    """Each test process has a folder or a PostgreSQL of its own, so names need no suffix."""
    if settings.ON_POSTGRESQL:
        settings.DATABASES["default"]["PORT"] = request.getfixturevalue("postgres").port


@pytest.fixture(autouse=True)
def _english_afterwards():
    """A request leaves its language active in the thread."""
    yield
    translation.deactivate()


@pytest.fixture(autouse=True)
def _no_ratings_afterwards():
    """The process's copy of the shared ratings would outlive the test's database."""
    yield
    shared_ratings.forget_cache()
