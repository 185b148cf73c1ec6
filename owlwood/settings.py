"""Settings. Everything that a school may change comes from environment variables."""

import os
from pathlib import Path

import dj_database_url
import django_stubs_ext
import platformdirs

django_stubs_ext.monkeypatch()

PACKAGE_DIR = Path(__file__).resolve().parent
DATA_DIR = Path(os.environ.get("OWLWOOD_DATA_DIR") or platformdirs.user_data_dir("owlwood"))
PUBLIC_URL = os.environ.get("OWLWOOD_PUBLIC_URL", "").rstrip("/")
REDIS_URL = os.environ.get("REDIS_URL", "")

DEBUG = False
SECRET_KEY = os.environ.get("OWLWOOD_SECRET_KEY", "")
ALLOWED_HOSTS = ["*"]

INSTALLED_APPS = [
    "owlwood",
    "games",
    "quizzes",
    "classroom",
    "groundwork",
    "django_htmx",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "classroom.middleware.visitor_middleware",
]

ROOT_URLCONF = "owlwood.urls"
AUTH_USER_MODEL = "classroom.User"
LOGIN_URL = "classroom:sign_in"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# A wheel carries the templates inside the package; a checkout keeps them at its top level.
TEMPLATES_DIR = next(
    folder
    for folder in (PACKAGE_DIR / "templates", PACKAGE_DIR.parent / "templates")
    if folder.is_dir()
)
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [TEMPLATES_DIR],
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "groundwork.templatetags.pictures",
            ],
        },
    }
]

DATABASES = {
    "default": dj_database_url.parse(os.environ["DATABASE_URL"], conn_max_age=None)
    if os.environ.get("DATABASE_URL")
    else {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": str(DATA_DIR / "owlwood.sqlite3"),
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        },
    }
}

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("pl", "Polski"), ("sl", "Slovenščina")]
LOCALE_PATHS = [PACKAGE_DIR / "locale"]
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True
MEDIA_ROOT = DATA_DIR / "pictures"
